// The stop hook narrows the check to what the work may have broken. That must not change what is called introduced.
import { describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { rmSync } from 'node:fs'
import { check, type Occasion } from '../src/check/check'
import { RULES } from '../src/rules/registry'
import { holds, none, record, same, some } from './helpers/audit'
import { fuzzing } from './helpers/fuzz'
import { cleanEnv, NOW, Repo } from './helpers/repo'

const GUIDE = `# Shop

- Totals are in \`src/cart/sum.js\`, and rates in \`src/tax.js\`.
- Coupons are in \`src/cart/coupon.js\`.
- Call \`addToCart\`. The default is \`retries = 5\`.
- Run \`npm run lint\`, and \`npm run deploy\`.
- See [the steps](docs/setup.md#steps).
- Use \`--dry-run-all\` first.
- Tests match \`test/*.js\`, and need \`left-pad\`.
- Sums are never rounded.
`
const scripts = (...names: string[]) =>
  JSON.stringify({ scripts: Object.fromEntries(names.map((name) => [name, 'x'])) })
const START = {
  'CLAUDE.md': GUIDE,
  'src/cart/sum.js': 'export function addToCart() {}\n',
  'src/tax.js': 'const retries = 5\n',
  'src/cli.js': "program.option('--dry-run-all')\n",
  'docs/setup.md': '# Steps\n',
  'package.json': scripts('lint'),
  'test/sum.js': '',
  'test/package.json': '{ "dependencies": { "left-pad": "1.0.0" } }',
}

const write = (path: string, text: string) => (repo: Repo) => repo.write({ [path]: text })
const remove = (path: string) => (repo: Repo) => rmSync(repo.path(path), { recursive: true, force: true })
const STEPS: Record<string, (repo: Repo) => unknown> = {
  'delete a file': remove('src/tax.js'),
  'move a folder': (repo) => remove('src/cart')(repo.write({ 'src/basket/sum.js': START['src/cart/sum.js'] })),
  'add a named file': write('src/cart/coupon.js', 'export const coupon = 1\n'),
  'delete it again': remove('src/cart/coupon.js'),
  'rename a function': write('src/cart/sum.js', 'export function addToBasket() {}\n'),
  'change a value': write('src/tax.js', 'const retries = 9\n'),
  'swap the scripts': write('package.json', scripts('deploy')),
  'drop the scripts': write('package.json', scripts()),
  'rename a heading': write('docs/setup.md', '# Start\n'),
  'undeclare a flag': write('src/cli.js', 'if (dryRunAll) stop()\n'),
  'drop the flag': write('src/cli.js', 'stop()\n'),
  'empty a glob': remove('test/sum.js'),
  'drop a dependency': write('test/package.json', '{}'),
  'round in a new file': write('src/pay.js', 'Math.round(total)\n'),
  'add an option': write('src/cli.js', "program.option('--dry-run-all').option('--quiet')\n"),
  'ignore a file': write('.gitignore', 'tax.js\n'),
  'add a line': write('CLAUDE.md', `${GUIDE}- Edit \`src/tax.js\` with care.\n`),
}

function take(repo: Repo, step: string) {
  STEPS[step]!(repo)
  return repo
}

function checkIn({ root }: Repo, occasion: Occasion) {
  return check({ directory: root, env: cleanEnv, now: new Date(NOW), given: {}, rules: RULES }, occasion)
}

async function findingsIn(repo: Repo, since: string, isNarrowed: boolean) {
  return (await checkIn(repo, { since: [since], isNarrowed })).report.findings
}

async function introducedIn(repo: Repo, since: string, isNarrowed: boolean) {
  return (await findingsIn(repo, since, isNarrowed)).filter(({ introduced }) => introduced)
}

test('it introduces the same findings as the whole check, whatever came before the work', async () => {
  const step = fc.constantFrom(...Object.keys(STEPS))
  const steps = (minLength: number) => fc.array(step, { minLength, maxLength: 2 })
  await fc.assert(
    fc.asyncProperty(steps(0), steps(0), step, async (before, committed, last) => {
      const repo = Repo.with(START)
      const since = before.reduce((_, each) => take(repo, each).commit(), repo).head
      for (const each of committed) take(repo, each).commit()
      take(repo, last)
      expect(await introducedIn(repo, since, true)).toEqual(await introducedIn(repo, since, false))
    }),
    fuzzing(12),
  )
})

test.each([
  ['a file that it added and deleted', [], ['add a named file', 'delete it again'], 4],
  ['the folder of a file that was never there', [], ['move a folder'], 4],
  ['the last use of a flag that had lost its declaration', ['undeclare a flag'], ['drop the flag'], 8],
])('it sees what the work did to %s', async (_, before, work, line) => {
  const repo = Repo.with(START)
  const since = before.reduce((_, each) => take(repo, each).commit(), repo).head
  for (const each of work) take(repo, each).commit()
  expect((await introducedIn(repo, since, true)).map((finding) => finding.line)).toContain(line)
})

test('it does not judge a line that was false before the work', async () => {
  const repo = take(Repo.with(START), 'delete a file').commit()
  take(repo, 'drop the scripts')
  const linesIn = async (isNarrowed: boolean) => (await findingsIn(repo, repo.head, isNarrowed)).map(({ line }) => line)
  expect([await linesIn(true), await linesIn(false)]).toEqual([[6], [6, 3]])
})

test('it judges a missing file once the work removes the command that wrote it', async () => {
  const repo = Repo.with({
    'CLAUDE.md': '# Shop\n\n- See `doc/routes.md`.\n',
    'doc/routes.md': '# Routes\n',
    'doc/intro.md': '# Intro\n',
    Makefile: 'routes:\n\tnode routes.js > doc/routes.md\n',
  })
  remove('doc/routes.md')(repo)
  const since = repo.commit().head
  expect(await findingsIn(repo, since, false)).toEqual([])
  repo.write({ Makefile: 'routes:\n' })
  const findings = await findingsIn(repo, since, false)
  expect([findings.length, await findingsIn(repo, since, true)]).toEqual([1, findings])
})

describe('after a check that noted what the claims read', () => {
  async function noted(repo = Repo.with(START)) {
    await checkIn(repo, { notesReads: true })
    return { repo, since: repo.head }
  }

  async function audited() {
    const repo = Repo.with(START)
    await record(repo, [holds(8, same('src/**', '--[a-z-]+')), holds(10, none('src/**', 'round'), some('src/tax.js'))])
    return repo.commit()
  }

  async function filesLoaded(repo: Repo, since: string) {
    return (await checkIn(repo, { since: [since], isNarrowed: true })).report.files.map(({ path }) => path)
  }

  test('it introduces the same findings as the whole check, whatever was uncommitted then', async () => {
    const step = fc.constantFrom(...Object.keys(STEPS))
    const steps = fc.array(step, { maxLength: 1 })
    await fc.assert(
      fc.asyncProperty(steps, steps, steps, step, async (before, uncommitted, committed, last) => {
        const repo = await audited()
        for (const each of before) take(repo, each).commit()
        const { since } = await noted(uncommitted.reduce(take, repo))
        for (const each of committed) take(repo, each).commit()
        take(repo, last)
        expect(await introducedIn(repo, since, true)).toEqual(await introducedIn(repo, since, false))
      }),
      fuzzing(6),
    )
  })

  test('it sees each kind of break', async () => {
    const { repo, since } = await noted(await audited())
    const lines = {
      'delete a file': 3,
      'rename a function': 5,
      'change a value': 5,
      'drop the scripts': 6,
      'rename a heading': 7,
      'add an option': 8,
      'empty a glob': 9,
      'drop a dependency': 9,
      'round in a new file': 10,
    }
    for (const [step, line] of Object.entries(lines)) {
      const introduced = await introducedIn(take(repo, step), since, true)
      expect([step, introduced[0]?.line]).toEqual([step, line])
      repo.git('stash', '--quiet', '--include-untracked')
    }
  })

  test('it passes over a file until the work touches what that read', async () => {
    const { repo, since } = await noted()
    repo.commit({ 'src/cart/sum.js': 'export function addToCart(item) {}\n', 'src/pay.js': 'addToCart()\n' })
    expect(await filesLoaded(repo, since)).toEqual([])
    expect(await filesLoaded(take(repo, 'change a value'), since)).toEqual(['CLAUDE.md'])
  })

  test('it sees a file that the work added and deleted', async () => {
    const { repo, since } = await noted()
    take(take(repo, 'add a named file').commit(), 'delete it again')
    expect((await introducedIn(repo, since, true)).map(({ line }) => line)).toEqual([4])
  })

  test('it does not trust what was read while an uncommitted file hid another', async () => {
    const repo = Repo.with({ ...START, 'CLAUDE.md': '- Rates are in `src/tax`.\n' }).write({ 'src/tax.ts': '' })
    const { since } = await noted(repo)
    remove('src/tax.ts')(take(repo, 'delete a file'))
    expect((await introducedIn(repo, since, true)).map(({ line }) => line)).toEqual([1])
  })
})
