import { expect, test } from '@jest/globals'
import { rmSync, symlinkSync } from 'node:fs'
import { check, posixTest } from './helpers/cli'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

const fresh = () => Repo.with({ 'STATE.md': state() })
const bare = () => Repo.with({ README: 'Hello' })

const cases: [rule: string, when: string, make: () => Repo, args?: string[]][] = [
  [
    'shallow-clone',
    'even the last change is within the depth',
    () => bare().advance(5).commit({ 'STATE.md': state() }).clone('--depth=3'),
  ],
  ['untracked', 'the file was never added', () => bare().write({ 'STATE.md': state() })],
  [
    'untracked',
    'the file is ignored',
    () => Repo.with({ '.gitignore': 'STATE.md', 'STATE.md': state() }),
    ['STATE.md'],
  ],
  ['unreadable-date', 'it is impossible', () => Repo.with({ 'STATE.md': state({ date: '2026-02-30' }) })],
  ['unreadable-date', 'it is a placeholder', () => Repo.with({ 'STATE.md': state({ date: 'YYYY-MM-DD' }) })],
  [
    'dangling-pointer',
    'agents are sent to nothing',
    () => Repo.with({ 'CLAUDE.md': 'Read STATE.md first.' }),
    ['--exclude', 'CLAUDE.md'],
  ],
  ['dangling-pointer', 'the named default place is empty', () => Repo.with({ 'AGENTS.md': '@STATE.md' }), ['STATE.md']],
  ['no-such-file', 'a path matches nothing', fresh, ['docs/*.md']],
  ['no-such-file', 'a path is outside', fresh, ['../STATE.md']],
  ['unreadable-file', 'the file is binary', () => Repo.with({ 'STATE.md': Buffer.from([0x89, 0x50, 0, 1]) })],
  ['no-repository', 'there is no git folder', () => new Repo().write({ 'STATE.md': state() })],
  ['no-repository', 'there is no such folder', fresh, ['-C', 'nowhere']],
  ['unknown-base', 'the ref does not exist', fresh, ['--base', 'nope']],
  [
    'clock-skew',
    'the change is two days ahead',
    () => Repo.with({ 'STATE.md': state({ date: '2026-08-03' }) }, '2026-08-03'),
  ],
  [
    'sub-repos',
    'GSD lists some',
    () =>
      Repo.with({
        '.planning/STATE.md': '# S\n\nWe are tiling.',
        '.planning/config.json': '{"planning":{"sub_repos":["api"]}}',
      }),
  ],
  ['invalid-settings', 'the scope matches nothing', fresh, ['--scope', 'nope']],
  ['invalid-settings', 'a limit is no number', fresh, ['--max-days', '-1']],
]

test.each(cases.map(([rule, when, make, args = []]) => ({ rule, when, make, args })))(
  '$rule where $when',
  async ({ rule, make, args }) => {
    const result = await check(make(), ['--warn-only', ...args])
    expect(result).toMatchObject({ exitCode: 2, verdict: 'unknown', rules: [rule] })
    expect(result.findings[0]).toMatchObject({ severity: 'error', help: expect.stringMatching(/\w+ \w+/) })
    expect(result.files.filter((file) => file.verdict !== 'unknown')).toEqual([])
  },
)

test('a shallow clone gets its shape findings, the lines to paste, and no figures', async () => {
  const result = await check(
    Repo.with({ 'STATE.md': state({ rows: 8 }) })
      .advance(3)
      .clone('--depth=1'),
  )
  expect(result.rules).toEqual(['shallow-clone', 'max-shipped'])
  expect(result.findings[0].help).toContain('- uses: actions/checkout@v7\n  with:\n    fetch-depth: 0')
  expect(Object.keys(result.file.measurements)).toEqual(['shipped', 'lines', 'bytes'])
})

test('a file too large to parse gets its size findings', async () => {
  const result = await check(Repo.with({ 'STATE.md': 'word\n'.repeat(500_000) }), ['--profile', 'standard'])
  expect(result).toMatchObject({ exitCode: 2, rules: ['unreadable-file', 'max-lines', 'max-bytes'] })
})

test('a tracked file that is gone from the disk is not absent', async () => {
  const repo = fresh()
  rmSync(repo.path('STATE.md'))
  expect(await check(repo)).toMatchObject({ exitCode: 2, rules: ['unreadable-file'] })
})

test('a base with no common history is unknown', async () => {
  const repo = fresh()
  repo.git('checkout', '-q', '--orphan', 'pages')
  expect((await check(repo.commit({}, 'Start again'), ['--base', 'main'])).rules).toEqual(['unknown-base'])
})

test('an unreadable date is a warning where no header is needed, and a shape error if raised', async () => {
  const repo = Repo.with({ 'STATE.md': state({ date: '03/04/2026' }) })
  expect(await check(repo, ['--profile', 'freeform'])).toMatchObject({
    exitCode: 0,
    findings: [{ severity: 'warning' }],
  })
  repo.write({ '.statefresh.yml': 'profile: freeform\nrules:\n  unreadable-date: error' })
  expect(await check(repo)).toMatchObject({ exitCode: 1, verdict: 'nonconformant' })
})

posixTest('a symlink that leaves the repository is not read', async () => {
  const repo = bare()
  symlinkSync(fresh().path('STATE.md'), repo.path('STATE.md'))
  expect(await check(repo.commit())).toMatchObject({
    exitCode: 2,
    rules: ['unreadable-file'],
    file: { measurements: {} },
  })
})
