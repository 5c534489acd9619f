// The git commands that change something. They run through `@actions/exec`, so that the runner's log shows each one.
import { getExecOutput, type ExecOutput } from '@actions/exec'
import { gitEnvironment, notStarted } from '../../repository/git/git'
import { Failure } from '../../support/failure'
import { findProgram, withSafePath } from '../../support/programs'
import { collapse } from '../../support/text'
import { code } from '../../support/words'
import { serverUrl } from '../inputs'

export const BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' }

// `@actions/exec` has no timeout. With these, git gives up on a transfer that has stalled for a minute.
const LOW_SPEED = { GIT_HTTP_LOW_SPEED_LIMIT: '1000', GIT_HTTP_LOW_SPEED_TIME: '60' }

// Git asks this helper for the token, which is therefore in no argument and no config file.
const TOKEN_HELPER = '!f() { echo username=x-access-token; echo "password=$STATEFRESH_TOKEN"; }; f'

export class LoggedGit {
  constructor(
    private readonly directory: string,
    private readonly token: string,
  ) {}

  at(directory: string): LoggedGit {
    return new LoggedGit(directory, this.token)
  }

  async text(args: string[], input?: string): Promise<string> {
    const { exitCode, stdout, stderr } = await this.attempt(args, input)
    if (exitCode !== 0) throw failedCommand(args, stderr)
    return stdout.trim()
  }

  /** Leaves the exit code for the caller to interpret. */
  attempt(args: string[], input?: string): Promise<ExecOutput> {
    const program = findProgram('git', process.env)
    if (program === undefined) throw notStarted('it is not on PATH')
    return getExecOutput(`"${program}"`, args, {
      cwd: this.directory,
      env: this.environment(),
      input: input === undefined ? undefined : Buffer.from(input),
      ignoreReturnCode: true,
    })
  }

  private environment(): Record<string, string> {
    const { GIT_CONFIG_COUNT: inherited = '0' } = process.env
    const settings = [
      ['safe.directory', this.directory],
      ['core.hooksPath', '/dev/null'],
      ['commit.gpgSign', 'false'],
      // The empty values put aside what `actions/checkout` has stored, which may be another token than the input's.
      [`http.${serverUrl()}/.extraHeader`, ''],
      [`credential.${serverUrl()}.helper`, ''],
      [`credential.${serverUrl()}.helper`, TOKEN_HELPER],
    ]
    const numbered = settings.flatMap(([key = '', value = ''], index): [string, string][] => [
      [`GIT_CONFIG_KEY_${Number(inherited) + index}`, key],
      [`GIT_CONFIG_VALUE_${Number(inherited) + index}`, value],
    ])
    return {
      ...gitEnvironment(withSafePath(process.env)),
      ...Object.fromEntries(numbered),
      ...LOW_SPEED,
      ...{ GIT_AUTHOR_NAME: BOT.name, GIT_AUTHOR_EMAIL: BOT.email },
      ...{ GIT_COMMITTER_NAME: BOT.name, GIT_COMMITTER_EMAIL: BOT.email },
      GIT_CONFIG_COUNT: String(Number(inherited) + settings.length),
      GIT_LFS_SKIP_SMUDGE: '1',
      STATEFRESH_TOKEN: this.token,
    }
  }
}

export function failedCommand([command = '']: string[], stderr: string): Failure {
  if (/\b40[13]\b|permission.* denied|authentication failed|not granted|repository not found/i.test(stderr)) {
    const permission = command === 'push' ? 'contents: write' : 'contents: read'
    const message = `${code(`git ${command}`)} was refused: the token lacks ${code(permission)}.`
    return new Failure('git-failed', message, "Add that to the job's `permissions`.")
  }
  const message = `${code(`git ${command}`)} failed: ${code(collapse(stderr).slice(-500) || 'no message')}.`
  // A new run would start from the branch, and so pay again for the answers that never reached it.
  const help = 'Remove that cause, and use "Re-run failed jobs", which keeps what the agent has answered.'
  return new Failure('git-failed', message, help)
}
