import { describe, expect, test } from '@jest/globals'
import { symlinkSync } from 'node:fs'
import { check, cli, posixTest } from './helpers/cli'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

const detect = (repo: Repo, ...args: string[]) => check(repo, ['--detect', ...args])
const found = async (repo: Repo) => (await detect(repo)).files.map(({ path, profile }) => `${path} ${profile}`)

test('finds state and instruction files, and fits each a profile', async () => {
  const repo = Repo.with({
    'STATE.md': state(),
    'memory-bank/activeContext.md': '# Now',
    'docs/STATE.md': '# State management\n\nWe use Redux.',
    'templates/STATE.md': '# Yours',
    'templates/AGENTS.md': '# Yours',
    'CLAUDE.md': '@AGENTS.md\n@STATE.md\n\n`@docs/quoted.md`',
    'AGENTS.md': 'See @docs/style.md.',
    'GEMINI.md': 'See @docs/style.md.',
    'docs/style.md': '@deeper.md',
    'docs/deeper.md': '@style.md and back',
    'docs/quoted.md': 'Quoted',
    'api/AGENTS.md': 'See @docs/style.md.',
    '.cursor/rules/web/a.mdc': 'Web',
    '.github/instructions/go.instructions.md': 'Go',
  })
  expect(await found(repo)).toEqual([
    'STATE.md standard',
    'memory-bank/activeContext.md freeform',
    ...[
      '.cursor/rules/web/a.mdc',
      '.github/instructions/go.instructions.md',
      'AGENTS.md',
      'CLAUDE.md',
      'api/AGENTS.md',
      'docs/deeper.md',
      'docs/style.md',
    ].map((path) => `${path} instructions`),
  ])
  expect((await check(repo, ['--no-detect'])).paths).toEqual(['STATE.md'])
})

describe('outside the default places', () => {
  const DATED = 'Last updated: 2026-07-30\n\n'

  test.each([
    ['docs/STATE.md', '# Cart state\n\n## Columns\n\nOne row for each item.', 'instructions'],
    ['docs/STATE.md', `# Cart state\n\n${DATED}## Columns\n\n## Next steps`, 'instructions'],
    ['docs/STATE.md', '# Doors\n\n## Current state\n\nOpen or shut.', 'instructions'],
    ['docs/SESSION_STATE.md', '# Cookies\n\nOne for each visitor.', 'instructions'],
    ['docs/state.md', `# Parcel state\n\n${DATED}## Queued\n\n## In progress\n\n## Known issues`, 'instructions'],
    ['docs/STATE.md', `# Cluster state\n\n${DATED}- [ ] Drain the node`, 'instructions'],
    ['.claude/commands/state.md', `# Report\n\n${DATED}## Blockers`, 'instructions'],
    ['docs/STATE.md', '# Shop state\n\n## Current focus\n\n## Blockers', 'freeform'],
    ['docs/STATE.md', '# Estado del proyecto\n\nActualizado: 2026-07-30\n\n## Caja', 'freeform'],
    ['a/b/c/STATE.md', '# Doors\n\nOpen or shut.', 'instructions'],
    ['docs/state.md', `# Shop\n\n${DATED}## Blockers`, 'freeform'],
    ['docs/STATE.md', '# Shop\n\n## Where we are\n\n- [ ] Refunds', 'freeform'],
    ['docs/STATE.md', `# Laden\n\n${DATED}## Kasse (2026-07-30)\n\n## Lager (2026-07-02)`, 'freeform'],
    ['memory-bank/activeContext.md', '# Laden\n\nDie Kasse läuft.', 'freeform'],
    ['app/.planning/STATE.md', 'Phase: 1', 'gsd'],
  ])('a linked %s that says %j has the profile %s', async (path, text, profile) => {
    const repo = Repo.with({ [path]: text, 'CLAUDE.md': `Read [this](${path}).` })
    expect(await found(repo)).toContain(`${path} ${profile}`)
  })

  test("a GSD project is found at any depth, but not among the tests' data", async () => {
    const repo = Repo.with({ 'sites/shop/.planning/STATE.md': 'Phase: 1', 'tests/shop/.planning/STATE.md': 'Phase: 1' })
    expect(await found(repo)).toEqual(['sites/shop/.planning/STATE.md gsd'])
  })

  test('a file that does not read like a state file can be named as one', async () => {
    const repo = Repo.with({ 'docs/STATE.md': '# Shop\n\nWe are tiling.\n', 'CLAUDE.md': 'Guide' }, '2026-01-01').at(
      '2026-08-01',
    )
    expect(await found(repo)).toEqual(['CLAUDE.md instructions'])
    repo.commit({ '.statefresh.yml': 'include: docs/STATE.md\noverrides:\n  docs/STATE.md: { profile: freeform }' })
    expect(await detect(repo)).toMatchObject({ paths: ['CLAUDE.md', 'docs/STATE.md'], rules: ['max-days'] })
  })
})

