import { globProblem } from '../../support/glob-limits'
import { code } from '../../support/words'
import { defineForm, HOLDS, UNCHECKED, type Outcome } from '../claim'
import { endingOf, pathsSaidToExist } from './path-claims'
import { describeFate, fateOf, type Fate } from './path-fate'
import { isGlob } from './path-readings'
import { correctionAdvice } from './word-removal'

/** A pattern that matched some file when it was written, and matches none now. */
export const emptyGlob = defineForm({
  find: (file) =>
    pathsSaidToExist(file).filter(
      (path) => isGlob(path.written) && path.readings.every((glob) => globProblem(glob) === undefined),
    ),

  async lookUp(glob, sources): Promise<Fate | 'matches' | undefined> {
    const { globMatcher } = await import('../../support/glob')
    const matchers = [...glob.readings, `**/${endingOf(glob)}`]
      .flatMap((pattern) => [pattern, `${pattern}/**`])
      .map((pattern) => globMatcher(pattern))
    const isMatch = (path: string): boolean => matchers.some((matches) => matches(path))
    const literal = glob.written
      .split(/\{[^}]*\}|[*?/]|\[[^\]]*\]/)
      .reduce((left, right) => (right.length > left.length ? right : left))
    const firstMatch = (paths: Iterable<string>): string | undefined =>
      [...paths].find((path) => path.includes(literal.replace(/^\.+$/, '')) && isMatch(path))
    if (firstMatch(sources.tree.tracked.keys()) !== undefined) return 'matches'
    const origin = await sources.whenWritten(glob.statement)
    const former = origin && firstMatch((await sources.history.former.deletedSince(origin.id)).keys())
    if (former === undefined || (await sources.history.isIgnored(former))) return undefined
    return fateOf({ written: former, readings: [former] }, origin, sources)
  },

  judge({ written }, fate): Outcome {
    if (fate === 'matches') return HOLDS
    if (!fate?.existed) return UNCHECKED
    const { what, evidence } = describeFate(fate)
    return {
      // Without a folder, a pattern is as often a convention as a claim.
      status: /^[^*]+\//.test(written) ? 'false' : 'suspect',
      message: `${code(written)} matches nothing. It matched ${code(fate.existed.path)}, which ${what}.`,
      help: correctionAdvice(),
      evidence,
      restsOn: [fate.existed.path],
    }
  },
})
