// Each line that ends in ` !` is made false by the change. The others only look as if they were.
import { expect, test } from '@jest/globals'
import { check, cli } from './helpers/cli'
import { plans } from './helpers/gsd'
import { Repo } from './helpers/repo'
import { marked } from './helpers/state'

type Files = Record<string, string>

const python = (floor: string, extra: string, ...names: string[]) => ({
  'pyproject.toml': `[project]\nscripts = { shop = "cli:main" }\nrequires-python = ">=${floor}"\ndependencies = ${JSON.stringify(names)}\n[project.optional-dependencies]\n${extra} = ["x"]\n`,
})
const crates = (...names: string[]) => Object.fromEntries(names.map((name) => [`crates/${name}/Cargo.toml`, '']))
const skill = (name: string) => ({ [`.claude/skills/${name}/SKILL.md`]: 'Go step by step.' })

test.each<[string, string, Files, Files]>([
  [
    'a value changed',
    `- The server listens on port 4310. !
- Open http://localhost:4310. !
- Line length: 88 !
- Uploads are capped by \`MAX_ROWS = 2500\`. !
- \`MAX_ROWS\` defaults to 2500. !
- The default is \`model = "small"\`. !
- Pass \`MAX_ROWS=2500\` to go faster.
- \`RETRIES\` is 12.
- The preview listens on port 4900.
- [x] Moved to port 4310.
- \`TAX_RATE = 0.5\`
- Then comes step 12.`,
    {
      'a.ts':
        'server: { port: 4310 },\npreview: { port: 4900 },\nconst MAX_ROWS: number = 2_500\nRETRIES = 12\nmodel = "small"\nstep = 12\nTAX_RATE = 0.5',
      'ruff.toml': 'line-length = 88',
    },
    {
      'a.ts':
        'server: { port: 4720 },\npreview: { port: 4900 },\nconst MAX_ROWS: number = 800\nRETRIES = DOZEN\nmodel = "large"\nstep = 13\nTAX_RATE = 0.50',
      'ruff.toml': 'line-length = 100',
    },
  ],
  [
    'a floor rose',
    '- It needs Python 3.9+. !\n- Go version: 1.21 !\n- It needs Go 1.21 or later. !\n- It needs Node 18 or later.\n- Go 1.21 added slices.\n- If you see Go 1.21, rebuild.\n- We take Go 1.21 for this example.',
    { ...python('3.9', 'pdf'), 'go.mod': 'go 1.21\n', '.nvmrc': '18' },
    { ...python('3.12', 'pdf'), 'go.mod': 'go 1.24\n', '.nvmrc': '22' },
  ],
  [
    'a name went',
    `- Linting uses \`flake8\`. !
- Dates use \`arrow\`.
- Do not use \`flake8\`.
- Install it with \`pip install shop[pdf]\`. !
- Run \`shop --skip-labels\`. !
- Run \`shop --only-stock\`.
- Run \`gh issue list --skip-labels\`.
- Run \`yarn --frozen-lockfile\`.
- Run \`/deploy-check\` first. !
- Run \`/compact\` often.

\`\`\`sh
cat > sample <<EOF
./ci.sh
EOF
./ci.sh !
\`\`\``,
    {
      ...python('3.9', 'pdf', 'flake8', 'arrow'),
      ...skill('deploy-check'),
      'cli.py': 'add_argument("--skip-labels")\nadd_argument("--only-stock")',
      'ci.sh': 'yarn --frozen-lockfile',
    },
    { ...python('3.9', 'print', 'ruff'), ...skill('preflight'), 'cli.py': 'import arrow\ndef main(only_stock): pass' },
  ],
  [
    'a count, a line number and an absence',
    `- The workspace has 3 crates. !
- These 3 crates share a logger.
- \`sumBasket()\` is at \`a.ts:2\`. !
- \`openBasket()\` is at \`a.ts:1\`.
- There are no tests yet. !
- The parser has no tests yet.
- The cart is \`app/[...slug]/page.tsx\`. !
- [ ] Add an \`npm run lint\` script. !
- [ ] Speed up \`npm run lint\`.`,
    {
      ...crates('a', 'b', 'c'),
      'a.ts': 'openBasket()\nsumBasket()',
      'package.json': '{}',
      'app/[...slug]/page.tsx': '',
    },
    {
      ...crates('a', 'b', 'c', 'd'),
      'a.ts': `openBasket()${'\n'.repeat(90)}sumBasket()`,
      'a.test.ts': '',
      'package.json': '{ "scripts": { "lint": "eslint" } }',
    },
  ],
])('%s', async (_, guide, before, after) => {
  const { text, lines } = marked(guide)
  const repo = Repo.with({ 'CLAUDE.md': text, ...before })
  expect((await check(repo)).findings).toEqual([])

  repo.git('rm', '-q', ...Object.keys(before).map((path) => `:(literal)${path}`))
  const { findings } = await check(repo.commit(after))
  expect([...new Set(findings.map(({ line = 0 }) => line))].sort((left, right) => left - right)).toEqual(lines)
})

test('a sentence that calls a merged pull request open', async () => {
  const { text, lines } = marked(`# State

PR #41 is still open. !

Refunds are built, and the pull request (#41) is open for review. !

We have an open pull request, #41, for refunds. !

The refund work sits in #41, which has not been merged yet. !

PR #41 was open for a week.

PR #41 lets a customer open a refund.`)
  const repo = Repo.with({ 'STATE.md': text }).commit({}, 'Add refunds (#41)')
  expect((await check(repo)).findings.map(({ line }) => line)).toEqual(lines)
})

