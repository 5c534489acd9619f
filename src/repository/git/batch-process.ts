import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { Socket } from 'node:net'
import { Failure } from '../../support/failure'
import { type Git, gitFailure, notStarted, timedOut } from './git'

/** Git knows of the content but cannot produce it: a partial clone whose remote is out of reach. */
export class ContentUnavailable extends Failure {
  constructor() {
    super(
      'git-failed',
      'This partial clone lacks content that statefresh needs, and git could not fetch it.',
      'Make the remote reachable, or clone without `filter`.',
    )
  }
}

/** Reads a command's output, in whatever pieces it arrives. */
export interface OutputReader<Answer> {
  /** The answers that this piece completes. One is undefined where git has none. */
  take: (piece: Buffer) => (Answer | undefined)[]
}

interface Request<Answer> {
  question: string
  resolve: (answer: Answer | undefined) => void
  reject: (failure: Failure) => void
}

const IDLE_MS = 1000

const running = new Set<ChildProcessWithoutNullStreams>()

/** Once Node has nothing else to do, it ends the idle processes and waits for them, so that none is left behind. */
function endRunning(): void {
  for (const child of running) {
    child.ref()
    child.kill('SIGKILL')
  }
}

/** A long-lived git process that answers one request after another. It does not keep Node running, and ends when idle. */
export class GitBatchProcess<Answer> {
  private child?: ChildProcessWithoutNullStreams
  private timer?: NodeJS.Timeout
  /** Sent to git, which answers in order. */
  private waiting: Request<Answer>[] = []

  constructor(
    private readonly git: Git,
    private readonly args: string[],
    private readonly newReader: () => OutputReader<Answer>,
  ) {}

  ask(question: string): Promise<Answer | undefined> {
    return this.git.activity.track(new Promise((resolve, reject) => this.send({ question, resolve, reject })))
  }

  private send(request: Request<Answer>): void {
    const { stdin } = (this.child ??= this.start())
    // Requests that are made together go out in one write.
    stdin.cork()
    stdin.write(`${request.question}\n`)
    process.nextTick(() => stdin.uncork())
    if (this.waiting.push(request) === 1) this.restartTimer()
  }

  private start(): ChildProcessWithoutNullStreams {
    const [child, output] = [this.git.open(this.args), this.newReader()]
    let stderr = ''
    child.stdin.on('error', () => undefined)
    child.stderr.on('data', (piece: Buffer) => (stderr += piece.toString()))
    child.stdout.on('data', (piece: Buffer) => {
      if (child !== this.child) return
      const answers = output.take(piece)
      for (const [index, { resolve, reject }] of this.waiting.splice(0, answers.length).entries()) {
        if (answers[index]) resolve(answers[index])
        // Git reports a damaged object as missing too. Only stderr tells them apart, so let that arrive first.
        else setImmediate(() => (/^error:/m.test(stderr) ? reject(gitFailure(this.args, stderr)) : resolve(undefined)))
      }
      this.restartTimer()
    })
    child.on('error', (error) => this.stop(child, notStarted(error)))
    child.on('close', () =>
      this.stop(child, /promisor|lazy fetch/.test(stderr) ? new ContentUnavailable() : gitFailure(this.args, stderr)),
    )
    if (!process.listeners('beforeExit').includes(endRunning)) process.on('beforeExit', endRunning)
    running.add(child)
    child.on('exit', () => running.delete(child)).on('error', () => running.delete(child))
    for (const handle of [child, ...child.stdio.filter((stream) => stream instanceof Socket)]) handle.unref()
    return child
  }

  /** While requests wait, this timer is what keeps Node running. */
  private restartTimer(): void {
    const [child, { timeoutMs }] = [this.child, this.git]
    const isIdle = this.waiting.length === 0
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.stop(child, timedOut(this.args, timeoutMs)), isIdle ? IDLE_MS : timeoutMs)
    if (isIdle) this.timer.unref()
  }

  private stop(child: ChildProcessWithoutNullStreams | undefined, failure: Failure): void {
    if (child !== this.child) return
    child?.kill()
    this.child = undefined
    clearTimeout(this.timer)
    const unanswered = this.waiting.splice(0)
    // Git exits at the first object that it cannot fetch. The requests after that one may still succeed.
    const retried = failure instanceof ContentUnavailable ? unanswered.splice(1) : []
    for (const { reject } of unanswered) reject(failure)
    for (const request of retried) this.send(request)
  }
}
