// The one answer to "was it so before this change?". The file is judged again as an earlier commit had it, and the findings are paired.
import { keyOfWords, type CheckedClaim } from '../rules/claims/claim'
import type { Statement } from '../document/language/statements'
import { tryReadStateFile } from '../document/state/state-file'
import { INDEX } from '../repository/git/blobs'
import { changesBetween, WORK_TREE } from '../repository/git/changes'
import { gave, sourceFilesOfWork } from '../repository/history/origin/source-files'
import { hasMark, hasStatementOf } from '../repository/history/origin/version-tests'
import type { RepositoryHistory } from '../repository/history/repository-history'
import { earlierVersion, type Version } from '../repository/history/versions'
import { settingsFor } from '../repository/project/project'
import type { FileFacts } from '../rules/facts'
import { CLAIM_KINDS } from '../rules/registry'
import type { Settings } from '../settings/resolve'
import { groupBy, uniqueBy } from '../support/collections'
import { ifPossible } from '../support/failure'
import { isAtOrUnder } from '../support/paths'
import { sizeOf } from '../support/text'
import { ClaimChecker } from './claim-checker'
import { judgeFile, type JudgedFinding } from './judge'
import type { RunFile } from './load-file'

/** The repository without the change under review. */
export interface Before {
  history: RepositoryHistory
  /** As they were at the fork point. */
  settings: Settings
  /** The name of the base, on which a file's age is measured with or without the change. */
  baseName?: string
}

/** Whether each finding was there before the change, which has not made it worse. One is absent where that cannot be told. */
export type Comparison = Map<JudgedFinding, boolean>

/** Without a file, the findings are about the run. */
export async function compare(before: Before, findings: JudgedFinding[], file?: RunFile): Promise<Comparison> {
  const wasThere: Comparison = new Map()
  const toldBy = ({ claim }: JudgedFinding): boolean | undefined =>
    claim?.status === 'false' ? claim.wasThere : undefined
  for (const finding of findings) if (toldBy(finding) !== undefined) wasThere.set(finding, toldBy(finding) === true)
  for (const [index, commit] of before.history.withoutChange.entries()) {
    const open = findings.filter((finding) => toldBy(finding) === undefined && !wasThere.get(finding))
    if (open.length === 0) break
    const answers = await ifPossible(file ? compareFile(before, commit, open, file) : compareRun(before, commit, open))
    // A further commit can only excuse a finding, such as one that a stacked branch shares with the base's tip after a squash.
    for (const [finding, answer] of answers ?? []) if (index === 0 || answer) wasThere.set(finding, answer)
  }
  return wasThere
}

/** The statements that the change wrote or reworded. One that it only rewrapped, or moved from anywhere, is not among them. */
export async function addedStatements({ history, file }: ClaimChecker): Promise<Statement[]> {
  const { repository, project, withoutChange } = history
  const hasStatement = hasStatementOf(file.text)
  let added = file.statements
  for (const commit of withoutChange) {
    if (added.length === 0) break
    const own = await earlierVersion(repository, { earlier: commit, later: INDEX, path: file.realPath }, file.text)
    if (own?.text === file.text) return []
    const sources = [...(own ? [{ before: own }] : []), ...(await sourceFilesOfWork(project, commit, file))]
    added = added.filter((statement) => {
      const test = hasStatement(statement)
      return !sources.some((source) => gave(source, test))
    })
  }
  return added
}

/** A finding about the run names the files that it follows from. */
async function compareRun({ history }: Before, commit: string, findings: JudgedFinding[]): Promise<Comparison> {
  const changes = await changesBetween(history.repository.git, commit, WORK_TREE)
  const isUntouched = (cause: string): boolean => !changes.some(({ path }) => isAtOrUnder(path, cause))
  return new Map(findings.map((finding) => [finding, finding.wasThere ?? finding.restsOn?.every(isUntouched) ?? false]))
}

