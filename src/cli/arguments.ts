const COMMON_FLAGS = ['-C', '--now', '--format']

/** As with git, `-C <dir>` and the other common flags may come before the command. */
export function splitLeadingFlags(args: string[]): { leading: string[]; rest: string[] } {
  let end = 0
  for (let arg = args[0]; arg !== undefined; arg = args[end]) {
    if (COMMON_FLAGS.includes(arg)) end += 2
    else if (COMMON_FLAGS.includes(arg.split('=', 1).join(''))) end += 1
    else break
  }
  return { leading: args.slice(0, end), rest: args.slice(end) }
}

/** As `--help` shows them. */
export const COMMAND_GROUPS = {
  'Find and fix false lines:': ['check', 'explain', 'audit', 'fix'],
  'Set up:': ['init', 'calibrate'],
  'Keep a state file:': ['touch', 'sync', 'edit'],
  'Tell agents:': ['brief', 'statusline', 'mcp'],
  'Watch other docs:': ['map', 'review'],
} as const

export const COMMAND_NAMES = Object.values(COMMAND_GROUPS).flat()
