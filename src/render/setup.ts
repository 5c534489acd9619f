import type { Calibration, InitResult, Limits, RedTime } from '../report/setup-results'
import { plural, printable } from '../support/words'
import { renderText, type Palette } from './text'

export function renderCalibration(calibration: Calibration, palette: Palette): string {
  const {
    days,
    count,
    active_days,
    median,
    p90,
    p95,
    busiest,
    last_30_days: recent,
    recommended,
    reasons,
    replays,
  } = calibration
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
  return [
    ...result.files.flatMap(({ path, status, content = '' }) =>
      status === 'kept'
        ? [`Kept ${printable(path)} as it is.`]
        : [`${palette.green(verbs[status])} ${printable(path)}`, ...(result.dry_run ? [...indented(content), ''] : [])],
    ),
    ...result.reasons.map((reason) => `  ${printable(reason)}`),
    '',
    renderText(result.check, palette),
    '',
    palette.bold('Next'),
    ...result.next_steps.map((step, index) => `  ${index + 1}. ${printable(step)}`),
    '',
    palette.bold("For AGENTS.md, or your agent's own instruction file"),
    ...indented(result.agents_paragraph),
  ].join('\n')
}
