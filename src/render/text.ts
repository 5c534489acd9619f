import picocolors from 'picocolors'
import {
  MEASUREMENT_NAMES,
  type FileReport,
  type Finding,
  type MeasurementName,
  type Report,
  type Verdict,
} from '../report/report'
import { worstFilesFirst } from '../report/verdict'
import { printable } from '../support/words'
import { gaugeCells, headline, INHERITED_ADVICE, locationOf, pressureOf, provenance, splitHelp, tally } from './wording'

export type Palette = ReturnType<typeof picocolors.createColors>

export const PLAIN: Palette = picocolors.createColors(false)

/** Colour on a terminal. `NO_COLOR` forbids it, and `FORCE_COLOR` asks for it in a pipe. */
export function paletteFor(stream: { isTTY?: boolean }, env: NodeJS.ProcessEnv): Palette {
  const wanted = env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : stream.isTTY === true && env.TERM !== 'dumb'
  return picocolors.createColors(wanted && !env.NO_COLOR)
}

type Colour = 'red' | 'yellow' | 'green' | 'magenta' | 'dim'

const VERDICT_COLOURS: Record<Verdict, Colour> = {
  unknown: 'magenta',
  stale: 'red',
  nonconformant: 'red',
  fresh: 'green',
  absent: 'dim',
}
const PRESSURE_COLOURS = { over: 'red', near: 'yellow', within: 'green', unlimited: 'dim' } as const

export function renderText(report: Report, palette: Palette): string {
  const verdict = palette.bold(palette[VERDICT_COLOURS[report.verdict]](printable(headline(report))))
  const blocks = [
    ...worstFilesFirst(report.files).map((file) => fileLines(file, palette)),
    ...report.findings.map((finding) => findingLines(finding, palette)),
    [...(report.notes ?? []).map((note) => `Note: ${printable(note)}`), `${verdict} ${tally(report)}.`],
  ]
  return blocks.map((lines) => lines.join('\n')).join('\n\n')
}

export function findingLines(finding: Finding, palette: Palette): string[] {
  const { advice, snippet } = splitHelp(finding.help)
  const paint = palette[finding.severity === 'error' && !finding.inherited ? 'red' : 'yellow']
  const label = paint(finding.inherited ? 'inherited error' : finding.severity)
  return [
    [label, palette.bold(finding.rule), printable(locationOf(finding))].filter(Boolean).join('  '),
    `  ${printable(finding.message)}`,
    `  ${palette.cyan('Fix:')} ${printable(advice)}`,
    ...snippet.map((line) => `      ${printable(line)}`),
    ...(finding.inherited ? [palette.dim(`  ${INHERITED_ADVICE}`)] : []),
  ]
}

function fileLines(file: FileReport, palette: Palette): string[] {
  return [
    `${palette.bold(printable(file.path))}: ${palette[VERDICT_COLOURS[file.verdict]](file.verdict)}`,
    palette.dim(`  ${printable(provenance(file))}`),
    ...MEASUREMENT_NAMES.filter(
      (name) => file.profile !== 'instructions' || file.measurements[name]?.limit !== undefined,
    ).map((name) => `  ${name.padEnd(8)} ${gauge(file, name, palette)}`),
  ]
}

function gauge({ measurements }: FileReport, name: MeasurementName, palette: Palette): string {
  const measurement = measurements[name]
  if (!measurement) return palette.dim('not measured')
  const pressure = pressureOf(name, measurement)
  const paint = palette[PRESSURE_COLOURS[pressure]]
  const [filled, empty] = gaugeCells(measurement)
  const value = String(measurement.value).padStart(6)
  if (pressure === 'unlimited') return `${' '.repeat(10)} ${value} ${paint('(no limit)')}`
  const remark = pressure === 'within' ? '' : `  ${paint(`${pressure} the limit`)}`
  return `${paint('█'.repeat(filled))}${palette.dim('░'.repeat(empty))} ${value} / ${measurement.limit ?? ''}${remark}`
}
