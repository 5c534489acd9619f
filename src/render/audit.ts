import type { AuditAmendment, AuditPlan, AuditResult } from '../report/audit-results'
import { STORE_PATH } from '../settings/config'
import { code, describeUsage, plural, printable, truncate } from '../support/words'
import { markdownCode, table, type Links } from './markdown'
import { joinBlocks, quotedLine, type Palette } from './text'
import { locationOf } from './wording'

const MOST_AMENDMENTS = 100

const MOST_PLANNED_FILES = 20

export const NOTHING_TO_AUDIT = 'Nothing to audit: no statement is new or edited, and no evidence has changed.'

export function renderAuditResult(result: AuditResult, palette: Palette): string {
  const {
    dry_run: isDry,
    recorded,
    dropped = 0,
    refused,
    found_false,
    overruled = [],
    remaining,
    plan,
    usage,
    notes = [],
  } = result
  if (plan && recorded + refused.length + remaining === 0) return NOTHING_TO_AUDIT
  const heading = (label: string, place: { path: string; line: number }): string =>
    `${label}  ${palette.bold(printable(locationOf(place)))}`
  const refusals = refused.map((answer) => [
    heading(palette.yellow('refused'), answer),
    `  ${printable(answer.message)}`,
  ])
  if (plan && isDry) return joinBlocks([...refusals, planLines(plan)])

  const tally = [
    `${isDry ? 'Would record' : 'Recorded'} ${plural(recorded, 'answer')}.`,
    dropped > 0 && `${plural(dropped, 'has', 'have')} nothing left to watch, so the next audit looks for new evidence.`,
    found_false.length > 0 && `${plural(found_false.length, 'statement is', 'statements are')} false.`,
    refused.length > 0 && `Refused ${refused.length}.`,
    remaining > 0 && `${plural(remaining, 'statement waits', 'statements wait')} for the next audit.`,
    plan?.statements === 0 && remaining > 0 && 'One that two runs have left out waits for an edit, or for `--all`.',
    usage && `The agent used ${describeUsage(usage)}.`,
    recorded > 0 && !isDry && `Commit ${code(STORE_PATH)}, so that every check reruns the probes.`,
  ]
  return joinBlocks([
    ...found_false.map((line) => [
      heading(palette.red('false'), line),
      quotedLine(line.text),
      `  ${printable(line.why)}`,
    ]),
    ...overruled.map((line) => [
      heading(palette.yellow('overruled'), line),
      quotedLine(line.text),
      `  It now counts as true. It had been judged false: ${printable(line.why)}`,
    ]),
    ...refusals,
    [tally.filter(Boolean).join(' '), ...notes.map(printable)],
  ])
}

export function planLines({ statements, orders, waiting, files }: AuditPlan): string[] {
  const shown = files.slice(0, MOST_PLANNED_FILES)
  return [
    `The agent would be asked about ${plural(statements, 'statement')}, in ${plural(orders, 'prompt')}${statements > 0 ? ':' : '.'}`,
    ...shown.map((file) => `${String(file.statements).padStart(6)}  ${printable(file.path)}`),
    ...(files.length > shown.length ? [`        and ${plural(files.length - shown.length, 'more file')}`] : []),
    ...(waiting > 0 ? [`${waiting} more would wait for a later run. \`--limit\` sets how many one run takes.`] : []),
  ]
}

export function amendmentBlocks(amendments: AuditAmendment[], links: Links, most: number): string[] {
  const rows = amendments
    .slice(0, Math.min(most, MOST_AMENDMENTS))
    .map(({ path, line, text, change, was }) => [
      links.file(path, line),
      markdownCode(truncate(text, 120)),
      was,
      change === 'dropped' && line === undefined ? 'dropped, as the statement was edited or removed' : change,
    ])
  const rest = amendments.length > rows.length ? [`And ${amendments.length - rows.length} more.`] : []
  return rows.length === 0
    ? []
    : [
        '### Audit answers that this change settles',
        table(['Where', 'Statement', 'Was judged', 'Now'], 'llll', rows),
        ...rest,
      ]
}
