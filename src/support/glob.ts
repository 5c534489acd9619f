import picomatch from 'picomatch'
import { Failure } from './failure'
import { globProblem, waysToMatch } from './glob-limits'
import { code } from './words'

export type Matcher = (path: string) => boolean

const MOST_WAYS = 1_000_000

/** A pattern always matches itself, so that a path such as `app/[id]/STATE.md` needs no escaping. */
export function globMatcher(pattern: string, place?: () => Failure['place']): Matcher {
  const refuse = (problem: string): Failure =>
    new Failure(
      'invalid-settings',
      `The glob ${code(pattern)} ${problem}.`,
      'Write it as several simpler globs.',
      place?.(),
    )
  const problem = globProblem(pattern)
  if (problem !== undefined) throw refuse(problem)

  const matches = picomatch(pattern, { dot: true, nonegate: true })
  const ways = waysToMatch(pattern)
  return (path) => {
    if (path === pattern) return true
    if (ways(path) > MOST_WAYS) throw refuse(`could match ${code(path)} in over a million ways`)
    return matches(path)
  }
}
