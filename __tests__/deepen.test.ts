import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { listCommits } from '../src/repository/git/commits'
import { openRepository } from '../src/repository/git/repository'
import { isRangeProven } from '../src/repository/git/shallow'
import { onBranch, onPullRequest, runAction } from './helpers/action'
import { check } from './helpers/cli'
import { buildHistory, steps } from './helpers/random-history'
import { gitAccess, Repo } from './helpers/repo'
import { daysAgo, state } from './helpers/state'

const origin = (behind: number) =>
  Repo.with({ README: '' }, new Date().toISOString())
    .advance(3000)
    .commit({ 'STATE.md': state({ date: daysAgo(0) }) })
    .advance(behind)
const configAndRefs = (repo: Repo) => [repo.read('.git/config'), repo.git('for-each-ref'), repo.read('.git/FETCH_HEAD')]

test.each([
  ['a push', 241, (repo: Repo, depth: number) => onBranch(repo, { depth })],
  ['a pull request', 40, (repo: Repo, depth: number) => onPullRequest(repo, 'topic', { depth })],
  [
    'a push to a branch whose base was never fetched',
    40,
    (repo: Repo, depth: number) => onBranch(repo, { branch: 'topic', depth }),
  ],
])("on %s the figures equal a full clone's, and config and refs stay", async (_, behind, checkout) => {
  const repo = origin(behind - 5)
    .branch('topic')
    .advance(150)
    .checkout('main')
    .advance(5)
  const job = checkout(repo, 1)
  const before = configAndRefs(job.workspace)
  const { report } = await runAction(job, { deepen: 'true' })
  expect(report.commits).toBe(behind)
  expect(report.files).toEqual((await runAction(checkout(repo, 0))).report.files)
  expect(configAndRefs(job.workspace)).toEqual(before)
  expect(Number(job.workspace.git('rev-list', '--count', 'HEAD'))).toBeLessThan(2000)
})

test('a history shorter than one step is fetched whole', async () => {
  expect((await check(Repo.with({ 'STATE.md': state() }).advance(3).clone('--depth=1'), ['--deepen'])).commits).toBe(3)
})

test('a remote that is gone leaves shallow-clone, with the cause', async () => {
  const repo = Repo.with({ 'STATE.md': state() }).advance(3).clone('--depth=1')
  repo.git('remote', 'set-url', 'origin', repo.path('gone'))
  const result = await check(repo, ['--deepen'])
  expect(result).toMatchObject({ exitCode: 2, rules: ['shallow-clone'] })
  expect(result.findings[0].message).toContain('`git fetch` failed')
})

test('a range that is called proven is the same as in the full history', async () => {
  const outcomes = new Set<boolean>()
  const property = fc.asyncProperty(
    steps(0, { maxLength: 40 }),
    fc.integer({ min: 2, max: 7 }),
    async (history, depth) => {
      const full = buildHistory(history, ['a'], () => '')
      const shallow = full.clone(`--depth=${depth}`)
      const repository = await openRepository(gitAccess, shallow.root)
      for (const { id } of await listCommits(repository.git, ['HEAD'])) {
        const isProven = await isRangeProven(repository, id, full.head)
        outcomes.add(isProven)
        if (isProven)
          expect(shallow.git('rev-list', '--count', `${id}..HEAD`)).toBe(full.git('rev-list', '--count', `${id}..HEAD`))
      }
    },
  )
  await fc.assert(property, { seed: 4, numRuns: 15 })
  expect(outcomes.size).toBe(2)
})
