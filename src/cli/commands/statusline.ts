import { basename, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { readHookInput } from '../../agents/hook-input'
import { statuslineFacts } from '../../agents/statusline'
import { STAMP_THRESHOLD } from '../../document/gsd/layout'
import { explainStatusline, markerOf, renderStatusline } from '../../render/statusline'
import { messageOf } from '../../support/failure'
import { printable } from '../../support/words'
import { print, type Terminal } from '../terminal'

/** One table for the parser that runs and for `--help`. */
export const STATUSLINE_FLAGS = {
  compact: { type: 'boolean', description: 'Print a shorter status line.' },
  marker: { type: 'boolean', description: 'Print only the marker, for a status line of your own.' },
  threshold: { type: 'string', description: `Show the marker from this many commits. Default: ${STAMP_THRESHOLD}.` },
  'stamp-only': {
    type: 'boolean',
    description: "Count commits only from the `state_head` stamp, and never from the file's last change.",
  },
  explain: { type: 'boolean', description: 'Also say why the marker is shown or not.' },
} as const

/** An error is printed as the status line itself, where the user will see it. */
export async function runStatusline(args: string[], terminal: Terminal): Promise<void> {
  const text = await statusline(args, terminal).catch(
    (error: unknown) => `statefresh statusline: ${printable(messageOf(error))}`,
  )
  if (text !== '') print(terminal, text)
}

async function statusline(args: string[], terminal: Terminal): Promise<string> {
  const options = { ...STATUSLINE_FLAGS, directory: { type: 'string', short: 'C' }, now: { type: 'string' } } as const
  const flags = parseArgs({ args, options }).values
  if (!/^\d+$/.test(flags.threshold ?? '0')) throw new Error('--threshold must be a whole number.')
  const threshold = Number(flags.threshold ?? STAMP_THRESHOLD)

  const input = await readHookInput(terminal.stdin)
  const directory = resolve(terminal.cwd(), flags.directory ?? '.', input.directory ?? '.')
  const invocation = { env: terminal.env, directory, now: new Date(), given: {} }
  const facts = await statuslineFacts(invocation, flags['stamp-only'] ?? false)
  const marker = markerOf(facts, threshold)
  const line = flags.marker
    ? marker
    : renderStatusline(facts, { model: input.model, folder: basename(directory), marker, compact: flags.compact })
  return [line, flags.explain ? explainStatusline(facts, threshold) : ''].filter(Boolean).join('\n')
}
