import { describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { execSync } from 'node:child_process'
import { check, CLI, cli, posixTest } from './helpers/cli'
import { fuzzing } from './helpers/fuzz'
import { cleanEnv, NOW, Repo } from './helpers/repo'
import { state } from './helpers/state'

const day = (offset: number) => new Date(Date.UTC(2026, 5, 1 + offset)).toISOString().slice(0, 10)
const mismatches = async (repo: Repo, ...args: string[]) =>
  (await check(repo, ['--now', repo.clock, ...args])).rules.includes('last-updated-mismatch')
const started = () => Repo.with({ 'STATE.md': state({ date: day(0) }) }, day(0))

describe('the header', () => {
  test.each([
    [30, false],
    [31, true],
  ])('moved forward and squashed %i days later', async (days, fails) => {
    const repo = started()
      .branch('topic')
      .at(day(1))
      .commit({ 'STATE.md': state({ date: day(1), focus: 'Tax.' }) })
    const asPullRequest = await mismatches(repo.at(day(1 + days)), '--base', 'main')
    expect([asPullRequest, await mismatches(repo.checkout('main').squash('topic'))]).toEqual([fails, fails])
  })

  test.each([
    ['only combines two edits', '', false],
    ['adds words of its own', '- More\n', true],
  ])('after a merge that %s', async (_, extra, fails) => {
    const repo = started()
      .branch('topic')
      .at(day(1))
      .commit({ 'STATE.md': state({ date: day(1), focus: 'Tax.' }) })
    repo.checkout('main').commit({ 'STATE.md': state({ date: day(1), next: '- Refunds' }) })
    repo.at(day(4)).git('merge', '--no-commit', 'topic')
    expect(await mismatches(repo.commit({ 'STATE.md': repo.read('STATE.md') + extra }))).toBe(fails)
  })

  test('left behind by a later commit fails the pull request already', async () => {
    const repo = started()
      .branch('topic')
      .at(day(1))
      .commit({ 'STATE.md': state({ date: day(1) }) })
    repo.at(day(6)).commit({ 'STATE.md': state({ date: day(1), focus: 'Tax.' }) })
    expect(await mismatches(repo, '--base', 'main')).toBe(true)
  })

  test.each([
    ['two days ahead of UTC', '2026-06-03T01:00:00+13:00', '2026-06-04', '2026-06-03T01:00:00+13:00', true],
    ['one day ahead of UTC', '2026-06-02T20:00:00-11:00', '2026-06-04', '2026-06-02T21:00:00-11:00', false],
    ["the author's own", '2026-06-03T01:00:00+13:00', '2026-06-03', '2026-06-02T00:30:00-12:00', false],
    ['two days behind UTC', '2026-06-02T20:00:00-11:00', day(0), '2026-06-02T20:00:00-11:00', true],
    ['one day behind UTC', '2026-06-03T01:00:00+13:00', day(0), '2026-06-03T01:00:00+13:00', false],
  ])('with a date that is %s is judged alike before and after it lands', async (_, written, date, landed, fails) => {
    const repo = started().branch('topic').at(written)
    repo
      .commit({ 'STATE.md': state({ date, focus: 'Tax.' }) })
      .checkout('main')
      .commit({ other: 'main' })
    repo.at(new Date(landed).toISOString()).branch('test-merge').merge('topic')
    const pullRequest = await mismatches(repo, '--base', 'main')
    repo.at(landed)
    const merge = await mismatches(repo.checkout('main').branch('merged').merge('topic'))
    const squash = await mismatches(repo.checkout('main').branch('squashed').squash('topic'))
    repo.checkout('topic').git('rebase', 'main')
    expect({ pullRequest, merge, squash, rebase: await mismatches(repo) }).toEqual({
      pullRequest: fails,
      merge: fails,
      squash: fails,
      rebase: fails,
    })
  })

  test('that passes in a pull request passes on main, however it lands', async () => {
    const step = fc.record({
      branch: fc.constantFrom('main', 'topic', 'topic'),
      wait: fc.constantFrom(0, 1, 3, 9),
      what: fc.constantFrom('edit', 'dated edit', 'dated edit', 'revert', 'update'),
    })
    const passed = new Set<string>()
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(0, 3, 9, 31),
      async (steps, wait) => {
        const repo = started().branch('topic').commit({ code: 'topic' })
        const succeeds = (...args: string[]) => {
          try {
            return repo.git(...args) !== undefined
          } catch {
            repo.git(args[0], '--abort')
            return false
          }
        }
        let today = 0
        for (const [index, { branch, what, wait }] of steps.entries()) {
          const old = repo
            .checkout(branch)
            .at(day((today += wait)))
            .read('STATE.md')
          const edited = old.replace(branch === 'main' ? 'Invoices' : 'Billing', `$& ${index}`)
          if (what === 'update') succeeds('merge', '-m', 'Update', 'main')
          else if (what === 'revert')
            repo.commit({
              'STATE.md': `${repo.git('show', `${repo.git('log', '-2', '--format=%H', 'STATE.md').slice(-40)}:STATE.md`)}\n`,
            })
          else repo.commit({ 'STATE.md': what === 'edit' ? edited : edited.replace(/(?<=updated: )\S+/, day(today)) })
        }
        repo
          .checkout('main')
          .at(day(today + wait))
          .commit({ other: 'main' })

        // As on GitHub, the pull request is judged on its test merge.
        repo.branch('merged')
        if (!succeeds('merge', '--no-ff', '-m', 'Merge', 'topic')) return
        if (await mismatches(repo, '--base', 'main')) return
        const landings: Record<string, () => unknown> = {
          merge: () => repo,
          squash: () => repo.checkout('main').branch('squashed').squash('topic'),
          rebase: () => repo.checkout('topic') && succeeds('rebase', 'main'),
        }
        for (const [name, land] of Object.entries(landings)) {
          if (!land()) continue
          passed.add(name)
          expect([name, await mismatches(repo)]).toEqual([name, false])
        }
      },
    )
    await fc.assert(property, fuzzing(40))
    expect(passed.size).toBe(3)
  })
})

