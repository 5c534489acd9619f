import { expect, test } from '@jest/globals'
import { parseDocument } from '../src/document/markdown/document'
import { parseMarkdown } from '../src/document/markdown/parser'
import { findSections } from '../src/document/markdown/sections'
import { findPointers } from '../src/document/state/pointers'
import { shippedEntries } from '../src/document/state/shipped'
import { check } from './helpers/cli'
import { preloading } from './helpers/faults'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

const parse = (text: string) => parseDocument(text, 'STATE.md')

test.each([
  ['###### NEXT UP', 1],
  ['Next up\n-------', 1],
  ['## 4. Next Up:', 1],
  ['## 4️⃣ Next-up', 1],
  ['## IV. 🚀 **Next Up** (by priority)', 1],
  ['## :rocket: Next Up/Backlog', 1],
  ['##\u00a0Next\u00a0Up', 1],
  ['**Next Up:**\n- One', 1],
  ['<h2>Next Up</h2>', 1],
  ['## ℹ️ Next Up', 1],
  ['## Backlog & Next Up', 1],
  ['## Next Update', 0],
  ['## 1. What is next up', 0],
  ['**Next Up** is empty', 0],
  ['Next Up', 0],
])('%j has %i Next Up sections', async (text, count) => {
  expect(findSections(await parse(`Banner\n\n${text}\n`), 'Next Up')).toHaveLength(count)
})

test.each([
  ['What | When\n--- | ---\nA \\| B | x\nC | y', 2],
  ['| What |\n|---|\n| A |\n| |\n| — |\n| _None yet_ |\n| [what] |', 1],
  ['| W | X |\n|---|---|\n| A | x |\n\n| B | y |\n| C | z |', 3],
  ['| W | X |\n|---|---|\n| A | x |\n\n### Earlier\n\n| W | X |\n|---|---|\n| B | y |', 2],
  ['| W | X |\n|---|---|\n| A | x |\nOlder rows are archived.', 1],
  ['| W | X |\n|---|---|\n| A | x |\n<!--\n| B | y |\n-->', 1],
  ['- A\n  - detail\n- B\n\n```\n| W |\n|---|\n| x |\n```', 2],
  ['### A\n- x\n- y\n#### Detail\n### B', 2],
  ['**July**\n- A\n- B\n- C', 3],
  ['- None yet.', 0],
  ['- A\n- B\n\n  | W |\n  |---|\n  | x |', 2],
  ['| W |\n|---|\n| - |\n\n- A\n- B', 2],
  ['- A\n- B\n\n### Blockers\n\n- C', 2],
  ['• A\n• B', 2],
])('%j holds %i shipped entries', async (body, count) => {
  expect(shippedEntries(await parse(`## Last Shipped\n\n${body}\n\n## Next\n\n- Other\n`))).toHaveLength(count)
})

test.each([
  ['Read STATE.md.', ['STATE.md']],
  ['Read **docs/STATE.md**, then _STATE.md_', ['docs/STATE.md', 'STATE.md']],
  ['@.planning/STATE.md', ['.planning/STATE.md']],
  ['[state][s]\n\n[s]: my%20docs/STATE.md#top', ['my docs/STATE.md']],
  ['Run `cat docs/STATE.md`', ['cat docs/STATE.md', 'docs/STATE.md']],
  ['State:docs\\STATE.md', ['docs/STATE.md']],
  ['请先阅读STATE.md文件', ['STATE.md']],
  ['PROJECT_STATE.md, app-state.md, STATE.mdx, STATE.md.bak', []],
  ['https://example.com/a/STATE.md and [STATE.md](https://example.com/STATE.md)', []],
  ['`packages/*/STATE.md`, `<name>/STATE.md`, ~/.claude/STATE.md', []],
  ['<!-- STATE.md -->\n\n```\nSTATE.md\n```', []],
])('%j points at %j', async (text, paths) => {
  expect(findPointers(await parse(text)).flatMap(({ readings }) => readings)).toEqual(paths)
})

