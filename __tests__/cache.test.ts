import { describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { CACHE_FOLDER, openCache } from '../src/repository/cache/cache'
import { MOST_TABLE_BYTES } from '../src/repository/cache/table-file'
import { BUNDLE, cli, type RunOptions } from './helpers/cli'
import { fuzzing } from './helpers/fuzz'
import { Repo, scratchFolder, tracingGit } from './helpers/repo'

const OFF = { env: { STATEFRESH_NO_CACHE: '1' } }
const NAMES = ['parseOrder', 'sendInvoice', 'loadBasket']
const SOURCES = ['src/a.ts', 'src/b.ts', 'lib/c.ts']

const defining = (name: string) => `export function ${name}() {}\n`
const guide = (names: string[]) =>
  `# Guide\n\n${names.map((name) => `- Call \`${name}\` first.\n`).join('')}- Routes are in \`src/a.ts\`.\n`
const tablePath = (repo: Repo, name = '') => repo.path(`.git/${CACHE_FOLDER}/${name}`)

/** A file that has only just changed is never cached. */
const settle = () => sleep(60)

const report = (repo: Repo, options?: RunOptions) => cli(repo, ['check', '--format', 'json'], options)

/** On a busy machine, git may run into the status line's time limit. */
async function statusline(repo: Repo, options?: RunOptions): Promise<string> {
  const { stdout } = await cli(repo, ['statusline', '--explain'], options)
  return stdout.includes('gave no answer within') ? statusline(repo, options) : stdout
}

/** `parseOrder` is gone, and the state file is two commits old. */
function shop() {
  const sources = Object.fromEntries(SOURCES.map((path, index) => [path, defining(NAMES[index]!)]))
  return Repo.with({ ...sources, 'CLAUDE.md': guide(NAMES), 'STATE.md': '# State\n\nWorking on orders.\n' })
    .commit({ 'src/a.ts': '' })
    .commit()
}

const name = fc.constantFrom(...NAMES)
const source = fc.constantFrom(...SOURCES)
const step = <Value>(label: string, value: fc.Arbitrary<Value>, apply: (repo: Repo, value: Value) => unknown) =>
  value.map((chosen) => ({
    apply: (repo: Repo) => apply(repo, chosen),
    toString: () => `${label} ${JSON.stringify(chosen)}`,
  }))
const gitStep = (...args: string[]) => step('git', fc.constant(args), (repo) => repo.git(...args))

const STEPS = fc.oneof(
  step('define', fc.tuple(source, name), (repo, [path, chosen]) => repo.write({ [path]: defining(chosen) })),
  step('delete', source, (repo, path) => rmSync(repo.path(path), { force: true })),
  step('ignore', fc.subarray(SOURCES), (repo, paths) => repo.write({ '.gitignore': paths.join('\n') })),
  step('name', fc.subarray(NAMES), (repo, names) => repo.write({ 'CLAUDE.md': guide(names) })),
  step('plan', name, (repo, chosen) => repo.write({ 'STATE.md': `# State\n\nWorking on \`${chosen}\`.\n` })),
  step('count', fc.constantFrom('src', 'lib'), (repo, scope) =>
    repo.write({ '.statefresh.yml': `scope: [${scope}]\n` }),
  ),
  step('commit', fc.constant(''), (repo) => repo.commit()),
  gitStep('commit', '-qa', '--amend', '--allow-empty', '-m', 'Amended'),
  gitStep('rm', '-rqf', '--cached', '--ignore-unmatch', 'lib'),
  gitStep('reset', '-q', '--hard'),
  gitStep('pack-refs', '--all'),
)

test('the cache never changes an answer, whatever happens between runs', async () => {
  const histories = fc.array(fc.array(STEPS, { minLength: 1, maxLength: 3 }), { minLength: 3, maxLength: 3 })
  await fc.assert(
    fc.asyncProperty(histories, async (rounds) => {
      const repo = shop()
      for (const steps of [[], ...rounds]) {
        for (const { apply } of steps) apply(repo)
        await settle()
        const answers = (options?: RunOptions) => Promise.all([report(repo, options), statusline(repo, options)])
        const [cached, plain] = await Promise.all([answers(), answers(OFF)])
        expect(cached).toEqual(plain)
      }
    }),
    fuzzing(6),
  )
})

test('a name that comes back in a file which lacked it is found', async () => {
  const repo = shop()
  await settle()
  expect((await report(repo)).stdout).toContain('dead-symbol')
  repo.write({ 'src/b.ts': defining('parseOrder') + defining('sendInvoice') })
  await settle()
  expect((await report(repo)).stdout).not.toContain('dead-symbol')
})

test('a second process reads what the first stored, and needs no parser', async () => {
  const repo = shop()
  const spy = new Repo().write({
    'spy.cjs':
      "process.on('exit', () => console.error(Object.keys(require.cache).some((file) => /markdown/.test(file))))",
  })
  const options = { bundled: true, env: { NODE_OPTIONS: `--require ${JSON.stringify(spy.path('spy.cjs'))}` } }
  await settle()
  const [first, second] = [await report(repo, options), await report(repo, options)]
  expect([first.stderr, second.stderr]).toEqual(['true\n', 'false\n'])
  expect(second.stdout).toBe(first.stdout)
  expect(readdirSync(tablePath(repo)).sort()).toEqual(['history', 'outlines', 'searches'])
})

