// Each way in which work can make a line false, from the start hook to the stop hook, against a whole `check`.
import { expect, test } from '@jest/globals'
import { rmSync } from 'node:fs'
import type { Finding } from '../src/report/report'
import { holds, none, record, same, some, wrong } from './helpers/audit'
import { cli, json } from './helpers/cli'
import { atPosition, GSD_STATE, gsdProject, plans } from './helpers/gsd'
import { Repo } from './helpers/repo'

/** The new text of each file, or null to delete it. */
type Change = Record<string, string | null>

function apply(repo: Repo, change: Change) {
  for (const [path, text] of Object.entries(change)) {
    if (text === null) rmSync(repo.path(path), { recursive: true })
    else repo.write({ [path]: text })
  }
  return repo
}

/** The rules whose findings the change introduces. The hook must quote just their lines. */
async function rulesBrokenBy(repo: Repo, change: Change) {
  const hook = async (name: string) =>
    (await cli(repo, ['brief', '--hook', name], { input: '{"session_id":"s"}' })).stdout
  await hook('session-start')
  apply(repo, change)
  const quoted = new Set((await hook('stop')).match(/\w+\.md:\d+/g))
  const introduced = ((await json(repo, ['check'])).findings as Finding[]).filter((finding) => finding.introduced)
  expect(quoted).toEqual(new Set(introduced.map(({ path, line }) => `${path?.replace(/.*\//, '')}:${line}`)))
  return [...new Set(introduced.map(({ rule }) => rule))]
}

const manifest = (contents: object) => ({ 'package.json': JSON.stringify(contents) })
const lines = (count: number) => 'step()\n'.repeat(count)
const SKILL = '.claude/skills/ship/SKILL.md'

// The rule, the line, and then each state of the repository. The last one is the agent's work.
test.each<[string, string, ...Change[]]>([
  ['dead-link', 'See [the steps](docs/setup.md).', { 'docs/setup.md': '# Steps\n' }, { 'docs/setup.md': null }],
  ['dead-link', 'See [the steps](setup.md#steps).', { 'setup.md': '# Steps\n' }, { 'setup.md': '# Start\n' }],
  ['dead-link', 'See [the steps](../setup.md).', {}, { 'setup.md': '# Steps\n' }],
  ['dead-path', 'Sums are in `src/cart/`.', { 'src/cart/sum.js': 'a' }, { 'src/cart': null }],
  ['dead-path', 'Sums are in `cart/sum.js`.', { 'src/cart/sum.js': 'a' }, { 'src/cart/sum.js': null }],
  ['dead-path', 'Rates are in `src/tax.js`.', { 'src/tax.js': 'a' }, { 'src/tax.js': null, 'src/Tax.js': 'a' }],
  ['dead-path', 'Tests match `test/*.js`.', { 'test/sum.js': 'a' }, { 'test/sum.js': null }],
  ['dead-path', 'Rates are at `src/tax.js:9`.', { 'src/tax.js': lines(9) }, { 'src/tax.js': lines(2) }],
  [
    'dead-path',
    '`addTax` is at `src/tax.js:1`.',
    { 'src/tax.js': 'addTax\n' },
    { 'src/tax.js': `${lines(50)}addTax\n` },
  ],
  ['dead-script', 'Run `npm run lint`.', manifest({ scripts: { lint: 'x' } }), manifest({})],
  ['dead-script', 'Run `make lint`.', { Makefile: 'include a.mk\n', 'a.mk': 'lint:\n' }, { 'a.mk': 'all:\n' }],
  ['dead-script', 'Run `just lint`.', { justfile: 'lint:\n' }, { justfile: 'all:\n' }],
  ['dead-script', 'Run `nox -s lint`.', { 'noxfile.py': 'def lint(session):\n' }, { 'noxfile.py': '' }],
  ['dead-script', 'Run `mise run lint`.', { 'mise-tasks/lint': 'x' }, { 'mise-tasks/lint': null }],
  ['dead-script', 'Run `yarn install`.', { 'yarn.lock': 'a' }, { 'yarn.lock': null }, { 'bun.lock': 'b' }],
  ['dead-script', 'Run `/ship` to release.', { [SKILL]: 'Release.\n' }, { [SKILL]: null }],
  [
    'dead-script',
    'Run `shop sync`.',
    { ...manifest({ bin: { shop: 'a.js' } }), 'a.js': "command('sync')" },
    { 'a.js': '' },
  ],
  [
    'dead-symbol',
    'Call `addTax`.',
    { 'a.js': 'function addTax() {}', 'b.js': 'addTax()' },
    { 'a.js': null },
    { 'b.js': '' },
  ],
  [
    'dead-symbol',
    'Call `addTax`.',
    { 'a.js': 'function addTax() {}' },
    { 'a.js': null, 'a.txt': 'function addTax() {}' },
  ],
  [
    'dead-symbol',
    'Call `add_tax`.',
    { 'a.py': 'def add_tax():', 'add_tax.py': '' },
    { 'a.py': '' },
    { 'add_tax.py': null },
  ],
  ['dead-symbol', 'Set `SHOP_MODE`.', { 'a.js': 'env.SHOP_MODE', 'b.js': "'SHOP_'" }, { 'a.js': '' }, { 'b.js': '' }],
  ['dead-symbol', 'We use `left-pad`.', manifest({ dependencies: { 'left-pad': '1.0.0' } }), manifest({})],
  ['dead-symbol', 'Run `uv sync --extra docs`.', { 'pyproject.toml': '\ndocs = []\n' }, { 'pyproject.toml': '' }],
  ['dead-symbol', 'Use `--dry-run` first.', { 'a.js': "option('--dry-run')" }, { 'a.js': '' }],
  ['outdated-figure', 'We use Node 18.', { '.nvmrc': '18\n' }, { '.nvmrc': '20\n' }],
  [
    'outdated-figure',
    'We use Node 18.',
    { '.nvmrc': '18\n', 'web/.nvmrc': '18\n' },
    { '.nvmrc': '20\n' },
    { 'web/.nvmrc': '20\n' },
  ],
  ['outdated-figure', 'The default is `retries = 5`.', { 'a.js': 'retries = 5\n' }, { 'a.js': 'retries = 9\n' }],
  ['outdated-figure', '`src/pages/` has 2 files.', { 'src/pages/a': '', 'src/pages/b': '' }, { 'src/pages/c': '' }],
  ['outdated-figure', '`src/tax.js` has 20 lines.', { 'src/tax.js': lines(20) }, { 'src/tax.js': lines(30) }],
  ['already-done', '`src/pay.js` does not exist yet.', {}, { 'src/pay.js': 'a' }],
  ['already-done', '[ ] Add `npm run lint`.', manifest({}), manifest({ scripts: { lint: 'x' } })],
  ['already-done', 'There are no tests yet.', {}, { 'tests/sum.js': 'a' }],
  // In these the thing went earlier, and the work takes away the reason to leave the line alone.
  [
    'dead-path',
    'Sums are in `cart/sum.js`.',
    { 'cart/sum.js': 'a' },
    { cart: null, 'src/cart/sum.js': 'a' },
    { src: null },
  ],
  [
    'dead-path',
    'See `doc/routes.md`.',
    { 'doc/routes.md': 'a', Makefile: 'all:\n\tnode r.js > doc/routes.md\n' },
    { doc: null },
    { Makefile: '' },
  ],
  [
    'dead-script',
    'Run `npm run lint`.',
    manifest({ scripts: { lint: 'x' } }),
    { ...manifest({}), 'web/package.json': '{"scripts":{"lint":"x"}}' },
    { web: null },
  ],
])('%s: %s', async (rule, line, first, ...later) => {
  const repo = apply(Repo.init(), { 'CLAUDE.md': `- ${line}\n`, ...first }).commit()
  for (const change of later.slice(0, -1)) apply(repo, change).commit()
  expect(await rulesBrokenBy(repo, later.at(-1)!)).toEqual([rule])
})

