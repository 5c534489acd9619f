import { describe, expect, test } from '@jest/globals'
import { symlinkSync } from 'node:fs'
import { check, cli, posixTest } from './helpers/cli'
import { Repo } from './helpers/repo'

const pages = (paths: string[]) => Object.fromEntries(paths.map((path) => [path, `# About ${path}\n`]))
const linksTo = (paths: string[]) => paths.map((path) => `- Read [this](${path}).\n`).join('')
const asPullRequest = (repo: Repo, ...args: string[]) => check(repo, ['--base', 'main', '--only-new', ...args])

describe('discovery', () => {
  test("finds other agents' folders, plugins, and a skill's own pages", async () => {
    const loaded = [
      ...['.devin/rules/a.md', '.roo/rules-code/a.md', '.agents/workflows/a.md', '.opencode/skill/a/SKILL.md'],
      ...['skills/a/SKILL.md', 'commands/a.md', 'extras/till/agents/a.md', '.kiro/skills/a/references/api.md'],
    ]
    const repo = Repo.with({
      ...pages([...loaded, 'src/commands/help.md', 'docs/api.md', '.kiro/skills/a/references/unlinked.md']),
      '.claude-plugin/plugin.json': '{}',
      '.claude-plugin/marketplace.json': '{ "plugins": [{ "source": "./extras/till" }] }',
      '.kiro/skills/a/SKILL.md': `---\nversion: 2.0.0\n---\n${linksTo(['references/api.md', '/docs/api.md'])}`,
    })
    expect((await check(repo)).paths).toEqual([...loaded, '.kiro/skills/a/SKILL.md'].sort())
  })

  test("finds the paths that a plugin's manifest declares", async () => {
    const declared = ['kit/crew/clerk.md', 'kit/know/a/SKILL.md', 'kit/run/ship.md']
    const repo = Repo.with({
      ...pages([...declared, 'kit/run/other.md', 'kit/know/a/notes.md', 'crew/clerk.md']),
      'kit/.claude-plugin/plugin.json': '{ "commands": ["./run/ship.md"], "agents": "./crew/", "skills": ["./know"] }',
    })
    expect((await check(repo)).paths).toEqual(declared)
  })

  test('checks how-tos and features, and gives the reason for each file that it leaves out', async () => {
    const linked = ['docs/release-process.md', 'docs/release-notes.md', 'archive/release.md']
    const repo = Repo.with({
      ...pages([
        ...linked,
        'docs/tax.md',
        'lib/backups/AGENTS.md',
        'backups/AGENTS.md',
        'a/b/c/STATE.md',
        'docs/state.md',
      ]),
      'CLAUDE.md': `${linksTo(linked)}- Read [the rates][tax].\n\n[tax]: docs/tax.md\n`,
      'lib/backups/nightly.rb': 'puts 1',
      '.claude/skills/pdf/SKILL.md': '---\nversion: 1.0.0\nauthor: Another shop\n---\nFill in forms.',
    })
    const { paths, left_out, notes } = await check(repo)
    expect(paths).toEqual(['CLAUDE.md', 'docs/release-process.md', 'docs/tax.md', 'lib/backups/AGENTS.md'])
    expect(left_out).toEqual([
      { path: '.claude/skills/pdf/SKILL.md', reason: expect.stringContaining('installed') },
      { path: 'a/b/c/STATE.md', reason: expect.stringContaining('deep') },
      { path: 'archive/release.md', reason: expect.stringContaining('archive') },
      { path: 'backups/AGENTS.md', reason: expect.stringContaining('archive') },
      { path: 'docs/release-notes.md', reason: expect.stringContaining('record') },
      { path: 'docs/state.md', reason: 'does not read like a state file' },
    ])
    expect(notes).toEqual([expect.stringMatching(/^Left out 6 files: .* and 3 more\./)])
    expect((await cli(repo, ['check', '--left-out'])).stdout).toContain('  docs/state.md: does not read like')
    expect((await check(repo, ['--include', 'docs', '--exclude', '.claude,a*,backups'])).left_out).toBeUndefined()
  })
})

