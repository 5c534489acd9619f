// Runs an agent's program on a copy of the repository.
import { join } from 'node:path'
import spawn from 'cross-spawn'
import { Failure, messageOf } from '../support/failure'
import { findProgram, withSafePath } from '../support/programs'
import { collapse } from '../support/text'
import { code } from '../support/words'
import { writeFiles } from '../write/executor'
import { withScratchCopy, type FilesToCopy } from '../write/scratch-copy'
import { killProcessTree } from './process-tree'
import { onlyVariables } from './variables'

/** Set for the program and all that it starts, so that our own hooks keep out of its answers. */
export const INSIDE_AUDIT = 'STATEFRESH_AUDIT'

/** A program that reads an order on standard input, and prints the answers. */
export interface Auditor {
  /** Without `args`, it is the user's own line for the shell. */
  command: string
  args?: (settingsFile: string) => string[]
  /** The file that its arguments name. */
  settings?: { name: string; content: () => string }
  /** The variables that it gets besides the system's. Without a list, it gets all. */
  variables?: string[]
  /** Takes the answers out of what it printed. */
  unwrap?: (output: string) => string
  /** How to install it, and how to log in. */
  install?: string
  logIn?: string
}

export interface RunLimits {
  /** For one run of the program. */
  seconds: number
  interruption: AbortSignal
}

export interface Output {
  stdout: string
  stderr: string
  exitCode: number | null
  /** Set where statefresh ended the program. It may have printed some answers all the same. */
  stopped?: Failure
}

const COPY = 'repository'
const MOST_BYTES = 8 * 1024 * 1024
const NOT_FOUND = 127
// Something that the program started may hold its output open for ever.
const LAST_OUTPUT_MS = 500

/**
 * Makes the copy, and lets `work` run the program any number of times. `folder` is where the program finds the copy.
 * A named agent starts above it, since each takes settings, hooks and instructions from the folder in which it starts.
 */
export function withAuditor<Result>(
  auditor: Auditor,
  { files, env, ...limits }: RunLimits & { files: FilesToCopy; env: NodeJS.ProcessEnv },
  work: (ask: (prompt: string) => Promise<Output>, folder: string | undefined) => Promise<Result>,
): Promise<Result> {
  const { command, args, settings, variables, unwrap = String } = auditor
  const program = args ? findProgram(command, env) : command
  if (program === undefined) throw whyFailed(auditor, NOT_FOUND, '')

  return withScratchCopy(files, COPY, async (scratch) => {
    if (settings) await writeFiles(scratch, [{ kind: 'create', path: settings.name, content: settings.content() }])
    const cwd = args ? scratch : join(scratch, COPY)
    const start: Start = {
      program,
      args: args?.(join(scratch, settings?.name ?? '')),
      cwd,
      env: withSafePath({ ...(variables ? onlyVariables(env, variables) : env), PWD: cwd, [INSIDE_AUDIT]: '1' }),
    }
    const ask = async (prompt: string): Promise<Output> => {
      const output = await run(command, start, prompt, limits)
      return { ...output, stdout: unwrap(output.stdout) }
    }
    return work(ask, args && COPY)
  })
}

interface Start {
  program: string
  args?: string[]
  cwd: string
  env: NodeJS.ProcessEnv
}

function run(name: string, { program, args, cwd, env }: Start, input: string, limits: RunLimits): Promise<Output> {
  const { seconds, interruption } = limits
  const detached = process.platform !== 'win32'
  const child = spawn(program, args ?? [], { cwd, env, shell: !args, detached, windowsHide: true })
  const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []]
  let bytes = 0

  return new Promise((resolve) => {
    const finish = (stopped?: Failure): void => {
      clearTimeout(timer)
      interruption.removeEventListener('abort', interrupt)
      child.removeAllListeners('exit').removeAllListeners('close')
      if (child.pid !== undefined) killProcessTree(child.pid, env)
      for (const stream of child.stdio) stream?.destroy()
      const [out, err] = [Buffer.concat(stdout).toString(), Buffer.concat(stderr).toString()]
      resolve({ stdout: out, stderr: err, exitCode: stopped ? null : child.exitCode, stopped })
    }
    const stop = (message: string, help: string): void => finish(new Failure('agent-failed', message, help))
    const interrupt = (): void => stop('The audit was interrupted.', 'Run it again to go on.')
    const timeOut = (): void =>
      stop(`${code(name)} timed out: it gave no answer within ${seconds} s.`, 'Run it again, or raise `--timeout`.')
    const collect = (pieces: Buffer[], piece: Buffer): void => {
      pieces.push(piece)
      bytes += piece.length
      if (bytes > MOST_BYTES) stop(`${code(name)} printed over 8 MiB.`, 'Have it print only the answers.')
    }
    let timer = setTimeout(timeOut, seconds * 1000)

    child.stdout?.on('data', (piece: Buffer) => collect(stdout, piece))
    child.stderr?.on('data', (piece: Buffer) => collect(stderr, piece))
    child.stdin?.on('error', () => undefined).end(input)
    child.on('error', (error) =>
      stop(`${code(name)} could not be started: ${code(messageOf(error))}.`, 'Check that it runs in your shell.'),
    )
    child.on('exit', () => {
      clearTimeout(timer)
      timer = setTimeout(() => setImmediate(finish), LAST_OUTPUT_MS)
    })
    child.on('close', () => finish())
    interruption.addEventListener('abort', interrupt)
    if (interruption.aborted) interrupt()
  })
}

/** `exitCode` is 0 for a program that ended well, and printed no answers. */
export function whyFailed({ command, install, logIn }: Auditor, exitCode: number | null, printed: string): Failure {
  const variables = logIn ? ' It gets only the usual variables, so pass any other that it needs with `--env NAME`.' : ''
  // Some programs repeat the order first.
  const last = collapse(printed.slice(-400))
  const said = last === '' ? '' : ` It said ${code(last.slice(-280))}.`
  const failure = (what: string, help: string): Failure => new Failure('agent-failed', `${code(command)} ${what}`, help)

  if (exitCode === NOT_FOUND) return failure('was not found.', install ?? 'Install the program, and put it on PATH.')
  if (/rate.?limit|usage limit|limit reached|quota|too many requests|\b429\b/i.test(last)) {
    return failure(`has reached a rate limit.${said}`, 'Run the audit again later.')
  }
  if (
    /log ?in\b|logged in|sign in|\bauth|unauthori[sz]ed|api.key|credential|\b401\b|environment variable/i.test(last)
  ) {
    return failure(`could not log in.${said}`, (logIn ?? 'Log in, then run the audit again.') + variables)
  }
  const what = exitCode === 0 ? 'printed no answers' : `failed${exitCode === null ? '' : ` with exit code ${exitCode}`}`
  return failure(
    `${what}.${said}`,
    `Run it by hand to see whether it works here, then run the audit again.${variables}`,
  )
}
