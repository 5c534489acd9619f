import type { FixResult } from '../report/fix-result'
import { listOf, plural, printable } from '../support/words'
import type { Palette } from './text'
import { stillFalse } from './wording'
import { diffLines } from './write'

export function renderFix({ dry_run, fixed, left, diff }: FixResult, palette: Palette): string {
  const files = [...new Set(fixed.map(({ path }) => path))]
  const remarks = [
    fixed.length === 0
      ? 'Nothing could be fixed with certainty.'
      : `${dry_run ? 'Would fix' : 'Fixed'} ${plural(fixed.length, 'reference')} in ${listOf(files)}.`,
    ...left.map(stillFalse),
    ...(left.length > 0 ? ['`statefresh explain --format prompt` hands these to your coding agent.'] : []),
  ]
  if (fixed.length + left.length === 0) return 'No line was found false, so there is nothing to fix.'
  return [...(diff === undefined ? [] : [...diffLines(diff, palette), '']), ...remarks.map(printable)].join('\n')
}
