import { basename, resolve } from 'node:path'
import { blockingRunner } from '../git/blocking-runner'
import { glance } from '../glance/glance'
import { STAMP_THRESHOLD } from '../gsd/layout'
import { logSafe } from '../render/escape'
import { explainGlance, markerOf, renderStatusline } from '../render/statusline'
import { messageOf } from '../support/failure'
import { printable } from '../support/words'
import { printAtOnce } from '../write/standard-output'
import { readHookInput } from './hook-input'
import { STATUSLINE_FLAGS } from './statusline-flags'

/** It always exits 0, since any other code blanks the user's whole line. */
export async function runStatusline(args: string[]): Promise<void> {
  const text = await statusline(args).catch((error: unknown) => `statefresh statusline: ${printable(messageOf(error))}`)
  if (text !== '') printAtOnce(`${logSafe(text)}\n`)
}

async function statusline(args: string[]): Promise<string> {
  const options = { ...STATUSLINE_FLAGS, directory: { type: 'string', short: 'C' }, now: { type: 'string' } } as const
  // Even loading the argument parser shows in a run this short.
  const flags = args.length > 0 ? (await import('node:util')).parseArgs({ args, options }).values : {}
  if (!/^\d+$/.test(flags.threshold ?? '0')) return 'statefresh statusline: --threshold must be a whole number.'
  const threshold = Number(flags.threshold ?? STAMP_THRESHOLD)

  const input = await readHookInput()
  const directory = resolve(flags.directory ?? '.', input.directory ?? '.')
  const seen = await glance(blockingRunner, directory, flags['stamp-only'] ?? false)
  const marker = markerOf(seen, threshold)
  const line = flags.marker
    ? marker
    : renderStatusline(seen, { model: input.model, folder: basename(directory), marker, compact: flags.compact })
  return [line, flags.explain ? explainGlance(seen, threshold) : ''].filter(Boolean).join('\n')
}
