import { fixWithAgent } from '../../fix/agent-fix'
import { fixFiles } from '../../fix/fix'
import { renderFix } from '../../render/fix'
import { installedPage } from '../../support/manual'
import { agentOptions, type AgentFlags, withAgentRequest } from '../agent-flags'
import { defineCommand } from '../command'

export const fixCommand = defineCommand<AgentFlags>({
  usage: 'fix [path...]',
  description: 'Correct false lines. It follows renames that git proves; with `--agent`, your agent corrects the rest.',
  moreHelp: () => `\nAn agent edits a state file only if you name it.\nManual: ${installedPage('docs/mending.md')}`,
  settings: ['path', 'detect', 'include', 'exclude', 'profile', 'base', 'deepen'],
  options: agentOptions(),
  async run(context) {
    const { invocation, flags, show } = context
    const result = await withAgentRequest(context, (request) => fixWithAgent(invocation, request))
    show(result ?? (await fixFiles(invocation, flags)), renderFix)
  },
})
