// The stop hook judges what the agent did since the start hook, and nothing else.
import { expect, test } from '@jest/globals'
import { utimesSync } from 'node:fs'
import { cli } from './helpers/cli'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

function session() {
  const origin = Repo.with({
    'src/cart.js': 'a',
    'src/tax.js': 'b',
    'CLAUDE.md': '- Sums are in `src/cart.js`.\n- Rates are in `src/tax.js`.\n- [Old](#old)\n',
  })
  const repo = origin.clone()
  const hook = async (name: string, source?: string) =>
    (await cli(repo, ['brief', '--hook', name], { input: JSON.stringify({ session_id: 's', source }) })).stdout
  const stop = async () => [...new Set((await hook('stop')).match(/CLAUDE\.md:\d|is stale/g))]
  return { origin, repo, start: (source?: string) => hook('session-start', source), stop }
}

function without(repo: Repo, path: string) {
  repo.git('rm', '-q', path)
  return repo
}

test('work that was committed on the default branch counts, also after a compaction and a push', async () => {
  const { repo, start, stop } = session()
  await start()
  without(repo, 'src/cart.js').commit().git('push', '-q', 'origin', 'main:published')
  await start()
  expect([await stop(), await stop()]).toEqual([['CLAUDE.md:1'], []])
})

test("the user's own uncommitted work does not", async () => {
  const { repo, start, stop } = session()
  without(repo, 'src/cart.js')
  await start()
  without(repo, 'src/tax.js').commit()
  expect(await stop()).toEqual(['CLAUDE.md:2'])
})

test.each(['--rebase', '--no-rebase'])('nor does what it pulls with %s', async (how) => {
  const { origin, repo, start, stop } = session()
  await start()
  without(origin, 'src/cart.js').commit()
  without(repo, 'src/tax.js').commit().git('pull', '-q', '--no-edit', how)
  expect(await stop()).toEqual(['CLAUDE.md:2'])
})

test('a run that changed nothing may stop, though the state file is stale', async () => {
  const { origin, repo, start, stop } = session()
  origin.commit({ 'STATE.md': state() }).advance(101)
  repo.git('pull', '-q')
  repo.write({ 'notes.txt': 'Mine' })
  await start()
  utimesSync(repo.path('CLAUDE.md'), 1, 1)
  without(origin, 'src/cart.js').commit()
  repo.git('pull', '-q')
  expect(await stop()).toEqual([])

  repo.write({ 'notes.txt': 'Its' })
  expect(await stop()).toContain('is stale')
})

test('with no note, it compares with the last commit', async () => {
  const { repo, stop } = session()
  without(repo, 'src/cart.js')
  expect(await stop()).toEqual(['CLAUDE.md:1'])
})

test('what a person does between a quiet stop and a resumption is theirs', async () => {
  const { repo, start, stop } = session()
  await start()
  await stop()
  without(repo, 'src/cart.js').commit()
  await start('resume')
  without(repo, 'src/tax.js')
  await start('resume')
  expect(await stop()).toEqual(['CLAUDE.md:2'])
})

test("rebasing someone else's branch makes nothing its own", async () => {
  const { repo, start, stop } = session()
  without(repo.branch('theirs'), 'src/cart.js').commit({}, 'Drop the cart').git('checkout', '-q', 'main')
  repo.commit({ 'a.txt': '' })
  await start()
  repo.git('rebase', '-q', 'main', 'theirs')
  expect(await stop()).toEqual([])
})

test('an unfinished merge does not use up the one ask', async () => {
  const { origin, repo, start, stop } = session()
  await start()
  without(origin, 'src/cart.js').commit()
  repo.commit({ 'a.txt': '' }).git('pull', '-q', '--no-rebase', '--no-commit')
  expect(await stop()).toEqual([])
  without(repo.commit(), 'src/tax.js')
  expect(await stop()).toEqual(['CLAUDE.md:2'])
})
