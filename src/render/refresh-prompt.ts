import type { Brief } from '../report/brief'
import type { Explained } from '../report/explained'
import { withStatus } from './explain'
import { renderPrompt } from './explain-prompt'

const HOW_TO_REFRESH = `Reread the state file against the work that has landed since it last changed. Correct what no longer holds, remove what is done, and add what the next reader must know. Write only what the code or the history shows.

Then run \`sync\` and \`touch\`, as statefresh's tools or as its commands, and \`check\` to see the verdict. \`touch\` refuses while a line is false: correct the line, and do not force it. Never touch a file that you have not reread.`

/** Wider than the order to mend false lines: a file can be far behind with no line that is provably false. */
export function refreshOrder({ text, files }: Brief, explained: Explained): string {
  if (files.length === 0 && explained.files.length === 0) return text
  const hasDoubts = explained.files.some(
    (file) => withStatus(file, 'false').length + withStatus(file, 'suspect').length > 0,
  )
  return ['# Refresh the state file', text, HOW_TO_REFRESH, ...(hasDoubts ? [renderPrompt(explained)] : [])].join(
    '\n\n',
  )
}
