import {
  MEASUREMENT_NAMES,
  type Coverage,
  type FileReport,
  type Finding,
  type Measurement,
  type MeasurementName,
  type Report,
} from '../report/report'
import { falseLinesOf } from '../report/verdict'
import { isNearLimit } from '../settings/schema'
import { localDay } from '../support/calendar'
import { fixCommand } from '../support/fix-command'
import { code, listOf, plural, shortHash } from '../support/words'
import { sum } from '../support/collections'

// An audit is suggested only from this many unchecked statements. A person can reread fewer.
const FEWEST_WORTH_AN_AUDIT = 20

export type LimitStatus = 'within' | 'near' | 'over' | 'unlimited'

const GAUGE_CELLS = 10

export const INHERITED_ADVICE =
  'The base already has this error, so it does not fail this change. Fix it in a separate pull request, since the same fix in several would conflict.'

/** The verdict in one sentence, with the commit examined. It never says only "fresh" over false lines. */
export function headline(report: Report): string {
  const { verdict, files, commit } = report
  const aged = files.filter(isJudgedByAge)
  if (verdict !== 'fresh' || aged.length > 0) {
    const sentence = withFalseLines(verdictSentence(verdict === 'fresh' ? { ...report, files: aged } : report), report)
    return [sentence, ...(verdict === 'fresh' ? coverageSentence(files) : [])].join(' ')
  }

  // Nothing about an instruction file's age is judged, so "fresh" would promise too much.
  const count = falseLinesOf(report).length
  const where = `${files.length === 1 ? code(files[0]?.path ?? '') : plural(files.length, 'instruction file')}${commit ? ` at ${code(shortHash(commit))}` : ''}`
  const found = count === 0 ? 'No false line was found' : plural(count, 'line is false', 'lines are false')
  return [`${found} in ${where}.`, ...coverageSentence(files)].join(' ')
}

export function isJudgedByAge({ profile, measurements: { commits, days } }: FileReport): boolean {
  return profile !== 'instructions' || (commits?.limit ?? days?.limit) !== undefined
}

export function withFalseLines(sentence: string, report: Report): string {
  const count = falseLinesOf(report).length
  if (count === 0) return sentence
  return `${sentence.replace(/\.$/, '')}, ${report.verdict === 'fresh' ? 'but' : 'and'} ${plural(count, 'line is', 'lines are')} false.`
}

function verdictSentence(report: Report): string {
  const { verdict, files, commit, searched = [] } = report
  const at = commit ? ` at ${code(shortHash(commit))}` : ''
  if (verdict === 'absent' && falseLinesOf(report).length > 0) return `No file could be read${at} (absent).`
  if (verdict === 'absent') {
    return `No state file exists${at}, and nothing points at one (absent). Looked for ${listOf(searched.map(code))}.`
  }
  const [only] = files
  const count = files.filter((file) => file.verdict === verdict).length
  if (verdict === 'unknown') {
    const subject =
      count === 0 ? '' : files.length === 1 && only ? ` of ${code(only.path)}` : ` of ${count} of ${files.length} files`
    return `The freshness${subject} is unknown${at}.`
  }
  if (count === 0) return `The repository is ${verdict}${at}.`
  if (files.length === 1 && only) return `${code(only.path)} is ${verdict}${at}.`
  const noun = files.some(({ profile }) => profile === 'instructions') ? 'files' : 'state files'
  const share = count < files.length ? `${count} of ${files.length}` : count === 2 ? 'Both' : `All ${count}`
  return `${share} ${noun} ${count === 1 ? 'is' : 'are'} ${verdict}${at}.`
}

export function tally({ findings, silenced }: Report): string {
  const errors = findings.filter(({ severity }) => severity === 'error').length
  const inherited = findings.filter((finding) => finding.inherited).length
  return `${plural(errors, 'error')}${inherited > 0 ? ` (${inherited} inherited)` : ''}, ${plural(findings.length - errors, 'warning')}${silenced ? `, ${silenced} silenced` : ''}`
}

