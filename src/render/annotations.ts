import type { Report } from '../report/report'
import { EXIT, findingsToFix, type ExitCode } from '../report/verdict'
import type { RuleLink } from '../support/manual'
import { printable, truncate } from '../support/words'
import { byCause, byCausingPlace, effectLines } from './causes'
import { WITHOUT_STATEFRESH } from './change'

export interface Annotation {
  level: 'error' | 'warning'
  title: string
  message: string
  path?: string
  line?: number
  endLine?: number
}

const LONGEST_MESSAGE = 4000

/** One for each cause, worst first. An error that does not fail the run is shown as a warning, so that red always means blocked. */
export function renderAnnotations(
  report: Report,
  exitCode: ExitCode,
  { isFile, ruleLink }: { isFile: (path: string) => boolean; ruleLink: RuleLink },
): Annotation[] {
  return byCausingPlace(byCause(findingsToFix(report)), isFile).map((placed) => {
    const { cause, findings } = placed
    const { rule, severity, message, help, path, line, end_line } = findings[0]
    const level = exitCode === EXIT.ok ? 'warning' : severity
    const closing = [...(report.change ? [WITHOUT_STATEFRESH[level]] : []), `About this rule: ${ruleLink(rule)}`]
    const lines = [...(cause ? effectLines(placed) : [message]), ...help.split('\n')]
    const place = cause
      ? { path: cause.path, line: cause.line ?? 1 }
      : { path, line, endLine: end_line === line ? undefined : end_line }
    return { level, title: `statefresh: ${rule}`, message: joined(lines, closing.join('\n')), ...place }
  })
}

function joined(lines: string[], last: string): string {
  return `${truncate(lines.map(printable).join('\n'), LONGEST_MESSAGE - last.length - 1)}\n${last}`
}
