export interface GitCall {
  args: string[]
  cwd: string
  env: Record<string, string>
  input?: Buffer
  timeoutMs: number
}

export interface GitResult {
  exitCode: number
  stdout: Buffer
  stderr: string
}

/** Starts one git process. It rejects where git cannot start, and gives `timeout` where git does not end. */
export type GitRunner = (call: GitCall) => Promise<GitResult | 'timeout'>
