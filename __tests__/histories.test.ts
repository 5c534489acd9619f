import { describe, expect, test } from '@jest/globals'
import { renameSync } from 'node:fs'
import { check } from './helpers/cli'
import { Repo, scratchFolder } from './helpers/repo'
import { state } from './helpers/state'

const text = state({ date: '2026-07-10', focus: 'A sentence that can be wrapped.' })
const old = (path = 'STATE.md') =>
  Repo.with({ [path]: text }, '2026-07-10')
    .advance(150)
    .at('2026-08-01')
const moved = (repo: Repo, content: string) => {
  repo.git('mv', 'docs/now.md', 'STATE.md')
  return repo.commit({ 'STATE.md': content })
}
const reformatted = text.replaceAll(' that ', '\nthat ').replaceAll('\n', '\r\n')

test.each([
  ['a move', () => moved(old('docs/now.md'), text)],
  ['a move with a re-wrap and new line ends', () => moved(old('docs/now.md'), reformatted)],
  [
    'a formatter run',
    () => old().commit({ 'STATE.md': text.replace(' after', '\n> after').replaceAll('|---', '| ------ ') }),
  ],
  ['another style of bullet', () => old().commit({ 'STATE.md': text.replaceAll('\n- ', '\n* ') })],
  ['a re-wrap with new line ends', () => old().commit({ 'STATE.md': reformatted })],
])('%s refreshes nothing', async (_, make) => {
  expect(await check(make())).toMatchObject({ commits: 151, days: 22, rules: ['max-commits'] })
})

test('a sign within a line is content', async () => {
  const repo = old()
    .commit({ 'STATE.md': `${text}\n2 + 1\n` })
    .advance(3)
  expect((await check(repo.commit({ 'STATE.md': `${text}\n2 - 1\n` }))).commits).toBe(0)
})

test('a long run of whitespace commits refreshes nothing', async () => {
  const repo = old().advance(80, (index) => ({ file: 'STATE.md', text: text + ' '.repeat(index + 1) }))
  expect((await check(repo)).commits).toBe(230)
})

describe('the header', () => {
  test('moved on Monday passes before and after a squash merge on Thursday', async () => {
    const repo = old()
      .branch('topic')
      .at('2026-07-27')
      .commit({ 'STATE.md': state({ date: '2026-07-27' }) })
    expect((await check(repo, ['--base', 'main', '--now', '2026-07-30'])).rules).toEqual([])
    expect((await check(repo.checkout('main').at('2026-07-30').squash('topic'))).rules).toEqual([])
  })

  test.each(['2026-07-13', '2026-07-19'])('left unmoved by an edit on %s is a mismatch', async (day) => {
    expect(
      (
        await check(
          old()
            .at(day)
            .commit({ 'STATE.md': `${text}- More\n` }),
        )
      ).rules,
    ).toEqual(['last-updated-mismatch'])
  })

  test.each(['Pacific/Honolulu', 'Asia/Tokyo'])("is compared with the author's own day, also in %s", async (TZ) => {
    const repo = Repo.with({ 'STATE.md': state({ date: '2026-08-02' }) }, '2026-08-02T01:00:00+09:00')
    expect(
      (await check(repo, ['--date-tolerance', '0', '--now', '2026-08-01T17:00:00Z'], { env: { TZ }, bundled: true }))
        .rules,
    ).toEqual([])
  })

  test('survives a rebase, and an amend days later, with its age', async () => {
    const repo = Repo.with({ README: '' }, '2026-07-10').commit({ 'STATE.md': text }).at('2026-08-01')
    repo.git('rebase', '--force-rebase', 'HEAD~1')
    expect(await check(repo)).toMatchObject({ days: 22, rules: [] })
    repo.write({ 'STATE.md': state() }).git('commit', '-a', '--amend', '--no-edit')
    expect(await check(repo)).toMatchObject({ days: 22, rules: [] })
  })
})

describe('prose-unchanged', () => {
  const bumped = text
    .replace('2026-07-10 after the release', '2026-08-01 after a look')
    .replace('Feature 2', 'Feature 9')

  test('gives the real figure when only the date, a stamp and Last Shipped moved', async () => {
    const repo = old()
      .commit({ 'STATE.md': bumped })
      .commit({ 'STATE.md': `---\nstate_head: abc1234\n---\n${bumped}` })
    const result = await check(repo)
    expect(result).toMatchObject({ exitCode: 0, verdict: 'fresh', commits: 0, rules: ['prose-unchanged'] })
    expect(result.findings[0].message).toContain('152 commits')
  })

  test('also sees a change that is still pending', async () => {
    expect((await check(old().write({ 'STATE.md': bumped }))).rules).toEqual(['prose-unchanged'])
  })

  test('is silent once a line of prose was rewritten, but not for one that was only removed', async () => {
    const after = async (item: string) =>
      (await check(old().commit({ 'STATE.md': bumped.replace('- Invoices', item) }))).rules
    expect([await after('- Refunds'), await after('')]).toEqual([[], ['prose-unchanged']])
  })
})

describe('unusual checkouts', () => {
  const origin = () => Repo.with({ 'STATE.md': 'Old', 'src/a': '' }).commit({ 'STATE.md': state() }).advance(4)
  const right = { verdict: 'fresh', commits: 4, rules: [] }

  test('a linked worktree, from a subfolder, with the variables of a hook', async () => {
    const linked = new Repo(scratchFolder())
    origin().git('worktree', 'add', '--detach', linked.root)
    const env = {
      GIT_DIR: linked.git('rev-parse', '--absolute-git-dir'),
      GIT_INDEX_FILE: '.git/index',
      GIT_LITERAL_PATHSPECS: '1',
    }
    expect(await check(linked, ['-C', 'src'], { env })).toMatchObject(right)
  })

  test('a submodule has its own history', async () => {
    const outer = Repo.with({ README: '' })
    outer.git('submodule', 'add', origin().url, 'lib')
    expect(await check(outer.commit(), ['-C', 'lib'])).toMatchObject(right)
    expect((await check(outer, ['lib/STATE.md'])).finding('untracked').message).toContain('submodule')
  })

  test('a sparse checkout that leaves the file off the disk', async () => {
    const repo = origin().clone('--filter=blob:none')
    repo.git('sparse-checkout', 'set', '--no-cone', '/src')
    expect(await check(repo)).toMatchObject(right)
  })

  test('a blobless clone says so when its remote is gone', async () => {
    const remote = origin()
    const repo = remote.clone('--filter=blob:none')
    renameSync(remote.root, `${remote.root}-gone`)
    expect(await check(repo)).toMatchObject({ ...right, rules: ['history-unverified'] })
  })

  test('SHA-256', async () => {
    expect(await check(Repo.init('--object-format=sha256').commit({ 'STATE.md': state() }).advance(4))).toMatchObject(
      right,
    )
  })

  test('display settings in git config', async () => {
    const repo = origin()
    const settings = {
      'log.showSignature': 'true',
      'log.follow': 'true',
      'diff.noprefix': 'true',
      'diff.external': 'false',
      'color.ui': 'always',
      'i18n.logOutputEncoding': 'UTF-16',
    }
    for (const setting of Object.entries(settings)) repo.git('config', ...setting)
    expect(await check(repo)).toMatchObject(right)
  })
})