const accented = state({ focus: 'Café — done.' })
test.each([
  ['a BOM and CRLF', Buffer.from(`\ufeff${accented.replaceAll('\n', '\r\n')}`)],
  ['mixed line ends', Buffer.from(accented.replace(/\n\n/g, '\r\n\n'))],
  ['UTF-16 LE', Buffer.from(`\ufeff${accented}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${accented}`, 'utf16le').swap16()],
])('saving with %s changes nothing in the report', async (_, bytes) => {
  const repo = Repo.with({ 'STATE.md': accented }).advance(3)
  const clean = await check(repo)
  expect((await check(repo.write({ 'STATE.md': bytes }))).files).toEqual(clean.files)
})

test('a file in an old code page gets its verdict', async () => {
  const repo = Repo.with({ 'STATE.md': Buffer.from(accented.replace('—', '\x97'), 'latin1') }).advance(3)
  expect(await check(repo)).toMatchObject({ verdict: 'fresh', commits: 3, findings: [] })
})

test.each([
  ['quotes 10,000 deep', '> '.repeat(10_000), 'unknown'],
  ['lists 101 deep', `${'- '.repeat(101)}x`, 'unknown'],
  ['lists 100 deep', `${'- '.repeat(100)}x`, 'fresh'],
  ['20,000 closing brackets', 'a]'.repeat(20_000), 'fresh'],
  ['20,000 emphasis marks', '*a '.repeat(10_000) + 'a* '.repeat(10_000), 'fresh'],
])('%s gets a verdict', async (_, text, verdict) => {
  expect((await check(Repo.with({ 'STATE.md': text }), ['--profile', 'freeform'])).verdict).toBe(verdict)
})

test('one large file can follow another', async () => {
  const large = `# Notes\n\n${'A line of prose.\n\n'.repeat(2000)}`
  const repo = Repo.with({ 'STATE.md': large, '.planning/STATE.md': `${large}More.\n` })
  expect((await check(repo, ['--profile', 'freeform'])).verdict).toBe('fresh')
})

test('the verdict is the same on a machine so slow that any wait of a few seconds runs out', async () => {
  const slowMachine = preloading(`const real = setTimeout
globalThis.setTimeout = (call, ms, ...rest) => real(call, ms <= 30_000 ? 0 : ms, ...rest)`)
  const repo = Repo.with({ 'STATE.md': 'A line of prose.\n\n'.repeat(2000) })
  expect((await check(repo, ['--profile', 'freeform'], slowMachine)).verdict).toBe('fresh')
})

test.each([
  ['list markers', `${'- '.repeat(5000)}x`],
  ['nested brackets', '['.repeat(10_000) + ']'.repeat(10_000)],
  ['nested images', '!['.repeat(3000) + '](a)'.repeat(3000)],
  ['unclosed comments', `a${'<!--'.repeat(5000)}`],
  ['unclosed link titles', '[a](b ('.repeat(3000)],
  ['underlined headings', 'a\n=\n'.repeat(20_000)],
  ['short lists', '- a\n\nb\n\n'.repeat(20_000)],
  ['lazy lines', `> a\n${'b\n'.repeat(20_000)}`],
])('a quadratic run of %s is refused by its count of steps', async (_, text) => {
  await expect(parse(text)).rejects.toThrow('takes more steps to parse than its size allows')
})

test('900 KB of list items with links and code is within the budget', async () => {
  const item = `- **Area** lives in \`src/m.ts\`, which [the notes](/src/n.ts) explain. ${'It handles requests. '.repeat(4)}\n`
  expect((await parse(item.repeat(6000))).items).toHaveLength(6000)
})

test.each([
  ['50,000 list items', '- a\n'.repeat(50_000)],
  ['a million blank lines', '\n'.repeat(1_000_000)],
])('%s are refused by their count of tokens', (_, text) => {
  expect(parseMarkdown(text)).toBe('too-many-tokens')
})
