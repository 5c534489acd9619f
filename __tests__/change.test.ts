import { describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { format } from 'prettier'
import { saysTheSame, withoutLayout, wordsOf } from '../src/document/change'
import { check, cli, json } from './helpers/cli'
import { Repo } from './helpers/repo'

const BEFORE = `---
status: 'it''s on'
tags: ['a', 'b']
---

State
=====

Last updated: 2026-07-01

Blockers
--------

* No *access* to __staging__ or snake_case, for 2 * 3 days

Notes
-----

1) The parser is \`src/parse.ts\`, see [the guide](docs/a_b.md 'Guide').
1) [X] Globs such as \`src/*.ts\` work. <https://example.com/a>

***

What|Done|Open
-|:-:|-
Tax|yes|

~~~
- *args <!-- kept -->
~~~
`

describe('no change', () => {
  test.each([
    ['a licence comment', `<!--\nCopyright 2026 Acme. Apache License, Version 2.0, January 2004.\n-->\n${BEFORE}`],
    ['a comment within a line', BEFORE.replace('days', 'days <!-- statefresh-ignore old-blocker -->')],
    ['an entity', BEFORE.replace('The parser', 'The&nbsp;parser')],
    ['renumbering', BEFORE.replace('1) [X]', '2. [x]')],
    ['other headings', BEFORE.replace('Notes\n-----', '### Notes ###')],
    ['more emphasis', BEFORE.replace('The parser', '**The parser**')],
    ['a comment in the front matter', BEFORE.replace('tags', '# Ours\ntags')],
    ['a wrap inside a code span', BEFORE.replace('`src/parse.ts`', '\n   `src/parse.ts`')],
  ])('%s', (_, after) => {
    expect([after === BEFORE, saysTheSame(BEFORE, after)]).toEqual([false, true])
  })

  test('Prettier, at any width', async () => {
    const property = fc.asyncProperty(
      fc.integer({ min: 10, max: 100 }),
      fc.boolean(),
      async (printWidth, singleQuote) => {
        const after = await format(BEFORE, { parser: 'markdown', proseWrap: 'always', printWidth, singleQuote })
        expect(wordsOf(withoutLayout(after))).toBe(wordsOf(withoutLayout(BEFORE)))
      },
    )
    await fc.assert(property, { seed: 8, numRuns: 20 })
  })
})

test.each([
  ['a word', 'staging', 'production'],
  ['a sign', '2 * 3', '2 + 3'],
  ["a link's target", 'a_b.md', 'ab.md'],
  ['a code span', 'src/*.ts', 'src/_.ts'],
  ['a bullet in a code block', '- *args', '+ *args'],
  ['a comment in a code block', '<!-- kept -->', ''],
  ['a space in code', '- *args', '-*args'],
  ['a tick', '[X]', '[ ]'],
  ['strike-through', 'snake_case', '~~snake_case~~'],
  ['a value in the front matter', "'b'", "'c'"],
  ['the date', '07-01', '07-02'],
  ['a comment with a date', 'Notes', '<!-- updated: 2026-07-09 -->\nNotes'],
  ['the column of a cell', 'Tax|yes|', 'Tax||yes'],
  ['commenting a line out', 'Last updated: 2026-07-01\n\nBlockers', 'Last updated: 2026-07-01\n\n<!-- Blockers -->'],
])('%s is a change', (_, old, next) => expect(saysTheSame(BEFORE, BEFORE.replace(old, next))).toBe(false))

describe('every figure looks past', () => {
  const FILES = { 'docs/STATE.md': `${BEFORE}\n[Code](/code)\n`, 'docs/a_b.md': '', 'src/parse.ts': 'a', code: '' }
  const { 'docs/STATE.md': text } = FILES
  const CONFIG = 'path: docs/STATE.md\nprofile: freeform\nmax-commits: 25\nmax-days: off\nrules: { dead-link: off }'
  const removing = (repo: Repo, path: string) => (repo.git('rm', '-q', path), repo.commit())

  test.each<[string, (repo: Repo) => Repo | Promise<Repo>]>([
    [
      'a formatter',
      async (repo) => repo.commit().commit({ 'docs/STATE.md': await format(text, { parser: 'markdown' }) }),
    ],
    ['a licence sweep', (repo) => repo.commit().commit({ 'docs/STATE.md': `<!-- MIT -->\n${text}` })],
    ['deleting and restoring', (repo) => removing(repo, 'docs/STATE.md').commit({ 'docs/STATE.md': text })],
  ])('%s', async (_, sweep) => {
    const repo = Repo.with({ ...FILES, '.statefresh.yml': CONFIG }, '2026-07-01').advance(30, () => ({ file: 'code' }))
    repo.git('config', 'blame.ignoreRevsFile', 'missing')
    await sweep(removing(repo, 'src/parse.ts').at('2026-08-01'))

    expect(await check(repo)).toMatchObject({
      commits: 33,
      days: 31,
      rules: ['max-commits', 'dead-path', 'old-blocker'],
    })
    expect((await cli(repo, ['statusline', '--marker'])).stdout).toBe('state ~33 commits back\n')
    expect((await json(repo, ['map'])).regions[0].code_changes_since).toBe(30)
    expect((await json(repo, ['calibrate'])).replays[0].present).toMatchObject({ times_red: 1, days_red: 31 })
  })
})

test('a file restored in the index is not pending, and one that was gone for too long is new', async () => {
  const gone = (commits: number) => {
    const repo = Repo.with({ 'STATE.md': BEFORE, a: '' })
    repo.git('rm', '-q', 'STATE.md')
    repo.commit().advance(commits).write({ 'STATE.md': BEFORE }).git('add', '.')
    return repo
  }
  const figures = [await check(gone(5)), await check(gone(999).commit()), await check(gone(1000).commit())]
  expect(figures.map(({ commits }) => commits)).toEqual([6, 1001, 0])
})

describe("a statement's age", () => {
  const blockers = (...items: string[]) => `## Blockers\n\n${items.map((item) => `- ${item}\n`).join('')}`
  const oldLines = async (repo: Repo) =>
    (await check(repo, ['--profile', 'freeform'])).findings
      .filter(({ rule }) => rule === 'old-blocker')
      .map(({ line }) => line)

  test('follows it within the file, and starts again when it is edited or shortened', async () => {
    const repo = Repo.with({ 'STATE.md': blockers('Keys are late', 'Legal and tax', 'Budget') }, '2026-07-01').at(
      '2026-08-01',
    )
    repo.commit({ 'STATE.md': blockers('Budget approval', 'Legal', 'Keys\n  are late') })
    expect(await oldLines(repo)).toEqual([5])
  })

  test('follows it from another file, but only if it left that one', async () => {
    const repo = Repo.with({ 'STATE.md': '', 'TODO.md': blockers('Keys', 'Legal') }, '2026-07-01').at('2026-08-01')
    repo.commit({ 'STATE.md': blockers('Keys', 'Legal'), 'TODO.md': blockers('Legal') })
    expect(await oldLines(repo)).toEqual([3])
  })

  test('survives a wrap that brings a colon to the start of a line', async () => {
    const text = '## Blockers\n\nWe need one thing from the vendor: the keys.\n'
    const repo = Repo.with({ 'STATE.md': text }, '2026-07-01').at('2026-08-01')
    expect(await oldLines(repo.commit({ 'STATE.md': text.replace(' the vendor', '\nthe vendor') }))).toEqual([3])
  })

  test('is not that of an older one in the same words', async () => {
    const resolved = '## Resolved\n\n- CI is red\n\n'
    const repo = Repo.with({ 'STATE.md': resolved }, '2026-07-01').at('2026-08-01')
    expect(await oldLines(repo.commit({ 'STATE.md': resolved + blockers('CI is red') }))).toEqual([])
  })

  test('follows it into either side of a merge', async () => {
    const repo = Repo.with({ 'STATE.md': blockers('A', 'B', 'C') }, '2026-07-01').branch('topic')
    repo
      .commit({ 'STATE.md': blockers('Keys', 'B', 'C') })
      .checkout('main')
      .at('2026-07-30')
    repo
      .commit({ 'STATE.md': blockers('A', 'B', 'Legal') })
      .at('2026-08-01')
      .merge('topic')
    expect(await oldLines(repo)).toEqual([3, 4])
  })
})

test.each([
  [{ '.statefresh.yml': 'count: first-parent' }, 21],
  [{ '.statefresh.yml': 'scope: api' }, 25],
  [{ '.statefresh.yml': 'path: /STATE.md\noverrides: { "*.md": { scope: api } }' }, 25],
  [{ 'STATE.md': 'Edited' }, 0],
])("with %j the status line's count is check's", async (files, commits) => {
  const repo = Repo.with({ 'STATE.md': BEFORE }).advance(20).branch('topic')
  repo
    .advance(25, () => ({ file: 'api/a' }))
    .checkout('main')
    .merge('topic')
    .write(files)
  expect((await check(repo, ['--base', 'none'])).commits).toBe(commits)
  expect((await cli(repo, ['statusline', '--marker', '--threshold', '0'])).stdout).toBe(
    `state ~${commits} commits back\n`,
  )
})

test('a no-break space is a space, after a bullet too', () => {
  expect(saysTheSame('# State\n\n- Run `a b`\n', '#\u00a0State\n\n-\u00a0Run `a\u00a0b`\n')).toBe(true)
})
