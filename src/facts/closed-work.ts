import type { OpenWork } from '../claims/open-work'
import type { LineOrigin } from '../git/blame'
import { sinceAll } from '../git/commits'
import type { Git } from '../git/git'
import { toLanding } from '../git/landings'
import { readLog, type LogEntry } from '../git/log'
import { reachable } from '../support/graph'
import { remember } from '../support/memoize'
import type { ClosedWork } from './claims'

const CLOSING_KEYWORD =
  /(?<!\b(?:not|partially|partly) )\b(?:clos(?:e|es|ed)|fix(?:es|ed)?|resolv(?:e|es|ed)):? +#(\d+)\b/gi

/** The open work that the tip's history has merged or closed since its line was written. */
export async function closedSince(
  git: Git,
  tip: string,
  work: OpenWork[],
  origins: Map<number, LineOrigin>,
): Promise<ClosedWork[]> {
  const written = work.flatMap(({ line }) => origins.get(line)?.commit ?? [])
  if (written.length === 0) return []
  const log = await readLog(git, [...(await sinceAll(git, written, tip)), '--'])
  const parents = new Map(log.map((entry) => [entry.id, entry.parents]))
  const ancestries = new Map<string, Set<string>>()
  const ancestry = (start: string): Set<string> => remember(ancestries, start, () => reachable(parents, [start]))

  return work.flatMap(({ line, number, isExplicit }) => {
    const { commit: origin, authoredAt } = origins.get(line) ?? {}
    const closing = closingOf(log, number)
    if (origin === undefined || !authoredAt || !closing) return []
    const {
      id,
      committedAt,
      parents: [mainLine = '', branch],
    } = closing.entry
    const arrivedWithIt =
      id === origin || (branch !== undefined && ancestry(branch).has(origin) && !ancestry(mainLine).has(origin))
    const isLater = !ancestry(origin).has(id) && Date.parse(committedAt) >= authoredAt.getTime()
    return (arrivedWithIt ? isExplicit : isLater) ? [{ line, number, commit: id, committedAt, how: closing.how }] : []
  })
}

function closingOf(log: LogEntry[], number: number): { entry: LogEntry; how: ClosedWork['how'] } | undefined {
  const mention = new RegExp(`#${number}(?!\\d)`)
  const naming = log.filter(({ subject, body }) => mention.test(subject) || mention.test(body))
  if (naming.some(({ subject }) => /^revert\b/i.test(subject))) return undefined
  const [merge, another] = naming.filter((entry) => toLanding(entry).pullRequest === number)
  // Several subjects that end in one number are work on an issue, not a squashed pull request.
  if (merge && (!another || merge.parents.length > 1)) return { entry: merge, how: 'merged' }
  const closes = ({ subject, body }: LogEntry): boolean =>
    [...`${subject}\n${body}`.matchAll(CLOSING_KEYWORD)].some(([, closed]) => Number(closed) === number)
  const entry = naming.find(closes)
  return entry && { entry, how: 'closed' }
}
