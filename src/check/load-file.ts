import type { Audit } from '../audit/audit'
import { auditFalse } from '../rules/claims/audit-false'
import { evidenceChanged } from '../rules/claims/evidence-changed'
import { contains } from '../document/markdown/spans'
import { couldNotRun, UNCHECKED, type CheckedClaim, type CheckedFile, type Form } from '../rules/claims/claim'
import { isSilenced } from '../rules/claims/silencers'
import { clockSkew, measureAge } from '../repository/history/age/age'
import { measureDistance } from '../repository/history/age/distance'
import { MainLine } from '../repository/history/main-line'
import type { RepositoryHistory } from '../repository/history/repository-history'
import { parseDocument } from '../document/markdown/document'
import type { Base } from '../repository/project/base'
import { fitProfile } from '../repository/discovery/fit-profile'
import { historyObstacles } from '../repository/project/obstacles'
import { settingsFor, type Project, type Workspace } from '../repository/project/project'
import type { FileFacts } from '../rules/facts'
import { CLAIM_KINDS, claimLevel, disproves } from '../rules/registry'
import { runSettings, type FileSettings } from '../settings/resolve'
import { readStateFile } from '../document/state/state-file'
import { collectFailure, ifPossible, type Failure } from '../support/failure'
import { sizeOf } from '../support/text'
import { affectedStatements } from './affected'
import { coverageOf } from './coverage'
import { ClaimChecker } from './claim-checker'
import { sparingLinkedHeadings } from './linked-headings'
import { FileRecorder } from './noted-reads'

/** A project, with the history that its files are measured against. */
export interface MeasuredProject extends Project {
  base?: Base
  /** Set where the clone is known to lack history that any measurement needs. */
  tooShallow?: Failure
  history: RepositoryHistory
  mainLine: MainLine
  audit?: Audit
  /** Only the statements that the change may have made false are judged. */
  isNarrowed?: boolean
  /** For some files of a narrowed check, the only forms whose claims the change may have made false. */
  touched?: Map<string, Form[]>
  /** Each form's reads are recorded, for `noteReads`. */
  notesReads?: boolean
}

export interface RunFile extends FileFacts {
  /** Absent where the file or git could not be read. */
  checker?: ClaimChecker
  /** Set with `notesReads`, unless the file can go stale. */
  recorder?: FileRecorder
}

const EXCUSABLE = ['shallow-clone', 'sub-repos', 'clock-skew', 'unreadable-file']

