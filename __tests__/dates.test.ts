import { expect, test } from '@jest/globals'
import { parseDocument } from '../src/document/markdown/document'
import { headerDate } from '../src/document/state/date/ownership'

async function dateIn(text: string, isGsd = false) {
  const header = headerDate(await parseDocument(text, 'STATE.md'), isGsd)
  return header && ('day' in header ? header.day : header.problem)
}
const sections = '\n\n## Focus\n\nOne.\n\nTwo.\n\nThree.\n\n## Next\n\nFour.\n\nFive.\n\nSix.\n'
const underTitle = (header: string) => `# State\n\n${header}${sections}`
const inASection = (line: string) => `# State\n\n## Log\n\n${line}${sections}`

test.each([
  '---\nlast_updated: "2026-07-17T23:30:00-08:00"\n---\n# State',
  '\n---\nnote: not: valid: YAML\nupdated_at: 2026-07-17 # checked\n---\n',
  'status: active\nlast_updated: 2026-07-17\n---\n\n# State',
  '<!--\nlast_updated: 2026-07-17\n-->\n# State',
  '<!-- {"phase": 3, "lastUpdated": "2026-07-17T10:00:00Z"} -->',
  `# State (updated 2026-07-17)${sections}`,
  `# Shop — last updated 2026-07-17${sections}`,
  `# State${sections}\n---\n*Updated 2026-07-17*`,
  `# State${sections}\n## 🕒 Last updated\n\n**17 July 2026**, by the release job${sections}`,
  `# State\n\n## Current status\n\nLast updated: 2026-07-17${sections}`,
  `# Working notes\n# Depot\n\nLast updated: 2026-07-17${sections}`,
  `# State\n\n## The depot project\n\nUpdated: 2026-07-17${sections}`,
  `# Depot state\n\n## Depot\n\nUpdated: 2026-07-17${sections}`,
  `# State\n\n### Racks and ramps\n\nUpdated: 2026-07-17${sections}`,
  `## Warehouse notes\n\nLast updated: 2026-07-17${sections}`,
  `# State${sections}\nLast refreshed: 2026-07-17.`,
  `# State${sections}\n### Later\n\nSeven.\n\n---\nLast reviewed: 2026-07-17`,
])('the date has its place in %j', async (text) => expect(await dateIn(text)).toBe('2026-07-17'))

test.each([
  '**Last Updated:** 2026-07-17',
  '> **Last Update**: `2026-07-17`',
  '_Last updated: 2026-07-17_',
  '- 📅 Updated: 2026-07-17 14:30 KST',
  '**Last\u00a0updated:**\u00a02026-07-17',
  '**Last updated:**\n2026-07-17',
  '| Field | Value |\n|---|---|\n| **Last updated** | 2026-07-17 |',
  '| Owner | Last updated |\n|---|---|\n| Web | 2026-07-17 |',
  'Read this before the other\nfiles. Last updated: 2026-07-17 (fixed 2026-01-01).',
  '**Phase:** 3 · **Updated:** 2026-07-17',
  'This file was last updated on Friday, July 17th, 2026.',
  'Last updated: session 12 (2026-07-17)',
  '<p align="center"><b>Last updated:</b> 2026-07-17</p>',
  'Last activity: 2026-07-17 — planned phase 3',
  'Last updated: 17.07.2026',
  'Last reviewed: 2026-07-17',
  '<!-- last_verified: 2026-07-17 -->',
  'As of 2026-07-17',
  '_Status as of July 17, 2026._',
  'Last reviewed: 2026-01-01\n\nLast updated: 2026-07-17',
  'Last updated: Fri Jul 17 10:00:00 UTC 2026',
  'Last updated by the release job on 2026-07-17',
  'Metadata:\n- Team: Web\n- Updated: 2026-07-17',
  'Mirrors:\n- Oslo\n\nLast updated: 2026-07-17',
  '<details><summary>About this file</summary>\n\nLast updated: 2026-07-17\n\n</details>',
  'Branch: main · Updated: 2026-07-17',
  'State last updated: 2026-07-17',
  '**Created:** 2026-01-01 **Updated:** 2026-07-17',
  'Updated 2026-01-01 pricing is live.\n\nLast updated: 2026-07-17',
  'Última actualización: 2026-07-17'.normalize('NFD'),
  'Last updated: 17/07/2026',
  'Last updated: 7/17/2026',
  'Last updated: 2026/7/17',
  'Last updated: Jul 17, 2026',
  'Last updated: 17-Jul-2026',
  'Última actualización: 17 de julio de 2026',
  '**Última atualização:** sexta-feira, 17 de julho de 2026',
  'Atualizado em 17/07/2026',
  '**Дата обновления:** 17 июля 2026 г.',
  'Обновлено: 17.07.2026',
  '最后更新：2026年7月17日',
  '**最終更新日**: 2026/07/17',
  'Cập nhật lần cuối: ngày 17 tháng 7 năm 2026',
  'Zuletzt aktualisiert: 17. Juli 2026',
])('the header %j', async (header) => expect(await dateIn(underTitle(header))).toBe('2026-07-17'))

