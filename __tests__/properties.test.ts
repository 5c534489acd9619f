import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { openRepository } from '../src/repository/git/repository'
import { timeline } from '../src/repository/history/age/timeline'
import { check } from './helpers/cli'
import { buildHistory, steps } from './helpers/random-history'
import { gitAccess, tracingGit, NOW, Repo } from './helpers/repo'
import { state } from './helpers/state'

const rarelyEdited = steps(3).map((history) =>
  history.map((step) => ({ ...step, edited: step.edited.length === 3 ? [0] : [] })),
)
const build = (history: Parameters<typeof buildHistory>[0]) =>
  buildHistory(history, ['STATE.md'], (_, version) => `Version ${version}\n`)

function plainGit(repo: Repo, tip: string, firstParent: boolean) {
  const line = firstParent ? ['--first-parent'] : []
  const [commit, seconds] = repo.git('log', '-1', '--format=%H %at', ...line, tip, '--', 'STATE.md').split(' ')
  return {
    commits: Number(repo.git('rev-list', '--count', ...line, `${commit}..${tip}`)),
    days: Math.floor((Date.parse(NOW) / 1000 - Number(seconds)) / 86400),
  }
}

test("distance and age equal plain git's over histories with merges", async () => {
  const property = fc.asyncProperty(rarelyEdited, fc.boolean(), async (history, firstParent) => {
    const repo = build(history)
    expect(await check(repo, ['--count', firstParent ? 'first-parent' : 'all'])).toMatchObject(
      plainGit(repo, 'HEAD', firstParent),
    )
  })
  await fc.assert(property, { seed: 1, numRuns: 30 })
})

test("so does the timeline's distance at every commit of the main line", async () => {
  const property = fc.asyncProperty(rarelyEdited, fc.boolean(), async (history, firstParent) => {
    const repo = build(history)
    const query = {
      tip: repo.head,
      path: 'STATE.md',
      counting: { firstParent, scope: [] },
      from: new Date('2026-07-03'),
      until: new Date(NOW),
    }
    const periods = await timeline(await openRepository(gitAccess, repo.root), query)
    const readings = await Promise.all(periods.reverse().map((period) => period.read()))
    expect(readings.map((reading) => reading?.commits)).toEqual(
      periods.map((_, back) => plainGit(repo, `HEAD~${back}`, firstParent).commits),
    )
  })
  await fc.assert(property, { seed: 2, numRuns: 20 })
})

test('one pass over many files finds the commits that git finds for each', async () => {
  const paths = Array.from({ length: 12 }, (_, index) => `p[${index}]/STATE.md`)
  const property = fc.asyncProperty(steps(paths.length), fc.boolean(), async (history, firstParent) => {
    const repo = buildHistory(history, paths, (_, version) => `Version ${version}\n`)
    const { env, commands } = tracingGit()
    const { touches } = await openRepository({ env: { ...gitAccess.env, ...env } }, repo.root)
    const tip = repo.head
    touches.prepareFor(paths)
    for (const path of paths) {
      const line = firstParent ? ['--first-parent'] : []
      const [found] = await touches.find({ tip, path, firstParent }, 1)
      expect(found.id).toBe(repo.git('rev-list', '-1', ...line, tip, '--', `:(literal)${path}`))
    }
    expect(commands()).toEqual(['rev-parse', 'config', 'rev-list', 'diff-tree'])
  })
  await fc.assert(property, { seed: 4, numRuns: 20 })
})

test('re-saving a file never changes its verdict', async () => {
  const content = fc.record({
    date: fc.constantFrom('2026-08-01', '2026-07-01', 'TBD'),
    rows: fc.integer({ min: 6, max: 8 }),
  })
  const save = fc.record({
    lineEnd: fc.constantFrom('\n', '\r\n', ' \n'),
    encoding: fc.constantFrom('utf8', 'utf16le' as const),
    commit: fc.boolean(),
  })
  const property = fc.asyncProperty(
    content,
    fc.constantFrom(0, 120),
    save,
    async (parts, distance, { lineEnd, encoding, commit }) => {
      const repo = Repo.with({ 'STATE.md': state(parts) }).advance(distance)
      const { verdict, rules } = await check(repo)
      repo.write({ 'STATE.md': Buffer.from(`\ufeff${state(parts).replaceAll('\n', lineEnd)}`, encoding) })
      expect(await check(commit ? repo.commit() : repo)).toMatchObject({ verdict, rules })
    },
  )
  await fc.assert(property, { seed: 3, numRuns: 12 })
})
