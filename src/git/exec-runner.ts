import { exec } from '@actions/exec'
import { which } from '@actions/io'
import { join } from 'node:path'
import { nearestCheckout } from '../support/paths'
import type { GitCall, GitResult, GitRunner } from './git'

// Given a bare name, @actions/exec would search every folder on PATH for each call.
let gitPath: Promise<string> | undefined

/** The checkouts that git refused in spite of `-c safe.directory`, which it ignores before 2.38. */
const refusedCheckouts = new Set<string>()

/** The Action's runner. In a container job another user owns the checkout, and the trust that `actions/checkout` set is gone. */
export const execRunner: GitRunner = async (call) => {
  const checkout = nearestCheckout(call.cwd) ?? call.cwd
  if (!refusedCheckouts.has(checkout)) {
    const result = await runGit(['-c', `safe.directory=${checkout.replaceAll('\\', '/')}`], call)
    if (result === 'timeout' || result.exitCode === 0 || !result.stderr.includes('--add safe.directory')) return result
    refusedCheckouts.add(checkout)
  }
  // Git asks who owns a repository only when it has to search for one. Naming it leaves every config file as it is.
  return runGit([`--git-dir=${join(checkout, '.git')}`, `--work-tree=${checkout}`], call)
}

async function runGit(trust: string[], { args, cwd, env, input, timeoutMs }: GitCall): Promise<GitResult | 'timeout'> {
  const git = await (gitPath ??= which('git', true))
  const stdout: Buffer[] = []
  const stderr: Buffer[] = []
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
