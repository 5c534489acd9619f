import { expect, test } from '@jest/globals'
import { setTimeout } from 'node:timers/promises'
import { openRepository } from '../src/repository/git/repository'
import { Edits } from '../src/repository/history/edits'
import { Activity } from '../src/support/activity'
import { gitAccess, Repo } from './helpers/repo'

test('a pass waits for the requests that other work raises, even work that fails', async () => {
  const activity = new Activity()
  const passes: string[][] = []
  const lengths = activity.batchedWhenIdle((words: readonly string[]) => {
    passes.push([...words])
    return Promise.resolve(words.map((word) => word.length))
  })
  const failing = setTimeout(20).then(() => Promise.reject(new Error('No answer')))

  const answers = await Promise.all([lengths.load('oak'), activity.track(failing).catch(() => lengths.load('birch'))])

  expect(answers).toEqual([3, 5])
  expect(passes).toEqual([['oak', 'birch']])
})

test("a place's edits are the same whether few places are asked for or many", async () => {
  const repo = Repo.init()
  const floor = repo.at('2026-07-01').commit({ 'lib/a.js': '0', 'lib/b.js': '0', M: '0' }).head
  const onBranch = repo.at('2026-07-02').branch('side').commit({ 'lib/b.js': '1', M: '1' }).head
  const onMain = repo.at('2026-07-03').checkout('main').commit({ 'lib/a.js': '1' }).head
  repo.at('2026-07-04').merge('side')
  const tip = repo.commit({ 'lib.js': '0' }).head
  const expected = { lib: [onMain, onBranch], 'lib/a.js': [onMain], M: [onBranch], never: [] }

  for (const others of [[], Array.from({ length: 50 }, (_, index) => `other/${index}`)]) {
    const edits = new Edits(await openRepository(gitAccess, repo.root))
    for (const [place, commits] of Object.entries(expected)) {
      expect(await edits.to([place, ...others], floor, tip)).toEqual(
        commits.map((commit) => ({ commit, parent: floor })),
      )
    }
  }
})
