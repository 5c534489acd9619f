// The stop hook narrows the check to what the work may have broken. That must not change what is called introduced.
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { rmSync } from 'node:fs'
import { check } from '../src/check/check'
import { RULES } from '../src/rules/registry'
import { fuzzing } from './helpers/fuzz'
import { cleanEnv, NOW, Repo } from './helpers/repo'

const GUIDE = `# Shop

- Totals are in \`src/cart/sum.js\`, and rates in \`src/tax.js\`.
- Coupons are in \`src/cart/coupon.js\`.
- Call \`addToCart\` with \`retries = 5\`.
- Run \`npm run lint\`, and \`npm run deploy\`.
- See [the steps](docs/setup.md#steps).
- Use \`--dry-run-all\` first.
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
  'add a line': write('CLAUDE.md', `${GUIDE}- Edit \`src/tax.js\` with care.\n`),
}

function take(repo: Repo, step: string) {
  STEPS[step]!(repo)
  return repo
}

async function findingsIn({ root }: Repo, since: string, isNarrowed: boolean) {
  const invocation = { directory: root, env: cleanEnv, now: new Date(NOW), given: {}, rules: RULES }
  return (await check(invocation, { since: [since], isNarrowed })).report.findings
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
