import { spawn } from 'node:child_process'
import type { GitRunner } from './runner'

export const spawnRunner: GitRunner = ({ args, cwd, env, input, timeoutMs }) =>
  new Promise((resolve, reject) => {
    const child = spawn('git', args, {
      cwd,
      env,
      stdio: [input ? 'pipe' : 'ignore', 'pipe', 'pipe'],
      windowsHide: true,
    })
    const stdout: Buffer[] = []
    const stderr: Buffer[] = []
    const timer = setTimeout(() => {
      child.kill('SIGTERM')
      // A helper that git started may outlive it and hold the pipes open.
      for (const pipe of child.stdio) pipe?.destroy()
      child.unref()
      resolve('timeout')
    }, timeoutMs)

    child.stdout?.on('data', (chunk: Buffer) => stdout.push(chunk))
    child.stderr?.on('data', (chunk: Buffer) => stderr.push(chunk))
    // Git may exit before it has read its input; its exit code then tells why.
    child.stdin?.on('error', () => undefined).end(input)
    child.on('error', (error) => {
      clearTimeout(timer)
      reject(error)
    })
    child.on('close', (exitCode, signal) => {
      clearTimeout(timer)
      resolve({
        exitCode: exitCode ?? 128,
        stdout: Buffer.concat(stdout),
        stderr: signal ? `killed by ${signal}` : Buffer.concat(stderr).toString(),
      })
    })
  })