test('unreadable-date can be lowered', async () => {
  const repo = Repo.with({
    'STATE.md': state({ date: 'TBD' }),
    '.statefresh.yml': 'rules: { unreadable-date: warning }',
  })
  expect(await check(repo)).toMatchObject({ exitCode: 0, verdict: 'fresh', rules: ['unreadable-date'] })
})

test('a number in a repository whose name only ends like ours is not ours', async () => {
  const next =
    '- [#5](https://github.com/acme/shop/pull/5)\n- notacme/shop#5\n- [#5](https://github.com/notacme/shop/pull/5)'
  const repo = Repo.with({ 'STATE.md': state({ next }) }).commit({}, 'Tax (#5)')
  repo.git('remote', 'add', 'origin', 'https://github.com/notacme/shop.git')
  expect((await check(repo)).findings.map(({ line }) => repo.read('STATE.md').split('\n')[line! - 1])).toEqual([
    next.split('\n')[2],
  ])
})

test.each([
  ['', 'path: [STATE.md, .planning/STATE.md]', undefined],
  ['path: "*.md"', 'path: STATE.md', undefined],
  ['', 'pointer-files: none', undefined],
  ['', 'overrides: { "web/**": { max-days: off } }', undefined],
  ['rules: { max-days: off }', 'rules: { max-days: off }\nmax-days: 90', undefined],
  ['scope: [a, b]', 'scope: [b/, a]', undefined],
  ['scope: a/x', 'scope: a', undefined],
  ['', 'path: STATE.md', '`.planning/STATE.md` is no longer checked'],
  ['scope: a', 'scope: [a, ":!a/x"]', '`scope` is now `a, :!a/x`'],
  ['max-lines: 120', '', 'the rule `max-lines` is lowered to warning'],
  ['', 'overrides: { ".planning/*": { profile: freeform } }', '`profile` is now freeform'],
])('from the config %j to %j, the note says %s', async (before, after, change) => {
  const files = {
    'STATE.md': state(),
    '.planning/STATE.md': '# Plan\n\nWe are tiling.',
    'a/x': '',
    'a/y': '',
    'b/z': '',
  }
  const repo = Repo.with({ ...files, '.statefresh.yml': before }).branch('topic')
  const { notes } = await check(repo.commit({ '.statefresh.yml': after }), ['--base', 'main'])
  expect(notes).toEqual(change && [`This change loosens \`.statefresh.yml\`: ${change}.`])
})

posixTest.each<[string, Record<string, string>, string, string[]?]>([
  ['several files', { 'STATE.md': state(), '.planning/STATE.md': '# Plan\n\nWe are tiling.\n' }, '.'],
  ['an undated file', { 'STATE.md': '# Notes\n\nWe are tiling.\n', '.statefresh.yml': 'profile: freeform' }, '.'],
  ['a date in prose', { 'STATE.md': 'Last updated: long ago\n' }, '.', ['--profile', 'freeform']],
  [
    'a name with a space, from a subfolder',
    { "it's here/STATE.md": state({ date: '2026-07-20' }), 'src/a': '' },
    'src',
    ["../it's here"],
  ],
  ['a limit given as a flag', { 'STATE.md': state({ rows: 3 }) }, '.', ['--max-shipped', '2']],
  [
    'a required date',
    {
      'STATE.md': '# Notes\n\nWe are tiling.\n',
      '.statefresh.yml': 'profile: freeform\nrules: { last-updated-missing: error }',
    },
    '.',
  ],
])('with %s, the printed fixes run and mend it', async (_, files, folder, args = []) => {
  const repo = Repo.with(files).advance(101)
  const here = { root: repo.path(folder) }
  const { findings } = await check(here, args)
  const commands = findings.flatMap(({ help }) => help.match(/(?<=`statefresh )[^`]+/g) ?? [])
  for (const command of commands)
    execSync(`"${process.execPath}" "${CLI}" ${command} --now ${NOW}`, { cwd: here.root, env: cleanEnv })
  expect([commands.length > 0, (await check(here, args)).exitCode]).toEqual([true, 0])
})

test('the summary of a pull request that passes under only-new is not headed as a failure', async () => {
  const repo = Repo.with({ 'STATE.md': state() }).advance(101).branch('topic').advance(1)
  const { stdout } = await cli(repo, ['--base', 'main', '--only-new', '--format', 'markdown'])
  expect(stdout).toMatch(/^## ✅ This change adds nothing to fix\.\n\n.* is stale .*passes\./)
})

test('the trend of a file that is stale by days shows days', async () => {
  const { stdout } = await cli(started(), ['--format', 'markdown'])
  expect(stdout).toMatch(/the age went from 0 to 61 days[^]*"Days old"[^]*line \[30, 30/)
})

test.each([
  ['Node >= 20 is required.', 'Node < 20 is required.'],
  ['The margin is -5%.', 'The margin is 5%.'],
])('a sign before a number is a rewrite: %s', async (before, after) => {
  const repo = Repo.with({ 'STATE.md': state({ date: '2026-06-01', focus: before }) }, '2026-06-01')
  expect((await check(repo.at('2026-08-01').commit({ 'STATE.md': state({ focus: after }) }))).rules).toEqual([])
})
