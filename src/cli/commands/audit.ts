import { InvalidArgumentError, Option } from 'commander'
import type { Auditor } from '../../agents/auditor'
import { AGENTS, type Agent } from '../../agents/hosts/host'
import { HOSTS } from '../../agents/hosts/registry'
import { runAudit } from '../../agents/run-audit'
import { acknowledgeLines } from '../../audit/acknowledge'
import { nextOrder } from '../../audit/order'
import { recordAnswers } from '../../audit/recording'
import { openAuditSession } from '../../audit/session'
import { fromTypedPath } from '../../repository/project/project'
import { NOTHING_TO_AUDIT, renderAuditResult } from '../../render/audit'
import { renderOrder } from '../../render/audit-order'
import type { AuditResult } from '../../report/audit-results'
import { EXIT } from '../../report/verdict'
import { installedPage } from '../../support/manual'
import { printable } from '../../support/words'
import { defineCommand, positiveNumber, type CommandContext } from '../command'
import { printError } from '../terminal'

interface Flags {
  all: boolean
  part?: number
  answers?: string
  agent?: Agent
  run?: string
  env?: string[]
  ack?: { path: string; line: number }[]
  timeout: number
  dryRun: boolean
}

const AUDITORS = AGENTS.filter((agent) => HOSTS[agent].auditor)
const DEFAULT_SECONDS = 1800
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']

export const auditCommand = defineCommand<Flags>({
  usage: 'audit [path...]',
  description: 'Have your coding agent read each line once, and leave searches that every check reruns.',
  moreHelp: () =>
    `\nWithout a flag it prints the order, for any agent, and calls no model.\nManual: ${installedPage('docs/audit.md')}`,
  settings: ['path', 'detect', 'include', 'exclude'],
  options: [
    new Option('--agent <name>', 'Run this program on the order, read-only, and record its answers.')
      .choices(AUDITORS)
      .conflicts(['run', 'answers', 'ack', 'part']),
    new Option('--run <command>', 'The same with a shell command, which gets the order on standard input.').conflicts([
      'answers',
      'ack',
      'part',
    ]),
    new Option('--env <name>', 'Pass this variable to the agent too. It can be repeated.').argParser(addVariable),
    new Option('--answers <file>', 'Verify and record these answers; `-` reads standard input.').conflicts([
      'ack',
      'part',
    ]),
    new Option('--ack <path:line>', 'Say "I read it, and it holds". It can be repeated.').argParser(addPlace),
    new Option('--all', 'Ask about every statement again.').default(false),
    new Option('--part <n>', 'Print a later order, where there are several.').argParser(positiveNumber),
    new Option('--timeout <seconds>', 'How long the program may take over one order.')
      .argParser(positiveNumber)
      .default(DEFAULT_SECONDS),
    new Option('--dry-run', 'Write nothing.').default(false),
  ],
  async run(context) {
    const { invocation, flags, terminal, show } = context
    const result = await answered(context)
    if (result) {
      const isIdle = (flags.agent ?? flags.run) && result.recorded + result.refused.length + result.remaining === 0
      show(result, isIdle ? (): string => NOTHING_TO_AUDIT : renderAuditResult)
      return result.refused.length > 0 ? EXIT.failed : EXIT.ok
    }

    const order = await nextOrder(await openAuditSession(invocation), flags)
    show(order, ({ statements }) => (statements.length > 0 ? renderOrder(order) : NOTHING_TO_AUDIT))
    if (flags.format !== 'json' && order.statements.length > 0 && (terminal.stderr.isTTY ?? order.remaining > 0)) {
      const rest =
        order.remaining > 0
          ? ` ${order.remaining} more statements wait for the next order, which \`--part ${(flags.part ?? 1) + 1}\` prints now.`
          : ''
      printError(
        terminal,
        `\nRecord an agent's reply with \`statefresh audit --answers FILE\`, or let \`--agent\` do it all.${rest}`,
      )
    }
    return EXIT.ok
  },
})

function addPlace(text: string, earlier: Flags['ack'] = []): Flags['ack'] {
  const [, path, line] = /^(.+):([1-9]\d*)$/.exec(text) ?? []
  if (path === undefined) throw new InvalidArgumentError('It must be a file and a line, such as CLAUDE.md:41.')
  return [...earlier, { path, line: Number(line) }]
}

function addVariable(name: string, earlier: string[] = []): string[] {
  if (/^[A-Za-z_]\w*$/.test(name)) return [...earlier, name]
  throw new InvalidArgumentError("It must be a variable's name, without its value.")
}

/** Undefined where only the order is wanted. */
async function answered(context: CommandContext<Flags>): Promise<AuditResult | undefined> {
  const { invocation, flags, readInput } = context
  if (flags.answers !== undefined) {
    return recordAnswers(invocation, await readInput(flags.answers), flags.dryRun)
  }
  if (flags.ack) {
    const session = await openAuditSession({
      ...invocation,
      given: { ...invocation.given, path: flags.ack.map(({ path }) => path) },
    })
    const { tree, repository } = session.project
    const places = flags.ack.map(({ path, line }) => ({
      path: fromTypedPath(tree.root, repository.prefix, path),
      line,
    }))
    return acknowledgeLines(session, places, flags.dryRun)
  }
  if (flags.run !== undefined) return runWith({ command: flags.run }, context)

  const auditor = flags.agent && HOSTS[flags.agent].auditor
  return auditor && runWith({ ...auditor, variables: [...(auditor.variables ?? []), ...(flags.env ?? [])] }, context)
}

async function runWith(auditor: Auditor, { invocation, flags, terminal }: CommandContext<Flags>): Promise<AuditResult> {
  const interruption = new AbortController()
  const interrupt = (): void => interruption.abort()
  for (const signal of SIGNALS) process.once(signal, interrupt)
  try {
    return await runAudit(invocation, {
      auditor,
      all: flags.all,
      dryRun: flags.dryRun,
      seconds: Math.min(flags.timeout, 86_400),
      interruption: interruption.signal,
      tell(progress) {
        if (flags.format !== 'json' || terminal.stderr.isTTY) printError(terminal, printable(progress))
      },
    })
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt)
  }
}
