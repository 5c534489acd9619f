import { expect, test } from '@jest/globals'
import { saysTheSame } from '../src/document/change'
import { parseDocument } from '../src/document/markdown/document'
import { statementsOf } from '../src/document/language/statements'
import { check } from './helpers/cli'
import { Repo } from './helpers/repo'

const read = async (text: string) => statementsOf(await parseDocument(text, 'STATE.md'))

test('a document is its fields, headings, sentences, items, rows and lines of code', async () => {
  const text = `---
status: on
---
# State
## Notes
One, e.g. Tax. Two is
wrapped, in \`a. B\`.
Owner: Web
<!-- Unseen -->
- An item
  goes on. Further.
  - Nested

| A | B |
|---|---|
| 1 | 2 |

\`\`\`sh
make test
\`\`\``
  const statements = await read(text)
  expect(statements.map(({ kind, line, endLine, text }) => [kind, line, endLine, text])).toEqual([
    ['field', 2, 2, 'status: on'],
    ['heading', 4, 4, 'State'],
    ['heading', 5, 5, 'Notes'],
    ['sentence', 6, 6, 'One, e.g. Tax.'],
    ['sentence', 6, 7, 'Two is\nwrapped, in `a. B`.'],
    ['field', 8, 8, 'Owner: Web'],
    ['item', 10, 11, 'An item\n  goes on. Further.'],
    ['item', 12, 12, 'Nested'],
    ['row', 14, 14, '| A | B |'],
    ['row', 16, 16, '| 1 | 2 |'],
    ['code', 19, 19, 'make test'],
  ])
  expect(statements[7]).toMatchObject({
    headings: ['Notes'],
    introductions: ['Owner: Web', 'An item\n  goes on. Further.'],
  })
})

test.each([
  ['## Layout\n- The parser is small', 'present'],
  ['## Current milestone\n- Tax', 'present'],
  ['## Next Up\n- Tax', 'planned'],
  ['## Notes\n- [ ] Tax', 'planned'],
  ['## Blockers\n- 2026-07-01: no keys', 'planned'],
  ['## Notes\n- 2026-07-01: no keys', 'past'],
  ['## Next Up\n- [x] Tax\n  - Rates', 'past'],
  ['## Decisions\n- Use Postgres', 'past'],
  ['## History\n### Next\n- Tax', 'past'],
  ['Files changed:\n- One', 'past'],
])('the last statement of %j is %s', async (text, tense) => expect((await read(text)).at(-1)?.tense).toBe(tense))

test("a finding has its statement's last line, and evidence", async () => {
  const repo = Repo.with({ 'STATE.md': '- The parser is `src/a.ts`,\n  and small.\n', 'src/a.ts': 'a' })
  const written = repo.head
  repo.git('mv', 'src/a.ts', 'src/b.ts')
  expect((await check(repo.commit(), ['--profile', 'freeform'])).findings).toMatchObject([
    { line: 1, end_line: 2, evidence: [{ note: 'moved', commit: repo.head, path: 'src/b.ts' }, { commit: written }] },
  ])
})

test.each(['\n', '\r\n'])('a file that was pasted in a markdown fence is read as prose, with %j', async (lineEnd) => {
  const clean =
    '\n# Plans\n\n- Add refunds\n  to the shop\n\n```sh\nmake test\n```\n\nOr:\n```\nmake\n```\n\nShip it.\n'
  const pasted = `\`\`\`markdown${clean}\`\`\`\n`.replaceAll('\n', lineEnd)
  const outline = async (text: string) => (await read(text)).map(({ kind, line, headings }) => [kind, line, headings])
  expect(await outline(pasted)).toEqual(await outline(clean))
  expect(saysTheSame(pasted, clean)).toBe(true)
})

test.each([
  ['```md\n# Title\n```\n\nWrite it so.\n', 'code sentence'],
  ['```md\n# Title\n```\n\nWrite it so.\n\n```sh\nmake\n```\n', 'code sentence code'],
  ['```md\n# Title\n```\nWrite it so.\n```\nmake\n```\n', 'code sentence code'],
  ['```md\n# Title\n\n```\n\nWrite it so.\n\n```\nmake\n```\n', 'code sentence code'],
  ['```md\n# Title\n\n```\nWrite it so.\n\n```sh\nmake\n```\n', 'code sentence code'],
  ['````md\n# Title\n```sh\nls\n```\n````\n\n````\nmake\n````\n', 'code code code'],
])('a markdown example that opens a file stays code: %j', async (text, kinds) => {
  expect((await read(text)).map(({ kind }) => kind).join(' ')).toBe(kinds)
})
