import type { FileReport, Measurement, MeasurementName, Report, Verdict } from '../report/report'
import { gaugeCells, gaugesOf, isJudgedByAge, limitStatusOf, provenance } from './wording'
import { falseLinesOf } from '../report/verdict'
import { groupBy } from '../support/collections'
import { plural, truncate } from '../support/words'
import { collapsed, markdownBlock, markdownMessage, markdownText, table, type Links } from './markdown'
import type { FileBackground } from '../report/brief'
import { localDay } from '../support/calendar'

export const VERDICT_ICONS: Record<Verdict, string> = {
  unknown: '❓',
  stale: '❌',
  nonconformant: '❌',
  fresh: '✅',
  absent: '➖',
}

const LABELS: Record<MeasurementName, string> = {
  commits: 'Commits behind',
  days: 'Days old',
  shipped: 'Shipped entries',
  lines: 'Lines',
  bytes: 'Bytes',
}
const CELLS = { over: '🟥', near: '🟨', within: '🟩', unlimited: '' }

const MOST_UNFOLDED = 8

export function gaugeBlocks(file: FileReport): string[] {
  const rows = gaugesOf([file]).map((name) => {
    const measurement = file.measurements[name]
    if (!measurement) return [LABELS[name], '_not measured_', '', '', '']
    const { value, limit } = measurement
    const status = limitStatusOf(name, measurement)
    const [filled, empty] = gaugeCells(measurement)
    const remark = { over: `**${value - (limit ?? 0)} over**`, near: 'close', within: 'ok', unlimited: '' }[status]
    const bar = CELLS[status].repeat(filled) + '⬜'.repeat(empty)
    return [LABELS[name], bar, String(value), String(limit ?? 'off'), remark]
  })
  return [
    ...(rows.length > 0 ? [table(['Measure', 'Used', 'Value', 'Limit', 'Status'], 'llrrl', rows)] : []),
    `<sub>${markdownMessage(provenance(file))}</sub>`,
  ]
}

/** One table for the files whose age is judged, and one for the instruction files, to which its columns do not apply. */
export function overviewTables(files: FileReport[], report: Report, links: Links): string[] {
  const falseLines = groupBy(falseLinesOf(report), ({ path }) => path)
  const standing = (file: FileReport): string => {
    const { path, verdict } = file
    const count = falseLines.get(path)?.length ?? 0
    if (count === 0) {
      return `${VERDICT_ICONS[verdict]}&nbsp;${verdict === 'fresh' && !isJudgedByAge(file) ? 'no false line found' : verdict}`
    }
    const found = plural(count, 'false line')
    return verdict === 'fresh' ? `🟡&nbsp;${found}` : `${VERDICT_ICONS[verdict]}&nbsp;${verdict}, ${found}`
  }
  const tableOf = (rows: FileReport[]): string => {
    const names = gaugesOf(rows)
    const titles = names.map((name) => name.charAt(0).toUpperCase() + name.slice(1))
    const header = ['File', 'Verdict', ...titles, 'Statements checked']
    const cells = rows.map((file) => [
      links.file(file.path),
      standing(file),
      ...names.map((name) => measurementCell(name, file.measurements[name])),
      file.coverage ? `${file.coverage.checked} / ${file.coverage.statements}` : '–',
    ])
    return table(header, 'll'.padEnd(header.length, 'r'), cells)
  }

  const [aged, others] = [files.filter(isJudgedByAge), files.filter((file) => !isJudgedByAge(file))]
  const instructions =
    others.length > MOST_UNFOLDED
      ? collapsed(plural(others.length, 'instruction file'), [tableOf(others)])
      : tableOf(others)
  return [...(aged.length > 0 ? [tableOf(aged)] : []), ...(others.length > 0 ? [instructions] : [])]
}

function measurementCell(name: MeasurementName, measurement: Measurement | undefined): string {
  if (!measurement) return '–'
  const figure =
    measurement.limit === undefined ? String(measurement.value) : `${measurement.value} / ${measurement.limit}`
  const status = limitStatusOf(name, measurement)
  return status === 'over' || status === 'near' ? `${CELLS[status]} **${figure}**` : figure
}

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