async function compareFile(
  before: Before,
  commit: string,
  findings: JudgedFinding[],
  file: RunFile,
): Promise<Comparison> {
  const { checker, realPath: path = file.path } = file
  const text = checker?.file.text ?? ''
  const own = await earlierVersion(before.history.repository, { earlier: commit, later: INDEX, path }, text)
  const claims = findings.flatMap(({ claim }) => claim ?? [])
  const [earlierClaims, earlierFindings] = await Promise.all([
    checker && claims.length > 0 ? claimsAt(commit, own, claims, checker) : [],
    own && claims.length < findings.length ? wholeFileFindings(before, own, file) : [],
  ])
  const wasFalse = pairClaims(claims, earlierClaims)
  return new Map(
    findings.flatMap((finding) => {
      const answer = finding.claim ? wasFalse.get(finding.claim) : earlierFindings.some((old) => covers(old, finding))
      return answer === undefined ? [] : [[finding, answer]]
    }),
  )
}

async function wholeFileFindings(before: Before, { text }: Version, file: FileFacts): Promise<JudgedFinding[]> {
  const { path, realPath = path, flags, fitted, age } = file
  const settings = settingsFor(before.settings, path, { text, realPath }, fitted)
  const isMeasuredOnBase = age?.lastChange !== undefined && age.tip.name === before.baseName
  const parsed = await tryReadStateFile(text, settings, before.history.repository.cache)
  return judgeFile({
    ...{ path, settings, flags, parsed, size: sizeOf(text), obstacles: [] },
    age: isMeasuredOnBase ? age : undefined,
  })
}

function covers(old: JudgedFinding, { rule, extent = {} }: JudgedFinding): boolean {
  return old.rule === rule && Object.entries(extent).every(([aspect, amount]) => amount <= (old.extent?.[aspect] ?? 0))
}

/** The same claims, in the file as it was and in any file from which the change took them. */
async function claimsAt(
  commit: string,
  own: Version | undefined,
  claims: CheckedClaim[],
  { history, mainLine, file }: ClaimChecker,
): Promise<CheckedClaim[]> {
  const present = await history.snapshots.at(commit)
  if (present === history.snapshots.workTree) return claims

  const hasStatement = hasStatementOf(file.text)
  const tests = claims.map(({ statement, mark }) => (mark === undefined ? hasStatement(statement) : hasMark(mark)))
  const sources = own?.text === file.text ? [] : await sourceFilesOfWork(history.project, commit, file)
  const givers = sources.filter((source) => tests.some((test) => gave(source, test))).map(({ before }) => before)

  const keys = new Set(claims.map(({ key }) => key))
  const kinds = CLAIM_KINDS.filter(({ id }) => claims.some(({ rule }) => rule === id))
  const checked = uniqueBy([...(own ? [own] : []), ...givers], ({ path }) => path).map(async ({ path, text }) => {
    const parsed = await tryReadStateFile(text, file.settings, present.cache)
    if (!parsed) return []
    const earlier = { ...file, ...parsed, text, realPath: path, path: path === file.realPath ? file.path : path }
    return new ClaimChecker(history, mainLine, earlier, { present, at: commit }).check(kinds, ({ key }) =>
      keys.has(key),
    )
  })
  return (await Promise.all(checked)).flat()
}

/**
 * A statement that made a false claim may have been reworded, so each old one excuses one present statement: its own words
 * if they still stand, and otherwise another. A further statement that repeats the claim is new.
 */
function pairClaims(claims: CheckedClaim[], earlier: CheckedClaim[]): Map<CheckedClaim, boolean> {
  const idOf = ({ rule, key }: CheckedClaim): string => `${rule} ${key}`
  const wordsOf = ({ statement }: CheckedClaim): string => keyOfWords(statement)
  const earlierById = groupBy(earlier, idOf)
  const wasFalse = new Map<CheckedClaim, boolean>()
  for (const [id, alike] of groupBy(claims, idOf)) {
    const old = earlierById.get(id) ?? []
    const oldWords = new Set(old.filter(({ status }) => status === 'false').map(wordsOf))
    const words = new Set(alike.map(wordsOf))
    const reworded = [...oldWords].filter((each) => !words.has(each)).length
    const excused = new Set([...oldWords, ...[...words].filter((each) => !oldWords.has(each)).slice(0, reworded)])
    const isUnknown = old.some((claim) => claim.status === 'unchecked' && claim.failure)
    for (const claim of alike) {
      if (excused.has(wordsOf(claim)) || !isUnknown) wasFalse.set(claim, excused.has(wordsOf(claim)))
    }
  }
  return wasFalse
}
