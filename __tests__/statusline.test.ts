import { expect, test } from '@jest/globals'
import { spawn } from 'node:child_process'
import { chmodSync } from 'node:fs'
import { basename, delimiter } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { CLI, cli, posixTest, type RunOptions } from './helpers/cli'
import { GSD_STATE } from './helpers/gsd'
import { cleanEnv, Repo } from './helpers/repo'

const gsdState = (stamp: string) =>
  `---\nmilestone: v2.0\nmilestone_name: Auth Rework\nstatus: executing\nstate_head: ${stamp}\n---\n`

const SPY = `const fs = require('fs'), read = fs.readFileSync, seen = []
fs.readFileSync = (path, ...rest) => (seen.push(path), read(path, ...rest))
process.on('exit', () => console.log(seen.join()))`

function stamped(behind: number, stamp?: string) {
  const repo = Repo.with({ 'src/a': '' }).advance(3)
  return repo.commit({ [GSD_STATE]: gsdState(stamp ?? repo.head) }).advance(behind - 1)
}

async function line(repo: { root: string }, args: string[] = [], options?: RunOptions) {
  const { exitCode, stdout, stderr } = await cli(repo, ['statusline', ...args], options)
  expect([exitCode, stderr]).toEqual([0, ''])
  return stdout.trimEnd()
}

test('it prints the line for the folder that Claude Code names, without the Markdown parser', async () => {
  const repo = stamped(34)
  const probe = new Repo().write({
    'spy.cjs': SPY,
  })
  const input = JSON.stringify({ model: { display_name: 'Opus' }, workspace: { current_dir: repo.path('src') } })
  const env = {
    NODE_OPTIONS: `--require ${JSON.stringify(probe.path('spy.cjs'))}`,
  }
  const [shown, loaded] = (await line(probe, [], { input, env, bundled: true })).split('\n')
  expect(shown).toBe('Opus │ v2.0 Auth Rework · executing · state ~34 commits back │ src')

  expect(loaded.match(/(?<=dist.)(?!cli)[\w-]+\.js/g)).toEqual(['statusline.js', 'statusline-facts.js'])
  expect(await line(repo, ['--compact'], { input: 'not JSON' })).toBe(
    `Claude │ v2.0 · executing · state ~34 commits back │ ${basename(repo.root)}`,
  )
})

test('the marker appears from the threshold', async () => {
  const repo = stamped(19)
  expect(await line(repo, ['--marker', '--explain'])).toMatch(/^Fine: .* 19 commits back, counted from its stamp/)
  expect(await line(repo, ['--marker', '--threshold', '19'])).toBe('state ~19 commits back')
  expect(await line(repo.advance(1), ['--marker'])).toBe('state ~20 commits back')
})

function squashed() {
  const repo = Repo.with({ a: '' }).branch('topic').advance(2)
  return repo
    .commit({ [GSD_STATE]: gsdState(repo.head) })
    .checkout('main')
    .squash('topic')
    .advance(29)
}

test.each([
  ['no-stamp', () => stamped(30, '')],
  ['malformed-stamp', () => stamped(30, '--output=x')],
  ['unknown-stamp', () => stamped(30, 'deadbeef'.repeat(5))],
  ['unknown-stamp', () => stamped(30, '1234567')],
  ['diverged-stamp', squashed],
])("with %s it counts from the file's last commit, unless that is forbidden", async (reason, make) => {
  const repo = make()
  expect(await line(repo, ['--marker'])).toBe('state ~29 commits back')
  expect(await line(repo, ['--marker', '--explain', '--stamp-only'])).toMatch(`Could not look (${reason})`)
})

function rewound() {
  const repo = stamped(60)
  const stamp = repo.head
  repo.git('reset', '--hard', 'HEAD~25')
  return repo.write({ [GSD_STATE]: gsdState(stamp) })
}

function nested() {
  const outer = stamped(30)
  return { root: outer.write({ [`app/${GSD_STATE}`]: outer.read(GSD_STATE) }).path('app') }
}

test.each<[string, () => { root: string }, RunOptions?]>(
  [
    ['no-file', () => Repo.with({ a: '' })],
    ['rewound', rewound],
    ['not-own-git', nested],
    ['sub-repos', () => stamped(30).write({ '.planning/config.json': '{"sub_repos":["api"]}' })],
    ['shallow', () => stamped(60).clone('--depth=30')],
    ['git-failed', () => stamped(30), { env: { PATH: '' } }],
  ].map(([reason, make, options = {}]) => [reason, make, options] as never),
)('it is silent, and explains %s', async (reason, make, options) => {
  expect(await line(make(), ['--marker', '--explain'], options)).toMatch(new RegExp(`^Could not look \\(${reason}\\)`))
})

test('a shallow boundary below the stamp does not matter', async () => {
  const repo = Repo.with({ a: '' }).advance(9)
  repo.commit({ [GSD_STATE]: gsdState(repo.head.slice(0, 7)) }).advance(24)
  expect(await line(repo.clone('--depth=30'), ['--marker'])).toBe('state ~25 commits back')
})

posixTest('it gives up on a git that hangs', async () => {
  const bin = new Repo().write({ git: '#!/bin/sh\nexec sleep 100\n' })
  chmodSync(bin.path('git'), 0o755)
  expect(
    await line(stamped(30), ['--marker', '--explain'], { env: { PATH: bin.root + delimiter + cleanEnv.PATH } }),
  ).toMatch(/^Could not look.*1\.5 s/)
})

test.each([
  [{ 'state.md': '' }],
  [{ 'docs/STATE.md': '# Project state\n\n## Blockers', 'CLAUDE.md': 'Read `docs/STATE.md`.' }],
  [{ 'docs/STATE.md': '# Project state\n\n## Blockers', 'AGENTS.md': 'Read STATE.md.' }],
  [
    {
      'docs/STATE.md': '# Project state\n\n## Blockers',
      'ai/rules.md': 'Read `docs/STATE.md`.',
      '.statefresh.yml': 'pointer-files: ai/*.md',
    },
  ],
  [{ 'notes/now.md': '', '.statefresh.yml': 'path: notes/*.md' }],
])('it serves the state file of %j', async (files) => {
  expect(await line(Repo.with(files).advance(21), ['--marker'])).toBe('state ~21 commits back')
})

test.each([
  ['never comes', [], 'Claude'],
  ['comes in pieces, on a pipe that stays open', ['{"model":{"display_name"', ':"Opus"}}'], 'Opus'],
])('input that %s does not hold it up', async (_, pieces, model) => {
  const child = spawn(process.execPath, [CLI, 'statusline'], { cwd: new Repo().root, env: cleanEnv })
  const output = child.stdout.toArray()
  for (const piece of pieces) await sleep(100, child.stdin.write(piece))
  expect(Buffer.concat(await output).toString()).toMatch(`${model} │`)
  child.stdin.destroy()
})

test('a wrong flag is said in the line, with exit 0', async () => {
  expect(await line(new Repo(), ['--nope'])).toContain('--nope')
})