test.each<[string, object, Change]>([
  ['a text that goes', some('src/**', 'new PgStore'), { 'src/auth.js': '' }],
  ['a text that comes', none('**', 'Redis[A-Z]'), { 'lib/store.js': 'new RedisStore()' }],
  ['a further match', same('src/*.js', 'new \\w+'), { 'src/pay.js': 'new Card()' }],
  ['a file that comes', none('**/*.sql'), { 'db/init.sql': '' }],
  ['a file that goes', same('src/**'), { 'src/tax.js': null }],
  ['a search that loses its files', none('src/tax.js', 'round'), { 'src/tax.js': null }],
])('evidence-changed: %s', async (_, probe, change) => {
  const repo = Repo.with({ 'CLAUDE.md': '- Sessions last.\n', 'src/auth.js': 'new PgStore()', 'src/tax.js': 'a' })
  await record(repo, [holds(1, probe)])
  expect(await rulesBrokenBy(repo.commit(), change)).toEqual(['evidence-changed'])
})

test('audit-false: the evidence against a line comes back', async () => {
  const repo = Repo.with({ 'CLAUDE.md': '- Sessions are kept in Redis.\n', 'src/auth.js': 'new PgStore()' })
  await record(repo, [wrong(1)])
  repo.commit().commit({ 'src/auth.js': '' })
  expect(await rulesBrokenBy(repo, { 'src/auth.js': 'new PgStore()' })).toEqual(['audit-false'])
})

test('a plan changes under a GSD state file', async () => {
  const repo = gsdProject(atPosition('1 of 3 (Core)', '1 of 2'), plans(1, 2, 0))
  repo.commit({ [GSD_STATE]: repo.read(GSD_STATE).replace('completed: [N]', 'completed: 0') })
  expect(await rulesBrokenBy(repo, plans(1, 3, 1))).toEqual(
    expect.arrayContaining(['position-mismatch', 'progress-mismatch']),
  )
})
