import { code, shellWord } from './words'

/** The one next step for a false line, which every output words alike. A state file must be named. */
export function fixCommand(stateFile?: string): string {
  return code(`statefresh fix --agent claude${stateFile === undefined ? '' : ` ${shellWord(stateFile)}`}`)
}
