// An agent at work on a copy of the repository.
import { setMaxListeners } from 'node:events'
import { join } from 'node:path'
import pLimit from 'p-limit'
import type { Project } from '../../repository/project/project'
import type { AgentUsage } from '../../report/audit-results'
import { Failure } from '../../support/failure'
import { findProgram, withSafePath } from '../../support/programs'
import { collapse } from '../../support/text'
import { code } from '../../support/words'
import { writeFiles, type FileIntent } from '../../write/executor'
import { withScratchCopy } from '../../write/scratch'
import { Secrets } from '../secrets'
import { INSIDE_AUDIT, runProcess, type ProcessLimits } from './agent-process'
import { filesForAgent } from './copied-files'
import { totalOf, type AgentProgram, type ProgramStart } from './programs'
import { onlyVariables } from './variables'

const COPY = 'repository'
const NOT_FOUND = 127

export interface AgentOptions extends ProcessLimits {
  program: AgentProgram
  /** How many runs at once. */
  jobs: number
  tell: (progress: string) => void
  /** By default, those of the checkout that the agent is run for. */
  secrets?: Secrets
}

export interface RunningAgent {
  /** Where the program finds the copy, if it does not start in it. */
  folder?: string
  secrets: Secrets
  /** Runs the program once. Undefined where `read` finds no reply in its output, or an earlier run has failed. */
  ask: <Reply>(prompt: string, schema: string, read: (text: string) => Reply | undefined) => Promise<Reply | undefined>
  /** Does the work for each item, several at once. After a failure no more is started, and what is under way is finished. */
  forEach: <Item>(items: Item[], work: (item: Item) => Promise<void>) => Promise<void>
  failure?: Failure
  usage?: AgentUsage
}

/**
 * Makes the copy, and removes it after `work`. A named agent starts one folder above it, since each takes settings, hooks
 * and instructions from the folder in which it starts.
 */
export async function withAgent<Result>(
  project: Project,
  env: NodeJS.ProcessEnv,
  options: AgentOptions,
  work: (agent: RunningAgent) => Promise<Result>,
): Promise<Result> {
  const { program, jobs, interruption } = options
  const { command, args, variables, unwrap } = program
  const file = args ? findProgram(command, env) : command
  if (file === undefined) throw whyFailed(program, NOT_FOUND, '')
  const [files, secrets] = await Promise.all([filesForAgent(project.tree), options.secrets ?? Secrets.of(project, env)])
  setMaxListeners(jobs + 1, interruption)

  return withScratchCopy(files, COPY, (scratch) => {
    const cwd = args ? scratch : join(scratch, COPY)
    const allowed = withSafePath({
      ...(variables ? onlyVariables(env, variables) : env),
      PWD: cwd,
      [INSIDE_AUDIT]: '1',
    })
    let starts = 0
    const agent: RunningAgent = {
      folder: args && COPY,
      secrets,
      async ask(prompt, schema, read) {
        if (agent.failure) return undefined
        const [intents, prefix]: [FileIntent[], number] = [[], ++starts]
        const start: ProgramStart = {
          schema,
          file(name, content) {
            if (content !== undefined) intents.push({ kind: 'create', path: `${prefix}-${name}`, content })
            return join(scratch, `${prefix}-${name}`)
          },
        }
        const process = { name: command, file, args: args?.(start), cwd, env: allowed }
        await writeFiles(scratch, intents)
        const { stdout, stderr, exitCode, stopped } = await runProcess(process, prompt, options)
        const { text = stdout, usage } = unwrap?.(stdout, start) ?? {}
        agent.usage = totalOf([agent.usage, usage].filter((each) => each !== undefined))
        const reply = read(text)
        if (exitCode !== 0 || reply === undefined) {
          const failure = stopped ?? whyFailed(program, exitCode, await secrets.masked(`${text}\n${stderr}`))
          agent.failure ??= failure
        }
        return reply
      },
      async forEach(items, each) {
        const inTurn = pLimit(jobs)
        const errors: unknown[] = []
        const attempt = (item: (typeof items)[number]): unknown =>
          agent.failure ?? errors[0] ?? each(item).catch((error: unknown) => errors.push(error))
        await Promise.all(items.map((item) => inTurn(attempt, item)))
        if (errors.length > 0) throw errors[0]
      },
    }
    return work(agent)
  })
}

/** `exitCode` is 0 for a program that ended well, and printed no answers. */
function whyFailed({ command, install, logIn }: AgentProgram, exitCode: number | null, printed: string): Failure {
  // Some programs repeat the prompt first.
  const last = collapse(printed.slice(-400))
  const said = last === '' ? '' : ` It said ${code(last.slice(-280))}.`
  const variables = logIn ? ' It gets only the usual variables, so pass any other that it needs with `--env NAME`.' : ''
  const failure = (what: string, help: string): Failure => new Failure('agent-failed', `${code(command)} ${what}`, help)

  if (exitCode === NOT_FOUND) return failure('was not found.', install ?? 'Install the program, and put it on PATH.')
  if (
    /(?:rate|usage|session|spend|weekly).?limit|limit reached|quota|extra usage|credit balance|too many requests|\b429\b/i.test(
      last,
    )
  ) {
    return failure(
      `has reached a rate limit or a spending limit.${said}`,
      'Run the command again later, and it goes on from here.',
    )
  }
  if (
    /log ?in\b|logged in|sign in|\bauth|unauthori[sz]ed|api.key|credential|\b401\b|environment variable/i.test(last)
  ) {
    return failure(`could not log in.${said}`, (logIn ?? 'Log in, then run the command again.') + variables)
  }
  const what = exitCode === 0 ? 'printed no answers' : `failed${exitCode === null ? '' : ` with exit code ${exitCode}`}`
  return failure(
    `${what}.${said}`,
    `Run it by hand to see whether it works here, then run the command again.${variables}`,
  )
}
