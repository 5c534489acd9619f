// A document's next record. It changes as few lines as it can, since each one could conflict with another branch's.
import type { Statement } from '../../document/language/statements'
import { groupBy, uniqueBy } from '../../support/collections'
import { askableUnits } from '../askable'
import { subjectsOf, type Answered, type AuditedFile } from '../subjects'
import { keyOf, type Answer, type DocumentRecord, type RecordEntry } from './record'

export interface RecordUpdate {
  file: AuditedFile
  /** These replace whatever was recorded for their statements. */
  answered: Answered[]
  /** The statements that were asked about, and got no answer that stood. */
  missed?: Statement[]
}

/** A heading or a statement of the file. It is noted if it has an answer or a miss, and known if the old record lists it. */
interface Row {
  entry: RecordEntry
  isNoted: boolean
  isKnown: boolean
}

/** `standing` are the old record's answers, with their statements in the file as it is now. */
export function updatedRecord(
  old: Pick<DocumentRecord, 'entries' | 'answers'>,
  standing: Answered[],
  { file, answered, missed = [] }: RecordUpdate,
): Omit<DocumentRecord, 'sources'> {
  const subjects = subjectsOf(file)
  const replaced = new Set(answered.flatMap(({ statements }) => statements))
  const kept = standing.flatMap((each) => withoutStatements(each, replaced))
  // An answer to an edited statement keeps the words that were judged.
  const answers = [...answered, ...kept].map(({ answer, statements, drift }): Answer => {
    if (drift === 'edited') return answer
    return { ...answer, recheck: drift ? true : answer.recheck, statements: statements.map(subjects.of) }
  })

  const known = new Map(old.entries.map((entry) => [keyOf(entry), entry]))
  const noted = new Set([...[...answered, ...kept].flatMap(({ statements }) => statements), ...missed])
  const listed = new Set([...askableUnits(file).flat(), ...noted])
  const rowOf = (subject: RecordEntry, isNoted: boolean): Row => ({
    entry: subject,
    isNoted,
    isKnown: known.has(keyOf(subject)),
  })
  const rows = file.statements.flatMap((statement) => {
    const subject = subjects.of(statement)
    const before = replaced.has(statement) ? 0 : (known.get(keyOf(subject))?.missed ?? 0)
    const entry = { ...subject, missed: before + Number(missed.includes(statement)) }
    return [
      ...(statement.kind === 'heading' ? [rowOf({ id: '', section: subject.section, text: '' }, false)] : []),
      ...(listed.has(statement) ? [rowOf(entry, noted.has(statement))] : []),
    ]
  })

  // Two branches would each list the same new statements, with different answers among them. So a run of new statements
  // waits until one of its own is answered, and until none waits, nothing is pruned.
  let knownRows = 0
  const runs = [...groupBy(rows, ({ isKnown }) => (isKnown ? ++knownRows : knownRows + 0.5)).values()]
  const isWritten = (run: Row[]): boolean =>
    run.some(({ isKnown, isNoted }) => isKnown || isNoted) || run.every(({ entry }) => entry.id === '')
  const written = runs.filter(isWritten).flatMap((run) => run.map(({ entry }) => entry))
  const bound = new Set(standing.map(({ answer }) => answer))
  const taken = new Set(answers.flatMap(({ statements }) => statements.map(keyOf)))
  const isFree = (answer: Answer): boolean =>
    !bound.has(answer) && !answer.statements.some((each) => taken.has(keyOf(each)))
  const isPruned = runs.every(isWritten)
  const all = [...answers, ...(isPruned ? [] : old.answers.filter(isFree))]
  const needed = new Set(all.flatMap(({ statements }) => statements.map(keyOf)))
  const leftOver = old.entries.filter((entry) => !isPruned || needed.has(keyOf(entry)))
  return { path: file.realPath, entries: withOldEntries(written, old.entries, new Set(leftOver)), answers: all }
}

/** What is left of an answer once some of its statements have a new one. A `false` stays with the rest, as it may be about them. */
function withoutStatements(answered: Answered, replaced: Set<Statement>): Answered[] {
  const statements = answered.statements.filter((statement) => !replaced.has(statement))
  if (statements.length === answered.statements.length) return [answered]
  const stays = answered.answer.verdict === 'false' && answered.drift !== 'edited' && statements.length > 0
  return stays ? [{ answer: { ...answered.answer, recheck: true }, statements }] : []
}

/** Puts each old entry that stays, and whose statement has gone, after the entry that it followed. */
function withOldEntries(written: RecordEntry[], old: RecordEntry[], staying: Set<RecordEntry>): RecordEntry[] {
  const present = new Set(written.map(keyOf))
  let previous = ''
  const following = groupBy(old, (entry) => (present.has(keyOf(entry)) ? (previous = keyOf(entry)) : previous))
  const goneAfter = (key: string): RecordEntry[] =>
    following.get(key)?.filter((entry) => staying.has(entry) && !present.has(keyOf(entry))) ?? []
  return uniqueBy([...goneAfter(''), ...written.flatMap((entry) => [entry, ...goneAfter(keyOf(entry))])], keyOf)
}
