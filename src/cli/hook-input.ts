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
  return new Promise((resolve) => {
    const chunks: Buffer[] = []
    const finish = (value?: unknown): void => {
      clearTimeout(timer)
      // Cheaper than closing it. Input from a file has no `unref`, and ends by itself.
      if ('unref' in stream) stream.pause().unref()
      resolve(value)
    }
    const timer = setTimeout(finish, WAIT_MS)
    stream.on('end', finish).on('error', () => finish())
    stream.on('data', (chunk: Buffer) => {
      chunks.push(chunk)
      try {
        finish(JSON.parse(Buffer.concat(chunks).toString()))
      } catch {
        // More may follow.
      }
    })
  })
}
