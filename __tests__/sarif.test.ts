// In a pull request, code scanning shows only the results that lie inside the diff.
import { expect, test } from '@jest/globals'
import { onPullRequest, runAction } from './helpers/action'
import { cli } from './helpers/cli'
import { Repo } from './helpers/repo'

interface Location {
  physicalLocation: { artifactLocation: { uri: string }; region: { startLine: number } }
}

/** Each result's place, followed by its related places. */
function placesIn(sarif: string): string[][] {
  const results: { locations: Location[]; relatedLocations?: Location[] }[] = JSON.parse(sarif).runs[0].results
  return results.map(({ locations, relatedLocations = [] }) =>
    [...locations, ...relatedLocations].map(
      ({ physicalLocation: { artifactLocation, region } }) => `${artifactLocation.uri}:${region.startLine}`,
    ),
  )
}

const placesOf = async (repo: Repo, base = 'main') =>
  placesIn((await cli(repo, ['--format', 'sarif', '--base', base])).stdout)

const manifest = (script: string, more = {}) =>
  JSON.stringify({ ...more, scripts: { lint: 'eslint .', [script]: 'vite' } }, undefined, 2)

const renamedScript = () =>
  Repo.with({ 'CLAUDE.md': 'Start it with `npm run serve`.\n', 'package.json': manifest('serve') })
    .branch('work')
    .commit({ 'package.json': manifest('dev') })

test('the Action puts a result on the line that renamed a script, linked to the false line', async () => {
  const event = onPullRequest(renamedScript().checkout('main'), 'work')
  await runAction(event, { 'sarif-file': 'a.sarif' })
  expect(placesIn(event.workspace.read('a.sarif'))).toEqual([['CLAUDE.md:1'], ['package.json:4', 'CLAUDE.md:1']])
})

test('the causing line is counted in the file as it is now', async () => {
  const repo = renamedScript().commit({ 'package.json': manifest('dev', { name: 'shop', private: true }) })
  expect(await placesOf(repo)).toContainEqual(['package.json:6', 'CLAUDE.md:1'])
})

test('a changed value has a result on its assignment', async () => {
  const source = (count: number) => `// Limits\n\nexport const MAX_RETRIES = ${count}\n`
  const repo = Repo.with({ 'CLAUDE.md': 'Uploads stop at `MAX_RETRIES = 25`.\n', 'src/limits.js': source(25) })
  repo.branch('work').commit({ 'src/limits.js': source(40) })
  expect(await placesOf(repo)).toEqual([['CLAUDE.md:1'], ['src/limits.js:3', 'CLAUDE.md:1']])
})

test('a line that was false before the change has only its own result', async () => {
  expect(await placesOf(renamedScript().branch('later').advance(1), 'work')).toEqual([['CLAUDE.md:1']])
})

test('no result lies in a file that the change deleted', async () => {
  const repo = Repo.with({ 'CLAUDE.md': 'Sums are in `src/sum.js`.\n', 'src/sum.js': '1\n', 'src/tax.js': '2\n' })
  repo.branch('work').git('rm', '-q', 'src/sum.js')
  expect(await placesOf(repo.commit())).toEqual([['CLAUDE.md:1']])
})
