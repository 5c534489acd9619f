import { execFile, type ExecFileException } from 'node:child_process'
import type { GitRunner } from './git'

/** The CLI's runner. */
export const spawnRunner: GitRunner = ({ args, cwd, env, input, timeoutMs: timeout }) =>
  new Promise((resolve, reject) => {
    const options = { cwd, env, timeout, encoding: 'buffer', maxBuffer: Infinity, windowsHide: true } as const
    const child = execFile('git', args, options, (error, stdout, stderr) => {
      const { code: exitCode = 0, signal, killed }: Partial<ExecFileException> = error ?? {}
      if (typeof exitCode === 'string') reject(new Error(error?.message))
      else if (killed) resolve('timeout')
      else resolve({ exitCode: exitCode ?? 128, stdout, stderr: signal ? `killed by ${signal}` : stderr.toString() })
    })
    // Git may exit before it has read its input; its exit code then tells why.
    child.stdin?.on('error', () => undefined).end(input)
  })
