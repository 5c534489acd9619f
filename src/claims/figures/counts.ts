import { wordsAround } from '../../language/clause'
import type { Snapshot } from '../../snapshot/snapshot'
import { sizeOf } from '../../support/text'
import { code } from '../../support/words'
import { defineForm, UNCHECKED, type Outcome } from '../claim'
import { pathsSaidToExist, placeMeant } from '../references/path-claims'
import { evidenceOf } from '../references/word-removal'

const COUNT = String.raw`(?<![~≈<>\w.,-])(\d[\d,]*) (?:[\w-]+ )?([a-z]+s|ln|loc)\b`
const COUNT_AFTER = new RegExp(String.raw`^\W{0,6}(?:(?:has|holds|contains|is|with) )?${COUNT}`, 'i')
const COUNT_BEFORE = new RegExp(
  String.raw`(?<!(?:about|over|under|around|least|most) )${COUNT}(?: (?:are|live))? (?:in|under)\W*$`,
  'i',
)
// These lie beside the things that a folder is said to hold, and are none of them.
const COMPANION = /^(?:\.|readme|index\.|__init__\.|mod\.rs$)|\.(?:test|spec|stories)\./i
// Nobody is misled by a length that is a little off.
const LINES_TOLERANCE = 0.05

/** The lines of a file, or the entries of a folder, where the figure was once exact. */
export const treeCount = defineForm({
  find: (file) =>
    pathsSaidToExist(file).flatMap((path) => {
      const { before, after } = wordsAround(path.statement, path)
      // "5 files in `db/` touch the users table" counts only some of them.
      const [, figure = '', noun = ''] =
        COUNT_AFTER.exec(after) ?? (/^\s*\w/.test(after) ? null : COUNT_BEFORE.exec(before)) ?? []
      const count = Number(figure.replaceAll(',', ''))
      return count > 1 && path.statement.tense === 'present'
        ? [
            {
              ...path,
              key: `${path.key} ${count}`,
              mark: figure,
              count,
              noun,
              isLines: /^(?:lines|ln|loc)$/i.test(noun),
            },
          ]
        : []
    }),

  async holdsIn(claim, snapshot) {
    const path = await placeMeant(claim, snapshot)
    if (path === undefined) return undefined
    const counts = await (claim.isLines ? lineCounts(path, snapshot) : entryCounts(path, claim.noun, snapshot))
    const isClose = claim.isLines && counts.some((now) => Math.abs(now - claim.count) <= claim.count * LINES_TOLERANCE)
    const isExact = counts.includes(claim.count)
    return counts.length === 0 ? undefined : { holds: isExact || isClose, places: [path], counts }
  },

  describe({ written, count, noun }, broken): Outcome {
    // It is counted now in the way that gave the figure then.
    const now = broken.now.counts[broken.first.counts.indexOf(count)]
    if (now === undefined) return UNCHECKED
    return {
      status: 'false',
      message: `${code(written)} is said to have ${count} ${noun}, and now has ${now}.`,
      help: 'Correct the figure, or drop it.',
      evidence: evidenceOf(broken, { note: 'changed the number', path: broken.now.places[0] }, `had ${count}`),
    }
  },
})

async function lineCounts(path: string, snapshot: Snapshot): Promise<number[]> {
  const text = await snapshot.read(path)
  return text === undefined ? [] : [sizeOf(text).lines]
}

/** Each way of counting. */
async function entryCounts(folder: string, noun: string, snapshot: Snapshot): Promise<number[]> {
  const files = await snapshot.files((path) => path.startsWith(`${folder}/`))
  const names = [...new Set(files.map((path) => path.slice(folder.length + 1).split('/')[0] ?? ''))]
  const meant = /^(?:files|entries)$/i.test(noun) ? names : names.filter((name) => !COMPANION.test(name))
  return files.length === 0 ? [] : [meant.length, names.length, files.length]
}
