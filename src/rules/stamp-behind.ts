import { STAMP_THRESHOLD } from '../gsd/layout'
import { verbFor } from './advice'
import type { Rule } from './rule'

export const stampBehind: Rule = {
  id: 'stamp-behind',
  summary: `The \`state_head\` stamp is ${STAMP_THRESHOLD} or more commits behind.`,
  level: 'warning',
  inFile(file) {
    const stamp = file.claims?.stamp
    if (!stamp || stamp.commits < STAMP_THRESHOLD) return []
    return [
      {
        message: `The file was last written ${stamp.commits} commits back, by its stamp; this warning starts at ${STAMP_THRESHOLD}.`,
        help: `Reread it against what has landed since, correct what no longer holds, then run ${verbFor(file, 'touch')}.`,
        line: stamp.line,
        restsOn: [],
      },
    ]
  },
}