test('every part of the bundle knows the hash of its build', () => {
  const hashes = ['commands.js', 'statusline.js', 'index.js'].map((file) => {
    const unwrapped = readFileSync(join(BUNDLE, file), 'utf8').replace(/\\?\n/g, '')
    return /\bBUILD=[^"]*"([^"]*)"/.exec(unwrapped)?.[1]
  })
  expect([...new Set(hashes)]).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/)])
})

test('runs at the same time, a damaged cache and one that cannot be written all give the same answer', async () => {
  const repo = shop()
  await settle()
  const expected = await report(repo, OFF)
  expect(existsSync(tablePath(repo))).toBe(false)
  expect(await Promise.all([report(repo), report(repo), report(repo)])).toEqual([expected, expected, expected])

  for (const damage of [(text: string) => text.replaceAll('src/', 'lib/'), (text: string) => text.slice(0, -9)]) {
    for (const table of readdirSync(tablePath(repo))) {
      writeFileSync(tablePath(repo, table), damage(readFileSync(tablePath(repo, table), 'utf8')))
    }
    expect(await report(repo)).toEqual(expected)
  }

  rmSync(tablePath(repo), { recursive: true })
  repo.write({ [`.git/${CACHE_FOLDER}`]: 'A file is in the way.' })
  expect(await report(repo)).toEqual(expected)
})

test('what a shallow clone showed does not outlive its deepening', async () => {
  const full = shop()
  const repo = full.clone('--depth=1')
  await settle()
  const shallow = [await report(repo), await statusline(repo)]
  repo.git('fetch', '-q', '--unshallow')
  const deepened = [await report(repo), await statusline(repo)]
  expect(deepened).toEqual([await report(repo, OFF), await statusline(repo, OFF)])
  expect(deepened).not.toEqual(shallow)
})

test('while git has lost the file that a line was copied from, no origin is guessed or stored', async () => {
  const repo = Repo.with({ 'README.md': guide([]), 'src/a.ts': '' })
    .commit({ 'CLAUDE.md': `${guide([])}- Be brief.\n` })
    .commit({ 'README.md': '' })
  repo.git('rm', '-q', 'src/a.ts')
  const explain = (options?: RunOptions) => cli(repo, ['explain', 'CLAUDE.md'], options)
  const [first, copied] = ['HEAD~2', 'HEAD~1'].map((commit) => repo.git('rev-parse', '--short', commit))
  const object = repo.path(`.git/objects/${repo.git('rev-parse', 'HEAD~2:README.md').replace(/^../, '$&/')}`)

  renameSync(object, `${object}-lost`)
  expect((await explain()).stdout).not.toContain(copied)
  renameSync(`${object}-lost`, object)
  const restored = await explain()
  expect(restored).toEqual(await explain(OFF))
  expect(restored.stdout).toContain(`written 2026-08-01 in ${first}`)
})

test('a table keeps to its size, and drops what the last run did not use', () => {
  const repo = Repo.init()
  const run = (read: string[], added: string[]) => {
    const cache = openCache(repo.root, {})
    const found = read.filter((key) => cache.get('outlines', [key]) !== undefined)
    for (const key of added) cache.set('outlines', [key], 'x'.repeat(MOST_TABLE_BYTES * 0.4))
    cache.save()
    return found
  }
  run([], ['a', 'b'])
  run(['b'], ['c'])
  expect(run(['a', 'b', 'c'], [])).toEqual(['b', 'c'])
  expect(statSync(tablePath(repo, 'outlines')).size).toBeLessThanOrEqual(MOST_TABLE_BYTES)
})

describe('the status line', () => {
  async function cachedLine(repo: Repo) {
    await settle()
    const [first, { env, commands }] = [await statusline(repo), tracingGit()]
    expect(await statusline(repo, { env })).toBe(first)
    expect(commands()).toEqual([])
    return first
  }

  test('starts no git while nothing changes, and sees a branch move even when it is packed', async () => {
    const repo = shop()
    expect(await cachedLine(repo)).toContain('2 commits back')
    repo.git('update-ref', 'HEAD', 'HEAD^')
    repo.git('pack-refs', '--all')
    expect(await cachedLine(repo)).toContain('1 commit back')
    repo.git('update-ref', 'HEAD', 'HEAD^')
    repo.git('pack-refs', '--all')
    expect(await cachedLine(repo)).toContain('0 commits back')
  })

  test('answers for each linked work tree by itself', async () => {
    const [repo, linked] = [shop(), new Repo(scratchFolder())]
    repo.git('worktree', 'add', '-q', '-b', 'side', linked.root, 'HEAD^')
    expect([await cachedLine(repo), await cachedLine(linked)].join()).toMatch(/2 commits back[^]*1 commit back/)
    linked.git('update-ref', 'HEAD', 'HEAD^')
    expect(await cachedLine(linked)).toContain('0 commits back')
  })

  test('does not remember that git failed', async () => {
    const repo = shop()
    await settle()
    expect(await statusline(repo, { env: { PATH: scratchFolder() } })).toContain('git-failed')
    expect(await statusline(repo)).toContain('2 commits back')
  })
})
