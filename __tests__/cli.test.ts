import { expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { readFileSync, symlinkSync } from 'node:fs'
import { paletteFor } from '../src/render/text'
import { check, CLI, cli, json, posixTest, runNode } from './helpers/cli'
import { cleanEnv, Repo } from './helpers/repo'
import { state } from './helpers/state'

const repo = Repo.with({ 'STATE.md': state() }).advance(12)

test('a pass prints every measurement against its limit', async () => {
  const { exitCode, stdout } = await cli(repo)
  expect(exitCode).toBe(0)
  expect(stdout).toMatch(
    /commits .* 12 \/ 100\n.*days .* 0 \/ 30\n.*shipped .* 2 \/ 7\n.*lines .* \/ 120\n.*bytes .* \/ 12000\n/,
  )
  expect(stdout).not.toContain('\x1b')
  expect((await cli(repo, ['--format', 'markdown'])).stdout).toMatch(/^## .*`STATE.md` is fresh/)
})

test('colour needs a terminal, and NO_COLOR forbids it', () => {
  const isColoured = (isTTY: boolean, env = {}) => paletteFor({ isTTY }, env).isColorSupported
  expect([isColoured(true), isColoured(false), isColoured(true, { NO_COLOR: '1' })]).toEqual([true, false, false])
})

test('--version and --help work anywhere', async () => {
  const { root } = new Repo()
  expect((await runNode([CLI, '--version'], root)).stdout.trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  )
  expect(await runNode([CLI, 'check', '--help'], root)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('--max-commits'),
  })
})

test.each([['--nope'], ['--format', 'xml'], ['--now', '2026-02-30'], ['--max-days'], ['--base', '']])(
  'the mistake %s is exit 2, without a stack trace',
  async (...args) => {
    const { exitCode, stderr } = await cli(repo, args)
    expect(exitCode).toBe(2)
    expect(stderr).toContain(args[0])
    expect(stderr).not.toMatch(/^\s+at /m)
  },
)

test('a mistyped command gets a suggestion, unless there is such a path', async () => {
  expect(await cli(repo, ['tuoch'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Did you mean `statefresh touch`?'),
  })
  const { files } = await json(Repo.with({ 'app/STATE.md': '' }), ['app'])
  expect(files.map(({ path }) => path)).toEqual(['app/STATE.md'])
})

test.each(['check', 'brief', 'touch', 'sync'])('%s takes the file as an operand', async (command) => {
  const text = 'Updated: 2026-07-01\n'
  const { stdout } = await cli(Repo.with({ 'STATE.md': text, 'a/notes.md': text }), [command, 'a/notes.md'])
  expect(stdout).toContain('a/notes.md')
  expect(stdout).not.toContain('STATE.md')
})

posixTest('an absolute path may reach the repository through a symlink', async () => {
  const link = new Repo().path('link')
  symlinkSync(repo.root, link)
  expect((await check(repo, [`${link}/STATE.md`])).files).toMatchObject([{ path: 'STATE.md' }])
})

posixTest('output that a full disk cuts short is exit 2', () => {
  const { root } = Repo.with({ 'STATE.md': '[a](gone.md)\n\n'.repeat(50) })
  const script = `ulimit -f 2; "$0" "$1" --profile freeform --format json > out`
  const env = { ...cleanEnv, NODE_DISABLE_COMPILE_CACHE: '1' }
  expect(spawnSync('sh', ['-c', script, process.execPath, CLI], { cwd: root, env, encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('could not write its output (EFBIG)'),
  })
})

test('a mistake is still one JSON report', async () => {
  expect(await check(repo, ['--nope'])).toMatchObject({ exitCode: 2, verdict: 'unknown', rules: ['invalid-settings'] })
})

test('the number of git processes does not grow with the history', async () => {
  const processes = async (commits: number) => {
    const trace = new Repo().write({ log: '' })
    await check(Repo.with({ 'STATE.md': state() }).advance(commits), [], { env: { GIT_TRACE: trace.path('log') } })
    return trace.read('log').match(/built-in: git/g)?.length
  }
  expect(await processes(200)).toBeGreaterThan(0)
  expect(await processes(3000)).toBe(await processes(200))
})
