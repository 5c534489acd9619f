// What an audit asks, in which order, and in how many prompts.
import type { Statement } from '../document/language/statements'
import {
  homeFolder,
  isAlwaysLoaded,
  isInstructionFile,
  isLoadedFromPlugin,
  isLoadedOnDemand,
} from '../repository/discovery/places'
import { INDEX } from '../repository/git/blobs'
import { mergeBase, resolveCommit } from '../repository/git/refs'
import { earlierVersion } from '../repository/history/versions'
import type { OrderedStatement } from '../report/audit-results'
import { groupBy, sum } from '../support/collections'
import { Failure, ifPossible } from '../support/failure'
import { code } from '../support/words'
import { askableUnits, openUnits } from './askable'
import { keyOf } from './record/record'
import { probeChangesOf, type AuditSession, type OpenFile } from './session'
import { auditedFileOf, isSettled, subjectsOf, type Answered } from './subjects'

// An agent that is given more loses its place, or runs out of room for its answers.
const MOST_QUESTIONS = 90
const MOST_CHARACTERS = 20_000
/** A statement that this many runs have left out waits for an edit, or it would be paid for in every run. */
export const MOST_MISSES = 2

export interface Question {
  file: OpenFile
  /** One statement, a command with its comment, or a block of code. */
  statements: [Statement, ...Statement[]]
  /** Its answer so far, where the evidence for that has changed. */
  earlier?: OrderedStatement['earlier']
  /** What a rule or the record already holds against it. */
  finding?: string
  missed: number
}

export interface Selection {
  all?: boolean
  /** A ref. Only what has changed since is asked about. */
  since?: string
}

/** The statements that are new or edited, or whose evidence has changed. The most important come first. */
export async function questionsIn(session: AuditSession, { all = false, since }: Selection = {}): Promise<Question[]> {
  const start = since === undefined ? undefined : await startOf(session, since)
  const perFile = session.files.map(async (file) => {
    const changed = await changedEvidence(session, file)
    const settled = new Set(
      file.answered.flatMap((each) => (isSettled(each) && !changed.has(each) ? each.statements : [])),
    )
    const isRecent = start === undefined ? undefined : await recentIn(session, file, start, changed)
    const earlier = new Map([...changed].flatMap(([{ statements }, was]) => statements.map((each) => [each, was])))
    const units = askableUnits(file)
    const askable = new Set(units.flat())
    // An agent may have answered more than it was asked, and that evidence can change too.
    const others = [...earlier.keys()].filter((statement) => !askable.has(statement)).map((statement) => [statement])
    return openUnits([...units, ...others], (statement) => all || !settled.has(statement))
      .filter((unit) => !isRecent || unit.some(isRecent))
      .map((statements): Question => {
        const missed = all ? 0 : Math.min(...statements.map(file.audit.missesOf))
        return { file, statements, earlier: statements.map((each) => earlier.get(each)).find(Boolean), missed }
      })
  })
  return inOrderOfImportance((await Promise.all(perFile)).flat())
}

export function inOrderOfImportance(questions: Question[]): Question[] {
  const rank = ({ file, earlier, finding, missed }: Question): number =>
    10 * missed + ((earlier ?? finding) ? 0 : rankOf(file))
  return questions.toSorted((left, right) => rank(left) - rank(right))
}

/** The more often agents read a file, the sooner it is audited. */
function rankOf({ path, isState, isImported }: OpenFile): number {
  if (isImported) return 2
  if (isLoadedOnDemand(path) || isLoadedFromPlugin(path.replace(/^.*?(?=\b(?:skills|agents|commands)\/)/, ''))) return 5
  if (isAlwaysLoaded(path) && homeFolder(path) === '.' && !/\/(?:rules|instructions)\//.test(path)) return 1
  if (isState) return 2
  return isInstructionFile(path) ? (path.includes('/') ? 4 : 3) : 6
}

async function changedEvidence(session: AuditSession, file: OpenFile): Promise<Map<Answered, Question['earlier']>> {
  const changed = file.answered.map(async (answered): Promise<[Answered, Question['earlier']][]> => {
    const { verdict, why, probes } = answered.answer
    const changes = await Promise.all(
      (await probeChangesOf(session, file, answered)).map((change) => file.audit.describe(change)),
    )
    const words = [
      ...(answered.drift === 'edited' ? ['the line was edited'] : []),
      ...changes.map((each) => each.words),
    ]
    if (verdict === 'skip' || words.length === 0) return []
    const asked = probes.map(({ in: globs, find, multiline, expect }) => ({ in: globs, find, multiline, expect }))
    return [[answered, { verdict, why, probes: asked, changed: words }]]
  })
  return new Map((await Promise.all(changed)).flat())
}

/** Where the ref is a branch that has moved on, what it gained since is not a change of ours. */
async function startOf({ project: { repository } }: AuditSession, ref: string): Promise<string> {
  const { git, head } = repository
  const commit = await resolveCommit(git, ref)
  if (commit !== undefined) return (await mergeBase(git, commit, head ?? commit)) ?? commit
  throw new Failure('unknown-base', `${code(ref)} is not a commit in this clone.`, 'Fetch it, or correct `--since`.')
}

/** Tells the statements that changes since the commit added or edited, or whose evidence they changed. */
async function recentIn(
  { audit, project }: AuditSession,
  file: OpenFile,
  commit: string,
  changed: ReadonlyMap<Answered, unknown>,
): Promise<(statement: Statement) => boolean> {
  const step = { earlier: commit, later: INDEX, path: file.realPath }
  const version = await ifPossible(earlierVersion(project.repository, step, file.document.text))
  const old = version && (await ifPossible(auditedFileOf(file, version.text)))
  const known = new Set(old?.statements.map((statement) => keyOf(subjectsOf(old).of(statement))))
  const { snapshots } = audit.history
  const upset = [...changed.keys()].map(async ({ answer, statements }) => {
    const changes = (await ifPossible(file.audit.probeChanges(answer, snapshots.workTree))) ?? []
    return (await file.audit.changedSince(answer, changes, await snapshots.at(commit))).length > 0 ? statements : []
  })
  const withNewEvidence = new Set((await Promise.all(upset)).flat())
  return (statement) => withNewEvidence.has(statement) || !known.has(keyOf(subjectsOf(file).of(statement)))
}

/** Prompts of about one size, each in its files' own order. None parts the statements of a line. */
export function splitIntoPrompts(questions: Question[]): Question[][] {
  const lengthOf = (some: Question[]): number =>
    sum(some, ({ statements }) => sum(statements, ({ text }) => text.length))
  const size = Math.ceil(questions.length / Math.ceil(questions.length / MOST_QUESTIONS))
  const prompts: Question[][] = []
  for (const line of byLine(questions)) {
    const last = prompts.at(-1)
    if (last && last.length < size && lengthOf(last) + lengthOf(line) <= MOST_CHARACTERS) last.push(...line)
    else prompts.push(line)
  }
  return prompts.map(inFileOrder)
}

/** The questions that start on one line are asked together, since one answer may cover them all. */
export function byLine(questions: Question[]): Question[][] {
  return [...groupBy(questions, ({ file, statements }) => `${statements[0].line} ${file.path}`).values()]
}

export function inFileOrder(questions: Question[]): Question[] {
  return [...groupBy(questions, ({ file }) => file).values()].flatMap((own) =>
    own.sort((left, right) => left.statements[0].start - right.statements[0].start),
  )
}
