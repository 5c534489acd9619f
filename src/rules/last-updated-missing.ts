import { verbFor } from './advice'
import type { Rule } from './rule'

export const lastUpdatedMissing: Rule = {
  id: 'last-updated-missing',
  summary: 'The file does not say when it was last updated.',
  level: ({ profile }) => (profile === 'standard' ? 'error' : 'off'),
  inFile(file) {
    const { shape } = file
    if (!shape || shape.header) return []
    return [
      {
        message: 'The file has no `Last updated` date.',
        help: `Run ${verbFor(file, 'touch')}, or add this line under the title:\n> Last updated: YYYY-MM-DD`,
        line: 1,
      },
    ]
  },
}
