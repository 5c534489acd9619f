import { spawnSync } from 'node:child_process'
import { systemCodeOf } from '../support/failure'
import type { GitRunner } from './runner'

/** For the status line, which has nothing to do meanwhile, and saves the cost of setting up streams. */
export const blockingRunner: GitRunner = ({ args, cwd, env, input, timeoutMs }) => {
  const { error, status, stdout, stderr } = spawnSync('git', args, {
    cwd,
    env,
    input,
    timeout: timeoutMs,
    killSignal: 'SIGKILL',
    maxBuffer: Infinity,
    windowsHide: true,
  })
  if (error) return systemCodeOf(error) === 'ETIMEDOUT' ? Promise.resolve('timeout') : Promise.reject(error)
  return Promise.resolve({ exitCode: status ?? 128, stdout, stderr: stderr.toString() })
}
