import { expect, test } from '@jest/globals'
import { onPullRequest, runAction } from './helpers/action'
import { check } from './helpers/cli'
import { Repo } from './helpers/repo'
import { daysAgo, state } from './helpers/state'

const onlyNew = (repo: Repo) => check(repo, ['--base', 'main', '--only-new'])
const branchOf = (files: Record<string, string>, behind = 0) =>
  Repo.with(files).advance(behind).branch('topic').advance(1)
const current = (behind: number) =>
  Repo.with({ 'STATE.md': state({ date: daysAgo(0) }) }, new Date().toISOString()).advance(behind)

test('what the base already has keeps its severity and verdict, but does not fail', async () => {
  const repo = branchOf({ 'STATE.md': state({ rows: 9 }) }, 150)
  const inherited = { severity: 'error', inherited: true }
  expect(await onlyNew(repo)).toMatchObject({ exitCode: 0, verdict: 'stale', findings: [inherited, inherited] })
  expect(await check(repo, ['--only-new'])).toMatchObject({ exitCode: 1, findings: (await check(repo)).findings })
})

test.each([
  ['improves', state({ rows: 9 }), state({ rows: 8 }), 0],
  ['worsens', state({ rows: 9 }), state({ rows: 10 }), 1],
  ['introduces', state(), state({ rows: 8 }), 1],
  ['trades one missing section for another', state().replace('## Blockers', ''), state().replace('## Next Up', ''), 1],
  ['leaves a date unreadable', state({ date: 'TBD' }), state({ date: 'TBD', rows: 3 }), 2],
])('a change that %s exits as it should', async (_, before, after, exitCode) => {
  expect(
    (
      await onlyNew(
        branchOf({ 'STATE.md': before, '.statefresh.yml': 'profile: standard' }).commit({ 'STATE.md': after }),
      )
    ).exitCode,
  ).toBe(exitCode)
})

test('a change that tightens a limit answers for it', async () => {
  const repo = branchOf({ 'STATE.md': state(), '.statefresh.yml': '' }, 20).commit({
    '.statefresh.yml': 'max-commits: 10',
  })
  expect((await onlyNew(repo)).exitCode).toBe(1)
})

test('an inherited error is not annotated, and the summary says how to mend it', async () => {
  const result = await runAction(onPullRequest(current(150).branch('topic').advance(1), 'topic'), {
    'only-new': 'true',
  })
  expect(result).toMatchObject({ exitCode: 0, outputs: { verdict: 'stale' } })
  expect(result.annotations).toEqual([])
  expect(result.summary).toMatch(/<summary>1 finding not traced to this change[^]*in a separate pull request/)
})

test('a pull request cannot excuse itself by naming itself as the base', async () => {
  const repo = current(0).branch('topic').commit({ 'STATE.md': 'Junk', '.statefresh.yml': 'base: HEAD' })
  const result = await runAction(onPullRequest(repo, 'topic'), { 'only-new': 'true' })
  expect(result).toMatchObject({ exitCode: 1, summary: expect.stringContaining('`base` is now `HEAD`') })
})

test('on a pull request, nearing-limit shows in the summary only', async () => {
  const result = await runAction(onPullRequest(current(90).branch('topic').advance(1), 'topic'))
  expect(result).toMatchObject({ annotations: [], summary: expect.stringContaining('nearing-limit') })
})

test.each([
  ['max-commits: 500', '`max-commits` goes from 50 to 500'],
  ['', '`max-commits` goes from 50 to 100'],
  ['max-commits: 50\nrules: { max-days: off }', 'the rule `max-days` is lowered to off'],
  ['max-commits: 50\noverrides: { "*.md": { profile: freeform } }', '`profile` is now freeform'],
  ['max-commits: 50\nwarn-only: true', '`warn-only` is turned on'],
  ['max-commits: 20', undefined],
])('changing the config to %j is noted as %s', async (config, change) => {
  const repo = branchOf({ 'STATE.md': state(), '.statefresh.yml': 'max-commits: 50' }).commit({
    '.statefresh.yml': config,
  })
  expect((await onlyNew(repo)).notes).toEqual(change && [`This change loosens \`.statefresh.yml\`: ${change}.`])
})
