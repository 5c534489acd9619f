import type { Report } from '../report/report'
import { EXIT, type ExitCode } from '../report/verdict'
import { printable, truncate } from '../support/words'

export interface Annotation {
  level: 'error' | 'warning'
  title: string
  message: string
  path?: string
  line?: number
}

const LONGEST_MESSAGE = 4000

/** Worst first. An error that does not fail the run is shown as a warning, so that red always means blocked. */
export function renderAnnotations({ findings }: Report, exitCode: ExitCode): Annotation[] {
  return findings.map(({ rule, severity, message, help, path, line }) => ({
    level: exitCode === EXIT.ok ? 'warning' : severity,
    title: `statefresh: ${rule}`,
    message: truncate([message, ...help.split('\n')].map(printable).join('\n'), LONGEST_MESSAGE),
    path: path && printable(path),
    line,
  }))
}
