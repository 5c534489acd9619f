import { exec } from '@actions/exec'
import { which } from '@actions/io'
import { nearestCheckout } from '../support/paths'
import type { GitResult, GitRunner } from './git'

// Given a bare name, @actions/exec would search every folder on PATH for each call.
let gitPath: Promise<string> | undefined

/** The Action's runner. */
export const execRunner: GitRunner = async ({ args, cwd, env, input, timeoutMs }) => {
  const git = await (gitPath ??= which('git', true))
  const stdout: Buffer[] = []
  const stderr: Buffer[] = []
  // In a container job another user owns the checkout, and the trust that `actions/checkout` set is gone by now.
  const trust = ['-c', `safe.directory=${(nearestCheckout(cwd) ?? cwd).replaceAll('\\', '/')}`]
  const finished = exec(`"${git}"`, [...trust, ...args], {
    cwd,
    env,
    input,
    silent: true,
    ignoreReturnCode: true,
    listeners: { stdout: (chunk) => stdout.push(chunk), stderr: (chunk) => stderr.push(chunk) },
  }).then((exitCode: number | null): GitResult => ({
    exitCode: exitCode ?? 128,
    stdout: Buffer.concat(stdout),
    stderr: exitCode === null ? 'killed by a signal' : Buffer.concat(stderr).toString(),
  }))

  // @actions/exec cannot stop a process. The runner ends it with the job.
  let timer: NodeJS.Timeout
  const timeout = new Promise<'timeout'>((resolve) => (timer = setTimeout(resolve, timeoutMs, 'timeout')))
  return Promise.race([finished, timeout]).finally(() => clearTimeout(timer))
}
