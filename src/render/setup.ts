import type { Calibration, InitResult, Limits, RedTime } from '../report/setup-results'
import { groupBy } from '../support/collections'
import { listOf, plural, printable } from '../support/words'
import type { Palette } from './text'
import { headline, isJudgedByAge } from './wording'

export function renderCalibration(calibration: Calibration, palette: Palette): string {
  const { days, count, active_days, last_30_days: recent, recommended, reasons, replays } = calibration
  const { median, p90, p95, busiest } = calibration
  const figures = Object.entries({ median, p90, p95, busiest }).filter(([, value]) => value !== undefined)
  return [
    palette.bold(
      `${count === 'all' ? 'Commits' : 'First-parent commits'} per active day, over ${plural(days, 'day')} (${active_days} active)`,
    ),
    ...figures.map(([name, value = 0]) => `  ${name.padEnd(8)} ${value}`),
    `  Last 30 days: ${plural(recent.commits, 'commit')}, ${recent.per_day} a day`,
    '',
    palette.bold(`Recommended: ${describeLimits(recommended)}`),
    ...reasons.map((reason) => `  ${reason}`),
    ...replays.flatMap(({ path, present, recommended: advised }) => [
      '',
      palette.bold(`Replay of ${printable(path)}`),
      `  present      ${describeRedTime(present)}`,
      `  recommended  ${describeRedTime(advised)}`,
    ]),
  ].join('\n')
}

function describeLimits(limits: Limits): string {
  return `max-commits: ${limits['max-commits'] ?? 'off'}, max-days: ${limits['max-days'] ?? 'off'}, count: ${limits.count}`
}

function describeRedTime({ limits, times_red, days_red, longest_days }: RedTime): string {
  const outcome = `red ${plural(times_red, 'time')}, for ${plural(days_red, 'day')} in all and ${longest_days} at most`
  return `${times_red === 0 ? 'never red' : outcome} (${describeLimits(limits)})`
}

export function renderInit(result: InitResult, palette: Palette): string {
  const verbs = result.dry_run
    ? { created: 'Would create', updated: 'Would update' }
    : { created: 'Created', updated: 'Updated' }
  const indented = (text: string): string[] =>
    text
      .trimEnd()
      .split('\n')
      .map((line) => `    ${printable(line)}`.trimEnd())
  const fileLines = [...groupBy(result.files, ({ status }) => status)].flatMap(([status, files]) => {
    const paths = listOf(files.map(({ path }) => printable(path)))
    if (status === 'kept') return [`Kept ${paths} as ${files.length > 1 ? 'they are' : 'it is'}.`]
    return result.dry_run
      ? files.flatMap(({ path, content = '' }) => [
          `${palette.green(verbs[status])} ${printable(path)}`,
          ...indented(content),
          '',
        ])
      : [`${palette.green(verbs[status])} ${paths}.`]
  })
  const hasStateFile =
    result.files.some(({ path }) => /state\.md$/i.test(path)) || result.check.files.some(isJudgedByAge)
  const isNew = result.check.findings.some(({ rule }) => rule === 'untracked')
  const findings = result.check.findings.length > 0 ? ' `statefresh check` has the details.' : ''
  // The last step is on GitHub, and comes after a first run there.
  const [first = '', ...later] = result.next_steps
  const steps = [first, ...later.slice(0, -1)].map(printable)
  const next =
    steps.length > 2 ? steps.map((step, index) => `\n  ${index + 1}. ${step}`).join('') : ` ${steps.join(' ')}`

  return [
    ...fileLines,
    ...(isNew ? [] : [printable(headline(result.check)) + findings]),
    ...result.notes.map(printable),
    ...(hasStateFile
      ? [`For your agents' instructions: ${printable(result.agents_paragraph.replaceAll('\n', ' '))}`]
      : []),
    '',
    palette.bold('Next:') + next,
  ].join('\n')
}
