import { describe, expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { win32 } from 'node:path'
import { isOutside, toRepositoryPath } from '../src/support/paths'
import { runAction } from './helpers/action'
import { check, CLI, posixTest } from './helpers/cli'
import { withGit } from './helpers/faults'
import { cleanEnv, NOW, Repo } from './helpers/repo'
import { daysAgo, state } from './helpers/state'

const stale = () => Repo.with({ 'STATE.md': 'Old' }).commit({ 'STATE.md': state() }).advance(150)

describe('git', () => {
  test('missing is unknown, in the CLI and in the Action', async () => {
    const [workspace, env] = [stale(), { PATH: '' }]
    for (const { findings } of [
      await check(workspace, [], { env }),
      (await runAction({ workspace }, {}, { env })).report,
    ]) {
      expect(findings).toMatchObject([{ rule: 'git-failed', help: expect.stringContaining('Install git') }])
    }
  })

  posixTest.each([
    ['warning', 'fresh', []],
    ['error', 'unknown', ['git-failed']],
  ])('failing a claim rule whose level is %s is %s', async (level, verdict, rules) => {
    const repo = Repo.with({ 'STATE.md': '[a](gone.md)', '.statefresh.yml': `rules: { dead-link: ${level} }` })
    const env = withGit('case "$*" in *check-ignore*) exit 128;; esac')
    const notes = [expect.stringContaining('could not run')]
    expect(await check(repo, ['--profile', 'freeform'], { env })).toMatchObject({ verdict, rules, notes })
  })

  posixTest.each([
    ['failing at ls-files', '*ls-files*) echo "fatal: broken" >&2; exit 128', 'broken'],
    ['dying midway through cat-file', '*cat-file*) printf "%040d blob 9\\nabc" 1; kill -9 $$', 'cat-file'],
    ['printing nonsense as a count', '*--count*) echo; exit 0', 'unreadable count'],
  ])('%s is unknown, in the CLI and in the Action', async (_, fault, cause) => {
    const [workspace, env] = [stale(), withGit(`case "$*" in ${fault};; esac`)]
    const [inTerminal, action] = await Promise.all([
      check(workspace, [], { env }),
      runAction({ workspace }, {}, { env }),
    ])
    for (const result of [inTerminal, { ...action.report, exitCode: action.exitCode }]) {
      expect(result).toMatchObject({
        exitCode: 2,
        findings: [{ rule: 'git-failed', message: expect.stringContaining(cause) }],
      })
    }
  })

  // Every call hangs, so that the short limit never applies to a git that is only slow.
  posixTest('hanging is unknown, in the CLI and in the Action', async () => {
    const [workspace, env] = [stale(), { ...withGit('exec sleep 60'), STATEFRESH_GIT_TIMEOUT: '1' }]
    const action = await runAction({ workspace }, {}, { env })
    for (const result of [await check(workspace, [], { env }), { ...action.report, exitCode: action.exitCode }]) {
      expect(result).toMatchObject({
        exitCode: 2,
        findings: [{ rule: 'git-failed', message: expect.stringContaining('no answer within 1 s') }],
      })
    }
  })

  test.each([
    ['HEAD:STATE.md', 'corrupt'],
    ['HEAD:STATE.md', 'lost'],
    ['HEAD~151:STATE.md', 'lost'],
    ['HEAD~150', 'corrupt'],
  ])('with %s %s is unknown', async (name, damage) => {
    const repo = stale()
    const file = repo.path(`.git/objects/${repo.git('rev-parse', name).replace(/^../, '$&/')}`)
    rmSync(file, { force: true })
    if (damage === 'corrupt') writeFileSync(file, 'junk')
    expect(await check(repo)).toMatchObject({ exitCode: 2, rules: ['git-failed'] })
  })

  test('is not read to its first commit for a new file, even where all the commits have one date', async () => {
    const repo = Repo.with({ 'src/a': '' })
    const first = repo.path(`.git/objects/${repo.head.replace(/^../, '$&/')}`)
    repo.advance(1100).commit({ 'STATE.md': '# State\n\nWe are tiling.\n' })
    rmSync(first)
    expect(await check(repo)).toMatchObject({ verdict: 'fresh', commits: 0 })
  })

  test('with a damaged branch does not take the file for a new one', async () => {
    expect((await check(stale().write({ '.git/refs/heads/main': 'junk' }))).exitCode).toBe(2)
  })

  test('never reads a ref, a path or a stamp as an option', async () => {
    const repo = Repo.with({
      '--all': '---\nstate_head: --output=stolen\n---\n## Blockers\n\n- [x](-p/q.md)\n',
      '-n/a': '',
    }).advance(2)
    expect(await check(repo, ['--profile', 'freeform', '--scope=-n', '--', '--all'])).toMatchObject({
      verdict: 'fresh',
      commits: 0,
      rules: ['dead-link'],
    })
    expect((await check(repo, ['--base=--output=stolen'])).rules).toEqual(['invalid-settings'])
    expect(existsSync(repo.path('stolen'))).toBe(false)
  })
})

test('an unwritable summary is one warning, and the verdict stands', async () => {
  const workspace = Repo.with({ 'STATE.md': state({ date: daysAgo(0) }) }, new Date().toISOString())
  const result = await runAction({ workspace }, {}, { env: { GITHUB_STEP_SUMMARY: workspace.path('no/such/file') } })
  expect(result).toMatchObject({
    exitCode: 0,
    annotations: [{ level: 'warning', message: expect.stringContaining('job summary could not be written') }],
  })
})

posixTest('a closed pipe leaves the exit code as it is, and prints nothing', () => {
  const script = `"$0" "$1" --now ${NOW} | true; echo "\${PIPESTATUS[0]}"`
  expect(
    spawnSync('bash', ['-c', script, process.execPath, CLI], { cwd: stale().root, env: cleanEnv, encoding: 'utf8' }),
  ).toMatchObject({ stdout: '1\n', stderr: '' })
})

test.each([
  ['C:\\Repo\\docs\\STATE.md', 'docs/STATE.md'],
  ['c:/repo/STATE.md', 'STATE.md'],
  ['C:\\Repository\\STATE.md', undefined],
  ['D:\\Repo\\STATE.md', undefined],
])('on Windows, %s is %s in C:\\Repo', (absolute, expected) => {
  const path = toRepositoryPath('C:\\Repo', absolute, win32)
  expect(isOutside(path) ? undefined : path).toBe(expected)
})

test('a checkout with core.autocrlf has no pending change, nor has a rename of letter case', async () => {
  const repo = stale().clone('--config=core.autocrlf=true')
  expect(repo.read('STATE.md')).toContain('\r\n')
  repo.git('mv', '-f', 'STATE.md', 'State.md')
  expect(await check(repo)).toMatchObject({ paths: ['State.md'], commits: 150 })
})
