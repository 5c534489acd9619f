import { PathIndex } from '../../project/path-index'
import { sizeOf } from '../../support/text'
import { code } from '../../support/words'
import { defineForm, HOLDS, UNCHECKED, type Outcome, type Sources } from '../claim'
import { endingOf, pathsSaidToExist } from '../references/path-claims'
import { wordsAround } from '../references/stance'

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

interface Recount {
  path: string
  now: number
  origin: string
}

/** The lines of a file, or the entries of a folder, where the figure was exact when it was written. */
export const treeCount = defineForm({
  find: (file) =>
    pathsSaidToExist(file).flatMap((path) => {
      const { before, after } = wordsAround(path.statement, path)
      // "5 files in `db/` touch the users table" counts only some of them.
      const [, figure, noun = ''] =
        COUNT_AFTER.exec(after) ?? (/^\s*\w/.test(after) ? null : COUNT_BEFORE.exec(before)) ?? []
      const count = Number(figure?.replaceAll(',', ''))
      return count > 1 && path.statement.tense === 'present'
        ? [{ ...path, count, noun, isLines: /^(?:lines|ln|loc)$/i.test(noun) }]
        : []
    }),

  async lookUp(claim, sources): Promise<Recount | 'holds' | undefined> {
    const index = PathIndex.of(sources.tree)

    const path = claim.readings.find((reading) => index.mayExist(reading)) ?? index.onlyWithEnding(endingOf(claim))
    const origin = path === undefined ? undefined : await sources.whenWritten(claim.statement)
    if (path === undefined || !origin) return undefined
    const [then, now] = await (claim.isLines
      ? lineCounts(path, origin.id, sources)
      : entryCounts(path, claim.noun, origin.id, sources))
    if (now.includes(claim.count)) return 'holds'
    const recount = now[then.indexOf(claim.count)]
    return recount === undefined ? undefined : { path, now: recount, origin: origin.id }
  },

  judge({ written, count, noun, isLines }, facts): Outcome {
    if (typeof facts !== 'object') return facts ? HOLDS : UNCHECKED
    const { path, now, origin } = facts
    if (isLines && Math.abs(now - count) <= count * LINES_TOLERANCE) return UNCHECKED
    return {
      status: 'false',
      message: `${code(written)} is said to have ${count} ${noun}, and now has ${now}.`,
      help: 'Correct the figure, or drop it.',
      evidence: [{ note: `had ${count} when this was written`, commit: origin, path }],
      restsOn: [path],
    }
  },
})

/** Each way of counting, then and now. */
type Counts = [then: number[], now: number[]]

async function lineCounts(path: string, origin: string, { tree, history }: Sources): Promise<Counts> {
  const [then, now] = await Promise.all([history.textAt(origin, path), tree.tryReadText(path)])
  return then === undefined || now === undefined ? [[], []] : [[sizeOf(then).lines], [sizeOf(now).lines]]
}

async function entryCounts(folder: string, noun: string, origin: string, { tree, history }: Sources): Promise<Counts> {
  const now = [...tree.tracked.keys()].filter((path) => path.startsWith(`${folder}/`))
  const then = new Set(now)
  for (const { status, path } of await history.changesSince(origin)) {
    if (status === 'A') then.delete(path)
    if (status === 'D' && path.startsWith(`${folder}/`)) then.add(path)
  }
  const counts = (files: string[]): number[] => {
    const names = [...new Set(files.map((path) => path.slice(folder.length + 1).split('/')[0] ?? ''))]
    const meant = /^(?:files|entries)$/i.test(noun) ? names : names.filter((name) => !COMPANION.test(name))
    return [meant.length, names.length, files.length]
  }
  return [counts([...then]), counts(now)]
}
