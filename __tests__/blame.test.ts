import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { rmSync } from 'node:fs'
import { check, json } from './helpers/cli'
import { GSD_STATE, gsdProject, plans } from './helpers/gsd'
import { Repo } from './helpers/repo'

type Files = Record<string, string | undefined>

function change(repo: Repo, files: Files, commits = true) {
  for (const [path, text] of Object.entries(files)) {
    if (text === undefined) rmSync(repo.path(path), { force: true })
    else repo.write({ [path]: text })
  }
  return commits ? repo.commit() : repo
}

/** Each thing that a line may name: the line, the file that makes it true, and that file when it does not. */
const THINGS = [
  ['`src/cart.js`', 'src/cart.js', 'cart', undefined],
  ['`db/seeds/`', 'db/seeds/a.sql', 'rows', undefined],
  ['`TaxTable`', 'src/tax.js', 'class TaxTable {}', 'class Other {}'],
  ['`npm run seed`', 'package.json', '{"scripts":{"seed":"x"}}', '{}'],
  ['[notes](docs/a.md)', 'docs/a.md', '# A', undefined],
  ['[rules](docs/b.md#rules)', 'docs/b.md', '# Rules', '# Laws'],
  ['Node 20', '.nvmrc', '20', '22'],
] as const
const WORDINGS = ['Look at', 'Teh team relies on', 'The team\n  relies on']

test('`introduced` is the difference between two whole runs', async () => {
  const step = fc.record({
    thing: fc.nat(THINGS.length - 1),
    does: fc.constantFrom('code', 'code', 'line', 'reword', 'rename'),
  })
  const steps = fc.array(step, { minLength: 2, maxLength: 5 })
  const seen = { introduced: 0, older: 0 }

  await fc.assert(
    fc.asyncProperty(steps, steps, async (onMain, onBranch) => {
      const lines = THINGS.map((_, index) => ({ isTrue: index % 4 !== 3, isSaid: index !== 1, wording: 0 }))
      let guide = 'CLAUDE.md'
      const files = () => ({
        'CLAUDE.md': undefined,
        'AGENTS.md': undefined,
        [guide]: THINGS.flatMap(([name], index) =>
          lines[index].isSaid ? [`- ${WORDINGS[lines[index].wording % 3]} ${name}.\n`] : [],
        ).join(''),
        ...Object.fromEntries(THINGS.map(([, path, yes, no], index) => [path, lines[index].isTrue ? yes : no])),
      })
      const repo = change(Repo.init(), files())
      const take = ({ thing, does }: (typeof onMain)[number]) => {
        if (does === 'code') lines[thing].isTrue = !lines[thing].isTrue
        if (does === 'line') lines[thing].isSaid = !lines[thing].isSaid
        if (does === 'reword') lines[thing].wording++
        if (does === 'rename') guide = guide === 'CLAUDE.md' ? 'AGENTS.md' : 'CLAUDE.md'
        change(repo, files())
      }
      const thingIn = ({ text }: { text?: string }) => THINGS.findIndex(([name]) => text?.includes(name))

      onMain.forEach(take)
      const before = (await check(repo, ['--detect'])).findings.map(thingIn)
      repo.branch('work')
      onBranch.forEach(take)
      const after = (await check(repo, ['--detect', '--base', 'none'])).findings.map(thingIn)
      const { findings } = await check(repo, ['--detect', '--base', 'main'])

      expect(findings.map(thingIn).sort()).toEqual(after.sort())
      for (const finding of findings) {
        expect(finding.introduced ?? false).toBe(!before.includes(thingIn(finding)))
        seen[finding.introduced ? 'introduced' : 'older']++
      }
    }),
    { seed: 25, numRuns: 20 },
  )
  expect(Math.min(seen.introduced, seen.older)).toBeGreaterThan(3)
}, 120_000)

describe.each(THINGS.slice(0, 4))('%s', (name, path, yes, no) => {
  const guide = (words = 'Teh team relies on') => ({ 'CLAUDE.md': `# Guide\n\n- ${words} ${name}.\n` })
  const linesFalse = async (repo: Repo, file = 'CLAUDE.md') =>
    (await check(repo, [file, '--detect'])).findings.map(({ line }) => line)

  test('stays false through a rewording and a copy', async () => {
    const repo = change(change(Repo.with({ ...guide(), [path]: yes }), { [path]: no }), guide('Look at'))
    expect(await linesFalse(repo)).toEqual([3])
    expect(await linesFalse(repo.commit({ 'AGENTS.md': repo.read('CLAUDE.md') }), 'AGENTS.md')).toEqual([3])
  })

  test('is false where the line came before its code, and the commit that last broke it is named', async () => {
    const repo = change(Repo.init(), { ...guide(), [path]: no }).advance(2)
    expect(await linesFalse(repo)).toEqual([])
    for (const text of [yes, no, yes, no]) change(repo, { [path]: text })
    const broke = repo.head
    expect((await check(repo.advance(2), ['--detect'])).findings).toMatchObject([{ evidence: [{ commit: broke }, {}] }])
  })
})

