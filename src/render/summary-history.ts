import type { FileBackground } from '../report/brief'
import type { FileReport } from '../report/report'
import { localDay } from '../support/calendar'
import { plural, truncate } from '../support/words'
import { markdownBlock, markdownText } from './escape'
import type { Links } from './links'
import { collapsed, table } from './markdown-blocks'

const NO_TREND = {
  shallow: 'There is no trend, because this clone is shallow. `fetch-depth: 0` brings it back.',
  partial: 'There is no trend, because this partial clone would have to fetch each old version of the file.',
}

export function historyBlocks(file: FileReport, background: FileBackground, links: Links, heading: string): string[] {
  const landed = landedBlocks(file, background, links)
  const trend = trendBlocks(background.trend, file)
  return [
    ...(landed.length > 0 ? [`${heading} What landed since it was written`, ...landed] : []),
    ...(trend.length > 0 ? [`${heading} Trend`, ...trend] : []),
  ]
}

function landedBlocks(
  { last_change, tip_commit, measurements }: FileReport,
  { landed, isCapped }: FileBackground,
  links: Links,
): string[] {
  if (landed.length === 0 || !last_change || !tip_commit) return []
  const rows = landed.map(({ commit, committed_at, author, title, pull_request }) => [
    pull_request === undefined ? links.commit(commit) : links.pullRequest(pull_request),
    markdownText(truncate(title, 120)),
    markdownText(truncate(author, 40)),
    localDay(committed_at),
  ])
  const total = plural(measurements.commits?.value ?? landed.length, 'commit')
  const pullRequests = landed.filter(({ pull_request }) => pull_request !== undefined).length
  const title = isCapped
    ? `${total}: show the newest ${landed.length} changes`
    : pullRequests > 0
      ? `${total}, with ${plural(pullRequests, 'pull request')}`
      : total
  const rest = isCapped
    ? [`Older ones are not listed. ${links.comparison('Compare the whole range', last_change.commit, tip_commit)}.`]
    : []
  return [collapsed(title, [table(['Where', 'What', 'Who', 'When'], 'llll', rows), ...rest])]
}

function trendBlocks(series: FileBackground['trend'], { measurements }: FileReport): string[] {
  if (typeof series === 'string') return [NO_TREND[series]]
  const { unit, values: trend } = series
  const limit = measurements[unit]?.limit
  const [figure, noun, axis] = unit === 'days' ? ['age', 'day', 'Days old'] : ['distance', 'commit', 'Commits behind']
  if (trend.length < 2) return []
  const days = trend.length - 1
  const peak = Math.max(...trend)
  const daysOver = trend.slice(1).filter((value) => value > (limit ?? Infinity)).length
  const againstLimit =
    daysOver === 0
      ? `never over the limit of ${limit ?? ''}`
      : `over the limit of ${limit ?? ''} on ${plural(daysOver, 'day')}`
  const sentence = `Sampled daily over the last ${plural(days, 'day')}, the ${figure} went from ${trend[0] ?? 0} to ${plural(trend.at(-1) ?? 0, noun)} and peaked at ${peak}.`

  const chart = [
    '%%{init: {"xyChart": {"width": 900, "height": 280}, "themeVariables": {"xyChart": {"plotColorPalette": "#2f81f7, #f85149"}}}}%%',
    'xychart-beta',
    `  x-axis "Days before today${limit === undefined ? '' : ' (the red line is the limit)'}" ${-days} --> 0`,
    `  y-axis "${axis}" 0 --> ${Math.ceil((Math.max(peak, limit ?? 1, 1) * 1.1) / 10) * 10}`,
    `  line [${trend.join(', ')}]`,
    ...(limit === undefined ? [] : [`  line [${trend.map(() => limit).join(', ')}]`]),
  ]
  return [limit === undefined ? sentence : `${sentence} It was ${againstLimit}.`, markdownBlock(chart, 'mermaid')]
}
