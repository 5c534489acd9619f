import { execFile, spawn, type ChildProcessWithoutNullStreams, type ExecFileException } from 'node:child_process'
import pLimit from 'p-limit'
import { Activity } from '../../support/activity'
import { remember } from '../../support/collections'
import { Failure, messageOf } from '../../support/failure'
import { findProgram, withSafePath } from '../../support/programs'
import { code } from '../../support/words'

export interface GitResult {
  exitCode: number
  stdout: Buffer
  stderr: string
}

/** How many hashes or paths fit on a command line on Windows. */
export const MOST_ARGUMENTS = 200

const DEFAULT_TIMEOUT_SECONDS = 60
const PARALLEL_PROCESSES = 6

// A hook inherits variables that aim git at one repository or index; others change what a pathspec means.
const OVERRIDING_VARIABLE = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|SHALLOW_FILE|DIFF_OPTS|\w+_PATHSPECS)$/

/** How git is started. */
export interface GitAccess {
  env: NodeJS.ProcessEnv
  /** Read the checkout even if another user owns it, as in a container job, which lacks the `safe.directory` of `actions/checkout`. */
  trustsCheckout?: boolean
  /** The instant by which every call must have ended. */
  deadline?: number
}

export interface CallOptions {
  input?: string
  timeoutMs?: number
}

/** Runs git in one folder. It runs each distinct command once, so an instance must not outlive a change to the repository. */
export class Git {
  readonly activity = new Activity()
  private readonly answers = new Map<string, Promise<GitResult>>()
  private readonly queue = pLimit(PARALLEL_PROCESSES)
  private readonly startOptions: { cwd: string; env: Record<string, string>; windowsHide: true }
  private readonly limitMs: number
  private programPath?: string

  constructor(
    private readonly access: GitAccess,
    directory: string,
    private readonly globalOptions: string[] = [],
  ) {
    const seconds = Number(access.env.STATEFRESH_GIT_TIMEOUT)
    this.startOptions = { cwd: directory, env: gitEnvironment(withSafePath(access.env)), windowsHide: true }
    this.limitMs = (seconds > 0 ? Math.min(seconds, 86_400) : DEFAULT_TIMEOUT_SECONDS) * 1000
  }

  get timeoutMs(): number {
    return Math.max(1, Math.min(this.limitMs, (this.access.deadline ?? Infinity) - Date.now()))
  }

  /** Starts a long-lived process, such as `cat-file --batch`. */
  open(args: string[]): ChildProcessWithoutNullStreams {
    return spawn(this.program, [...this.globalOptions, ...args], this.startOptions)
  }

  /** Runs a command, and leaves its exit code for the caller to interpret. */
  attempt(args: string[], options: CallOptions = {}): Promise<GitResult> {
    const start = (): Promise<GitResult> => this.activity.track(this.queue(() => this.start(args, options)))
    // A command with input is not cached: its output is large, and it is never repeated.
    return options.input === undefined ? remember(this.answers, args.join('\0'), start) : start()
  }

  async text(args: string[], options?: CallOptions): Promise<string> {
    const result = await this.attempt(args, options)
    if (result.exitCode !== 0) throw gitFailure(args, result.stderr)
    return result.stdout.toString()
  }

  /** The output, or undefined where git says "no such thing" with exit code 1. */
  async lookUp(args: string[], options?: CallOptions): Promise<string | undefined> {
    const { exitCode, stderr } = await this.attempt(args, options)
    const isPlainNo = exitCode === 1 && !/^(error|fatal):/m.test(stderr)
    return isPlainNo ? undefined : (await this.text(args, options)).replace(/\n$/, '')
  }

  private get program(): string {
    this.programPath ??= findProgram('git', this.access.env)
    if (this.programPath === undefined) throw notStarted('it is not on PATH')
    return this.programPath
  }

  private start(args: string[], { input, timeoutMs: timeout = this.timeoutMs }: CallOptions): Promise<GitResult> {
    const options = { ...this.startOptions, timeout, encoding: 'buffer', maxBuffer: Infinity } as const
    return new Promise((resolve, reject) => {
      const child = execFile(this.program, [...this.globalOptions, ...args], options, (error, stdout, stderr) => {
        const { code: exitCode = 0, signal, killed }: Partial<ExecFileException> = error ?? {}
        if (typeof exitCode === 'string') reject(notStarted(error))
        // The time limit also closes the pipe. If git had just ended by itself, that would pass for a short answer.
        else if (killed === true || child.stdout?.readableEnded === false) reject(timedOut(args, timeout))
        else resolve({ exitCode: exitCode ?? 128, stdout, stderr: signal ? `killed by ${signal}` : stderr.toString() })
      })
      // Git may exit before it has read its input; its exit code then tells why.
      child.stdin?.on('error', () => undefined).end(input)
    })
  }
}

export function notStarted(error: unknown): Failure {
  const message = `git could not be started: ${code(messageOf(error))}.`
  return new Failure('git-failed', message, 'Install git 2.30 or later and put it on PATH.')
}

export function timedOut(args: string[], timeoutMs: number): Failure {
  return new Failure(
    'git-failed',
    `${commandName(args)} gave no answer within ${Math.ceil(timeoutMs / 500) / 2} s.`,
    'Check that git works here. For a very large repository, set `STATEFRESH_GIT_TIMEOUT` to more seconds.',
  )
}

export function gitFailure(args: string[], stderr: string): Failure {
  return new Failure(
    'git-failed',
    `${commandName(args)} failed: ${code(stderr.trim().replace(/\s*\n\s*/g, '; ') || 'no message')}.`,
    'Run `git fsck` to see whether the repository is damaged, and repair or clone it again.',
  )
}

/** Splits output that git wrote with `-z`. */
export function nulSeparated(output: string): string[] {
  return output.split('\0').slice(0, -1)
}

/** A copy of a part of git's output. The part itself would keep the whole output in memory. */
export function detached(part: string): string {
  return Buffer.from(part).toString()
}

export function literal(path: string): string {
  return `:(literal)${path}`
}

function commandName(args: string[]): string {
  return code(`git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? ''}`)
}

export function gitEnvironment(env: NodeJS.ProcessEnv): Record<string, string> {
  const inherited = Object.entries(env).filter(
    (entry): entry is [string, string] => entry[1] !== undefined && !OVERRIDING_VARIABLE.test(entry[0]),
  )

  return {
    ...Object.fromEntries(inherited),
    LC_ALL: 'C',
    GIT_TERMINAL_PROMPT: '0',
    GIT_OPTIONAL_LOCKS: '0',
    // Into a pipe, git would otherwise write each commit with a system call of its own.
    GIT_FLUSH: '0',
    // Replacements and grafts rewrite history in one clone only, and can make any commit look like the first.
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_GRAFT_FILE: '',
  }
}
