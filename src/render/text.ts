import picocolors from 'picocolors'
import type { FileReport, Finding, MeasurementName, Report, Verdict } from '../report/report'
import {
  coverageWords,
  gaugeCells,
  gaugesOf,
  headline,
  INHERITED_ADVICE,
  isJudgedByAge,
  limitStatusOf,
  locationOf,
  nextStep,
  provenance,
  splitHelp,
  tally,
} from './wording'
import { falseLinesOf, worstFilesFirst } from '../report/verdict'
import { groupBy } from '../support/collections'
import { plural, printable, truncate } from '../support/words'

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
const STATUS_COLOURS = { over: 'red', near: 'yellow', within: 'green', unlimited: 'dim' } as const

const MOST_QUIET_FILES = 8

export function renderText(report: Report, palette: Palette): string {
  const verdict = palette.bold(palette[VERDICT_COLOURS[report.verdict]](printable(headline(report))))
  const falseLines = groupBy(falseLinesOf(report), ({ path }) => path)
  const isQuiet = (file: FileReport): boolean =>
    !isJudgedByAge(file) && !report.findings.some(({ path }) => path === file.path)
  const quiet = report.files.filter(isQuiet)
  const unlisted = new Set(quiet.length > MOST_QUIET_FILES ? quiet : [])
  const files = worstFilesFirst(report.files)
    .filter((file) => !unlisted.has(file))
    .map((file) => fileLines(file, falseLines.get(file.path)?.length ?? 0, palette))
  const rest =
    unlisted.size > 0 ? [`${plural(unlisted.size, 'instruction file')}: ${palette.green('no false line found')}`] : []
  const blocks = [
    ...files.filter((lines) => lines.length > 1),
    [...files.filter((lines) => lines.length === 1).flat(), ...rest],
    ...report.findings.map((finding) => findingLines(finding, palette)),
    [
      ...(report.notes ?? []).map((note) => `Note: ${printable(note)}`),
      `${verdict} ${tally(report)}.`,
      ...nextStep(report).map((advice) => palette.dim(advice)),
    ],
  ]
  return joinBlocks(blocks)
}

export function renderTextWithLeftOut(report: Report, palette: Palette): string {
  const rows = report.left_out?.map(({ path, reason }) => `  ${printable(path)}: ${reason}`)
  const list = rows
    ? ['Left out:', ...rows, 'To check one, name it under `include`. To hear no more of it, name it under `exclude`.']
    : ['No file was left out.']
  return joinBlocks([list, [renderText(report, palette)]])
}

export function joinBlocks(blocks: string[][]): string {
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}

export function quotedLine(text: string): string {
  return `  │ ${printable(truncate(text, 160))}`
}

export function findingLines(finding: Finding, palette: Palette): string[] {
  const { advice, snippet } = splitHelp(finding.help)
  const paint = palette[finding.severity === 'error' && !finding.inherited ? 'red' : 'yellow']
  const label = paint(finding.inherited ? 'inherited error' : finding.severity)
  return [
    [label, palette.bold(finding.rule), printable(locationOf(finding))].filter(Boolean).join('  '),
    ...(finding.text === undefined ? [] : [quotedLine(finding.text)]),
    `  ${printable(finding.message)}`,
    `  ${palette.cyan('Fix:')} ${printable(advice)}`,
    ...snippet.map((line) => `      ${printable(line)}`),
    ...(finding.inherited ? [palette.dim(`  ${INHERITED_ADVICE}`)] : []),
  ]
}

function fileLines(file: FileReport, falseLines: number, palette: Palette): string[] {
  const { path, verdict, coverage } = file
  const gauges = gaugesOf([file])
  const found = falseLines > 0 ? palette.yellow(plural(falseLines, 'false line')) : undefined
  const title = `${palette.bold(printable(path))}:`

  // An instruction file's age is not checked, so "fresh" would promise too much.
  if (gauges.length === 0 && verdict === 'fresh') {
    const checked = coverage ? `  ${palette.dim(`(${coverageWords(coverage)})`)}` : ''
    return [`${title} ${found ?? palette.green('no false line found')}${checked}`]
  }
  return [
    `${title} ${palette[VERDICT_COLOURS[verdict]](verdict)}${found ? `, with ${found}` : ''}`,
    palette.dim(`  ${printable(provenance(file))}`),
    ...gauges.map((name) => `  ${name.padEnd(8)} ${gauge(file, name, palette)}`),
  ]
}

function gauge({ measurements }: FileReport, name: MeasurementName, palette: Palette): string {
  const measurement = measurements[name]
  if (!measurement) return palette.dim('not measured')
  const status = limitStatusOf(name, measurement)
  const paint = palette[STATUS_COLOURS[status]]
  const [filled, empty] = gaugeCells(measurement)
  const value = String(measurement.value).padStart(6)
  if (status === 'unlimited') return `${' '.repeat(10)} ${value} ${paint('(no limit)')}`
  const remark = status === 'within' ? '' : `  ${paint(`${status} the limit`)}`
  return `${paint('█'.repeat(filled))}${palette.dim('░'.repeat(empty))} ${value} / ${measurement.limit ?? ''}${remark}`
}
