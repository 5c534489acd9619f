import type { FixResult, WriteResult } from '../report/results'
import { listOf, plural, printable } from '../support/words'
import type { Palette } from './text'
import { stillFalse } from './wording'

export function renderWrite(
  { path, dry_run, updated, skipped, archived, needs_review, still_false = [], diff }: WriteResult,
  palette: Palette,
): string {
  const [update, move] = dry_run ? ['Would update', 'Would move'] : ['Updated', 'Moved']
  const remarks = [
    updated.length > 0 ? `${update} ${listOf(updated)} in ${path}.` : `Nothing to change in ${path}.`,
    ...(archived.length > 0 ? [`${move} ${plural(archived.length, 'entry', 'entries')} to the archive.`] : []),
    ...skipped.map(({ name, reason }) => `Skipped ${name}: ${reason}`),
    ...still_false.map(stillFalse),
    ...(needs_review ? [`Still for a person to reread: ${listOf(needs_review) || 'the whole file'}.`] : []),
  ]
  return diffThenRemarks(diff, remarks, palette)
}

export function diffLines(diff: string, palette: Palette): string[] {
  const paints: Record<string, (text: string) => string> = { '+': palette.green, '-': palette.red, '@': palette.cyan }
  return diff
    .trimEnd()
    .split('\n')
    .map((line) => (paints[line.charAt(0)] ?? String)(printable(line)))
}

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
  return diffThenRemarks(diff, remarks, palette)
}

function diffThenRemarks(diff: string | undefined, remarks: string[], palette: Palette): string {
  return [...(diff === undefined ? [] : [...diffLines(diff, palette), '']), ...remarks.map(printable)].join('\n')
}