/** The profile, and what the figures were measured from. */
export function provenance({ profile, pending, tip, last_change, last_updated, coverage }: FileReport): string {
  const parts = [
    `${profile} profile`,
    last_updated && `dated ${last_updated}`,
    last_change && `last changed ${localDay(last_change.date)} in ${shortHash(last_change.commit)}`,
    pending && 'a change is pending',
    tip && `measured on ${code(tip)}`,
    coverage && coverageWords(coverage),
  ]
  return parts.filter(Boolean).join(' · ')
}

/** An instruction file has only the limits that were set for it, and only the standard layout has a Last Shipped. */
export function hasGauge({ profile, measurements }: FileReport, name: MeasurementName): boolean {
  if (profile === 'instructions') return measurements[name]?.limit !== undefined
  return name !== 'shipped' || profile === 'standard' || measurements.shipped !== undefined
}

export function gaugesOf(files: FileReport[]): MeasurementName[] {
  return MEASUREMENT_NAMES.filter((name) => files.some((file) => hasGauge(file, name)))
}

export function stillFalse(finding: Finding): string {
  return `Still false: ${locationOf(finding)} (${finding.rule}) ${finding.message}`
}

export function limitStatusOf(name: MeasurementName, { value, limit }: Measurement): LimitStatus {
  if (limit === undefined) return 'unlimited'
  if (value > limit) return 'over'
  const growsByItself = name === 'commits' || name === 'days'
  return growsByItself && isNearLimit(value, limit) ? 'near' : 'within'
}

/** How many of a gauge's cells are filled, and how many are not. Only a value at its limit fills them all. */
export function gaugeCells({ value, limit }: Measurement): [filled: number, empty: number] {
  if (limit === undefined) return [0, 0]
  const filled = value === 0 ? 0 : Math.min(GAUGE_CELLS, Math.max(1, Math.floor((GAUGE_CELLS * value) / limit)))
  return [filled, GAUGE_CELLS - filled]
}

export function locationOf({ path, line }: Pick<Finding, 'path' | 'line'>): string {
  return [path, line].filter((part) => part !== undefined).join(':')
}

export function splitHelp(help: string): { advice: string; snippet: string[] } {
  const [advice = '', ...snippet] = help.split('\n')
  return { advice, snippet }
}

export function coverageWords({ statements, checked }: Coverage): string {
  return `${checked} of ${plural(statements, 'statement')} checked`
}

export function coverageSentence(files: FileReport[]): string[] {
  const total = totalOf(files)
  return total.statements === 0 ? [] : [`${coverageWords(total)}.`]
}

/** The closing line. A false line of a state file gives the command itself, with the file's name. */
export function nextStep(report: Report): string[] {
  const instructions = report.files.filter(({ profile }) => profile === 'instructions')
  const hasFalseLine = falseLinesOf(report).some(
    (finding) => !finding.unrelated && instructions.some(({ path }) => path === finding.path),
  )
  return hasFalseLine ? [`${fixCommand()} has your coding agent correct the false lines.`] : auditAdvice(report.files)
}

/** One line, where most of the text is unchecked and no agent has read it. */
function auditAdvice(files: FileReport[]): string[] {
  const { statements, checked, audited } = totalOf(files)
  const unread = statements - Math.max(checked, audited)
  return unread >= FEWEST_WORTH_AN_AUDIT && unread * 2 > statements
    ? [
        `Unchecked text may be false too. ${fixCommand()} has your coding agent read and correct it once, and keeps it checked.`,
      ]
    : []
}

function totalOf(files: FileReport[]): Coverage {
  const total = (part: keyof Coverage): number => sum(files, ({ coverage }) => coverage?.[part] ?? 0)
  return {
    statements: total('statements'),
    checked: total('checked'),
    audited: total('audited'),
    unread: total('unread'),
  }
}
