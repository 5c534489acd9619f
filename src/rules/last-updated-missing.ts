import type { Rule } from './rule'

export const lastUpdatedMissing: Rule = {
  id: 'last-updated-missing',
  summary: 'The file does not say when it was last updated.',
  level: ({ profile }) => (profile === 'standard' ? 'error' : 'off'),
  inFile({ shape }) {
    if (!shape || shape.header) return []
    return [
      {
        message: 'The file has no `Last updated` date.',
        help: 'Add this line under the title, with the date:\n> Last updated: YYYY-MM-DD',
        line: 1,
      },
    ]
  },
}