/** `project` is absent where git could not be read, or the base is unknown. The file's shape is read all the same. */
export async function loadFile(
  workspace: Workspace,
  { path, flags, fitted, isExtra }: Pick<FileFacts, 'path' | 'flags' | 'fitted' | 'isExtra'>,
  project: MeasuredProject | undefined,
): Promise<RunFile> {
  const obstacles: Failure[] = []
  const file = await collectFailure(obstacles, workspace.tree.read(path))
  if (runSettings(workspace.settings).detect) fitted ??= await fitProfile(project?.repository, path, file)
  const settings = settingsFor(workspace.settings, path, file, fitted)
  if (!file) return { path, settings, flags, obstacles }

  const { realPath, text } = file
  const hindrances: Failure[] = project
    ? ((await collectFailure(obstacles, historyObstacles(project, realPath, settings))) ?? [])
    : []
  const hasHistory = project !== undefined && obstacles.length + hindrances.length === 0
  if (project?.tooShallow) hindrances.push(project.tooShallow)
  const [distance, document] = await Promise.all([
    // A file whose reads were noted cannot go stale, so a narrowed check has no use for its age.
    hasHistory && !project.tooShallow && !project.touched?.has(path)
      ? collectFailure(hindrances, measureDistance(project.repository, project.base, file, settings.counting))
      : undefined,
    collectFailure(obstacles, workspace.tree.activity.track(parseDocument(text, path, workspace.tree.cache))),
  ])
  const parsed = document && readStateFile(document, settings)
  const facts = {
    path,
    realPath,
    fitted,
    isExtra: isExtra && settings.profile === 'instructions',
    settings,
    flags,
    size: sizeOf(text),
    parsed,
  }
  if (!project) return { ...facts, obstacles }

  // The little history that a shallow clone has can still prove a line false.
  const canSearchHistory = hasHistory && hindrances.every(({ code }) => code === 'shallow-clone')
  const mainLine = canSearchHistory ? project.mainLine : new MainLine(project.repository, undefined)
  const present = project.history.snapshots.workTree
  const isRecorded = project.notesReads && canSearchHistory && !mayGoStale(settings)
  const recorder = isRecorded ? new FileRecorder(present, realPath) : undefined
  const checker =
    parsed &&
    new ClaimChecker(project.history, mainLine, { ...file, ...parsed, path, settings, flags }, { present, recorder })
  if (checker) checker.file.audit = await project.audit?.of(checker.file, recorder?.own)
  const [age, claims] = await Promise.all([
    distance && collectFailure(hindrances, measureAge(project, distance, { text, parsed, settings })),
    checker && claimsOf(checker, project),
  ])
  const skew = age && clockSkew(age, project.now)
  if (skew) hindrances.push(skew)

  const excused = needsHistory(settings) ? [] : hindrances.filter(({ code }) => EXCUSABLE.includes(code))
  obstacles.push(...hindrances.filter((hindrance) => !excused.includes(hindrance)))
  // A warning that could not be looked into leaves only a note. An error might have failed the file.
  for (const { rules, cause } of couldNotRun(claims ?? [])) {
    const isKnown = obstacles.some(
      ({ code, message }) => message === cause.message || (code === 'shallow-clone' && code === cause.code),
    )
    if (!isKnown && rules.some((rule) => claimLevel(settings, rule) === 'error')) obstacles.push(cause)
  }
  return {
    ...facts,
    obstacles,
    excused,
    age,
    checker,
    claims,
    recorder: checker && recorder,
    coverage: checker && coverageOf(checker.file, claims ?? []),
  }
}

async function claimsOf(
  checker: ClaimChecker,
  { history, isNarrowed, touched }: MeasuredProject,
): Promise<CheckedClaim[]> {
  const affected = isNarrowed
    ? await ifPossible(affectedStatements(checker, touched?.get(checker.file.path)))
    : undefined
  if (affected?.size === 0) return []
  const checked = await checker.check(CLAIM_KINDS, ({ statement }) => affected?.has(statement) ?? true)
  return sparingLinkedHeadings(withoutOverruled(checked, checker.file), checker.file, history.snapshots.workTree)
}

/** A file whose age is not judged, and whose false lines only warn, cannot fail for want of history. */
function needsHistory(settings: FileSettings): boolean {
  return mayGoStale(settings) || CLAIM_KINDS.some(({ id }) => claimLevel(settings, id) === 'error')
}

function mayGoStale({ profile, limits }: FileSettings): boolean {
  return profile !== 'instructions' || (limits['max-commits'] ?? limits['max-days']) !== undefined
}

/** What a rule proves false is reported by that rule, whatever the audit said. */
function withoutOverruled(claims: CheckedClaim[], { document, settings }: CheckedFile): CheckedClaim[] {
  const isAudited = ({ rule }: CheckedClaim): boolean => rule === auditFalse.id || rule === evidenceChanged.id
  const proved = claims
    .filter((claim) => claim.status === 'false' && disproves(claim.rule) && !isAudited(claim))
    .filter(({ rule, line }) => claimLevel(settings, rule) === 'error' || !isSilenced(document, rule, line))
  const isOverruled = ({ start = 0, end = 0 }: CheckedClaim): boolean =>
    proved.some(({ statement }) => contains({ start, end }, statement.start))
  return claims.map((claim) => (isAudited(claim) && isOverruled(claim) ? { ...claim, ...UNCHECKED } : claim))
}
