import { expect, test } from '@jest/globals'
import { execFileSync, execSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { runAction } from './helpers/action'
import { BUNDLE } from './helpers/cli'
import { cleanEnv, NOW, Repo } from './helpers/repo'
import { state } from './helpers/state'

const tracked = new Repo()
for (const file of execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
  encoding: 'utf8',
})
  .split('\0')
  .filter((name) => existsSync(name) && !name.startsWith('dist/'))) {
  cpSync(file, tracked.path(file))
}
cpSync(BUNDLE, tracked.path('dist'), { recursive: true })

// Large enough for the parser's thread, and with a config file, so that every part of dist/ is needed.
const project = Repo.with({
  'STATE.md': state({ extra: '- More\n'.repeat(4000) }),
  '.statefresh.yml': 'profile: freeform\nmax-days: off',
}).advance(3)

// The cache is empty, so `--offline` proves that nothing is downloaded.
const npm = (cwd: string, args: string) =>
  execSync(`npm ${args} --offline --silent`, {
    cwd,
    env: { ...cleanEnv, npm_config_cache: new Repo().root },
    encoding: 'utf8',
  }).trim()

test('the Action works from a bare copy of the tracked files', async () => {
  expect((await runAction({ workspace: project }, {}, { bundle: tracked.path('dist/index.js') })).report).toMatchObject(
    { verdict: 'fresh', commits: 3 },
  )
})

test.each([
  ['npm pack', () => tracked.path(npm(tracked.root, 'pack'))],
  ['a git URL', () => (tracked.git('init', '-q'), `--allow-git=root git+${tracked.commit().url}`)],
])('installed from %s, it runs with nothing else', (_, source) => {
  const home = new Repo().write({ 'package.json': '{}' })
  npm(home.root, `install ${source()}`)
  expect(readdirSync(home.path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['statefresh'])
  const output = execSync(`"${home.path('node_modules/.bin/statefresh')}" check --now ${NOW}`, {
    cwd: project.root,
    env: cleanEnv,
    encoding: 'utf8',
  })
  expect(output).toContain('`STATE.md` is fresh')
  const help = execSync(`"${home.path('node_modules/.bin/statefresh')}" help dead-path`, { env: cleanEnv })
  expect(readFileSync(new URL(/file:\S+/.exec(String(help))![0]), 'utf8')).toContain('### `dead-path`')
  expect(home.read('node_modules/statefresh/dist/licenses.txt')).toMatch(/^remark-parse [\d.]+ \(MIT\)/m)
})
