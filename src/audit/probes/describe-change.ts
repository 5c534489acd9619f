// What a changed probe found before, and finds now, in words.
import type { RepositoryHistory } from '../../repository/history/repository-history'
import { collapse, splitLines } from '../../support/text'
import { code, someOf, truncate } from '../../support/words'
import { lineWith } from './lost-text'
import type { ProbeResult } from './probe'
import type { ProbeChange } from './prober'
import { isNumberOrBoolean, wordsOf } from './replaced-value'

const LONGEST_QUOTED = 120

export interface ChangeDescription {
  /** It completes "The evidence has changed: …". */
  words: string
  /** Whether a change of this kind usually means a false line. A text that is merely gone was more often refactored. */
  isTelling: boolean
  path?: string
  line?: number
  /** The line that has taken the place of the one that matched. */
  successor?: string
}

/** `statement` is the text of what rests on the probe. */
export async function describeChange(
  change: ProbeChange,
  history: RepositoryHistory,
  statement = '',
): Promise<ChangeDescription> {
  const { probe, gone, added, lost } = change
  const { workTree } = history.snapshots
  const first = added[0] ?? gone[0]
  if (!first) {
    const words = `no file is left in ${code(probe.in.join(', '))}, where it looked for ${code(probe.find ?? '')}`
    return { words, isTelling: false }
  }

  const { path, text } = first
  if (text === undefined) {
    const are = (results: ProbeResult[], what: string): string[] =>
      results.length === 0 ? [] : [`${named(results)} ${results.length > 1 ? 'are' : 'is'} ${what}`]
    return { words: [...are(gone, 'gone'), ...are(added, 'new')].join(', and '), isTelling: true, path }
  }

  if (added.length > 0) {
    const lines = splitLines((await workTree.read(path)) ?? '').map(collapse)
    const had = gone.length > 0 ? `had ${named(gone)}, and now` : probe.expect === 'same' ? 'now also' : 'now'
    // A file that git does not track may be private.
    const published = added.filter((result) => history.project.tree.tracked.has(result.path))
    const what = published[0] === first ? named(published) : `a match for ${quoted(probe.find ?? '')}`
    return {
      words: `${code(path)} ${had} has ${what}`,
      isTelling: true,
      path,
      line: Math.max(1, lineWith(text, lines) + 1),
    }
  }

  const isTelling = probe.expect !== 'some'
  if (!workTree.has(path)) return { words: `${code(path)}, which had ${named(gone)}, is gone`, isTelling, path }
  const { line, before, successor, values = [] } = (await lost?.replacement()) ?? {}
  const words =
    before !== undefined && successor !== undefined && gone.length === 1
      ? `had ${quoted(before)}, and now has ${quoted(successor)}`
      : `no longer has ${named(gone)}`
  const isValueLost = values.some((value) => mattersTo(statement, value, successor))
  return { words: `${code(path)} ${words}`, isTelling: isTelling || isValueLost, path, line, successor }
}

/** A string is often only reworded, and a number only given a name. Those matter if the statement has the word that went. */
function mattersTo(statement: string, lost: string, successor = ''): boolean {
  return wordsOf(statement).includes(lost) || (isNumberOrBoolean(lost) && wordsOf(successor).some(isNumberOrBoolean))
}

function quoted(text: string): string {
  return code(truncate(text, LONGEST_QUOTED))
}

function named(results: ProbeResult[]): string {
  return someOf([...new Set(results.map(({ path, text = path }) => quoted(text)))])
}
