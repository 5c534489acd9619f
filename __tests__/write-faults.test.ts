import { expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { chmodSync, chownSync, linkSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { CLI, cli, json, posixTest } from './helpers/cli'
import { failing, faultAt, preloading } from './helpers/faults'
import { cleanEnv, Repo } from './helpers/repo'
import { state } from './helpers/state'

const ARCHIVE = 'docs/history/STATE-archive.md'
const deadPid = () => String(spawnSync(process.execPath, ['-e', '0']).pid)

test('twenty concurrent adds lose nothing, even when they start by stealing a dead lock', async () => {
  const repo = Repo.with({ 'STATE.md': state() }).write({ 'STATE.md.lock': deadPid() })
  const items = Array.from({ length: 20 }, (_, index) => `Item ${index}`)
  const results = await Promise.all(
    items.map((item) => cli(repo, ['edit', 'add', 'Blockers', item], { bundled: true })),
  )
  expect(results.map(({ exitCode }) => exitCode)).toEqual(items.map(() => 0))
  expect(
    repo
      .read('STATE.md')
      .match(/Item \d+/g)
      ?.sort(),
  ).toEqual(items.sort())
  expect(repo.git('status', '--porcelain')).toBe('M STATE.md')
})

test("a live writer's lock is waited for, and taken only once it is a minute old", async () => {
  const repo = Repo.with({ 'STATE.md': state() }).write({ 'STATE.md.lock': String(process.pid) })
  const writing = cli(repo, ['edit', 'add', 'Blockers', 'Item'])
  await sleep(1500)
  expect(repo.read('STATE.md')).toBe(state())
  utimesSync(repo.path('STATE.md.lock'), new Date(0), new Date(0))
  expect((await writing).exitCode).toBe(0)
})

posixTest.each(['kill', 'ENOSPC'] as const)(
  '%s at any step leaves whole files, and every row in one of them',
  async (fault) => {
    const repo = Repo.with({ 'STATE.md': state({ rows: 7 }) })
    const args = ['edit', 'ship', 'New']
    await cli(repo, args)
    const [before, after] = [state({ rows: 7 }), repo.read('STATE.md')]
    const seen = new Set<string>()
    for (let step = 1, exitCode; exitCode !== 0; step++) {
      repo.write({ 'STATE.md': before })
      rmSync(repo.path('docs'), { recursive: true, force: true })
      exitCode = (await cli(repo, args, faultAt(step, fault))).exitCode
      const text = repo.read('STATE.md')
      seen.add(text)
      expect(text === after ? repo.read(ARCHIVE) : text).toContain('| Feature 1 |')
      if (fault === 'ENOSPC') expect([exitCode, text]).toEqual(exitCode === 0 ? [0, after] : [2, before])
    }
    expect([...seen]).toEqual([before, after])
  },
)

posixTest('a file size limit, which acts like a full disk, is explained', () => {
  const repo = Repo.with({ 'STATE.md': state({ focus: 'word '.repeat(1000) }) })
  const script = `ulimit -f 1; "$0" "$1" edit add Blockers Item`
  const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, CLI], {
    cwd: repo.root,
    env: cleanEnv,
    encoding: 'utf8',
  })
  expect([status, repo.git('status', '--porcelain')]).toEqual([2, ''])
  expect(stderr).toContain('disk space')
})

test('a read-only file is refused, and its archive is not begun', async () => {
  const repo = Repo.with({ 'STATE.md': state({ rows: 7 }) })
  chmodSync(repo.path('STATE.md'), 0o444)
  expect(await json(repo, ['edit', 'ship', 'New'])).toMatchObject({ exitCode: 1, error: { code: 'read-only' } })
  expect(repo.git('status', '--porcelain')).toBe('')
})

test.each([
  ['an old code page', Buffer.from(state({ focus: 'Café' }), 'latin1')],
  [
    'UTF-8 with one stray byte',
    Buffer.from(state({ focus: 'X', next: '- Café' })).map((byte) => (byte === 88 ? 0xe9 : byte)),
  ],
])('a file in %s is left as it is, with the line named', async (_, bytes) => {
  const repo = Repo.with({ 'STATE.md': Buffer.from(bytes) })
  const { error } = await json(repo, ['edit', 'add', 'Blockers', 'Tax'])
  expect(error).toMatchObject({ code: 'lossy-encoding', line: 7, help: expect.stringContaining('UTF-8') })
  expect(repo.git('status', '--porcelain')).toBe('')
})

test('a file in plain ASCII takes any character, as UTF-8', async () => {
  const repo = Repo.with({ 'STATE.md': state() })
  await json(repo, ['edit', 'add', 'Blockers', 'Café 税'])
  expect(repo.read('STATE.md')).toBe(state({ blockers: '- Café 税' }))
})

const ADD = ['edit', 'add', 'Blockers', 'Item']

test('a hard link is refused, and both names keep the file', async () => {
  const repo = Repo.with({ 'STATE.md': state() })
  linkSync(repo.path('STATE.md'), repo.path('twin.md'))
  expect(await json(repo, ADD)).toMatchObject({ exitCode: 1, error: { code: 'hard-linked' } })
  expect([repo.read('STATE.md'), statSync(repo.path('twin.md')).nlink]).toEqual([state(), 2])
})

test('a link that a crash left behind does not count as one', async () => {
  const repo = Repo.with({ 'STATE.md': state() })
  linkSync(repo.path('STATE.md'), repo.path('.STATE.md.123.tmp'))
  expect((await json(repo, ADD)).updated).toEqual(['Blockers'])
})

// Only root can give a file to someone else.
const rootTest = process.getuid?.() === 0 ? test : test.skip

rootTest('the owner and group are kept, by any user who may set them, or else the write is refused', async () => {
  const repo = Repo.with({ 'STATE.md': state() })
  chownSync(repo.path('STATE.md'), 1234, 5678)
  expect(await json(repo, ADD, failing('fchownSync', 'EPERM', 1))).toMatchObject({
    exitCode: 1,
    error: { code: 'other-owner' },
  })
  expect(repo.git('status', '--porcelain')).toBe('')
  expect((await json(repo, ADD, preloading('process.getuid = () => 1234'))).updated).toEqual(['Blockers'])
  expect(statSync(repo.path('STATE.md'))).toMatchObject({ uid: 1234, gid: 5678 })
})

posixTest.each(['notes.txt', 'missing'])('a lock that is a symlink to %s is refused', async (target) => {
  const repo = Repo.with({ 'STATE.md': state(), 'notes.txt': 'Notes' })
  symlinkSync(target, repo.path('STATE.md.lock'))
  expect(await json(repo, ADD)).toMatchObject({
    exitCode: 1,
    error: { code: 'locked', message: expect.stringContaining('is a symlink') },
  })
  expect(repo.git('status', '--porcelain')).toBe('?? STATE.md.lock')
})

test.each([
  ['EPERM', 3, 0],
  ['EBUSY', 3, 0],
  ['EBUSY', 99, 2],
  ['EIO', 1, 2],
])('a rename that fails with %s %i times is exit %i', async (code, times, exitCode) => {
  const repo = Repo.with({ 'STATE.md': state() })
  expect((await cli(repo, ADD, failing('renameSync', code, times))).exitCode).toBe(exitCode)
  expect(repo.read('STATE.md')).toBe(exitCode === 0 ? state({ blockers: '- Item' }) : state())
})
