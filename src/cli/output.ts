import type { Command } from 'commander'
import { inertJson, logSafe } from '../render/escape'
import { paletteFor, type Palette } from '../render/palette'
import type { CommonFlags } from './flags'

/** Prints a result as JSON or as text, whichever `--format` asked for. */
export function printResult<Result>(
  command: Command,
  result: Result,
  asText: (result: Result, palette: Palette) => string,
): void {
  const isJson = command.opts<CommonFlags>().format === 'json'
  print(isJson ? inertJson(result) : asText(result, paletteFor(process.stdout, process.env)))
}

export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  // With stderr closed there is nobody left to tell.
  if (stream !== process.stdout) stream.once('error', () => undefined)
  stream.write(logSafe(text))
  // Node overlooks a write that a full disk cuts short, but reports the one after it.
  stream.write('\n')
}
