import { code } from '../support/words'
import type { Rule } from './rule'

export const uncheckedFile: Rule = {
  id: 'unchecked-file',
  summary: 'No state file was found, but one is tracked in a place that discovery leaves alone.',
  level: 'warning',
  inRun: ({ uncheckedFiles }) =>
    uncheckedFiles.map((path) => ({
      message: `${code(path)} was not checked: a file of that name, in that place, is often about application state.`,
      help: `If it describes the project's state, put this line in \`.statefresh.yml\`:\npath: ${/^[\w./-]+$/.test(path) ? path : `[${JSON.stringify(path)}]`}`,
      path,
      line: 1,
    })),
}
