import { wordsAround } from '../../../document/language/clause'
import type { Statement } from '../../../document/language/statements'
import type { Snapshot } from '../../../repository/snapshot/snapshot'
import { sizeOf } from '../../../support/text'
import { code } from '../../../support/words'
import { historicalForm, UNCHECKED, type Outcome } from '../claim'
import { isExcused } from '../shared/excuses'
import { pathsSaidToExist, placeMeant, type PathClaim } from '../shared/path-claims'
import { evidenceOf } from '../shared/word-removal'

const COUNT = String.raw`(?<![~≈<>\w.,-])(\d[\d,]*) (?:[\w-]+ )?([a-z]+s|ln|loc)\b`
const COUNT_AFTER = new RegExp(String.raw`^\W{0,6}(?:(?:has|holds|contains|is|with) )?${COUNT}`, 'i')
const COUNT_BEFORE = new RegExp(
  String.raw`(?<!(?:about|over|under|around|least|most) )${COUNT}(?: (?:are|live))? (?:in|under)\W*$`,
  'i',
)
const COUNT_ALONE = new RegExp(
  String.raw`\b(?:has|have|contains|of|with|are) \**(\d+) ([a-z]+s)\**(?: in (?:all|total))?(?:[.:;(]| [(—-]|$)`,
  'i',
)
/** A name and the number after it, which is its version: "Vue 3", but not "All 3". */
const VERSIONED_NAME = /(?<![\w.])(?!(?:All|The|These|Those|Its|Our|Has|Contains)\b)(?:[A-Z][\w.+#-]*|\w+\.js)\** \d+/g
// Files that a count such as "12 components" leaves out: a README, an index, tests.
const COMPANION = /^(?:\.|readme|index\.|__init__\.|mod\.rs$)|\.(?:test|spec|stories)\./i
// Nobody is misled by a length that is a little off.
const LINES_TOLERANCE = 0.05

type CountClaim = PathClaim & { count: number; noun: string; isLines: boolean }

/** The lines of a file, or the entries of a folder, where the figure was once exact. */
export const treeCount = historicalForm({
  find: (file) => [
    ...pathsSaidToExist(file).flatMap(countOfPath),
    ...file.statements.flatMap(countOfFolderNamedByNoun),
  ],

  async holdsIn(claim, snapshot) {
    const path = await placeMeant(claim, snapshot)
    if (path === undefined) return undefined
    const counts = await (claim.isLines ? lineCounts(path, snapshot) : entryCounts(path, claim.noun, snapshot))
    const isClose = claim.isLines && counts.some((now) => Math.abs(now - claim.count) <= claim.count * LINES_TOLERANCE)
    const isExact = counts.includes(claim.count)
    return counts.length === 0 ? undefined : { holds: isExact || isClose, places: [path], counts }
  },

  isExcused,

  describe({ written, count, noun }, broken): Outcome {
    // It is counted now in the way that gave the figure then.
    const now = broken.now.counts[broken.first.counts.indexOf(count)]
    if (now === undefined) return UNCHECKED
    return {
      confidence: 'proved',
      message: `${code(written)} is said to have ${count} ${noun}, and now has ${now}.`,
      help: 'Correct the figure, or drop it.',
      evidence: evidenceOf(broken, { note: 'changed the number', path: broken.now.places[0] }, `had ${count}`),
    }
  },
})

function countOfPath(path: PathClaim): CountClaim[] {
  const { before, after } = wordsAround(path.statement, path)
  // "5 files in `db/` touch the users table" counts only some of them.
  const [, figure = '', noun = ''] =
    COUNT_AFTER.exec(after) ??
    (/^\s*\w/.test(after) ? null : COUNT_BEFORE.exec(before.replace(VERSIONED_NAME, 'it'))) ??
    []
  return claimOf(path, figure, noun)
}

/** "It has 12 crates" counts the folder of that name. */
function countOfFolderNamedByNoun(statement: Statement): CountClaim[] {
  const [, figure = '', noun = ''] = (statement.kind === 'code' ? null : COUNT_ALONE.exec(statement.text)) ?? []
  const { start, end, line } = statement
  const written = noun.toLowerCase()
  return claimOf(
    { statement, start, end, line, written, readings: [written], key: written, form: 'word' },
    figure,
    noun,
  )
}

function claimOf(path: PathClaim, figure: string, noun: string): CountClaim[] {
  const count = Number(figure.replaceAll(',', ''))
  const isLines = /^(?:lines|ln|loc)$/i.test(noun)
  return count > 1 && path.statement.tense === 'present'
    ? [{ ...path, key: `${path.key} ${count}`, mark: figure, count, noun, isLines }]
    : []
}

async function lineCounts(path: string, snapshot: Snapshot): Promise<number[]> {
  const text = await snapshot.read(path)
  return text === undefined ? [] : [sizeOf(text).lines]
}

/** A folder's size in each way of counting: its entries without companions, all its entries, and its files at any depth. */
async function entryCounts(folder: string, noun: string, snapshot: Snapshot): Promise<number[]> {
  const files = await snapshot.files((path) => path.startsWith(`${folder}/`), folder)
  const names = [...new Set(files.map((path) => path.slice(folder.length + 1).split('/')[0] ?? ''))]
  const meant = /^(?:files|entries)$/i.test(noun) ? names : names.filter((name) => !COMPANION.test(name))
  return files.length === 0 ? [] : [meant.length, names.length, files.length]
}
