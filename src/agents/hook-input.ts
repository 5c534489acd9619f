import type { Readable } from 'node:stream'

/** The parts of Claude Code's JSON that statefresh uses. */
export interface HookInput {
  directory?: string
  model?: string
  sessionId?: string
  isStopHookActive: boolean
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
    directory: text('workspace', 'current_dir') ?? text('cwd') ?? text('workspace', 'project_dir'),
    model: text('model', 'display_name'),
    sessionId: text('session_id'),
    isStopHookActive: at('stop_hook_active') === true,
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
      const value = parsed(Buffer.concat(chunks))
      if (value !== undefined) finish(value)
    })
  })
}

function parsed(bytes: Buffer): unknown {
  try {
    return JSON.parse(String(bytes))
  } catch {
    return undefined
  }
}
