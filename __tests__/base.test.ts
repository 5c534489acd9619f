import { describe, expect, test } from '@jest/globals'
import { check } from './helpers/cli'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

const old = () =>
  Repo.with({ 'STATE.md': state({ date: '2026-07-20' }) }, '2026-07-20')
    .advance(150)
    .at('2026-08-01')
const rewritten = { 'STATE.md': state({ focus: 'Tax.' }) }

describe('a pending change', () => {
  test('in the work tree makes both figures 0, and has no last change', async () => {
    const result = await check(old().write(rewritten))
    expect(result).toMatchObject({ exitCode: 0, commits: 0, days: 0, file: { pending: true } })
    expect(result.file).not.toHaveProperty('last_change')
  })

  test('may be in the index alone', async () => {
    const repo = old()
    const before = repo.read('STATE.md')
    repo.write(rewritten).git('add', '.')
    expect((await check(repo.write({ 'STATE.md': before }))).file.pending).toBe(true)
  })

  test('counts as made now, so the header has to move with it', async () => {
    const repo = old().write({ 'STATE.md': state({ date: '2026-07-20', focus: 'Tax.' }) })
    expect((await check(repo)).rules).toEqual(['last-updated-mismatch'])
  })

  test('is not whitespace, a staged rename, or what a filter does to the disk', async () => {
    const repo = old()
    expect((await check(repo.write({ 'STATE.md': `${repo.read('STATE.md')}\n\n` }))).commits).toBe(150)
    repo.git('mv', 'STATE.md', 'NOTES.md')
    expect((await check(repo, ['NOTES.md'])).commits).toBe(150)

    const filtered = Repo.with({ '.gitattributes': '* ident\n', 'STATE.md': state({ extra: '$Id$' }) })
      .advance(3)
      .clone()
    expect(filtered.read('STATE.md')).toContain('$Id: ')
    expect(await check(filtered)).toMatchObject({ commits: 3, file: { pending: false } })
  })

  test('may be the first file of a repository without commits', async () => {
    const repo = Repo.init().write(rewritten)
    repo.git('add', '.')
    expect(await check(repo)).toMatchObject({ exitCode: 0, file: { pending: true } })
  })
})

describe('with a base', () => {
  test("a branch's own commits do not count against a file that it left alone", async () => {
    const repo = Repo.with({ 'STATE.md': state() }).advance(5).branch('topic').advance(200)
    expect(await check(repo, ['--base', 'main'])).toMatchObject({ exitCode: 0, commits: 5, file: { tip: 'main' } })
    expect(await check(repo, ['--base', 'none'])).toMatchObject({ exitCode: 1, commits: 205, file: { tip: 'HEAD' } })
  })

  test('a change that the base lacks is pending', async () => {
    const repo = old().branch('topic').commit(rewritten).advance(3)
    expect(await check(repo, ['--base', 'main'])).toMatchObject({ exitCode: 0, commits: 0, file: { pending: true } })
  })

  test('that was only inferred, such a change is measured on the branch', async () => {
    const repo = old().clone().branch('release').advance(2)
    expect(await check(repo)).toMatchObject({ commits: 150, file: { tip: 'origin/main' } })
    expect(await check(repo.commit(rewritten).advance(120))).toMatchObject({
      commits: 120,
      file: { tip: 'HEAD', pending: false },
    })
  })

  test("the figures and the header's agreement are the base's, and the shape is the branch's", async () => {
    const repo = Repo.with({ 'STATE.md': state({ date: '2026-06-01', rows: 9 }) }, '2026-06-01')
      .branch('topic')
      .advance(1)
    repo.checkout('main').at('2026-08-01').commit(rewritten).advance(2).checkout('topic')
    expect(await check(repo, ['--base', 'main'])).toMatchObject({
      commits: 2,
      days: 0,
      rules: ['max-shipped'],
      notes: [expect.stringContaining('has a newer `STATE.md`')],
    })
  })

  test("an uncommitted merge of the base is not the branch's change", async () => {
    const repo = old().branch('topic').advance(1).checkout('main').at('2026-07-25')
    repo
      .commit({ 'STATE.md': state({ date: '2026-07-25' }) })
      .checkout('topic')
      .git('merge', '--no-commit', '--no-ff', 'main')
    expect(await check(repo, ['--base', 'main'])).toMatchObject({ exitCode: 0, days: 7, file: { pending: false } })
  })

  test('a branch used again after its squash merge is not pending, even once the base has moved on', async () => {
    const repo = old().branch('topic').commit(rewritten).checkout('main').squash('topic').advance(4)
    expect(await check(repo.checkout('topic').advance(1), ['--base', 'main'])).toMatchObject({
      commits: 4,
      file: { pending: false },
    })
    repo
      .checkout('main')
      .commit({ 'STATE.md': state({ focus: 'Payroll.' }) })
      .advance(6)
    expect(await check(repo.checkout('topic'), ['--base', 'main'])).toMatchObject({
      commits: 6,
      file: { pending: false },
    })
  })
})

test('count: first-parent counts one for each merged pull request', async () => {
  const repo = Repo.with({ 'STATE.md': state() })
    .branch('topic')
    .commit(rewritten)
    .checkout('main')
    .advance(9)
    .merge('topic')
  expect((await check(repo)).commits).toBe(10)
  expect((await check(repo, ['--count', 'first-parent'])).commits).toBe(0)
})

test('scope counts only the commits that touch it', async () => {
  const repo = Repo.with({ 'STATE.md': state() }).advance(9, (index) => ({ file: index % 3 ? 'web/a' : 'api/a' }))
  expect((await check(repo, ['--scope', 'api'])).commits).toBe(3)
  expect((await check(repo, ['--scope', ':!api'])).commits).toBe(6)
  expect((await check(repo, ['--scope', 'api,web'])).commits).toBe(9)
})

test('count: first-parent compares the header with the edit, however late the merge', async () => {
  const repo = old()
    .branch('topic')
    .at('2026-07-21')
    .commit({ 'STATE.md': state({ date: '2026-07-21', focus: 'Tax.' }) })
  repo.checkout('main').at('2026-08-01').merge('topic')
  expect(await check(repo, ['--count', 'first-parent'])).toMatchObject({ days: 0, rules: [] })
})
