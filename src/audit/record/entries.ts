// Which headings and statements a document's record lists, and in which order.
import type { Statement } from '../../document/language/statements'
import { remember, uniqueBy } from '../../support/collections'
import { askableUnits } from '../askable'
import { subjectsOf, type AuditedFile } from '../subjects'
import { isHeading, keyOf, type RecordEntry } from './record'

interface Row {
  entry: RecordEntry
  /** It has an answer, or a run has just left it out. */
  isNoted: boolean
  /** The old record lists it. */
  isKnown: boolean
}

/**
 * The file's entries, in its order. Two branches would each add the same new statements with different answers among
 * them, which git cannot merge. So a run of new statements waits until one of its own is noted.
 */
export function entriesFor(
  file: AuditedFile,
  old: RecordEntry[],
  noted: ReadonlySet<Statement>,
): { entries: RecordEntry[]; isComplete: boolean } {
  const known = new Set(old.map(keyOf))
  const listed = new Set([...askableUnits(file).flat(), ...noted])
  const rowOf = (entry: RecordEntry, isNoted: boolean): Row => ({ entry, isNoted, isKnown: known.has(keyOf(entry)) })
  const rows = file.statements.flatMap((statement) => {
    const subject = subjectsOf(file).of(statement)
    return [
      ...(statement.kind === 'heading' ? [rowOf({ id: '', section: subject.section, text: '' }, false)] : []),
      ...(listed.has(statement) ? [rowOf(subject, noted.has(statement))] : []),
    ]
  })
  const runs = runsOf(rows)
  return { entries: runs.filter(isDue).flatMap((run) => run.map(({ entry }) => entry)), isComplete: runs.every(isDue) }
}

/** Each known row by itself, and the new rows between two known ones together. */
function runsOf(rows: Row[]): Row[][] {
  const runs: Row[][] = []
  for (const row of rows) {
    const last = runs.at(-1)
    if (last?.[0]?.isKnown === false && !row.isKnown) last.push(row)
    else runs.push([row])
  }
  return runs
}

function isDue(run: Row[]): boolean {
  return run.some(({ isKnown, isNoted }) => isKnown || isNoted) || run.every(({ entry }) => isHeading(entry))
}

/** Adds each old entry that `stays`, though its statement has gone, after the entry that it followed. */
export function withOldEntries(
  entries: RecordEntry[],
  old: RecordEntry[],
  stays: (entry: RecordEntry) => boolean,
): RecordEntry[] {
  const gone = goneEntries(entries, old)
  const goneAfter = (key: string): RecordEntry[] => gone.get(key)?.filter(stays) ?? []
  return uniqueBy([...goneAfter(''), ...entries.flatMap((entry) => [entry, ...goneAfter(keyOf(entry))])], keyOf)
}

/**
 * The keys of the entries that have gone without a successor, next to one that is being `rewritten`. Git's diff could
 * take their answer for its new one, and then find a conflict with another branch that prunes them too.
 */
export function goneBeside(rewritten: string[], entries: RecordEntry[], old: RecordEntry[]): Set<string> {
  const [known, keys] = [new Set(old.map(keyOf)), ['', ...entries.map(keyOf)]]
  const beside = [...goneEntries(entries, old)].flatMap(([previous, gone]) => {
    const next = keys[keys.indexOf(previous) + 1]
    const hasSuccessor = next !== undefined && !known.has(next)
    return !hasSuccessor && rewritten.some((key) => key === previous || key === next) ? gone : []
  })
  return new Set(beside.map(keyOf))
}

/** By the key of the nearest entry before them that is still there. */
function goneEntries(entries: RecordEntry[], old: RecordEntry[]): Map<string, RecordEntry[]> {
  const present = new Set(entries.map(keyOf))
  const gone = new Map<string, RecordEntry[]>()
  let previous = ''
  for (const entry of old) {
    if (present.has(keyOf(entry))) previous = keyOf(entry)
    else remember(gone, previous, () => []).push(entry)
  }
  return gone
}
