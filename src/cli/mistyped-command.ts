import { closest, distance } from 'fastest-levenshtein'
import { Failure } from '../support/failure'
import { code } from '../support/words'
import { COMMAND_NAMES } from './arguments'

const MOST_SLIPS = 2

/** `check` is the default command, so a mistyped one arrives as a path that matches no file. */
export function mistypedCommand(word: string): Failure | undefined {
  const meant = closest(word, COMMAND_NAMES)
  if (!/^[a-z]{3,}$/.test(word) || distance(word, meant) > MOST_SLIPS) return undefined
  return new Failure(
    'invalid-settings',
    `${code(word)} is neither a command nor a path.`,
    `Did you mean ${code(`statefresh ${meant}`)}?`,
  )
}
