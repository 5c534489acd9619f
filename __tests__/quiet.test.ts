// What a team gets with no set-up.
import { describe, expect, test } from '@jest/globals'
import { onBranch, onPullRequest, runAction } from './helpers/action'
import { check, cli, json } from './helpers/cli'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

const SOURCE = { 'src/cart.js': 'export const cart = 1\n', 'src/tax.js': 'export const tax = 2\n' }
const SUMS = 'Sums are in `src/cart.js`.\n'

function withoutCart(repo: Repo) {
  repo.git('rm', '-q', 'src/cart.js')
  return repo.commit()
}

describe('which files are checked', () => {
  test('all that agents load or are sent to, and nothing that is installed or a record', async () => {
    const loaded = [
      '.cursorrules',
      'HANDOFF.md',
      '.claude/skills/sums/SKILL.md',
      '.claude/commands/count.md',
      '.github/agents/a.agent.md',
      'docs/design.md',
      'docs/linked.md',
    ]
    const left = [
      '.claude/skills/locked/SKILL.md',
      '.claude/skills/licensed/SKILL.md',
      '.claude/commands/gsd/plan.md',
      'CHANGELOG.md',
      'docs/other.md',
      'docs/guides/state.md',
    ]
    const repo = Repo.with({
      ...SOURCE,
      ...Object.fromEntries([...loaded, ...left].map((path) => [path, `# ${path}\n\n${SUMS}`])),
      'CLAUDE.md': 'Read `docs/design.md` and `CHANGELOG.md`. Keep `docs/other.md` short. [More](docs/linked.md).\n',
      'skills-lock.json': '{ "skills": { "locked": {} } }',
      '.claude/skills/licensed/LICENSE.txt': 'MIT',
      '.claude/agents/published.md': '---\nversion: 1.2.0\n---\nRead it.',
    })
    const { findings, exitCode } = await check(withoutCart(repo).advance(200))
    expect([exitCode, findings.map(({ path }) => path)]).toEqual([0, loaded.sort()])
    expect((await check(repo, ['--include', 'docs/other.md', '--exclude', '.*,HANDOFF.md,docs/d*'])).paths).toEqual([
      'CLAUDE.md',
      'docs/linked.md',
      'docs/other.md',
    ])
  })

  test('no guess turns a run red', async () => {
    const repo = Repo.with({
      '.statefresh.yml': 'profile: freeform\n',
      'CLAUDE.md': 'See `docs/state.md` and `docs/git.md`.\n',
      '.planning/AGENTS.md': 'Be brief.\n',
      'docs/state.md': '# State\n\nA widget remembers.\n\n## Next steps\n\nRead on.\n',
      'docs/git.md': 'A conflict:\n\n<<<<<<< ours\n',
      '.claude/commands/odd.md': Buffer.from([0]),
    })
    const report = await check(repo.advance(200))
    expect([report.exitCode, report.findings, new Set(report.files.map(({ profile }) => profile))]).toEqual([
      0,
      [],
      new Set(['instructions']),
    ])
    expect(
      (await check(repo.commit({ '.statefresh.yml': 'overrides: { docs/state.md: { profile: freeform } }' }))).rules,
    ).toEqual(['max-commits'])
  })

  test('a free-form file may be as long as it likes', async () => {
    const repo = Repo.with({
      'STATE.md': '- A shelf is stocked, labelled and counted, and its prices are on the till.\n'.repeat(200),
    })
    expect([(await check(repo)).rules, (await check(repo, ['--max-lines', '150'])).rules]).toEqual([[], ['max-lines']])
  })
})

describe('a shallow clone', () => {
  const origin = () => withoutCart(Repo.with({ ...SOURCE, 'CLAUDE.md': `${SUMS}\n[Gone](gone.md)\n` }))

  test('is checked as far as it can be, and says what was not', async () => {
    const clone = origin().clone('--depth=1')
    expect(await check(clone)).toMatchObject({
      exitCode: 0,
      rules: ['dead-link'],
      file: { incomplete: true },
      notes: [expect.stringContaining('fetch-depth: 0')],
    })
    expect(await check(clone, ['--claims', 'error'])).toMatchObject({ exitCode: 2, verdict: 'unknown' })
    expect((await check(clone, ['--deepen'])).rules).toEqual(['dead-link', 'dead-path'])
  })

  test("that has a pull request's base can blame it", async () => {
    const repo = withoutCart(
      Repo.with({ ...SOURCE, 'CLAUDE.md': SUMS })
        .advance(3)
        .branch('work'),
    ).checkout('main')
    const { exitCode, annotations } = await runAction(onPullRequest(repo, 'work', { depth: 2 }))
    expect([exitCode, annotations]).toMatchObject([0, [{ title: 'statefresh: dead-path' }]])
  })
})

