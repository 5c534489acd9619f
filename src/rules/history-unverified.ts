import { describeChange } from './advice'
import { headerLine, type Rule } from './rule'

export const historyUnverified: Rule = {
  id: 'history-unverified',
  summary: 'A partial clone lacks the older content, so the file may be older than reported.',
  level: 'warning',
  inFile(file) {
    const { lastChange, verified } = file.history ?? {}
    if (!lastChange || verified) return []
    return [
      {
        message: `The figures count from the last commit that touched the file (${describeChange(lastChange)}). This partial clone could not fetch the version before it, so that commit may have changed nothing but whitespace.`,
        help: 'Make the remote reachable, or clone without `filter`.',
        line: headerLine(file),
      },
    ]
  },
}