test('under only-new, a rewrap and a move to another file inherit what was false', async () => {
  const line = 'Labels are in `src/labels.js`, and need a look.\n'
  const repo = change(Repo.with({ 'CLAUDE.md': line, 'src/labels.js': 'a' }), { 'src/labels.js': undefined })
  repo.branch('work').commit({ 'CLAUDE.md': 'Be brief.\n', 'AGENTS.md': line.replace(', ', ',\n') })
  expect(await check(repo, ['--detect', '--claims', 'error', '--only-new', '--base', 'main'])).toMatchObject({
    exitCode: 0,
    findings: [{ path: 'AGENTS.md', inherited: true }],
  })
})

test('a wrong GSD counter is blamed on the change that makes it wrong, and on no later one', async () => {
  const repo = gsdProject('---\nprogress:\n  total_plans: 3\n  completed_plans: 0\n---\n', plans(1, 3, 0))
  const blamed = async () => (await check(repo, ['--base', 'main'])).finding('progress-mismatch').introduced
  repo.branch('work').commit(plans(1, 3, 3))
  expect(await blamed()).toBe(true)
  repo.checkout('main').merge('work').branch('more').commit({ '.planning/phases/01-work/01-RESEARCH.md': '' })
  expect(await blamed()).toBeUndefined()
})

describe('what cannot be told', () => {
  const guide = { 'CLAUDE.md': 'Sums go through `BasketTotals`.\n', 'cart.cs': 'class BasketTotals {}' }
  const statusAfter = async (repo: Repo) => (await json(repo, ['explain'])).files[0].lines[0].status

  test.each([
    ['holds', 'a file in UTF-16', Buffer.from('\ufeffclass BasketTotals {}', 'utf16le')],
    ['holds', 'a large file', `${'x\n'.repeat(2_000_000)}class BasketTotals {}`],
    ['false', 'a binary file', Buffer.from('\0\0BasketTotals\0')],
  ])('a name is %s where only %s has it', async (status, _, content) => {
    expect(await statusAfter(Repo.with(guide).commit({ 'cart.cs': '', totals: content }))).toBe(status)
  })

  test('a name that may live on in a submodule is only a suspect', async () => {
    const repo = Repo.with(guide).commit({ 'cart.cs': '' })
    repo.git('update-index', '--add', '--cacheinfo', `160000,${repo.head},lib`)
    repo.git('commit', '-m', 'Add a library')
    expect(await statusAfter(repo)).toBe('suspect')
  })

  test('a blobless clone says that it is incomplete, and still blames the change at hand', async () => {
    const clone = Repo.with(guide).advance(3).clone('--filter=blob:none')
    clone.branch('work').commit({ 'cart.cs': '', 'CLAUDE.md': `${guide['CLAUDE.md']}\nAnd \`NeverThere\`.\n` })
    expect(await check(clone, ['--detect', '--base', 'main'])).toMatchObject({
      file: { incomplete: true },
      findings: [{ line: 1, introduced: true }],
    })
  })

  test.each(['', '# State\n\n<!-- Nothing -->\n'])('a GSD file that holds only %j does not pass', async (text) => {
    expect((await check(gsdProject('Phase: 1\n').commit({ [GSD_STATE]: text }))).verdict).toBe('nonconformant')
  })
})

test.each([
  [105, []],
  [106, ['outdated-figure']],
])('a file of 100 lines that grows to %i', async (lines, rules) => {
  const repo = Repo.with({ 'CLAUDE.md': '`big.ts` (100 lines)', 'big.ts': 'a\n'.repeat(100) })
  expect((await check(repo.commit({ 'big.ts': 'a\n'.repeat(lines) }), ['--detect'])).rules).toEqual(rules)
})

test.each([
  ['2026-07-30', []],
  ['2026-08-01', ['already-merged']],
])('a line written on a branch on 31 July, about work that the base merged on %s', async (day, rules) => {
  const repo = Repo.with({ a: '' }, '2026-07-29')
    .branch('work')
    .at('2026-07-31')
    .commit({ 'CLAUDE.md': '#7 is in review.' })
  repo.checkout('main').at(day).commit({}, 'Tax (#7)').checkout('work')
  expect((await check(repo, ['--detect', '--base', 'main'])).rules).toEqual(rules)
})
