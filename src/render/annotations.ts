import type { Finding, Report } from '../report/report'
import { EXIT, type ExitCode } from '../report/verdict'
import { groupBy } from '../support/collections'
import type { RuleLink } from '../support/manual'
import type { Evidence } from '../support/remark'
import { printable, truncate } from '../support/words'
import { byCause, causingPlace } from './causes'
import { INHERITED_ADVICE, locationOf } from './wording'

export interface Annotation {
  level: 'error' | 'warning'
  title: string
  message: string
  path?: string
  line?: number
  endLine?: number
  /** It is on the changed file that made other lines false, and repeats their findings. */
  isOnCause?: true
}

const LONGEST_MESSAGE = 4000

/** Worst first. An error that does not fail the run is shown as a warning, so that red always means blocked. */
export function renderAnnotations(
  report: Report,
  exitCode: ExitCode,
  { isFile, ruleLink }: { isFile: (path: string) => boolean; ruleLink: RuleLink },
): Annotation[] {
  const findings = byCause(report.findings.filter(({ unrelated }) => !unrelated))
  const causeOf = (finding: Finding): Evidence | undefined => causingPlace(finding, isFile)
  const placeOf = (finding: Finding): string => locationOf(causeOf(finding) ?? {})
  const effects = groupBy(
    findings.filter(({ others }) => others === 0),
    placeOf,
  )

  return findings.flatMap((finding) => {
    const about = `About this rule: ${ruleLink(finding.rule)}`
    const own = onItsLine(finding, exitCode, about)
    const [cause, caused = []] = [causeOf(finding), effects.get(placeOf(finding))]
    if (cause && finding.others > 0) return [{ ...own, path: cause.path, line: cause.line ?? 1, endLine: undefined }]
    // GitHub shows few annotations, so a change that made several lines false gets one, beside the first of them.
    if (!cause || caused[0] !== finding) return [own]
    const lines = caused.flatMap((effect) => [effect.message, `${locationOf(effect)} says: ${effect.text ?? ''}`])
    const message = joined([...lines, finding.help], about)
    return [
      own,
      { level: own.level, title: own.title, message, path: cause.path, line: cause.line ?? 1, isOnCause: true },
    ]
  })
}

function onItsLine(
  { rule, severity, inherited, message, help, path, line, end_line }: Finding,
  exitCode: ExitCode,
  about: string,
): Annotation {
  return {
    level: exitCode === EXIT.ok || inherited ? 'warning' : severity,
    title: `statefresh: ${rule}`,
    message: joined([message, ...(inherited ? [INHERITED_ADVICE] : []), ...help.split('\n')], about),
    path,
    line,
    endLine: end_line === line ? undefined : end_line,
  }
}

function joined(lines: string[], last: string): string {
  return `${truncate(lines.map(printable).join('\n'), LONGEST_MESSAGE - last.length - 1)}\n${last}`
}
