import type { Repository } from '../repository/git/repository'
import { timeline, type TimelineQuery } from '../repository/history/age/timeline'
import type { Limits, RedTime } from '../report/setup-results'
import { DAY_MS } from '../support/calendar'

/** When the staleness rules would have failed the main line, had these limits been in force. */
export async function replay(repository: Repository, query: TimelineQuery, limits: Limits): Promise<RedTime> {
  const periods = await timeline(repository, {
    ...query,
    counting: { ...query.counting, firstParent: limits.count === 'first-parent' },
  })
  const readings = await Promise.all(periods.map((period) => period.read()))
  const redPeriods: { from: number; until: number }[] = []

  for (const [index, { from, until }] of periods.entries()) {
    const reading = readings[index]
    if (!reading) continue
    const expiry = Date.parse(reading.changedAt) + ((limits['max-days'] ?? Infinity) + 1) * DAY_MS
    const isTooFar = reading.commits > (limits['max-commits'] ?? Infinity)
    if (!isTooFar && expiry > until) continue
    const redFrom = isTooFar ? from : Math.max(from, expiry)
    const last = redPeriods.at(-1)
    if (last?.until === redFrom) last.until = until
    else redPeriods.push({ from: redFrom, until })
  }

  const lengths = redPeriods.map(({ from, until }) => (until - from) / DAY_MS)
  const total = lengths.reduce((sum, days) => sum + days, 0)
  return {
    limits,
    times_red: redPeriods.length,
    days_red: toTenths(total),
    longest_days: toTenths(Math.max(0, ...lengths)),
  }
}

export function toTenths(value: number): number {
  return Math.round(value * 10) / 10
}
