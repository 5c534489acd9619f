import { confidenceOf, disproves, verdictOfRule } from '../rules/registry'
import { uniqueBy } from '../support/collections'
import { hashOf } from '../support/hash'
import type { FileReport, Finding, Report, Verdict } from './report'

const WORST_FIRST: readonly Verdict[] = ['unknown', 'stale', 'nonconformant', 'fresh', 'absent']

export const EXIT = { ok: 0, failed: 1, cannotEvaluate: 2 } as const
export type ExitCode = (typeof EXIT)[keyof typeof EXIT]

export function worst(verdicts: readonly Verdict[]): Verdict {
  return WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'absent'
}

/** The verdict that a finding forces. A warning forces none. */
export function verdictOf({ rule, severity }: Finding): Verdict {
  return severity === 'warning' ? 'absent' : verdictOfRule(rule)
}

export function exitCodeOf({ verdict, findings }: Report, warnOnly: boolean): ExitCode {
  if (verdict === 'unknown') return EXIT.cannotEvaluate
  return !warnOnly && findings.some(({ severity, inherited }) => severity === 'error' && !inherited)
    ? EXIT.failed
    : EXIT.ok
}

export function worstFilesFirst(files: readonly FileReport[]): FileReport[] {
  const rank = (file: FileReport): number => WORST_FIRST.indexOf(file.verdict)
  const distance = (file: FileReport): number => file.measurements.commits?.value ?? 0
  return files.toSorted((left, right) => rank(left) - rank(right) || distance(right) - distance(left))
}

/** The findings that show a statement to be false, one for each line. */
export function falseLinesOf({ findings }: Pick<Report, 'findings'>): Finding[] {
  return uniqueBy(
    findings.filter(({ rule }) => disproves(rule)),
    ({ path, line }) => `${line ?? ''} ${path ?? ''}`,
  )
}

/** The findings that are worth an interruption: on a pull request, what it introduces and what fails the run. */
export function findingsToFix({ findings }: Pick<Report, 'findings'>): Finding[] {
  return findings.filter(({ unrelated, minor }) => !unrelated && !minor)
}

/** The same for a finding in any commit that has its statement, wherever in the file. */
export function lineKeyOf({ rule, path, text }: Finding): string {
  return hashOf(JSON.stringify([rule, path, text]), 8)
}

/** Whether a finding asks for a statement to be corrected or reread. */
export function isAboutALine({ rule }: Finding): boolean {
  return disproves(rule) || confidenceOf(rule) === 'unsupported'
}