describe('an instruction file that is a symlink', () => {
  function linked(target: string, files: Record<string, string>) {
    const repo = Repo.with(files)
    symlinkSync(target, repo.path('GEMINI.md'))
    return repo.commit().branch('topic')
  }

  posixTest('fails the change that takes its target away, and no later one', async () => {
    const repo = linked('docs/guide.md', { 'docs/guide.md': 'Be brief.' })
    repo.git('mv', 'docs', 'manual')
    const finding = { rule: 'dead-link', path: 'GEMINI.md', severity: 'error' }
    expect(await asPullRequest(repo.commit(), '--claims', 'error')).toMatchObject({ exitCode: 1, findings: [finding] })
    repo.git('branch', '-f', 'main')
    expect(await asPullRequest(repo.advance(1), '--claims', 'error')).toMatchObject({
      exitCode: 0,
      findings: [{ ...finding, inherited: true, unrelated: true }],
    })
  })

  posixTest('is reported where it leads to itself', async () => {
    expect((await check(linked('GEMINI.md', { a: '' }))).rules).toEqual(['dead-link'])
  })

  posixTest.each(['../mine.md', 'mine.md'])('is left out where %s may be on another machine', async (target) => {
    const report = await check(linked(target, { '.gitignore': 'mine.md' }))
    expect(report).toMatchObject({ findings: [], left_out: [{ path: 'GEMINI.md' }] })
  })
})

describe("an agent's folder that is a symlink", () => {
  function linked() {
    const repo = Repo.with({
      'team/tax.md': 'Rates are in `lib/tax.js`.',
      'lib/tax.js': 'a',
      '.claude/settings.json': '{}',
    })
    symlinkSync('../team', repo.path('.claude/rules'))
    return repo.commit().branch('topic')
  }

  posixTest('has the files behind it checked under their real paths', async () => {
    const repo = linked()
    repo.git('rm', '-q', 'lib/tax.js')
    const { findings } = await asPullRequest(repo.commit())
    expect(findings).toMatchObject([{ rule: 'dead-path', path: 'team/tax.md', introduced: true }])
  })

  posixTest('fails the change that takes its target away, and `explain` shows it', async () => {
    const repo = linked()
    repo.git('mv', 'team', 'crew')
    expect(await asPullRequest(repo.commit(), '--claims', 'error')).toMatchObject({
      exitCode: 1,
      findings: [{ rule: 'dead-link', path: '.claude/rules' }],
    })
    expect((await cli(repo, ['explain'])).stdout).toContain('`.claude/rules` is a symlink to `team`')
  })
})

describe('copies-differ', () => {
  const guide = (rules: number) => Array.from({ length: rules }, (_, index) => `- Rule ${index}\n`).join('')
  function keptIdentical(versions: number) {
    const repo = Repo.with({ a: '' })
    for (let left = versions; left > 0; left--)
      repo.commit({ 'CLAUDE.md': guide(9 - left), 'GEMINI.md': guide(9 - left) })
    return repo.branch('topic')
  }

  test('tells the change that edits one copy and no later one, and `fix` edits neither', async () => {
    const repo = keptIdentical(3).commit({ 'GEMINI.md': guide(9) })
    const { findings } = await asPullRequest(repo)
    expect(findings).toMatchObject([{ rule: 'copies-differ', path: 'GEMINI.md' }])
    expect(findings[0].unrelated).toBeUndefined()
    await cli(repo, ['fix'])
    expect([repo.read('CLAUDE.md'), repo.read('GEMINI.md')]).toEqual([guide(8), guide(9)])
    repo.git('branch', '-f', 'main')
    expect((await asPullRequest(repo.commit({ 'GEMINI.md': guide(10) }))).findings).toMatchObject([{ unrelated: true }])
  })

  test.each<[string, number, Record<string, string>]>([
    ['were identical only briefly', 2, { 'GEMINI.md': guide(9) }],
    ['were both edited', 3, { 'GEMINI.md': guide(9), 'CLAUDE.md': guide(10) }],
    ['became a file and its import', 3, { 'CLAUDE.md': '@GEMINI.md\n' }],
  ])('is silent on files that %s', async (_, versions, edit) => {
    expect((await check(keptIdentical(versions).commit(edit))).rules).toEqual([])
  })
})

