import type { FixResult } from '../report/fix-result'
import { STORE_PATH } from '../settings/config'
import { fixCommand } from '../support/fix-command'
import { code, describeUsage, listOf, plural } from '../support/words'
import { planLines } from './audit'
import type { Palette } from './text'
import { locationOf, stillFalse } from './wording'
import { diffThenRemarks } from './write'

export function renderFix(result: FixResult, palette: Palette): string {
  const { dry_run: isDry, fixed, left, diff, plan } = result
  const remarks = [
    ...fixed.flatMap((edit) => (edit.why === undefined ? [] : [`${locationOf(edit)}: ${edit.why}`])),
    ...outcomeOf(result),
    ...left.map((line) => stillFalse(line) + (line.reason === undefined || !plan ? '' : ` ${line.reason}`)),
    ...(!plan && left.length > 0
      ? [`${fixCommand()} has your coding agent correct these. Add a state file's name to have it edited.`]
      : []),
    ...agentRemarks(result),
    ...(plan && isDry ? planLines(plan) : []),
  ]
  return diffThenRemarks(diff, remarks, palette)
}

function outcomeOf({ dry_run: isDry, fixed, left, plan }: FixResult): string[] {
  const files = listOf([...new Set(fixed.map(({ path }) => path))])
  const what = plural(fixed.length, fixed.some(({ why }) => why) ? 'passage' : 'reference')
  if (fixed.length > 0) return [`${isDry ? 'Would fix' : 'Fixed'} ${what} in ${files}.`]
  if (plan && isDry) return []
  if (left.length === 0) return ['No line was found false, so there is nothing to fix.']
  return [plan ? 'Nothing was corrected.' : 'Nothing could be fixed with certainty.']
}

function agentRemarks(result: FixResult): string[] {
  const {
    dry_run: isDry,
    reread = [],
    overruled = [],
    refused = [],
    recorded = 0,
    remaining = 0,
    usage,
    notes = [],
  } = result
  return [
    ...overruled.map((line) => `${locationOf(line)} now counts as true. It had been judged false: ${line.why}`),
    ...refused.map((answer) => `Refused at ${locationOf(answer)}: ${answer.message}`),
    ...reread.map(
      ({ path, sections }) =>
        `Committing ${code(path)} counts as updating all of it, so first reread ${sections.length > 0 ? listOf(sections) : 'the rest'}.`,
    ),
    ...(remaining > 0 && !isDry
      ? [`${plural(remaining, 'statement waits', 'statements wait')} for the next run.`]
      : []),
    ...(usage ? [`The agent used ${describeUsage(usage)}.`] : []),
    ...(recorded > 0 ? [`Commit the result with ${code(STORE_PATH)}, so that every check watches these lines.`] : []),
    ...notes,
  ]
}
