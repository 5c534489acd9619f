import { expect, test } from '@jest/globals'
import { renameSync, rmSync } from 'node:fs'
import { RepositoryHistory } from '../src/repository/history/repository-history'
import { openProject } from '../src/repository/project/project'
import { check, cli } from './helpers/cli'
import { gitAccess, NOW, Repo, tracingGit } from './helpers/repo'

const GUIDE = 'Parcels are routed by `app/routes.py`.\n'
const stops = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, index) => `stop_${from + index} = depot_${from + index}\n`).join('')
const depot = () => Repo.with({ 'AGENTS.md': GUIDE, 'app/routes.py': stops(0, 40), 'app/main.py': 'run()\n' })

async function messageAndFix(repo: Repo) {
  const { message } = (await check(repo)).finding('dead-path')
  await cli(repo, ['fix'])
  return [
    message.replace(/^This change .*? false. /, '').replace(/ [0-9a-f]{7}\.$/, ' HASH.'),
    repo.read('AGENTS.md') !== GUIDE,
  ]
}

test.each([
  ['in equal parts', 20, 'in HASH'],
  ['with most of it in one file', 30, 'in HASH'],
  ['without a commit', 20, 'in an uncommitted change'],
])('a file that is split into a folder %s is said to be, and is left to a person', async (_, cut, when) => {
  const repo = depot().write({ 'app/routes/__init__.py': stops(0, cut), 'app/routes/rural.py': stops(cut, 40) })
  rmSync(repo.path('app/routes.py'))
  if (when === 'in HASH') repo.commit()
  expect(await messageAndFix(repo)).toEqual([`\`app/routes.py\` was split into \`app/routes/\` ${when}.`, false])
})

test.each([
  ['moved whole', stops(0, 40), 'moved to `app/routes/__init__.py`', true],
  ['replaced by other code', stops(50, 90), 'deleted', false],
])('a file that is %s beside a new one in a folder of its name was not split', async (_, text, fate, isFixed) => {
  const repo = depot().write({ 'app/routes/__init__.py': text, 'app/routes/check.py': 'assert stop_1\n' })
  rmSync(repo.path('app/routes.py'))
  expect(await messageAndFix(repo.commit())).toEqual([`\`app/routes.py\` was ${fate} in HASH.`, isFixed])
})

test.each([
  ['staged', (repo: Repo) => repo.git('mv', 'app/routes.py', 'app/tours.py')],
  [
    'made on disk, with an edit',
    (repo: Repo) => rmSync(repo.write({ 'app/tours.py': stops(2, 44) }).path('app/routes.py')),
  ],
])('a move that is only %s is named, and not fixed', async (_, move) => {
  const repo = depot()
  move(repo)
  expect(await messageAndFix(repo)).toEqual([
    '`app/routes.py` was moved to `app/tours.py` in an uncommitted change.',
    false,
  ])
})

test.each([
  ['two copies', { 'app/one.py': stops(0, 40), 'app/two.py': stops(0, 40) }],
  ['a far larger file', { 'app/all.py': stops(0, 400) }],
])('an uncommitted deletion beside %s names no successor', async (_, files) => {
  const repo = depot().write(files)
  rmSync(repo.path('app/routes.py'))
  expect((await check(repo)).finding('dead-path').message).toMatch(/existed in \w+, and is gone\.$/)
})

test.each([
  ['first', 'app/routes.py'],
  ['second', 'app/trips.py'],
])('a merge may make the %s rename', async (_, name) => {
  const repo = depot()
  if (name !== 'app/routes.py') repo.git('mv', 'app/routes.py', name)
  repo.commit().branch('side').commit({ 'side.txt': 'side' }).checkout('main').commit({ 'main.txt': 'main' })
  repo.git('merge', '--no-ff', '--no-commit', 'side')
  repo.git('mv', name, 'app/tours.py')
  expect(await messageAndFix(repo.commit())).toEqual(['`app/routes.py` was moved to `app/tours.py` in HASH.', true])
})

test('a file is found under a new name among more edited renames than git will pair', async () => {
  const repo = depot()
  const filesOf = (name: (index: number) => string, header: string) =>
    Array.from({ length: 1001 }, (_, index) => {
      const text = header + stops(index * 5, index * 5 + 5)
      return `M 644 inline ${name(index)}\ndata ${text.length}\n${text}\n`
    }).join('')
  const commit = 'commit refs/heads/main\ncommitter T <t@example.com> 1785585600 +0000\ndata 0\n'
  const many = filesOf((index) => `old/a${index}.py`, '')
  const renamed = filesOf((index) => `new/b${index}.pyi`, 'typed = True\n')
  repo.pipe(`${commit}from ${repo.head}\n${many}\n${commit}D old\n${renamed}`, 'fast-import', '--quiet')
  repo.git('reset', '-q', '--hard')
  expect(await (await renamesOf(repo)).whereIs('old/a900.py')).toMatchObject({ to: 'new/b900.pyi', isCertain: false })
})

test('a folder is followed through a commit and a move on disk, and asking again starts no process', async () => {
  const repo = depot()
  repo.git('mv', 'app', 'service')
  renameSync(repo.commit().path('service'), repo.path('backend'))
  const { env, commands } = tracingGit()
  const renames = await renamesOf(repo, env)
  expect(await renames.whereIs('app')).toMatchObject({ atTip: 'service', to: 'backend' })
  const started = commands()
  expect(await renames.whereIs('app')).toMatchObject({ to: 'backend' })
  expect(commands()).toEqual(started)
  expect(await renames.whereIs('never')).toBeUndefined()
})

async function renamesOf({ root, head }: Repo, env = {}) {
  const project = await openProject({
    env: { ...gitAccess.env, ...env },
    directory: root,
    now: new Date(NOW),
    given: {},
  })
  return new RepositoryHistory(project, head).renames
}

test.each([
  ['a file', 'app/fleet/__init__.py'],
  ['a folder', 'app/fleet/'],
])('%s is not traced by a licence header, unless its neighbours moved too', async (_, path) => {
  const [header, guide] = ['# Licensed to the depot\n', `Vans are listed in \`${path}\`.\n`]
  async function fixedAfter(added: Record<string, string>) {
    const repo = Repo.with({ 'AGENTS.md': guide, 'app/fleet/__init__.py': header, 'app/fleet/vans.py': stops(0, 9) })
    repo.git('rm', '-rq', 'app/fleet')
    const { message } = (await check(repo.commit({ 'app/yard/__init__.py': header, ...added }))).finding('dead-path')
    await cli(repo, ['fix'])
    return [message.includes('yard'), repo.read('AGENTS.md')]
  }
  expect(await fixedAfter({})).toEqual([false, guide])
  expect(await fixedAfter({ 'app/yard/vans.py': stops(0, 9) })).toEqual([true, guide.replace('fleet', 'yard')])
})

test.each([
  ['another body', 'load', 'was renamed to `wash`'],
  ['the same body', 'rinse', 'was removed'],
])('a deleted task with %s does not take the new name of its neighbour', async (_, body, fateOfNeighbour) => {
  const repo = Repo.with({
    'AGENTS.md': '- Run `mise run pack`.\n- Run `mise run clean`.\n',
    'mise.toml': `[tasks.pack]\nrun = "${body}"\n[tasks.clean]\nrun = "rinse"\n`,
  })
  const { findings } = await check(repo.commit({ 'mise.toml': '[tasks.wash]\nrun = "rinse"\n' }))
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringContaining('`pack` was removed'),
    expect.stringContaining(`\`clean\` ${fateOfNeighbour}`),
  ])
})
