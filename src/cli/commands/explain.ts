import { explainFiles } from '../../explain/explain'
import { renderExplained } from '../../render/explain'
import { renderExplainedMarkdown } from '../../render/explain-markdown'
import { renderPrompt } from '../../render/explain-prompt'
import { SETTING_NAMES } from '../../settings/schema'
import { defineCommand } from '../command'
import { print } from '../terminal'

export const explainCommand = defineCommand({
  usage: 'explain [path...]',
  description: 'Say which lines are false or suspect, and why.',
  formats: ['text', 'json', 'markdown', 'prompt'],
  settings: SETTING_NAMES,
  async run({ invocation, flags: { format }, terminal, show }) {
    const { explained, exitCode } = await explainFiles(invocation)
    if (format === 'markdown') print(terminal, renderExplainedMarkdown(explained))
    else if (format === 'prompt') print(terminal, renderPrompt(explained))
    else show(explained, renderExplained)
    return exitCode
  },
})
