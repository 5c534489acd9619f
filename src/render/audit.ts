import type { AuditAmendment, AuditResult } from '../report/audit-results'
import { RECORD_PATH } from '../settings/config'
import { code, plural, printable, truncate } from '../support/words'
import { markdownCode, table, type Links } from './markdown'
import { joinBlocks, quotedLine, type Palette } from './text'
import { locationOf } from './wording'

const MOST_AMENDMENTS = 100

export const NOTHING_TO_AUDIT = 'Nothing to audit: no statement is new, edited or disturbed.'

export function renderAuditResult(
  { dry_run, recorded, dropped = 0, refused, found_false, remaining }: AuditResult,
  palette: Palette,
): string {
  const tally = [
    `${dry_run ? 'Would record' : 'Recorded'} ${plural(recorded, 'answer')}.`,
    dropped > 0 && `${dry_run ? 'Would drop' : 'Dropped'} ${dropped}, whose probes have nothing left to watch.`,
    found_false.length > 0 && `${plural(found_false.length, 'statement is', 'statements are')} false.`,
    refused.length > 0 && `Refused ${refused.length}.`,
    remaining > 0 && `${plural(remaining, 'statement waits', 'statements wait')} for the next audit.`,
    recorded + dropped > 0 && !dry_run && `Commit ${code(RECORD_PATH)}, so that every check reruns the probes.`,
  ]
  return joinBlocks([
    ...found_false.map((line) => [
      `${palette.red('false')}  ${palette.bold(printable(locationOf(line)))}`,
      quotedLine(line.text),
      `  ${printable(line.why)}`,
    ]),
    ...refused.map((answer) => [
      `${palette.yellow('refused')}  ${palette.bold(printable(locationOf(answer)))}`,
      `  ${printable(answer.message)}`,
    ]),
    [tally.filter(Boolean).join(' ')],
  ])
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
