import { describe, expect, test } from '@jest/globals'
import { check } from './helpers/cli'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

const text = state({ date: '2026-07-20', focus: 'See http://example.com and `src/old_a.ts`, then bill' })
const stale = () =>
  Repo.with({ 'STATE.md': text, 'src/old_a.ts': 'a', 'src/b.ts': 'b' }, '2026-07-20').at('2026-08-01').advance(150)

test('a pointer file that cannot be read is unknown, and one that was deleted is not', async () => {
  const repo = Repo.with({ 'STATE.md': state(), 'CLAUDE.md': Buffer.from([0]) })
  expect(await check(repo)).toMatchObject({ exitCode: 2, findings: [{ rule: 'unreadable-file', path: 'CLAUDE.md' }] })
  repo.git('rm', '-q', 'CLAUDE.md')
  repo.git('reset', '-q')
  expect((await check(repo)).exitCode).toBe(0)
})

test.each(['--assume-unchanged', '--skip-worktree'])('an edit hidden by %s is not pending', async (flag) => {
  const repo = stale()
  repo.git('update-index', flag, 'STATE.md')
  expect(await check(repo.write({ 'STATE.md': state() }))).toMatchObject({
    commits: 150,
    rules: ['max-commits'],
    notes: [expect.stringContaining('hides from git')],
  })
})

test.each<[string, (repo: Repo) => unknown]>([
  ['a replacement', (repo) => repo.git('replace', '--graft', 'HEAD~1')],
  ['a graft', (repo) => repo.write({ '.git/info/grafts': `${repo.git('rev-parse', 'HEAD~1')}\n` })],
])('%s does not shorten the history', async (_, rewrite) => {
  const repo = stale()
  rewrite(repo)
  expect([repo.git('rev-list', '--count', 'HEAD'), (await check(repo)).commits]).toEqual(['2', 150])
})

test('a move into Git LFS, or back, is unknown until the next edit', async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize ${text.length}\n`
  const repo = stale().commit({ 'STATE.md': pointer })
  const unknown = { verdict: 'unknown', findings: [{ message: expect.stringContaining('LFS') }] }
  expect(await check(repo, ['--profile', 'freeform'])).toMatchObject(unknown)
  expect(await check(repo.commit({ 'STATE.md': text }))).toMatchObject(unknown)
  expect((await check(repo.commit({ 'STATE.md': state() }))).verdict).toBe('fresh')
})

describe('prose-unchanged', () => {
  const bumped = text.replace('07-20', '08-01')

  test.each([
    ['a colon', 'then bill', 'then: bill', true],
    ['letter case', 'then bill', 'Then Bill', true],
    ['https', 'http:', 'https:', true],
    ['a heading', '# State', '# Our state', true],
    ['a path that followed its rename', 'src/old_a.ts', 'lib/new_a.ts', true],
    ['a word', 'bill', 'refund', false],
    ['a tick', '- Invoices', '- [x] Invoices', false],
  ])('after %s', async (_, old, next, fires) => {
    const repo = stale()
    repo.write({ 'lib/new_a.ts': 'a' }).git('rm', '-q', 'src/old_a.ts')
    repo.commit().write({ 'STATE.md': bumped.replace(old, next) })
    const [pending, committed] = [await check(repo), await check(repo.commit())]
    expect([pending, committed].map(({ rules }) => rules.includes('prose-unchanged'))).toEqual([fires, fires])
  })

  test('is silent after a path was swapped for another, while the old one exists', async () => {
    expect((await check(stale().commit({ 'STATE.md': bumped.replace('old_a.ts', 'b.ts') }))).rules).toEqual([])
  })

  test('goes by days too', async () => {
    const repo = Repo.with({ 'STATE.md': state({ date: '2026-06-01' }) }, '2026-06-01').at('2026-08-01')
    expect((await check(repo.commit({ 'STATE.md': state() }))).findings).toMatchObject([
      { rule: 'prose-unchanged', message: expect.stringMatching(/61 days .*the limit is 30/) },
    ])
  })

  test('sees an old edit that was merged today, under count: first-parent', async () => {
    const repo = Repo.with({ 'STATE.md': 'Old' }, '2026-06-01').branch('topic').at('2026-06-02')
    repo
      .commit({ 'STATE.md': state({ date: '2026-06-02' }) })
      .checkout('main')
      .at('2026-08-01')
      .merge('topic')
    expect(await check(repo, ['--count', 'first-parent'])).toMatchObject({ days: 0, rules: ['prose-unchanged'] })
  })
})

test.each([
  ['in a default place', { 'STATE.md': state() }, ['rm', 'STATE.md'], 'STATE.md'],
  [
    'with its pointer',
    { 'docs/STATE.md': state(), 'CLAUDE.md': 'See `docs/STATE.md`' },
    ['rm', 'docs/STATE.md', 'CLAUDE.md'],
    'docs/STATE.md',
  ],
  [
    'with its setting',
    { 'now.md': state(), '.statefresh.yml': 'path: now.md' },
    ['rm', 'now.md', '.statefresh.yml'],
    'now.md',
  ],
  ['by a move out of sight', { 'STATE.md': state() }, ['mv', 'STATE.md', 'NOTES.md'], 'STATE.md'],
  [
    'by a move that is still checked',
    { 'STATE.md': state(), '.planning/a': '' },
    ['mv', 'STATE.md', '.planning'],
    undefined,
  ],
  ['that was never checked', { 'docs/STATE.md': '# Redux' }, ['rm', 'docs/STATE.md'], undefined],
])('removing a state file %s', async (_, files, command, path) => {
  const repo = Repo.with(files).branch('topic')
  repo.git(...command)
  const findings = path ? [{ rule: 'state-file-removed', severity: 'warning', path }] : []
  expect(await check(repo.commit(), ['--base', 'main'])).toMatchObject({ exitCode: 0, findings })
})

test("GSD's readable date does not hide its unreadable one", async () => {
  const repo = Repo.with({ '.planning/STATE.md': '---\nlast_updated: 2026-13-01\n---\nLast activity: 2026-08-01\n' })
  expect((await check(repo)).findings).toMatchObject([{ rule: 'unreadable-date', line: 2 }])
})

test('a checkout behind its fetched upstream says so, if the copy there is newer', async () => {
  const origin = Repo.with({ 'STATE.md': state() })
  const repo = origin.clone()
  const notesAfter = async (next: string) => (
    origin.commit({ 'STATE.md': next }),
    repo.git('fetch'),
    (await check(repo)).notes
  )
  expect(await notesAfter(`${state()}\n\n`)).toBeUndefined()
  expect(await notesAfter(state({ focus: 'Tax.' }))).toEqual([expect.stringContaining('`origin/main` has a newer')])
})

test('a pointer file that is an LFS stub is unreadable', async () => {
  const stub = 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 12\n'
  expect((await check(Repo.with({ 'CLAUDE.md': stub, 'docs/STATE.md': 'Old' }))).verdict).toBe('unknown')
})

test('a change that deletes the file and turns its guard off is noted', async () => {
  const repo = Repo.with({ 'STATE.md': 'Old', '.statefresh.yml': 'rules: { state-file-removed: error }' }).branch(
    'topic',
  )
  repo.git('rm', '-q', 'STATE.md')
  const { notes } = await check(repo.commit({ '.statefresh.yml': 'rules: { state-file-removed: off }' }), [
    '--base',
    'main',
  ])
  expect(notes).toContainEqual(expect.stringContaining('`state-file-removed` is lowered to off'))
})
