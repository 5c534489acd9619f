import { InvalidArgumentError, Option } from 'commander'
import { acknowledgeLines } from '../../audit/acknowledge'
import { nextPrompt } from '../../audit/prompt'
import { recordAnswers } from '../../audit/recording'
import { runAudit } from '../../audit/runner/run-audit'
import { openAuditSession } from '../../audit/session'
import { fromTypedPath } from '../../repository/project/project'
import { NOTHING_TO_AUDIT, renderAuditResult } from '../../render/audit'
import type { AuditResult } from '../../report/audit-results'
import { EXIT } from '../../report/verdict'
import { installedPage } from '../../support/manual'
import { agentOptions, withAgentRequest, type AgentFlags } from '../agent-flags'
import { defineCommand, positiveNumber, type CommandContext } from '../command'
import { printError } from '../terminal'

interface AuditFlags extends AgentFlags {
  part?: number
  answers?: string
  ack?: { path: string; line: number }[]
}

export const auditCommand = defineCommand<AuditFlags>({
  usage: 'audit [path...]',
  description: 'Have your coding agent verify each line once. It records searches that every later check reruns.',
  moreHelp: () =>
    `\nWithout a flag, it calls no model. It prints a prompt that you can give to any agent.\nManual: ${installedPage('docs/audit.md')}`,
  settings: ['path', 'detect', 'include', 'exclude'],
  options: [
    ...agentOptions(['answers', 'ack', 'part']),
    new Option('--answers <file>', 'Verify and record the answers in this file; `-` reads standard input.').conflicts([
      'ack',
      'part',
    ]),
    new Option(
      '--ack <path:line>',
      'Record that you read this line and it is true. The flag can be repeated.',
    ).argParser(addPlace),
    new Option('--part <n>', 'Print the prompt with this number, if the audit needs several.').argParser(
      positiveNumber,
    ),
  ],
  async run(context) {
    const { invocation, flags, terminal, show } = context
    const result = await answered(context)
    if (result) {
      show(result, renderAuditResult)
      return result.refused.length > 0 ? EXIT.failed : EXIT.ok
    }

    const { order, text } = await nextPrompt(await openAuditSession(invocation), flags)
    show(order, () => text ?? NOTHING_TO_AUDIT)
    if (flags.format !== 'json' && text !== undefined && (terminal.stderr.isTTY ?? order.remaining > 0)) {
      const next = ` ${order.remaining} more statements wait for the next prompt, which \`--part ${(flags.part ?? 1) + 1}\` prints now.`
      const advice = "Record an agent's reply with `statefresh audit --answers FILE`, or let `--agent` do it all."
      printError(terminal, `\n${advice}${order.remaining > 0 ? next : ''}`)
    }
    return EXIT.ok
  },
})

function addPlace(text: string, earlier: AuditFlags['ack'] = []): AuditFlags['ack'] {
  const [, path, line] = /^(.+):([1-9]\d*)$/.exec(text) ?? []
  if (path === undefined) throw new InvalidArgumentError('It must be a file and a line, such as CLAUDE.md:41.')
  return [...earlier, { path, line: Number(line) }]
}

/** Undefined where only the prompt is wanted. */
async function answered(context: CommandContext<AuditFlags>): Promise<AuditResult | undefined> {
  const { invocation, flags, readInput } = context
  if (flags.answers !== undefined) return recordAnswers(invocation, await readInput(flags.answers), flags.dryRun)
  if (!flags.ack) return withAgentRequest(context, (request) => runAudit(invocation, request))

  const given = { ...invocation.given, path: flags.ack.map(({ path }) => path) }
  const session = await openAuditSession({ ...invocation, given })
  const { tree, repository } = session.project
  const places = flags.ack.map(({ path, line }) => ({ path: fromTypedPath(tree.root, repository.prefix, path), line }))
  return acknowledgeLines(session, places, flags.dryRun)
}
