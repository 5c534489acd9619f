import type { Readable } from 'node:stream'
import { unlessItThrows } from '../support/failure'

export const HOOKS = ['session-start', 'stop'] as const
export type Hook = (typeof HOOKS)[number]

/** What statefresh uses of the JSON that an agent's program (its host) sends to a hook or a status line. */
export interface HookInput {
  directory?: string
  model?: string
  sessionId?: string
  /** An earlier conversation goes on, perhaps days later. */
  isResumed: boolean
  /** The agent is already answering a stop hook, or its turn was cancelled or failed. */
  mustLetStop: boolean
  /** The top-level keys, which tell the hosts apart. */
  keys: string[]
}

const WAIT_MS = 500

/** Never waits on a terminal, and not for long on a pipe that nobody closes. */
export async function readHookInput(stdin: Readable & { isTTY?: boolean }): Promise<HookInput> {
  const input = stdin.isTTY ? undefined : await readJsonFrom(stdin)
  const at = (...keys: string[]): unknown =>
    keys.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], input)
  const text = (...keys: string[]): string | undefined =>
    [at(...keys)].find((value): value is string => typeof value === 'string' && value !== '')
  return {
    directory:
      text('workspace', 'current_dir') ??
      text('cwd') ??
      text('workspace', 'project_dir') ??
      text('workspace_roots', '0'),
    model: text('model', 'display_name'),
    sessionId: text('conversation_id') ?? text('session_id') ?? text('sessionId'),
    isResumed: text('source') === 'resume',
    mustLetStop:
      at('stop_hook_active') === true ||
      Number(at('loop_count')) > 0 ||
      (text('status') ?? 'completed') !== 'completed',
    keys: Object.keys(input ?? {}),
  }
}

function readJsonFrom(stream: Readable): Promise<unknown> {
  const chunks: Buffer[] = []
  return new Promise((resolve) => {
    const finish = (value?: unknown): void => {
      clearTimeout(timer)
      stream.destroy()
      resolve(value)
    }
    const timer = setTimeout(finish, WAIT_MS)
    stream.on('end', finish).on('error', () => finish())
    stream.on('data', (chunk: Buffer) => {
      chunks.push(chunk)
      const value = unlessItThrows<unknown>(() => JSON.parse(String(Buffer.concat(chunks))))
      if (value !== undefined) finish(value)
    })
  })
}
