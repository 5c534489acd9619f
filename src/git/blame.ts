import type { Git } from './git'

export interface LineOrigin {
  /** Absent for a line that is not committed yet. */
  commit?: string
  authoredAt: Date
}

/** The commit that wrote each of the lines, whitespace aside, from one process. */
export async function blameLines(git: Git, path: string, lines: readonly number[]): Promise<Map<number, LineOrigin>> {
  const sorted = [...new Set(lines)].sort((left, right) => left - right)
  // Git follows only the lines asked for, but a command line has room for only so many.
  const ranges =
    sorted.length > 200 ? [`-L${sorted[0] ?? 1},${sorted.at(-1) ?? 1}`] : sorted.map((line) => `-L${line},${line}`)
  return parseBlame(await git.text(['blame', '--incremental', '-w', '--no-textconv', '--root', ...ranges, '--', path]))
}

export function parseBlame(output: string): Map<number, LineOrigin> {
  const origins = new Map<number, LineOrigin>()
  const times = new Map<string, Date>()
  for (const entry of output.split(/^filename .*\n/m)) {
    const [, commit, first, count] = /^([0-9a-f]{40,64}) \d+ (\d{1,7}) (\d{1,7})\n/.exec(entry) ?? []
    const seconds = /^author-time (\d{1,12})$/m.exec(entry)?.[1]
    if (commit !== undefined && seconds !== undefined) times.set(commit, new Date(Number(seconds) * 1000))
    const authoredAt = times.get(commit ?? '')
    if (commit === undefined || !authoredAt) continue
    const origin = { commit: /^0+$/.test(commit) ? undefined : commit, authoredAt }
    for (let offset = 0; offset < Number(count); offset++) origins.set(Number(first) + offset, origin)
  }
  return origins
}
