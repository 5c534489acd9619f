// A document's next record. It changes as few lines as it can, since each one could conflict with another branch's.
import type { Statement } from '../../document/language/statements'
import { groupBy, uniqueBy } from '../../support/collections'
import { subjectsOf, type Answered, type AuditedFile } from '../subjects'
import { entriesFor, goneBeside, withOldEntries } from './entries'
import { keyOf, missesIn, type Answer, type DocumentRecord, type RecordEntry } from './record'

export interface RecordUpdate {
  file: AuditedFile
  /** These replace whatever was recorded for their statements. */
  answered: Answered[]
  /** The statements that were asked about, and got no answer that stood. */
  missed?: Statement[]
}

export interface OldRecord {
  entries: RecordEntry[]
  /** The answers that have statements in the file as it is now. */
  standing: Answered[]
  /** The others. */
  lapsed: Answer[]
  /** Lapsed answers that must not be pruned, as their statements may stand in a file whose record cannot take them yet. */
  held: ReadonlySet<Answer>
}

export function updatedRecord(old: OldRecord, update: RecordUpdate): Omit<DocumentRecord, 'sources'> {
  const { file, answered, missed = [] } = update
  const replaced = new Set(answered.flatMap(({ statements }) => statements))
  const current = [...answered, ...old.standing.flatMap((each) => withoutStatements(each, replaced))]
  const noted = new Set([...current.flatMap(({ statements }) => statements), ...missed])
  const { entries, isComplete } = entriesFor(file, old.entries, noted)

  const spared = goneBeside(keysOf(file, [...replaced, ...missed]), entries, old.entries)
  // While new statements wait, another branch may be putting them in the place of the old ones. So nothing is pruned.
  const isSpared = (entry: RecordEntry): boolean => !isComplete || spared.has(keyOf(entry))
  const lapsed = old.lapsed.filter((answer) => answer.statements.some(isSpared) || old.held.has(answer))
  const candidates = [...current.map((each) => toRecord(file, each)), ...lapsed]
  const answers = withoutOverlaps(candidates, keyOf, ({ recheck }) => recheck === true)
  const subjects = answers.flatMap(({ statements }) => statements)
  const needed = new Set(subjects.map(keyOf))
  const listed = withOldEntries(entries, old.entries, (entry) => isSpared(entry) || needed.has(keyOf(entry)))
  const all = uniqueBy([...listed, ...subjects], keyOf)
  return { path: file.realPath, entries: withMisses(all, old.entries, update), answers }
}

/** What is left of an answer once some of its statements have a new one. A `false` stays with the rest, as it may be about them. */
function withoutStatements(answered: Answered, replaced: Set<Statement>): Answered[] {
  const statements = answered.statements.filter((statement) => !replaced.has(statement))
  if (statements.length === answered.statements.length) return [answered]
  const stays = answered.answer.verdict === 'false' && statements.length > 0
  return stays ? [{ ...answered, answer: { ...answered.answer, recheck: true }, statements }] : []
}

function toRecord(file: AuditedFile, { answer, statements, drift }: Answered): Answer {
  const subjects = statements.map(subjectsOf(file).of)
  if (drift !== 'edited') return { ...answer, recheck: drift ? true : answer.recheck, statements: subjects }

  // It keeps the words that were judged, but their heading may have been renamed.
  const sections = subjects.map(({ section }) => section)
  const judged = answer.statements.map((subject) =>
    sections.includes(subject.section) ? subject : { ...subject, section: sections[0] ?? '' },
  )
  return { ...answer, statements: judged }
}

/** A statement stays with the first answer that has it. A later answer is dropped, unless it `mayShrink` to its other statements. */
export function withoutOverlaps<Item extends { statements: unknown[] }>(
  answers: Item[],
  identify: (statement: Item['statements'][number]) => unknown,
  mayShrink?: (answer: Item) => boolean,
): Item[] {
  const taken = new Set<unknown>()
  return answers.flatMap((answer) => {
    const statements = answer.statements.filter((statement) => !taken.has(identify(statement)))
    const isWhole = statements.length === answer.statements.length
    if (statements.length === 0 || !(isWhole || mayShrink?.(answer))) return []
    for (const statement of statements) taken.add(identify(statement))
    return [{ ...answer, statements }]
  })
}

function withMisses(
  entries: RecordEntry[],
  old: RecordEntry[],
  { file, answered, missed = [] }: RecordUpdate,
): RecordEntry[] {
  const replaced = answered.flatMap(({ statements }) => statements)
  const settled = new Set(keysOf(file, replaced))
  const earlier = missesIn(old.filter((entry) => !settled.has(keyOf(entry))))
  const further = groupBy(missed.map(subjectsOf(file).of), keyOf)
  return entries.map((entry) => ({ ...entry, missed: earlier(entry) + (further.get(keyOf(entry))?.length ?? 0) }))
}

function keysOf(file: AuditedFile, statements: Statement[]): string[] {
  return statements.map(subjectsOf(file).of).map(keyOf)
}
