// Makes on a clean checkout whatever is still right of the change sets: the certain edits, the agents' edits, and their answers.
import { withoutOverlaps, type RecordUpdate } from '../../audit/record/update'
import { laterNames } from '../../audit/renames'
import { overruledBy } from '../../audit/result'
import { openAuditSession, save, type AuditSession, type OpenFile } from '../../audit/session'
import { subjectsOf, type Answered } from '../../audit/subjects'
import type { CheckOutcome } from '../../check/check'
import type { JudgedLine } from '../../report/audit-results'
import { groupBy } from '../../support/collections'
import { ifPossible } from '../../support/failure'
import { isMarkdown } from '../../support/paths'
import { code } from '../../support/words'
import { isEditable, type IsDeclined } from '../editable'
import { fixCertain } from '../fix'
import type { FileRepair } from '../repairs'
import { CarriedAnswers, identityOf } from './carried-answers'
import { carryEdits, type CarriedEdit } from './carried-edits'
import { refusedChanges, type ChangeSet, type ProposedEdit } from './change-set'
import { declinedBy } from './declined'

export interface Sources {
  /** What waits for a merge, the latest first. */
  pending: ChangeSet[]
  /** The edits that a person may have turned down. Those that were merged after all no longer apply. */
  declined: ProposedEdit[]
  /** The last pull request, if it was closed unmerged. Its answers are paid for, but are no reason for another. */
  unwanted?: ChangeSet
}

export interface Rebuilt {
  /** The check of the clean checkout. */
  before: CheckOutcome
  repairs: FileRepair[]
  corrections: CarriedEdit[]
  overruled: JudgedLine[]
  /** How many statements get an answer that nobody has been offered yet. */
  newlyAnswered: number
  isDeclined: IsDeclined
}

export async function rebuild(start: AuditSession, sources: Sources): Promise<Rebuilt> {
  const { invocation } = start
  const isDeclined = await declinedBy(start, await underPresentNames(start, sources.declined))
  const { before, repairs } = await fixCertain(invocation, { dryRun: false, isDeclined })
  const corrections: CarriedEdit[] = []
  for (const set of sources.pending) {
    const edits = await underPresentNames(start, set.edits)
    corrections.push(...(await carryEdits(invocation, { ...set, edits }, isDeclined)))
  }
  const answered = await carryAnswers(await openAuditSession(invocation), sources, isDeclined)
  return { before, repairs, corrections, isDeclined, ...answered }
}

export function editedFiles({ repairs, corrections }: Rebuilt): string[] {
  return [...new Set([...repairs.map(({ path }) => path), ...corrections.flatMap(({ paths }) => paths)])]
}

/** An edit follows its file through a rename. */
async function underPresentNames(
  { audit, project, files }: AuditSession,
  edits: ProposedEdit[],
): Promise<ProposedEdit[]> {
  const fileAt = (path: string): OpenFile | undefined =>
    files.find((file) => file.realPath === project.tree.realPathOf(path))
  const moved = [...groupBy(edits, ({ path }) => path)].map(async ([path, own]) => {
    const file = fileAt(path) ?? (await ifPossible(laterNames(audit.history, path)))?.map(fileAt).findLast(Boolean)
    return file ? own.map((edit) => ({ ...edit, path: file.path })) : []
  })
  return (await Promise.all(moved)).flat()
}

/** Throws if the set would edit anything but an instruction file. A Markdown file may just have been removed since. */
export function refuseForeignEdits(session: AuditSession, { edits }: ChangeSet, name: string): void {
  const isAllowed = (path: string): boolean =>
    session.files.some((file) => file.path === path && isEditable(session, file)) ||
    (isMarkdown(path) && !session.project.tree.has(path))
  const foreign = edits.find(({ path }) => !isAllowed(path))
  if (foreign) {
    throw refusedChanges(`${code(name)} would change ${code(foreign.path)}, which is not an instruction file.`)
  }
}

async function carryAnswers(
  session: AuditSession,
  { pending, unwanted }: Sources,
  isDeclined: IsDeclined,
): Promise<Pick<Rebuilt, 'overruled' | 'newlyAnswered'>> {
  const fresh = await Promise.all(pending.map((set) => CarriedAnswers.of(session, set)))
  const offered = unwanted && (await CarriedAnswers.of(session, unwanted))
  const updates: (RecordUpdate & { file: OpenFile })[] = []
  let newlyAnswered = 0
  for (const file of session.files) {
    const old = (await offered?.addedTo(file)) ?? []
    const candidates = [...(await Promise.all(fresh.map((each) => each.addedTo(file)))).flat(), ...old]
    const answered = withoutOverlaps(candidates, (statement) => statement).filter(
      ({ answer, statements }) => answer.verdict !== 'false' || !statements.some((each) => isDeclined(file, each)),
    )
    const missed = (await (fresh[0] ?? offered)?.missedIn(file)) ?? []
    if (answered.length + missed.length > 0) updates.push({ file, answered, missed })

    const identify = ({ answer, statements }: Answered): string =>
      identityOf({ ...answer, statements: statements.map(subjectsOf(file).of) }, false)
    const seen = new Set(old.map(identify))
    newlyAnswered += answered.flatMap((each) => (seen.has(identify(each)) ? [] : each.statements)).length
  }
  await save(session, updates)
  const overruled = overruledBy(updates.flatMap(({ file, answered }) => answered.map((each) => ({ ...each, file }))))
  return { overruled, newlyAnswered }
}
