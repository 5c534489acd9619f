import { describe, expect, test } from '@jest/globals'
import { onBranch, onPullRequest, runAction } from './helpers/action'
import { check, posixTest } from './helpers/cli'
import { withGit } from './helpers/faults'
import { Repo } from './helpers/repo'
import { daysAgo, state } from './helpers/state'

const today = daysAgo(0)
const origin = (commits: number) =>
  Repo.with({ 'STATE.md': state({ date: today }) }, new Date().toISOString()).advance(commits)
const rewritten = { 'STATE.md': state({ date: today, focus: 'Tax.' }) }

test.each(['push', 'schedule', 'workflow_dispatch'])(
  'a stale file fails on %s, without calling the API',
  async (event) => {
    const result = await runAction(onBranch(origin(101), { event }))
    expect(result).toMatchObject({
      exitCode: 1,
      outputs: { verdict: 'stale', commits: '101', days: '0', 'false-lines': '0' },
      requests: [],
    })
    expect(result.annotations).toEqual([
      {
        level: 'error',
        title: 'statefresh: max-commits',
        file: 'STATE.md',
        line: '3',
        message: expect.stringContaining('101 commits'),
      },
    ])
    expect(result.summary).toMatch(/is stale[^]*101[^]*100[^]*max-commits[^]*Reread/)
  },
)

test('a push to another branch is measured on the default branch that the event names', async () => {
  const { report } = await runAction(onBranch(origin(3).branch('topic').advance(150), { branch: 'topic' }))
  expect(report).toMatchObject({ verdict: 'fresh', commits: 3, file: { tip: 'origin/main' } })
})

describe('a pull request', () => {
  test("is measured on the test merge's first parent, not on an outdated base.sha", async () => {
    const repo = origin(3).branch('topic').advance(150).checkout('main').advance(4)
    const { report } = await runAction(onPullRequest(repo, 'topic', { baseSha: 'main~4' }))
    expect(report).toMatchObject({ verdict: 'fresh', commits: 7, file: { tip: 'main', pending: false } })
  })

  test('that updates a stale file passes', async () => {
    const result = await runAction(onPullRequest(origin(150).branch('topic').commit(rewritten), 'topic'))
    expect(result).toMatchObject({ exitCode: 0, report: { commits: 0, file: { pending: true } } })
  })

  test('may be checked out at its head', async () => {
    const job = onPullRequest(origin(5).branch('topic').advance(9), 'topic')
    job.workspace.checkout('origin/topic')
    expect((await runAction(job)).report.commits).toBe(5)
  })

  test("on checkout's default depth is unknown, and still gets a summary", async () => {
    const result = await runAction(onPullRequest(origin(5).branch('topic').advance(1), 'topic', { depth: 1 }))
    expect(result).toMatchObject({
      exitCode: 2,
      outputs: { verdict: 'unknown', commits: '', days: '', 'false-lines': '' },
    })
    expect(result.summary).toContain('    fetch-depth: 0')
  })

  test.each(['pull_request_target', 'workflow_run'])('is said not to have been examined on %s', async (event) => {
    const result = await runAction(onBranch(origin(1), { event }))
    expect(result.summary).toContain(`\`${event}\` checks out the default branch`)
    expect(result.annotations).toMatchObject([{ level: 'notice', message: expect.stringContaining('not examined') }])
  })

  test('whose payload names no base is unknown', async () => {
    expect((await runAction({ workspace: origin(1), event: 'pull_request' })).report.rules).toEqual(['unknown-base'])
  })
})

test('a merge group is measured on base_sha', async () => {
  const repo = origin(6)
  const payload = { merge_group: { base_sha: repo.head, base_ref: 'refs/heads/main' } }
  const { report } = await runAction(
    onBranch(repo.branch('queue').advance(120), { branch: 'queue', event: 'merge_group', payload }),
  )
  expect(report).toMatchObject({ verdict: 'fresh', commits: 6 })
})

test('an input beats the config file, and an empty one does not', async () => {
  const workspace = origin(9).write({ '.statefresh.yml': 'max-commits: 5' })
  expect((await runAction({ workspace }, { 'max-commits': '' })).exitCode).toBe(1)
  expect((await runAction({ workspace }, { 'max-commits': '50' })).exitCode).toBe(0)
})

test('a malformed input is exit 2, with a summary that names it', async () => {
  const result = await runAction({ workspace: origin(0) }, { 'warn-only': 'yes' })
  expect(result).toMatchObject({
    exitCode: 2,
    outputs: { verdict: 'unknown' },
    summary: expect.stringContaining('`warn-only`'),
  })
})

test('working-directory names the checkout, and paths stay relative to its root', async () => {
  const workspace = new Repo()
  workspace.git('clone', '-q', origin(2).url, 'code')
  expect((await runAction({ workspace }, { 'working-directory': 'code' })).report).toMatchObject({
    paths: ['STATE.md'],
    commits: 2,
  })
})

test('annotations stay within the cap, worst first, and the summary has the rest', async () => {
  const files = Object.fromEntries(
    Array.from({ length: 12 }, (_, index) => [`p${index}/STATE.md`, state({ date: today, rows: 8 })]),
  )
  const workspace = origin(101).commit(files)
  const result = await runAction({ workspace }, { path: 'p*/STATE.md\nSTATE.md' })
  const errors = result.annotations.filter(({ level }) => level === 'error')
  expect(errors.map(({ title }) => title.slice(12))).toEqual(['max-commits', ...Array(9).fill('max-shipped')])
  expect(result.summary.match(/`max-shipped`/g)).toHaveLength(12)
  expect(result.outputs.commits).toBe('102')
})

test('a checkout that another user owns works in the Action, and is explained in a terminal', async () => {
  const workspace = origin(2)
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' }
  expect((await runAction({ workspace }, {}, { env })).report).toMatchObject({ verdict: 'fresh', commits: 2 })
  expect((await check(workspace, [], { env })).finding('git-failed').help).toContain('safe.directory')
})

posixTest(
  "a git before 2.38 trusts that checkout too, from any folder, and still reads the user's config",
  async () => {
    const workspace = origin(2).write({ 'docs/notes.md': '' })
    const home = new Repo().write({ '.gitconfig': '[user]\n\tname = Kept\n' })
    const oldGit = withGit(`case "$2" in safe.directory=*) shift 2;; esac
[ "$1" = config ] || [ "$(git config user.name)" = Kept ] || exit 99`)
    const env = { ...oldGit, GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', GIT_CONFIG_GLOBAL: home.path('.gitconfig') }
    const { report } = await runAction({ workspace }, { 'working-directory': 'docs' }, { env })
    expect(report).toMatchObject({ verdict: 'fresh', commits: 2, paths: ['STATE.md'] })
    expect(home.read('.gitconfig')).toBe('[user]\n\tname = Kept\n')
  },
)
