import {
  MEASUREMENT_NAMES,
  type FileReport,
  type Measurement,
  type MeasurementName,
  type Report,
  type Verdict,
} from '../report/report'
import { falseLinesOf } from '../report/verdict'
import { groupBy } from '../support/collections'
import { plural } from '../support/words'
import { markdownMessage } from './escape'
import type { Links } from './links'
import { collapsed, table } from './markdown-blocks'
import { gaugeCells, isJudgedByAge, hasGauge, limitStatusOf, provenance } from './wording'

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
  const rows = MEASUREMENT_NAMES.filter((name) => hasGauge(file, name)).map((name) => {
    const measurement = file.measurements[name]
    if (!measurement) return [LABELS[name], '_not measured_', '', '', '']
    const { value, limit } = measurement
    const status = limitStatusOf(name, measurement)
    const [filled, empty] = gaugeCells(measurement)
    const remark = { over: `**${value - (limit ?? 0)} over**`, near: 'close', within: 'ok', unlimited: '' }[status]
    return [
      LABELS[name],
      CELLS[status].repeat(filled) + '⬜'.repeat(empty),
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
    const names = MEASUREMENT_NAMES.filter((name) => rows.some((file) => hasGauge(file, name)))
    const header = [
      'File',
      'Verdict',
      ...names.map((name) => name.charAt(0).toUpperCase() + name.slice(1)),
      'Statements checked',
    ]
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
