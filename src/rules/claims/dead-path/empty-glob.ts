import { posix } from 'node:path'
import type { Lookup } from '../../../repository/history/origin/breaking-commit'
import type { Snapshot } from '../../../repository/snapshot/snapshot'
import { oncePer } from '../../../support/collections'
import type { Matcher } from '../../../support/glob'
import { globProblem } from '../../../support/glob-limits'
import { code } from '../../../support/words'
import { historicalForm, NEARLY_PROVED, type Outcome } from '../claim'
import { isExcused, isLossExcused } from '../shared/excuses'
import { endingOf, pathsSaidToExist, type PathClaim } from '../shared/path-claims'
import { fateOf } from '../shared/path-fate'
import { isGlob } from '../shared/path-readings'
import { correctionAdvice } from '../shared/word-removal'

const MOST_FOLLOWED = 20

/** A pattern that matched some file, and matches none now. */
export const emptyGlob = historicalForm({
  find: (file) =>
    pathsSaidToExist(file).filter(
      (path) => isGlob(path.written) && path.readings.every((glob) => globProblem(glob) === undefined),
    ),

  holdsNow: (glob, { present }) => lookUpGlob(glob, present),

  async holdsIn(glob, snapshot, { present }): Promise<Lookup | undefined> {
    const then = await lookUpGlob(glob, snapshot)
    // Files that git now ignores may still be made at any time.
    return then.places[0] !== undefined && (await present.isIgnored(then.places[0])) ? undefined : then
  },

  isExcused: isLossExcused,

  describe({ written }, broken): Outcome {
    const { what, evidence, former = '' } = fateOf(broken.now, broken)
    return {
      // Without a folder, a pattern is as often a convention as a claim.
      confidence: /^[^*]+\//.test(written) ? 'proved' : NEARLY_PROVED,
      message: `${code(written)} matches nothing. It matched ${code(former)}, which ${what}.`,
      help: correctionAdvice(),
      evidence,
    }
  },
})

const matchersOf = oncePer(async (glob: PathClaim): Promise<Matcher[]> => {
  const { globMatcher } = await import('../../../support/glob')
  // As with a path, a pattern for files may leave out the folders in front.
  const patterns = [...glob.readings, ...(posix.extname(glob.written) ? [`**/${endingOf(glob)}`] : [])]
  return patterns.flatMap((pattern) => [globMatcher(pattern), globMatcher(`${pattern}/**`)])
})

async function lookUpGlob(glob: PathClaim, snapshot: Snapshot): Promise<Required<Lookup>> {
  const matchers = await matchersOf(glob)
  // Testing for the pattern's longest plain text first is far cheaper than matching every path.
  const literal = glob.written
    .split(/\{[^}]*\}|[*?/]|\[[^\]]*\]/)
    .reduce((left, right) => (right.length > left.length ? right : left))
    .replace(/^\.+$/, '')
  const places = await snapshot.files((path) => path.includes(literal) && matchers.some((matches) => matches(path)))
  return { holds: places.length > 0, places: places.slice(0, MOST_FOLLOWED) }
}