describe('a pull request', () => {
  const project = () =>
    Repo.with({
      ...SOURCE,
      '.statefresh.yml': 'max-days: off',
      '.planning/STATE.md': `# State\n${'\n- More.'.repeat(150)}\n`,
      'CLAUDE.md': `- ${SUMS}- Rates are in \`src/tax.js\`.\n- [Gone](gone.md)\n`,
    })

  test('is not annotated for what was there, though the default branch is', async () => {
    const repo = project().branch('work').commit({ 'a.js': '' }).checkout('main')
    const { annotations, summary } = await runAction(onPullRequest(repo, 'work'))
    expect([annotations, summary]).toEqual([
      [],
      expect.stringContaining('<summary>2 findings not traced to this change'),
    ])
    expect((await runAction(onBranch(repo))).annotations).toHaveLength(2)
  })

  test('hears once of a folder that it moves', async () => {
    const repo = project().branch('work')
    repo.git('mv', 'src', 'lib')
    const { annotations } = await runAction(onPullRequest(repo.commit().checkout('main'), 'work'))
    expect(annotations).toMatchObject([
      { message: expect.stringMatching(/^`src` was moved to `lib`.*`CLAUDE.md:1` and `CLAUDE.md:2`/) },
    ])
  })

  test('has a baseline state on every SARIF result, or on none', async () => {
    const repo = withoutCart(project().branch('work'))
    const states = async (...args: string[]) =>
      JSON.parse(
        (await cli(repo, ['--format', 'sarif', '--base', 'main', '--claims', 'error', ...args])).stdout,
      ).runs[0].results.map(({ baselineState }: Record<string, string>) => baselineState)
    expect([await states('--only-new'), await states()]).toEqual([
      ['new', 'unchanged', 'unchanged'],
      [undefined, undefined, undefined],
    ])
  })
})

test('a report says how little it checked, and points to the audit', async () => {
  const repo = Repo.with({ ...SOURCE, 'CLAUDE.md': `${SUMS}\n${'- Be kind.\n'.repeat(30)}` })
  for (const args of [[], ['--format', 'markdown'], ['brief']]) {
    const { stdout } = await cli(repo, args)
    expect(stdout).toMatch(/No false line was found.*1 of 31 statements checked/)
    expect(stdout).not.toMatch(/\bfresh|Commits/)
    expect(stdout.includes('statefresh fix --agent')).toBe(args[0] !== 'brief')
  }
})

test('init gives a repository with instructions no state file unless asked, and ends with one step', async () => {
  const repo = Repo.with({ 'AGENTS.md': 'Be brief.\n' })
  const { stdout } = await cli(repo, ['init'])
  expect(stdout).toMatch(/^(?:.*\n){1,6}Next: .*\n$/)
  expect(stdout).not.toMatch(/CLAUDE|unknown/)
  expect(repo.git('status', '--porcelain')).not.toContain('STATE')
  expect((await json(repo, ['init', '--path', 'STATE.md'])).files).toContainEqual(
    expect.objectContaining({ path: 'STATE.md', status: 'created' }),
  )
})

test("the brief leaves out bots' commits, and says where GSD work resumes", async () => {
  const repo = Repo.with({
    '.planning/STATE.md': '# State\n\nBusy.\n',
    '.planning/ROADMAP.md': '### Phase 1: Cart\n\n### Phase 2: Checkout\n',
    '.planning/phases/01-cart/01-01-PLAN.md': 'a',
    '.planning/phases/01-cart/01-01-SUMMARY.md': 'a',
    '.planning/phases/02-checkout/.continue-here.md': 'a',
  }).commit({ a: '' }, 'Sell gift cards')
  repo.git('commit', '--allow-empty', '-m', 'Release', '--author', 'release-please[bot] <a@example.com>')
  const { stdout } = await cli(repo, ['brief', '--max-commits', '1'])
  expect(stdout).toMatch(/next phase to work on is 2 \(`Checkout`\)[^]*02-checkout\/\.continue-here\.md[^]*gift cards/)
  expect(stdout).not.toContain('Release')
})

test.each(['last Tuesday', 'Tuesday', 'two weeks ago', 'earlier this week'])(
  'a date given as "%s" is unreadable',
  async (date) => {
    expect((await check(Repo.with({ 'STATE.md': state({ date }) }))).rules).toContain('unreadable-date')
  },
)
