import { addCheck } from './check'
import { runProgram } from './program'

export function runCheck(args: string[]): Promise<void> {
  return runProgram(args, [addCheck])
}
