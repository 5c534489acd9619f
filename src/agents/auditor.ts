// Runs one program on one order.
import spawn from 'cross-spawn'
import { Failure, messageOf, systemCodeOf } from '../support/failure'
import { collapse } from '../support/text'
import { code } from '../support/words'

/** Set for the program and all that it starts, so that our own hooks keep out of its answers. */
export const INSIDE_AUDIT = 'STATEFRESH_AUDIT'

/** A program that reads an order on standard input, and prints the answers. */
export interface Auditor {
  /** Without `args`, a line for the shell. */
  command: string
  args?: string[]
  /** Takes the answers out of what it printed. */
  unwrap?: (output: string) => string
  /** How to install it, and how to log in. */
  install?: string
  logIn?: string
}

export interface Run {
  cwd: string
  env: NodeJS.ProcessEnv
  seconds: number
  interruption: AbortSignal
}

export interface Heard {
  output: string
  /** Set where the program did not end well. It may have printed some answers all the same. */
  failure?: Failure
}

const MOST_BYTES = 8 * 1024 * 1024
const NOT_FOUND = 127

export function ask(auditor: Auditor, order: string, { cwd, env, seconds, interruption }: Run): Promise<Heard> {
  const { command, args, unwrap = String } = auditor
  // In a group of its own, it can be ended together with whatever it has started.
  const detached = process.platform !== 'win32'
  const child = spawn(command, args ?? [], {
    cwd,
    env: { ...env, [INSIDE_AUDIT]: '1' },
    shell: !args,
    detached,
    windowsHide: true,
  })
  const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []]
  let bytes = 0

  return new Promise((resolve) => {
    const finish = (failure?: Failure): void => {
      clearTimeout(timer)
      interruption.removeEventListener('abort', interrupt)
      resolve({ output: unwrap(Buffer.concat(stdout).toString()), failure })
    }
    const stop = (message: string, help: string): void => {
      try {
        if (child.pid !== undefined) process.kill(detached ? -child.pid : child.pid, 'SIGKILL')
      } catch {
        // It has just ended by itself.
      }
      for (const stream of child.stdio) stream?.destroy()
      finish(new Failure('agent-failed', message, help))
    }
    const interrupt = (): void => stop('The audit was interrupted.', 'Run it again to go on.')
    const timer = setTimeout(
      () =>
        stop(
          `${code(command)} timed out: it gave no answer within ${seconds} s.`,
          'Run the audit again, or raise `--timeout`.',
        ),
      seconds * 1000,
    )
    const collect =
      (pieces: Buffer[]) =>
      (piece: Buffer): void => {
        pieces.push(piece)
        if ((bytes += piece.length) > MOST_BYTES) {
          stop(`${code(command)} printed over 8 MiB.`, 'Have it print only the answers.')
        }
      }

    interruption.addEventListener('abort', interrupt)
    if (interruption.aborted) interrupt()
    child.stdout?.on('data', collect(stdout))
    child.stderr?.on('data', collect(stderr))
    child.stdin?.on('error', () => undefined).end(order)
    child.on('error', (error) =>
      finish(whyFailed(auditor, systemCodeOf(error) === 'ENOENT' ? NOT_FOUND : null, messageOf(error))),
    )
    child.on('close', (exitCode) =>
      finish(
        exitCode === 0 ? undefined : whyFailed(auditor, exitCode, Buffer.concat([...stdout, ...stderr]).toString()),
      ),
    )
  })
}

/** `exitCode` is 0 for a program that ended well, and printed no answers. */
export function whyFailed({ command, install, logIn }: Auditor, exitCode: number | null, printed: string): Failure {
  // Some programs repeat the order first.
  const last = collapse(printed.slice(-400))
  const said = last === '' ? '' : ` It said ${code(last.slice(-280))}.`
  const failure = (what: string, help: string): Failure => new Failure('agent-failed', `${code(command)} ${what}`, help)

  if (exitCode === NOT_FOUND) return failure('was not found.', install ?? 'Install the program, and put it on PATH.')
  if (/rate.?limit|usage limit|limit reached|quota|too many requests|\b429\b/i.test(last)) {
    return failure(`has reached a rate limit.${said}`, 'Run the audit again later.')
  }
  if (/log ?in\b|logged in|sign in|\bauth|unauthori[sz]ed|api.key|credential|\b401\b/i.test(last)) {
    return failure(`could not log in.${said}`, logIn ?? 'Log in, then run the audit again.')
  }
  const what = exitCode === 0 ? 'printed no answers' : `failed${exitCode === null ? '' : ` with exit code ${exitCode}`}`
  return failure(`${what}.${said}`, 'Run it by hand to see whether it works here, then run the audit again.')
}
