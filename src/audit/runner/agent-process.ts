// One run of an agent's program, which leaves no process behind.
import spawn from 'cross-spawn'
import { Failure, messageOf } from '../../support/failure'
import { code } from '../../support/words'
import { killProcessTree } from './process-tree'

/** Set for the program and all that it starts, so that our own hooks keep out of its answers. */
export const INSIDE_AUDIT = 'STATEFRESH_AUDIT'

const MOST_BYTES = 32 * 1024 * 1024
// Something that the program started may hold its output open for ever.
const LAST_OUTPUT_MS = 500

export interface ProcessLimits {
  /** For one run of the program. */
  seconds: number
  interruption: AbortSignal
}

interface ProcessStart {
  name: string
  /** An absolute path. Without `args`, a line for the shell. */
  file: string
  args?: string[]
  cwd: string
  env: NodeJS.ProcessEnv
}

interface ProcessOutput {
  stdout: string
  stderr: string
  exitCode: number | null
  /** Set where statefresh ended the program. It may have printed some answers all the same. */
  stopped?: Failure
}

export function runProcess(
  { name, file, args, cwd, env }: ProcessStart,
  input: string,
  limits: ProcessLimits,
): Promise<ProcessOutput> {
  const { seconds, interruption } = limits
  const detached = process.platform !== 'win32'
  const child = spawn(file, args ?? [], { cwd, env, shell: !args, detached, windowsHide: true })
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
    const interrupt = (): void => stop('The run was interrupted.', 'Run the command again, and it goes on from here.')
    const timeOut = (): void =>
      stop(`${code(name)} timed out: it gave no answer within ${seconds} s.`, 'Run it again, or raise `--timeout`.')
    const collect = (pieces: Buffer[], piece: Buffer): void => {
      pieces.push(piece)
      bytes += piece.length
      if (bytes > MOST_BYTES) stop(`${code(name)} printed over 32 MiB.`, 'Have it print only the answers.')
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