test.each([
  'See: .planning/PROJECT.md (updated 2026-07-17)',
  'See [the plan](plan.md) (last updated: 2026-07-17)',
  '```\nLast updated: 2026-07-17\n```',
  'Write `Last updated: 2026-07-17` at the top.',
  '## 2026-07-17 update',
  '### Updated 2026-07-17',
  'Updated to version 2026-07-17',
  '~~Last updated: 2026-07-17~~',
  'See ROADMAP.md. Last updated 2026-07-17.',
  '## Pointers\n\n- Runbook in the wiki. Last updated 2026-07-17.',
  '- [Roadmap](plan.md) | Updated: 2026-07-17',
  '| Doc | Last updated |\n|-|-|\n| API.md | 2026-07-17 |',
  'Updated: the README and the changelog',
  'The price list was last updated 2026-07-17.',
  '**Last Build:** Jul 17, 2026',
  'As of 2026-07-17, we use Postgres.',
  'Last reviewed by: the release job',
  'Last reviewed: 2026-07-17 (penetration test)',
  'Last verified by Legal on 2026-07-17',
  '| Mirror | Last updated |\n|---|---|\n| Oslo | 2026-07-17 |',
  '| Mirror | Note |\n|---|---|\n| Oslo | Last updated: 2026-07-17 |',
  '- Price list — last updated 2026-07-17',
  '- Price list\n  - Last updated: 2026-07-17',
  'Price list:\n\n- Rows: 40\n- Updated: 2026-07-17',
  '**Price list**\n- Last updated: 2026-07-17',
  'Price list:\nRows: 40\nLast updated: 2026-07-17',
  'Price list:\n\n| Key | Value |\n|---|---|\n| Last updated | 2026-07-17 |',
  'Price list (last updated 2026-07-17)',
  'The prices come from the supplier. Last updated: 2026-07-17',
  '<details>\n<summary>Spring plan</summary>\n\nLast updated: 2026-07-17\n\n</details>',
  '*Updated after each plan*',
  '| Page | Last updated |\n|---|---|\n| A | 2026-07-17 |\n| B | 2026-07-18 |',
  '| Last updated | Page |\n|---|---|\n| 2026-07-17 | A |\n| 2026-07-18 | B |',
])('%j is no header', async (decoy) => {
  expect(await dateIn(underTitle(decoy))).toBeUndefined()
  expect(await dateIn(inASection(decoy))).toBeUndefined()
  const heading = decoy.startsWith('#') ? '## Status\n\n' : ''
  expect(await dateIn(underTitle(`${decoy}\n\n${heading}Last updated: 2026-01-02`))).toBe('2026-01-02')
})

test.each([
  ['03/04/2026', 'ambiguous'],
  ['17/07/26', 'ambiguous'],
  ['July 2026', 'incomplete'],
  ['2026-07', 'incomplete'],
  ['2026-13-01', 'impossible'],
  ['31 April 2026', 'impossible'],
  ['[YYYY-MM-DD]', 'placeholder'],
  ['{{ today }}', 'placeholder'],
  ['', 'placeholder'],
  ['yesterday', 'unrecognised'],
  ['after the 2026-06-01 incident, on 2026-07-17', 'unrecognised'],
  ['04/04/2026', '2026-04-04'],
  ['03.04.2026', '2026-04-03'],
])('the value %j reads as %s', async (value, reading) =>
  expect(await dateIn(underTitle(`Last updated: ${value}`))).toBe(reading),
)

test.each([
  inASection('Last updated: 2026-07-17'),
  `# State${sections}\n## Licences\n\nLast updated: 2026-07-17`,
  `# State${sections}\n## Licences\n\nAll are MIT.\n\nLast reviewed: 2026-07-17`,
  `# State${sections}\n### Tariffs\n\nFlat.\n\nLast updated: 2026-07-17`,
  `# State${sections}\n### Tariffs\n\n#### Status\n\nLast activity: 2026-07-17`,
  '# State\n\n## A\n\nOne.\n\nLast updated: 2026-07-16\n\n## B\n\nTwo.\n\nLast updated: 2026-07-17',
  '# State\n\n# Tariffs\n\nLast updated: 2026-07-17\n\n# Focus\n\nOne.',
  '# State\n\n**Focus**\n\nOne.\n\n**Tariffs**\n\nLast updated: 2026-07-17',
])('a section keeps its date to itself in %j', async (text) => {
  expect([await dateIn(text), await dateIn(text, true)]).toEqual([undefined, undefined])
})

test('a GSD file has the newest of its dates, and another file the first', async () => {
  const text = '---\nlast_updated: 2026-07-10\n---\n# State\n\nLast activity: 2026-07-17 — planned\n'
  expect([await dateIn(text, true), await dateIn(text)]).toEqual(['2026-07-17', '2026-07-10'])
})

test.each([
  'Updated: yesterday',
  'Last updated yesterday',
  'Last reviewed: a while back',
  'Last activity: 3 days ago',
  '## Last updated\n\nAfter the release',
  '| Owner | Last updated |\n|---|---|\n| Web | soon |',
])('%j is not passed over', async (header) => expect(await dateIn(underTitle(header))).toBe('unrecognised'))
