import { readSync } from 'node:fs'

/** The parts of Claude Code's JSON that statefresh uses. */
export interface HookInput {
  directory?: string
  model?: string
  sessionId?: string
  isStopHookActive: boolean
}

const WAIT_MS = 500

/** Never waits on a terminal, and not for long on a pipe that nobody closes. */
export async function readHookInput(): Promise<HookInput> {
  const input = process.stdin.isTTY ? undefined : await readJsonFrom(process.stdin)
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

function readJsonFrom(stream: NodeJS.ReadStream): Promise<unknown> {
  const waiting = readWaiting()
  const value = parsed(waiting)
  return value !== undefined || waiting?.length === 0
    ? Promise.resolve(value)
    : readRest(stream, waiting ? [waiting] : [])
}

/**
 * The input is usually there already, and reading it directly is much cheaper than through the stream. This cannot
 * block, because opening `process.stdin` made a pipe non-blocking. Empty at the end of the input.
 */
function readWaiting(): Buffer | undefined {
  if (process.platform === 'win32') return undefined
  try {
    const buffer = Buffer.allocUnsafe(65_536)
    return buffer.subarray(0, readSync(0, buffer))
  } catch {
    return undefined
  }
}

function readRest(stream: NodeJS.ReadStream, chunks: Buffer[]): Promise<unknown> {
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

function parsed(bytes: Buffer | undefined): unknown {
  try {
    return JSON.parse(String(bytes))
  } catch {
    return undefined
  }
}
