// Control characters, and the bidirectional overrides that can make text read as something else.
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/** The text on one line, with control characters escaped so that a terminal shows them and does not obey them. */
export function printable(text: string): string {
  return text.replace(INVISIBLE, (character) => (character === '\t' ? ' ' : unicodeEscape(character)))
}

export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

export function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0)
}

/** Quotes the user's text inside a message, as a code span that the text cannot close. */
export function code(text: string): string {
  const shown = printable(truncate(text, 300)) || ' '
  const fence = '`'.repeat(longestBacktickRun(shown) + 1)
  return fence.length > 1 ? `${fence} ${shown} ${fence}` : `${fence}${shown}${fence}`
}

/** As one argument in a command that the user may paste into a shell. */
export function shellWord(text: string): string {
  return /^[\w./-][\w./:-]*$/.test(text) ? text : `'${printable(text).replaceAll("'", "'\\''")}'`
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`
}

export function listOf(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`
}

/** Whether the text has the form of a commit's id, whole or shortened. */
export function isCommitId(text: string): boolean {
  return /^[0-9a-f]{4,64}$/i.test(text)
}

export function shortHash(commit: string): string {
  return commit.slice(0, 7)
}

/** The first few, and how many more there are. */
export function someOf(names: string[], most = 3): string {
  return listOf(names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : names)
}

/** The repository's text, for an agent. With these escaped, it cannot close the tag, or have the agent's program attach a file. */
export function dataBlock(text: string): string {
  return `<repository-data>\n${text.replace(/<(?=\s*\/?\s*repository)|(?<![\w`])@/gi, unicodeEscape)}\n</repository-data>`
}

export function describeUsage(usage: { input_tokens: number; output_tokens: number; cost_usd?: number }): string {
  const tokens = `${(usage.input_tokens + usage.output_tokens).toLocaleString('en-US')} tokens`
  return usage.cost_usd === undefined ? tokens : `${tokens} and $${usage.cost_usd.toFixed(2)}`
}
