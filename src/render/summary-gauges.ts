import { MEASUREMENT_NAMES, type FileReport, type MeasurementName, type Report, type Verdict } from '../report/report'
import { falseLinesOf } from '../report/verdict'
import { groupBy } from '../support/collections'
import { plural } from '../support/words'
import { markdownMessage } from './escape'
import type { Links } from './links'
import { table } from './markdown-blocks'
import { gaugeCells, isWorthAGauge, pressureOf, provenance } from './wording'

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

export function gaugeBlocks(file: FileReport): string[] {
  const rows = MEASUREMENT_NAMES.filter((name) => isWorthAGauge(file, name)).map((name) => {
    const measurement = file.measurements[name]
    if (!measurement) return [LABELS[name], '_not measured_', '', '', '']
    const { value, limit } = measurement
    const pressure = pressureOf(name, measurement)
    const [filled, empty] = gaugeCells(measurement)
    const remark = { over: `**${value - (limit ?? 0)} over**`, near: 'close', within: 'ok', unlimited: '' }[pressure]
    return [
      LABELS[name],
      CELLS[pressure].repeat(filled) + '⬜'.repeat(empty),
      String(value),
      String(limit ?? 'off'),
      remark,
    ]
  })
  return [
    ...(rows.length > 0 ? [table(['Measure', 'Used', 'Value', 'Limit', 'Status'], 'llrrl', rows)] : []),
    `<sub>${markdownMessage(provenance(file))}</sub>`,
  ]
}

export function overviewTable(files: FileReport[], report: Report, links: Links): string {
  const falseLines = groupBy(falseLinesOf(report), ({ path }) => path)
  const standing = ({ path, verdict }: FileReport): string => {
    const count = falseLines.get(path)?.length ?? 0
    if (count === 0) return `${VERDICT_ICONS[verdict]}&nbsp;${verdict}`
    const found = plural(count, 'false line')
    return verdict === 'fresh' ? `🟡&nbsp;${found}` : `${VERDICT_ICONS[verdict]}&nbsp;${verdict}, ${found}`
  }
  const cell = (file: FileReport, name: MeasurementName): string => {
    const measurement = file.measurements[name]
    if (!measurement) return '–'
    const figure =
      measurement.limit === undefined ? String(measurement.value) : `${measurement.value} / ${measurement.limit}`
    const pressure = pressureOf(name, measurement)
    return pressure === 'over' || pressure === 'near' ? `${CELLS[pressure]} **${figure}**` : figure
  }
  const rows = files.map((file) => [
    links.file(file.path),
    standing(file),
    ...MEASUREMENT_NAMES.map((name) => cell(file, name)),
  ])
  return table(['File', 'Verdict', 'Commits', 'Days', 'Shipped', 'Lines', 'Bytes'], 'llrrrrr', rows)
}
