import type { Mention, OpenWork } from '../claims/open-work'
import type { LineOrigin } from '../git/blame'
import type { Git } from '../git/git'
import { readLog, toLanding, type LogEntry } from '../git/log'
import { remoteUrls } from '../git/refs'
import { sinceAll } from '../git/commits'
import { reachable } from '../support/graph'
import { remember } from '../support/memoize'
import type { ClosedWork, ShippedLag } from './claims'

const CLOSING_KEYWORD =
  /(?<!\b(?:not|partially|partly) )\b(?:clos(?:e|es|ed)|fix(?:es|ed)?|resolv(?:e|es|ed)):? +#(\d+)\b/gi
// How many times `max-commits` of the main line is read, so that the cost does not grow with the history.
const LAG_WINDOW = 10

/** Leaves out the numbers that a link gives to another repository. */
export async function ownMentions<Kind extends Mention>(git: Git, mentions: Kind[]): Promise<Kind[]> {
  const urls = mentions.some(({ linkedRepository }) => linkedRepository) ? await remoteUrls(git) : []
  const isOwn = (name: string): boolean =>
    urls.some((url) =>
      url
        .toLowerCase()
        .replace(/(?:\.git)?\/?$/, '')
        .endsWith(name.toLowerCase()),
    )
  return mentions.filter(({ linkedRepository }) => linkedRepository === undefined || isOwn(linkedRepository))
}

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

/** How many pull requests the main line has merged after the newest that Last Shipped cites. */
export async function shippedLag(
  git: Git,
  tip: string,
  cited: Mention[],
  limit: number,
  scope: string[],
): Promise<ShippedLag | undefined> {
  const highest = cited.toSorted((left, right) => right.number - left.number)[0]
  if (!highest) return undefined
  const log = await readLog(git, [
    '--first-parent',
    `--max-count=${Math.min(1e6, Math.max(1000, limit * LAG_WINDOW))}`,
    tip,
    '--',
    ...scope,
  ])
  const merges = log.map(toLanding).filter(({ pullRequest }) => pullRequest !== undefined)
  const position = merges.findIndex(({ pullRequest }) => cited.some(({ number }) => number === pullRequest))
  const found = cited.find(({ number }) => number === merges[position]?.pullRequest)
  // A higher number that git does not show yet, such as the pull request at hand, is newer than anything.
  const isExact =
    found !== undefined && (found === highest || merges.some(({ pullRequest }) => pullRequest === highest.number))
  const later = isExact
    ? merges.slice(0, position)
    : merges.filter(({ pullRequest = 0 }) => pullRequest > highest.number)
  const { line, number } = isExact ? found : highest
  return later[0] && { line, cited: number, merges: later.length, isExact, newest: later[0] }
}