test('a plan position in a finished phase, and a phase total that counts the backlog', async () => {
  const repo = Repo.with({
    '.planning/ROADMAP.md': '### Phase 1: Cart\n\n### Phase 2: Checkout\n\n## Backlog\n\n### Phase 999.1: Gift cards\n',
    '.planning/STATE.md': '---\nprogress:\n  total_phases: 3\n---\n\n## Current Position\n\nPhase: 1\nPlan: 1 of 2\n',
    ...plans(1, 2, 2),
  })
  expect((await check(repo)).findings.map(({ rule, line }) => `${rule}:${line}`)).toEqual([
    'position-mismatch:9',
    'progress-mismatch:3',
  ])
})

test("a phase total in the body that is higher than the roadmap's", async () => {
  const files = (total: number) => ({
    '.planning/ROADMAP.md': '### Phase 1: Cart\n\n### Phase 2: Checkout\n\n## Backlog\n\n### Phase 999.1: Gift cards\n',
    '.planning/STATE.md': `## Current Position\n\nPhase: 1 of ${total} (Cart)\n`,
    ...plans(1, 2, 0),
  })
  expect([(await check(Repo.with(files(2)))).rules, (await check(Repo.with(files(3)))).rules]).toEqual([
    [],
    ['position-mismatch'],
  ])
})

test("a package's own file is not judged by the package beside it", async () => {
  const own = (name: string) => ({
    [`packages/${name}/AGENTS.md`]: '- It starts in `lib/main.js`.\n- Start it with `npm run serve`.\n',
    [`packages/${name}/package.json`]: '{ "scripts": { "serve": "node ." } }',
    [`packages/${name}/lib/main.js`]: name,
  })
  const repo = Repo.with({ ...own('template-engine'), ...own('b') })
  repo.git('mv', 'packages/template-engine/lib/main.js', 'packages/template-engine/lib/x.js')
  repo
    .commit({ 'packages/template-engine/package.json': '{}' })
    .git('mv', 'packages/b/lib/main.js', 'packages/b/lib/y.js')
  const { findings } = await check(repo.commit())
  expect(findings.filter(({ path }) => path?.includes('engine'))).toMatchObject([
    { line: 1, message: expect.stringContaining('engine/lib/x.js') },
    { line: 2, rule: 'dead-script' },
  ])
})

test('a file that moves is not blamed for a link that was dead already', async () => {
  const guide = (link: string) =>
    `# Guide\n\nBe brief, and be kind.\n\nRun the tests before you push.\n\nSee [the notes](${link}).\n`
  const repo = Repo.with({ 'CLAUDE.md': guide('docs/gone.md') }).branch('work')
  repo.git('rm', '-q', 'CLAUDE.md')
  repo.commit({ '.claude/CLAUDE.md': guide('../docs/gone.md') })
  const { findings } = await check(repo, ['--base', 'main'])
  expect(findings.map(({ rule, introduced = false }) => [rule, introduced])).toEqual([['dead-link', false]])
})

test('a script is found above a folder that has lost its manifest, as npm finds it and make does not', async () => {
  const [scripts, targets] = ['{ "scripts": { "lint": "eslint" } }', 'deploy:\n\ttrue\n']
  const guide = '- Run `cd api && npm run lint`.\n- Run `cd api && make deploy`.\n'
  const repo = Repo.with({ 'CLAUDE.md': guide, 'api/a.js': '', 'api/package.json': scripts, 'api/Makefile': targets })
  repo.git('mv', 'api/package.json', 'api/Makefile', '.')
  expect((await check(repo.commit())).findings.map(({ line }) => line)).toEqual([2])
})

test.each([
  '',
  ' \n\t\n',
  '<!-- Fill this in. -->\n',
  '# State\n',
  'State\n===\n\n<!-- Soon. -->\n\n## Next\n\n-\n\n---\n',
])('a state file that holds only %j is not fresh, even with a stamp', async (text) => {
  const repo = Repo.with({ 'STATE.md': text, 'CLAUDE.md': text })
  const empty = { verdict: 'nonconformant', findings: [{ rule: 'required-section', path: 'STATE.md' }] }
  expect(await check(repo)).toMatchObject(empty)
  await cli(repo, ['touch', '--stamp'])
  expect(await check(repo)).toMatchObject(empty)
  expect(await check(repo.commit())).toMatchObject(empty)
})

test.each(['# State\n\n## Next: tile the roof\n', '# State\n\n**All done.**\n', '---\nfocus: roof\n---\n'])(
  'a state file that holds %j is not empty',
  async (text) => expect((await check(Repo.with({ 'STATE.md': text }))).rules).toEqual([]),
)

test('a state file that is cut down to its title is told how to get its text back', async () => {
  const repo = Repo.with({ 'STATE.md': '# State\n\nWe are tiling the roof.\n' }).commit({ 'STATE.md': '# State\n' })
  expect((await check(repo)).finding('required-section').help).toContain('git restore')
})

test('an emptied GSD state file does not pass', async () => {
  const repo = Repo.with({ '.planning/STATE.md': '## Current Position\n\nPhase: 1\n' })
  expect((await check(repo.commit({ '.planning/STATE.md': '' }))).rules).toContain('required-section')
})