describe('truncated', () => {
  // Lines of 1 KiB, in half as many characters.
  const kib = (count: number) => `${'é'.repeat(511)}.\n`.repeat(count)
  const codex = { '.codex/config.toml': '' }
  const cuts = async (files: Record<string, string>) =>
    (await check(Repo.with({ ...codex, ...files }))).findings.map(({ path, line }) => `${path}:${line}`)

  test('sums the files from the root down, and names the line at which the limit falls', async () => {
    expect(await cuts({ 'AGENTS.md': kib(20), 'a/AGENTS.md': kib(12), 'b/c/AGENTS.md': kib(13) })).toEqual([
      'b/c/AGENTS.md:13',
    ])
    expect(await cuts({ 'AGENTS.md': kib(33), 'a/AGENTS.md': kib(1) })).toEqual(['AGENTS.md:33'])
    expect(await cuts({ 'AGENTS.md': kib(33), 'AGENTS.override.md': kib(1) })).toEqual([])
  })

  const limit = (count: number) => `project_doc_max_bytes = ${count * 1024}\n`

  test('takes the limit from the nearest config that sets it', async () => {
    const files = { 'a/AGENTS.md': kib(40), 'a/b/AGENTS.md': kib(1), 'c/AGENTS.md': kib(40) }
    expect(await cuts({ ...files, 'a/.codex/config.toml': limit(64), 'a/b/.codex/config.toml': '' })).toEqual([
      'c/AGENTS.md:33',
    ])
    const lowered = Repo.with({ ...files, '.codex/config.toml': limit(64), 'c/.codex/config.toml': limit(8) })
    expect((await check(lowered)).findings).toMatchObject([
      { path: 'c/AGENTS.md', line: 9, help: expect.stringContaining('`c/.codex/config.toml`') },
    ])
  })

  test.each([
    [`[tui]\n${limit(64)}`, ['AGENTS.md:33']],
    [`[tui]\n${limit(1)}`, ['AGENTS.md:33']],
    [`notes = '''\n${limit(64)}'''\n`, ['AGENTS.md:33']],
    ['"project_doc_max_bytes" = 0x1_0000\n', []],
  ])('reads only the top-level key of %j', async (config, expected) => {
    expect(await cuts({ 'AGENTS.md': kib(40), '.codex/config.toml': config })).toEqual(expected)
  })

  test.each([
    ['AGENTS.md', 'web', ['truncated']],
    ['api/AGENTS.md', 'web', []],
    ['AGENTS.md', 'examples/demo', []],
  ])('a cut in %s, with Codex set up only in %s, gives %j', async (path, folder, rules) => {
    expect((await check(Repo.with({ [path]: kib(33), [`${folder}/.codex/config.toml`]: '' }))).rules).toEqual(rules)
  })

  test('is only a note where nothing shows that the team uses Codex, unless the rule is set', async () => {
    const repo = Repo.with({ 'AGENTS.md': kib(33) })
    const atLevel = (level: string) => check(repo.write({ '.statefresh.yml': `rules: { truncated: ${level} }` }))
    expect(await check(repo)).toMatchObject({ rules: [], notes: [expect.stringContaining('`AGENTS.md:33`')] })
    expect((await atLevel('warning')).rules).toEqual(['truncated'])
    const { rules, notes = [] } = await atLevel('off')
    expect([rules, notes.filter((note) => note.includes('Codex'))]).toEqual([[], []])
  })

  test('tells the change that crosses the limit, even from another file, and no later one', async () => {
    const repo = Repo.with({ ...codex, 'AGENTS.md': kib(1), 'a/AGENTS.md': kib(30) }).branch('topic')
    const { findings } = await asPullRequest(repo.commit({ 'AGENTS.md': kib(3) }))
    expect(findings.map(({ rule, unrelated }) => [rule, unrelated])).toEqual([['truncated', undefined]])
    repo.git('branch', '-f', 'main')
    expect((await asPullRequest(repo.commit({ 'AGENTS.md': kib(4) }))).findings).toMatchObject([{ unrelated: true }])
  })
})
