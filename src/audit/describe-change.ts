// What a disturbed probe found before, and finds now, in words.
import { diffArrays } from 'diff'
import { closest, distance } from 'fastest-levenshtein'
import { blobText } from '../repository/git/blobs'
import { isPartialClone } from '../repository/git/refs'
import type { RepositoryHistory } from '../repository/history/repository-history'
import { collapse, splitLines } from '../support/text'
import { code, someOf, truncate } from '../support/words'
import type { Result } from './probe'
import type { ProbeChange } from './prober'

const LONGEST_QUOTED = 120
const MOST_EDITS = 2000

export interface Alteration {
  /** It completes "The evidence has changed: …". */
  words: string
  path?: string
  line?: number
  /** The line that has taken the place of the one that matched. */
  successor?: string
}

export async function alterationOf(probeChange: ProbeChange, history: RepositoryHistory): Promise<Alteration> {
  const { probe, gone, added } = probeChange
  const { workTree } = history.snapshots
  const first = added[0] ?? gone[0]
  if (!first) {
    return { words: `no file is left in ${code(probe.in.join(', '))}, where it looked for ${code(probe.find ?? '')}` }
  }

  const { path, text } = first
  if (text === undefined) {
    const are = (results: Result[], what: string): string[] =>
      results.length === 0 ? [] : [`${named(results)} ${results.length > 1 ? 'are' : 'is'} ${what}`]
    return { words: [...are(gone, 'gone'), ...are(added, 'new')].join(', and '), path }
  }

  const lines = splitLines((await workTree.read(path)) ?? '').map(collapse)
  if (added.length > 0) {
    const had = gone.length > 0 ? `had ${named(gone)}, and now` : probe.expect === 'same' ? 'now also' : 'now'
    return { words: `${code(path)} ${had} has ${named(added)}`, path, line: Math.max(1, indexOf(text, lines) + 1) }
  }
  if (!workTree.has(path)) return { words: `${code(path)}, which had ${named(gone)}, is gone`, path }

  const { line, before, successor } = replacementOf(text, await formerLines(probeChange, path, text, history), lines)
  const words =
    before !== undefined && successor !== undefined && gone.length === 1
      ? `had ${quoted(before)}, and now has ${quoted(successor)}`
      : `no longer has ${named(gone)}`
  return { words: `${code(path)} ${words}`, path, line, successor }
}

function quoted(text: string): string {
  return code(truncate(text, LONGEST_QUOTED))
}

function named(results: Result[]): string {
  return someOf(results.map(({ path, text = path }) => quoted(text)))
}

/** A match may run over several lines, or have been cut short. Then this is the line on which it starts. */
function indexOf(text: string, lines: string[]): number {
  const offset = lines.filter(Boolean).join(' ').indexOf(text.slice(0, LONGEST_QUOTED))
  let end = 0
  return offset === -1 ? -1 : lines.findIndex((line) => line !== '' && (end += line.length + 1) > offset)
}

/** The newest version at hand that has the text: where the work began, or where it was audited. */
async function formerLines(
  { probe, formerNames }: ProbeChange,
  path: string,
  text: string,
  history: RepositoryHistory,
): Promise<string[]> {
  const { fork, snapshots, repository } = history
  const former = formerNames.get(path) ?? path
  const atFork = fork === undefined ? undefined : await snapshots.at(fork)
  const lines = splitLines((await atFork?.read(atFork.has(path) ? path : former)) ?? '').map(collapse)
  if (indexOf(text, lines) !== -1 || (await isPartialClone(repository.git))) return lines

  const blob = Object.hasOwn(probe.files, former) ? await repository.blobs.withId(probe.files[former] ?? '') : undefined
  return splitLines(blob ? blobText(blob) : '').map(collapse)
}

function replacementOf(
  text: string,
  old: string[],
  lines: string[],
): { line?: number; before?: string; successor?: string } {
  const index = indexOf(text, old)
  const before = old[index]
  const parts = before === undefined ? [] : (diffArrays(old, lines, { maxEditLength: MOST_EDITS }) ?? [])
  let [passed, line] = [0, 1]
  for (const [at, { added, removed, count }] of parts.entries()) {
    if (!added && index < passed + count) {
      if (!removed || before === undefined) return { line: line + index - passed }
      const next = parts[at + 1]
      const candidates = next?.added
        ? next.value.filter(({ length }) => length < 2 * before.length + LONGEST_QUOTED)
        : []
      const nearest = candidates.length > 0 && before.length < 1000 ? closest(before, candidates) : undefined
      const isAlike = nearest !== undefined && distance(before, nearest) * 2 < Math.max(before.length, nearest.length)
      return isAlike
        ? { line: line + (next?.value.indexOf(nearest) ?? 0), before, successor: nearest }
        : { line: Math.max(1, Math.min(line, lines.length - 1)) }
    }
    if (!added) passed += count
    if (!removed) line += count
  }
  return {}
}
