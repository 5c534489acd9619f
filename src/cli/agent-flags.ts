// The flags with which `audit` and `fix` run an agent.
import { InvalidArgumentError, Option } from 'commander'
import type { AuditRequest } from '../audit/runner/run-audit'
import { namedProgram, PROGRAMS, type ProgramName } from '../audit/runner/programs'
import { AGENT_DEFAULTS, untilInterrupted } from '../audit/runner/request'
import { printable } from '../support/words'
import { positiveNumber, type CommandContext } from './command'
import { printError } from './terminal'

export interface AgentFlags {
  agent?: ProgramName
  run?: string
  model?: string
  env?: string[]
  jobs: number
  limit?: number
  since?: string
  all: boolean
  timeout: number
  dryRun: boolean
}

export function agentOptions(conflicts: string[] = []): Option[] {
  return [
    new Option('--agent <name>', 'Run this coding agent, read-only, on a copy of the tracked files.')
      .choices(Object.keys(PROGRAMS))
      .conflicts(['run', ...conflicts]),
    new Option(
      '--run <command>',
      'Use this shell command as the agent. It gets the prompt on standard input.',
    ).conflicts(conflicts),
    new Option('--model <name>', 'The model that the agent is to use.').conflicts('run'),
    new Option('--env <name>', 'Also pass this environment variable to the agent. The flag can be repeated.').argParser(
      addVariable,
    ),
    new Option('--jobs <n>', 'How many copies of the agent may run at once.')
      .argParser(positiveNumber)
      .default(AGENT_DEFAULTS.jobs),
    new Option(
      '--limit <n>',
      `The most statements to ask about, or \`off\`. Default: ${AGENT_DEFAULTS.limit}.`,
    ).argParser((text) => (text === 'off' ? Infinity : positiveNumber(text))),
    new Option('--since <ref>', 'Ask only about what has changed since this commit.'),
    new Option('--all', 'Ask about every statement again.').default(false),
    new Option('--timeout <seconds>', 'How long the agent may take over one prompt.')
      .argParser(positiveNumber)
      .default(AGENT_DEFAULTS.seconds),
    new Option('--dry-run', 'Write nothing. With an agent, print the plan and start nothing.').default(false),
  ]
}

function addVariable(name: string, earlier: string[] = []): string[] {
  if (/^[A-Za-z_]\w*$/.test(name)) return [...earlier, name]
  throw new InvalidArgumentError("It must be a variable's name, without its value.")
}

/** Undefined where the flags name no agent. */
export async function withAgentRequest<Result>(
  { flags, terminal, misuse }: CommandContext<AgentFlags>,
  work: (request: AuditRequest) => Promise<Result>,
): Promise<Result | undefined> {
  const { agent, run } = flags
  const program = agent ? namedProgram(agent, flags) : run === undefined ? undefined : { command: run }
  if (!program && flags.model !== undefined) misuse("option '--model <name>' needs '--agent <name>'")
  if (!program) return undefined

  const { jobs, limit = AGENT_DEFAULTS.limit, since, all, dryRun } = flags
  const tell = (progress: string): void => {
    if (flags.format !== 'json' || terminal.stderr.isTTY) printError(terminal, printable(progress))
  }
  const seconds = Math.min(flags.timeout, 86_400)
  return untilInterrupted((interruption) =>
    work({ program, jobs, limit, since, all, dryRun, seconds, interruption, tell }),
  )
}
