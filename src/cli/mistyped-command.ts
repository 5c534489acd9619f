import { closest, distance } from 'fastest-levenshtein'
import { Failure } from '../support/failure'
import { code } from '../support/words'
import { COMMAND_NAMES } from './arguments'

const MOST_SLIPS = 2

/** `check` is the default command, so a mistyped one arrives as a path that does not exist. */
export function mistypedCommand(word: string): Failure | undefined {
  if (!/^[a-z]{3,}$/.test(word)) return undefined
  const meant = closest(word, COMMAND_NAMES)
  return new Failure(
    'no-such-file',
    `${code(word)} is neither a command nor a path.`,
    distance(word, meant) <= MOST_SLIPS ? `Did you mean ${code(`statefresh ${meant}`)}?` : 'See `statefresh --help`.',
  )
}
