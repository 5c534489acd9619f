import type { Finding, Report } from '../report/report'
import { EXIT, type ExitCode } from '../report/verdict'
import { groupBy } from '../support/collections'
import type { RuleLink } from '../support/manual'
import { printable, truncate } from '../support/words'
import { INHERITED_ADVICE } from './wording'

export interface Annotation {
  level: 'error' | 'warning'
  title: string
  message: string
  path?: string
  line?: number
  endLine?: number
  /** It repeats findings, on the file whose change caused them. */
  isOnCause?: true
}

const LONGEST_MESSAGE = 4000

/** Worst first. An error that does not fail the run is shown as a warning, so that red always means blocked. */
export function renderAnnotations(
  { findings }: Report,
  exitCode: ExitCode,
  { isFile, ruleLink }: { isFile: (path: string) => boolean; ruleLink: RuleLink },
): Annotation[] {
  const causeOf = ({ introduced, path: own, evidence = [] }: Finding): string | undefined =>
    introduced && evidence.find(({ path }) => path !== undefined && path !== own && isFile(path))?.path
  const effects = groupBy(findings, causeOf)
  return findings.flatMap((finding) => {
    const about = `About this rule: ${ruleLink(finding.rule)}`
    const own = onItsLine(finding, exitCode, about)
    const cause = causeOf(finding)
    const caused = cause === undefined ? [] : (effects.get(cause) ?? [])
    // One for each causing file, since GitHub shows few; and early, since that file is the one in the diff.
    if (caused[0] !== finding) return [own]
    const message = joined(
      caused.map((effect) => effect.message),
      about,
    )
    return [own, { level: own.level, title: own.title, message, path: cause, line: 1, isOnCause: true }]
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
