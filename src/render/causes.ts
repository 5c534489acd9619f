import type { Finding } from '../report/report'
import { disproves } from '../rules/registry'
import { groupBy } from '../support/collections'
import type { Evidence } from '../support/remark'
import { code, someOf } from '../support/words'
import { locationOf } from './wording'

const MOST_LISTED = 40
const CORRECT_EACH = 'Correct each line. `statefresh fix` follows the renames that are certain.'
const REREAD_EACH =
  'Reread each line, and correct it if it is wrong. If it holds, you need do nothing: the next audit reads it.'

/** The findings, with those that have one cause joined in the first of them. */
export function byCause(findings: Finding[]): Finding[] {
  const keyOf = (finding: Finding): unknown => {
    const { cause, severity, inherited, introduced } = finding
    return cause === undefined ? finding : [cause, severity, inherited, introduced].join()
  }
  return [...groupBy(findings, keyOf).values()].flatMap(([first, ...rest]) => {
    if (!first) return []
    const all = [first, ...rest]
    const places = [...new Set(all.map((finding) => code(locationOf(finding))))]
    if (places.length === 1) return all

    const areFalse = all.every(({ rule }) => disproves(rule))
    const effect = `${first.introduced ? 'So this change' : 'That'} ${areFalse ? 'makes' : 'may make'}`
    const message = `${first.cause ?? ''} ${effect} ${places.length} lines false: ${someOf(places, MOST_LISTED)}.`
    const isAlike = rest.every(({ help }) => help === first.help)
    const help = isAlike ? first.help : areFalse ? CORRECT_EACH : REREAD_EACH
    return [{ ...first, text: undefined, message, help }]
  })
}

/** Findings that are shown together: on the `cause` that they share, or without one, a single finding on its own line. */
export interface PlacedFindings {
  cause?: Evidence
  findings: [Finding, ...Finding[]]
}

/** Groups the findings by where the change under review caused them, if that is in another file which still exists. */
export function byCausingPlace(findings: Finding[], isFile: (path: string) => boolean): PlacedFindings[] {
  const causeOf = ({ introduced, path: own, evidence = [] }: Finding): Evidence | undefined =>
    introduced && evidence.find(({ path }) => path !== undefined && path !== own && isFile(path))
  const keyOf = (finding: Finding): unknown => {
    const cause = causeOf(finding)
    return cause ? locationOf(cause) : finding
  }
  return [...groupBy(findings, keyOf).values()].flatMap(([first, ...rest]) =>
    first ? [{ cause: causeOf(first), findings: [first, ...rest] }] : [],
  )
}

/** Each finding with the line that it is about, for a reader who is looking at another file. */
export function effectLines({ findings }: PlacedFindings): string[] {
  return findings.flatMap((finding) => [
    finding.message,
    ...(finding.text === undefined ? [] : [`${locationOf(finding)} says: ${finding.text}`]),
  ])
}
