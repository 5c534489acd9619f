import type { Readable, Writable } from 'node:stream'
import { logSafe } from '../render/escape'

/** The parts of `process` that a command may use. */
export interface Terminal {
  argv: string[]
  cwd: () => string
  env: NodeJS.ProcessEnv
  stdin: Readable & { isTTY?: boolean }
  stdout: Writable & { isTTY?: boolean }
  stderr: Writable & { isTTY?: boolean }
}

export function print({ stdout }: Terminal, text: string): void {
  stdout.write(logSafe(text))
  // Two writes: Node reports no error for one that a full disk cuts short, but does for the next.
  stdout.write('\n')
}

export function printError({ stderr }: Terminal, text: string): void {
  // With stderr closed there is nobody left to tell.
  if (stderr.listenerCount('error') === 0) stderr.on('error', () => undefined)
  stderr.write(`${logSafe(text)}\n`)
}
