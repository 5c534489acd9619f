import type { Coverage, FileReport } from '../report/report'
import { sum } from '../support/collections'
import { plural } from '../support/words'

// With less unchecked text than this, a person can reread it.
const FEWEST_WORTH_AN_AUDIT = 20

export function coverageWords({ statements, checked }: Coverage): string {
  return `${checked} of ${plural(statements, 'statement')} checked`
}

export function coverageSentence(files: FileReport[]): string[] {
  const total = totalOf(files)
  return total.statements === 0 ? [] : [`${coverageWords(total)}.`]
}

/** One line, where most of the text is unchecked and no agent has read it. */
export function auditAdvice(files: FileReport[]): string[] {
  const { statements, checked, audited } = totalOf(files)
  const unread = statements - Math.max(checked, audited)
  return unread >= FEWEST_WORTH_AN_AUDIT && unread * 2 > statements
    ? ['Unchecked text may be false too. `statefresh audit` has your coding agent read it once, and keeps it checked.']
    : []
}

function totalOf(files: FileReport[]): Coverage {
  const total = (part: keyof Coverage): number => sum(files, ({ coverage }) => coverage?.[part] ?? 0)
  return { statements: total('statements'), checked: total('checked'), audited: total('audited') }
}
