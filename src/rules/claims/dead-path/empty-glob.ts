import { posix } from 'node:path'
import type { Lookup } from '../../../repository/history/origin/breaking-commit'
import { remember } from '../../../support/collections'
import type { Matcher } from '../../../support/glob'
import { globProblem } from '../../../support/glob-limits'
import { code } from '../../../support/words'
import { defineForm, type Outcome } from '../claim'
import { endingOf, pathsSaidToExist, type PathClaim } from '../shared/path-claims'
import { fateOf } from '../shared/path-fate'
import { isGlob } from '../shared/path-readings'
import { correctionAdvice } from '../shared/word-removal'

const MOST_FOLLOWED = 20
const matchersByGlob = new WeakMap<PathClaim, Matcher[]>()

/** A pattern that matched some file, and matches none now. */
export const emptyGlob = defineForm({
  find: (file) =>
    pathsSaidToExist(file).filter(
      (path) => isGlob(path.written) && path.readings.every((glob) => globProblem(glob) === undefined),
    ),

  async holdsIn(glob, snapshot, { present }): Promise<Lookup | undefined> {
    const { globMatcher } = await import('../../../support/glob')
    const matchers = remember(matchersByGlob, glob, () =>
      // As with a path, only a file's name may have lost the folders in front.
      [...glob.readings, ...(posix.extname(glob.written) ? [`**/${endingOf(glob)}`] : [])]
        .flatMap((pattern) => [pattern, `${pattern}/**`])
        .map((pattern) => globMatcher(pattern)),
    )
    const literal = glob.written
      .split(/\{[^}]*\}|[*?/]|\[[^\]]*\]/)
      .reduce((left, right) => (right.length > left.length ? right : left))
      .replace(/^\.+$/, '')
    const places = await snapshot.files((path) => path.includes(literal) && matchers.some((matches) => matches(path)))
    const [first] = places
    if (snapshot !== present && first !== undefined && (await present.isIgnored(first))) return undefined
    return { holds: first !== undefined, places: places.slice(0, MOST_FOLLOWED) }
  },

  describe({ written }, broken): Outcome {
    const { what, evidence, former = '' } = fateOf(broken.now, broken)
    return {
      // Without a folder, a pattern is as often a convention as a claim.
      status: /^[^*]+\//.test(written) ? 'false' : 'suspect',
      message: `${code(written)} matches nothing. It matched ${code(former)}, which ${what}.`,
      help: correctionAdvice(),
      evidence,
    }
  },
})