posixTest('reports a symlink under the name of its target', async () => {
  const repo = Repo.with({ 'GEMINI.md': 'Guide' })
  symlinkSync('GEMINI.md', repo.path('AGENTS.md'))
  expect(await found(repo.commit())).toEqual(['GEMINI.md instructions'])
})

test('an instruction file has no limit or header until one is set for it', async () => {
  const files = { 'CLAUDE.md': 'Last updated: soon\n\n@AGENTS.md', 'AGENTS.md': '- Rule\n'.repeat(200) }
  const repo = Repo.with(files, '2025-01-01').at('2026-08-01').advance(3)
  expect(await detect(repo, '--max-commits', '1')).toMatchObject({ verdict: 'fresh', rules: [] })
  expect((await detect(repo, 'CLAUDE.md', '--max-commits', '1')).rules).toEqual(['max-commits'])
  repo.commit({ '.statefresh.yml': 'overrides:\n  AGENTS.md:\n    max-lines: 100' })
  expect(await detect(repo)).toMatchObject({ verdict: 'nonconformant', rules: ['max-lines'] })
})

test('a gutted file keeps the standard profile', async () => {
  const repo = Repo.with({ 'STATE.md': state() }).commit({ 'STATE.md': 'Fine.' }).commit({ 'STATE.md': 'All fine.' })
  expect((await detect(repo)).rules).toContain('required-section')
})

test.each(['Read STATE.md.', 'Read `notes/STATE.md`.'])('an ignored state file gets a note: %s', async (pointer) => {
  const repo = Repo.with({ '.gitignore': 'STATE.md', 'CLAUDE.md': pointer })
  const noted = { verdict: 'fresh', notes: [expect.stringContaining('ignored by git')] }
  expect(await detect(repo)).toMatchObject(noted)
  expect(await detect(repo.write({ [pointer.includes('/') ? 'notes/STATE.md' : 'STATE.md']: 'Mine' }))).toMatchObject(
    noted,
  )
  expect((await check(repo, ['--no-detect'])).verdict).toBe('unknown')
})

test('it is on unless turned off, and says when it finds nothing', async () => {
  const instructed = Repo.with({ 'api/AGENTS.md': 'Hi', 'CLAUDE.md': 'Hi' })
  expect([(await check(instructed)).paths, (await check(instructed, ['--no-detect'])).paths]).toEqual([
    ['CLAUDE.md', 'api/AGENTS.md'],
    [],
  ])
  expect((await check(Repo.with({ a: '' }), ['--detect'])).notes).toEqual([
    expect.stringContaining('no instruction file'),
  ])
  expect((await cli(Repo.with({ 'STATE.md': 'Mine' }), ['--no-detect'])).stdout).toContain('`profile: freeform`')
})

test('`claims` sets every claim rule, and `rules` beats it', async () => {
  const repo = Repo.with({ 'CLAUDE.md': '[Guide](gone.md)' })
  expect(await detect(repo)).toMatchObject({ verdict: 'fresh', rules: ['dead-link'] })
  expect((await detect(repo, '--claims', 'error')).verdict).toBe('nonconformant')
  expect((await detect(repo, '--claims', 'off')).rules).toEqual([])
  repo.commit({ '.statefresh.yml': 'claims: error\nrules: { dead-link: warning }' })
  expect(await detect(repo)).toMatchObject({ verdict: 'fresh', rules: ['dead-link'] })
})

test('a write keeps to the detected profile', async () => {
  const repo = Repo.with({
    'docs/STATE.md': '# Project state\n\n## Blockers\n',
    'CLAUDE.md': 'Guide',
    '.statefresh.yml': 'detect: true',
  })
  await cli(repo, ['touch', '--stamp'])
  expect(repo.read('docs/STATE.md')).toMatch(/^---\nstate_head: \S+\n---\n+# Project state\n\n## Blockers\n$/)
})
