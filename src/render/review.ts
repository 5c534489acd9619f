import type {
  Pair,
  ReviewAcknowledged,
  ReviewFinalized,
  ReviewQueued,
  ReviewRetired,
  ReviewSelection,
  ReviewStatus,
  TargetStatus,
} from '../report/review-results'
import { localDay } from '../support/calendar'
import { plural, printable, truncate } from '../support/words'
import { collapsed, htmlCode, markdownBlock } from './markdown'
import type { Palette } from './text'
import { diffLines } from './write'

const MOST_DIFF_LINES = 200

function named({ document, criterion }: Pair): string {
  return printable(`${document} against ${criterion}`)
}

export function renderSelection({ pairs, unreviewable = [] }: ReviewSelection): string {
  const lines = pairs.map((pair) => `${named(pair)}: ${pair.reasons.join(', ')}`)
  return (
    [...lines, ...unreviewable.map((cause) => `Left out: ${printable(cause)}`)].join('\n') || 'Nothing needs review.'
  )
}

export function renderQueued({ job, pairs, instructions = '' }: ReviewQueued): string {
  return job === undefined
    ? 'Nothing needs review.'
    : [`Queued job ${job}:`, ...pairs.map((pair) => `  ${named(pair)}`), '', instructions].join('\n')
}

export function renderFinalized({ targets, warnings }: ReviewFinalized): string {
  return [
    ...targets.map((target) => `${named(target)}: ${target.outcome}, now at revision ${target.revision}`),
    ...warnings.map(
      (warning) =>
        `${warning.code}: ${printable(warning.path)} was edited after queueing, so ${named(warning)} is stale already.`,
    ),
  ].join('\n')
}

export function renderAcknowledged({ targets }: ReviewAcknowledged): string {
  return (
    targets.map((target) => `${named(target)}: now at revision ${target.revision}`).join('\n') ||
    'No change is trivial.'
  )
}

export function renderRetired(result: ReviewRetired): string {
  return result.retired ? `Retired ${named(result)}.` : `There was no baseline for ${named(result)}.`
}

export function renderStatus({ baselines, failed, targets }: ReviewStatus, palette: Palette): string {
  if (baselines === 0) {
    return 'Nothing has been reviewed yet. `review select` lists the pairs that `reviews` in .statefresh.yml names.'
  }
  const failures = failed > 0 ? ` ${failed} failed the last review: see \`--all\`.` : ''
  const stale = targets.filter((target) => target.changed_inputs.length > 0).length
  return [
    ...targets.flatMap((target) => [...targetLines(target, palette), '']),
    `${stale} of ${plural(baselines, 'baseline')} stale.${failures}`,
  ].join('\n')
}

function targetLines(target: TargetStatus, palette: Palette): string[] {
  const { revision, outcome, note, reviewed_at, changed_inputs } = target
  const state = changed_inputs.length > 0 ? palette.red('stale') : palette.green('fresh')
  return [
    `${palette.bold(named(target))}: ${state}`,
    printable(`  revision ${revision}, reviewed ${localDay(reviewed_at)}: ${outcome}${note ? ` (${note})` : ''}`),
    ...changed_inputs.flatMap(({ role, path, status, cause, diff }) => [
      `  ${status}: ${role} ${printable(cause ?? path)}`,
      ...(status === 'input-changed' ? [palette.dim(`    --${role}-hash ${target[`${role}_hash`] ?? ''}`)] : []),
      ...(diff === undefined ? [] : diffLines(diff, palette).map((line) => `    ${line}`)),
    ]),
  ]
}

export function reviewDiffBlocks(targets: TargetStatus[]): string[] {
  const blocks = targets.flatMap(({ document, criterion, changed_inputs }) => {
    const lines = changed_inputs
      .flatMap(({ diff }) => diff?.trimEnd().split('\n') ?? [])
      .map((line) => truncate(line, 300))
    const rest =
      lines.length > MOST_DIFF_LINES
        ? [`${lines.length - MOST_DIFF_LINES} more lines: see \`statefresh review status --diff\`.`]
        : []
    const title = `${htmlCode(document)} against ${htmlCode(criterion)}`
    return lines.length === 0
      ? []
      : [collapsed(title, [markdownBlock(lines.slice(0, MOST_DIFF_LINES), 'diff'), ...rest])]
  })
  return blocks.length > 0 ? ['### Changed since review', ...blocks] : []
}
