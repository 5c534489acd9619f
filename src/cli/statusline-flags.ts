import { STAMP_THRESHOLD } from '../gsd/layout'

/** One table for the parser that runs and for `--help`. */
export const STATUSLINE_FLAGS = {
  compact: { type: 'boolean', description: 'The short form.' },
  marker: { type: 'boolean', description: 'Print only the marker, for a status line of your own.' },
  threshold: { type: 'string', description: `Show the marker from this many commits. Default: ${STAMP_THRESHOLD}.` },
  'stamp-only': { type: 'boolean', description: "Never count from the file's last commit." },
  explain: { type: 'boolean', description: 'Also say why the marker is shown or not.' },
} as const
