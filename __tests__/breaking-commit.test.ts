import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { RepositoryHistory } from '../src/repository/history/repository-history'
import { listCommits } from '../src/repository/git/commits'
import { findBreak } from '../src/repository/history/origin/breaking-commit'
import { openProject } from '../src/repository/project/project'
import { check } from './helpers/cli'
import { fuzzing } from './helpers/fuzz'
import { buildHistory, steps } from './helpers/random-history'
import { gitAccess, NOW, Repo } from './helpers/repo'

test('the search ends in any history with many merges, at a commit that really broke the claim', async () => {
  const breaking = fc.array(fc.boolean(), { minLength: 40, maxLength: 40 })
  const property = fc.asyncProperty(steps(1, { maxLength: 30 }), breaking, async (commits, breaks) => {
    const merges = ['one', 'two'].map((merged) => ({ branch: 'main', merged, edited: [], theirs: true }))
    const repo = buildHistory([...commits, ...merges], ['fact'], (_, version) =>
      version > 0 && breaks[version] ? `no ${version}` : `yes ${version}`,
    )
    fc.pre(repo.read('fact').startsWith('no'))
    const project = await openProject({ ...gitAccess, directory: repo.root, now: new Date(NOW), given: {} })
    const history = new RepositoryHistory(project, repo.head)
    const [commit] = await listCommits(project.repository.git, ['--max-parents=0', 'HEAD'])
    const found = await findBreak(history, {
      origin: { id: commit.id, commit },
      tip: repo.head,
      present: history.snapshots.workTree,
      now: { holds: false, places: ['fact'] },
      look: async (snapshot) => ({ holds: (await snapshot.read('fact'))!.startsWith('yes'), places: ['fact'] }),
    })

    const parents = repo.git('rev-parse', `${found?.commit}^@`).split('\n')
    expect(repo.git('show', `${found?.commit}:fact`)).toMatch(/^no/)
    expect(repo.git('show', ...parents.map((parent) => `${parent}:fact`))).toContain('yes')
  })
  await fc.assert(property, fuzzing(30))
})

test('two branches that both edit a file which the main line renames do not hide the rename', async () => {
  const lines = Array.from({ length: 40 }, (_, index) => `shelf${index} = ${index}\n`).join('')
  const repo = Repo.with({ 'AGENTS.md': 'Shelves are in `app/racks.py`.\n', 'app/racks.py': lines }, '2026-07-01')
  repo
    .at('2026-07-03')
    .branch('top')
    .commit({ 'app/racks.py': lines.replace('= 2\n', '= 9\n') })
  repo
    .at('2026-07-04')
    .checkout('main')
    .branch('low')
    .commit({ 'app/racks.py': lines.replace('= 38', '= 9') })
  repo.at('2026-07-02').checkout('main').git('mv', 'app/racks.py', 'app/shelves.py')
  const rename = repo.commit().head
  repo.at('2026-07-05').merge('top').merge('low')
  expect((await check(repo)).finding('dead-path').message).toContain(`\`app/shelves.py\` in ${rename.slice(0, 7)}`)
})

test('a change that a merge discarded is not blamed', async () => {
  const manifest = (name: string) => ({ 'package.json': `{"scripts":{"${name}":"vite"}}` })
  const repo = Repo.with({ 'AGENTS.md': 'Run `npm run serve`.\n', ...manifest('serve') }, '2026-07-01')
  repo.at('2026-07-09').branch('lost').commit(manifest('preview'))
  const kept = repo.at('2026-07-05').checkout('main').commit(manifest('dev')).head
  repo.at('2026-07-10').git('merge', '-q', '-X', 'ours', 'lost', '-m', 'Merge')
  expect((await check(repo)).finding('dead-script').message).toContain(
    `\`dev\` in \`package.json\` by ${kept.slice(0, 7)}`,
  )
})
