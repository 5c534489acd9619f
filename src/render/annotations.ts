import type { Report } from '../report/report'
import { EXIT, type ExitCode } from '../report/verdict'
import { printable, truncate } from '../support/words'
import { INHERITED_ADVICE } from './wording'

export interface Annotation {
  level: 'error' | 'warning'
  title: string
  message: string
  path?: string
  line?: number
  endLine?: number
}

const LONGEST_MESSAGE = 4000

/** Worst first. An error that does not fail the run is shown as a warning, so that red always means blocked. */
export function renderAnnotations({ findings }: Report, exitCode: ExitCode): Annotation[] {
  return findings.map(({ rule, severity, inherited, message, help, path, line, end_line }) => ({
    level: exitCode === EXIT.ok || inherited ? 'warning' : severity,
    title: `statefresh: ${rule}`,
    message: truncate(
      [message, ...(inherited ? [INHERITED_ADVICE] : []), ...help.split('\n')].map(printable).join('\n'),
      LONGEST_MESSAGE,
    ),
    path,
    line,
    endLine: end_line === line ? undefined : end_line,
  }))
}
