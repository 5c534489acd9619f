// What the author of a pull request is told about the change as a whole.
import type { Finding, Report } from '../report/report'
import { findingsToFix } from '../report/verdict'
import { sum } from '../support/collections'
import { code, listOf, plural, someOf } from '../support/words'

export interface ChangeOutcome {
  /** That of the worst finding to fix. Absent where there is none. */
  severity?: Finding['severity']
  sentence: string
}

/** The author may be an outsider, to whom a `statefresh` command is no help. */
export const WITHOUT_STATEFRESH: Record<Finding['severity'], string> = {
  error:
    'If you have not installed statefresh, edit the file by hand. If it is right as it stands, or only a command can settle this, tell a maintainer.',
  warning:
    'If you have not installed statefresh, edit the file by hand. If it is right as it stands, doing nothing is fine: a warning does not block the merge.',
}

/** Undefined where the run judged no change, or could not finish. */
export function outcomeOfChange(report: Report): ChangeOutcome | undefined {
  if (!report.change || report.verdict === 'unknown') return undefined
  const findings = findingsToFix(report)
  const errors = findings.filter(({ severity }) => severity === 'error').length
  const warnings = findings.length - errors
  if (errors > 0) {
    // Without `only-new`, an error from the base holds the change up too, so it is not said to be added.
    const counts = [plural(errors, 'error'), ...(warnings > 0 ? [plural(warnings, 'warning')] : [])]
    return { severity: 'error', sentence: `This change has ${listOf(counts)} to fix.` }
  }
  if (warnings > 0) return { severity: 'warning', sentence: `This change adds ${plural(warnings, 'warning')}.` }
  const isIncomplete = report.files.some(({ incomplete }) => incomplete)
  return { sentence: `This change adds nothing to fix${isIncomplete ? ', as far as it could be checked' : ''}.` }
}

export function unreadSentence({ change }: Report): string[] {
  const files = change?.unread ?? []
  if (files.length === 0) return []
  const total = sum(files, ({ statements }) => statements)
  const where = someOf(files.map(({ path }) => code(path)))
  return [
    `This change adds ${plural(total, 'unread statement')} to ${where}. You need do nothing: the next audit reads ${total === 1 ? 'it' : 'them'}.`,
  ]
}
