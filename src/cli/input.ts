import type { Command } from 'commander'
import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { decodeText } from '../support/encoding'
import { Failure, systemCodeOf } from '../support/failure'
import { code } from '../support/words'
import type { CommonFlags } from './flags'

/** The text of a file that an argument names, or of standard input for `-`. */
export async function readInput(command: Command, file: string): Promise<string> {
  const refuse = (cause: string): Failure =>
    new Failure('unreadable-file', `${code(file)} ${cause}.`, 'Name a JSON file, or `-` for standard input.')
  const reading = file === '-' ? buffer(process.stdin) : readFile(resolve(command.opts<CommonFlags>().C ?? '.', file))
  const decoded = decodeText(
    await reading.catch((error: unknown) => {
      throw refuse(`cannot be read (${systemCodeOf(error) ?? 'unknown cause'})`)
    }),
  )
  if (!decoded) throw refuse('is not text')
  return decoded.text
}
