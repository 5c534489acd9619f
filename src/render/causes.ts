import type { Finding } from '../report/report'
import { groupBy } from '../support/collections'
import type { Evidence } from '../support/remark'
import { code, someOf } from '../support/words'
import { locationOf } from './wording'

const MOST_LISTED = 40

/** The findings, with those that have one cause joined in the first of them. `others` counts the rest. */
export function byCause(findings: Finding[]): (Finding & { others: number })[] {
  const keyOf = (finding: Finding): unknown => {
    const { cause, severity, inherited, introduced } = finding
    return cause === undefined ? finding : [cause, severity, inherited, introduced].join()
  }
  return [...groupBy(findings, keyOf).values()].flatMap(([first, ...rest]) => {
    if (!first) return []
    const all = [first, ...rest]
    const places = [...new Set(all.map((finding) => code(locationOf(finding))))]
    if (places.length === 1) return all.map((finding) => ({ ...finding, others: 0 }))

    const message = `${first.cause ?? ''} ${first.introduced ? 'So this change' : 'That'} makes ${places.length} lines false: ${someOf(places, MOST_LISTED)}.`
    const isAlike = rest.every(({ help }) => help === first.help)
    const help = isAlike ? first.help : 'Correct each line. `statefresh fix` follows the renames that are certain.'
    return [{ ...first, text: undefined, message, help, others: rest.length }]
  })
}

/** Where the change under review made this line false, if that is in another file which still exists. */
export function causingPlace(
  { introduced, path: own, evidence = [] }: Finding,
  isFile: (path: string) => boolean,
): Evidence | undefined {
  return introduced && evidence.find(({ path }) => path !== undefined && path !== own && isFile(path))
}
