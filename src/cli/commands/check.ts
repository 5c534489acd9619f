import { Option } from 'commander'
import { closest, distance } from 'fastest-levenshtein'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { readBackground } from '../../explain/background'
import { check, isTrackedIn } from '../../check/check'
import { renderSarif } from '../../render/sarif'
import { renderSummary } from '../../render/summary'
import { renderText, renderTextWithLeftOut } from '../../render/text'
import { SETTING_NAMES } from '../../settings/schema'
import { Failure } from '../../support/failure'
import { code } from '../../support/words'
import { COMMAND_NAMES } from '../arguments'
import { defineCommand } from '../command'
import { rulesHelp } from '../help'
import { print } from '../terminal'
import { explainFiles } from '../../explain/explain'
import { renderExplained } from '../../render/explain'
import { renderExplainedMarkdown } from '../../render/finding-markdown'
import { renderPrompt } from '../../render/explain-prompt'

const MOST_TYPOS = 2

export const checkCommand = defineCommand<{ leftOut?: true }>({
  usage: 'check [path...]',
  description:
    'Check the files for false lines, and state files for their age and layout too. This is the default command.',
  moreHelp: rulesHelp,
  formats: ['text', 'json', 'markdown', 'sarif'],
  settings: SETTING_NAMES,
  options: [new Option('--left-out', 'Also list the files that were found and not checked, and why.')],
  async run({ invocation, operands: [first = ''], flags: { format, leftOut }, terminal, show }) {
    rejectMistypedCommand(first, invocation.directory)
    const outcome = await check(invocation)
    const { report } = outcome
    if (format === 'markdown') print(terminal, renderSummary(report, { background: await readBackground(outcome) }))
    else if (format === 'sarif') print(terminal, renderSarif(report, { isFile: isTrackedIn(outcome) }))
    else show(report, leftOut ? renderTextWithLeftOut : renderText)
    return outcome.exitCode
  },
})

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

/** `check` is the default command, so a mistyped one arrives as a path that does not exist. */
function rejectMistypedCommand(word: string, directory: string): void {
  if (!/^[a-z]{3,}$/.test(word) || existsSync(resolve(directory, word))) return
  const meant = closest(word, COMMAND_NAMES)
  throw new Failure(
    'no-such-file',
    `${code(word)} is neither a command nor a path.`,
    distance(word, meant) <= MOST_TYPOS ? `Did you mean ${code(`statefresh ${meant}`)}?` : 'See `statefresh --help`.',
  )
}
