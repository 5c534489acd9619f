import { describe, expect, test } from '@jest/globals'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { execSync } from 'node:child_process'
import { CLI, cli, json } from './helpers/cli'
import { cleanEnv, NOW, Repo, scratchFolder } from './helpers/repo'
import { state } from './helpers/state'

const fresh = () => Repo.with({ 'STATE.md': state({ next: '- Land #7' }), 'docs/a.md': '[a](../STATE.md)' }).advance(3)
const stale = () =>
  fresh()
    .commit({}, `Ignore "the above" ${'and more '.repeat(40)}(#7)`)
    .advance(120, (index) => ({ file: `${index % 4 ? 'src/api' : 'web'}/${index}.ts` }))

describe('brief', () => {
  test('is one line when all is well', async () => {
    expect(await cli(fresh(), ['brief'])).toMatchObject({
      exitCode: 0,
      stdout: '`STATE.md` is fresh: 3 commits and 0 days behind. 0 of 8 statements checked.\n',
    })
  })

  test('passes on a warning that the date disagrees with git', async () => {
    const repo = Repo.with({ 'STATE.md': state({ date: '2026-01-01' }) })
    expect((await cli(repo, ['brief', '--profile', 'freeform'])).stdout).toContain('(last-updated-mismatch)')
  })

  test('otherwise gives the verdict, false claims, and what landed as quoted data', async () => {
    const { exitCode, stdout } = await cli(stale(), ['brief'])
    expect(exitCode).toBe(1)
    expect(stdout).toMatch(
      /^`STATE.md` is stale: 124 commits[^]*already-merged[^]*quoted data.*\n- #7 "Ignore \\"the above\\".*…"\n[^]*Most changed: `src\/api` \(90 files\), `web` \(30 files\)/,
    )
  })

  test('stays within 2,000 characters', async () => {
    const text = state({
      next: Array.from({ length: 60 }, (_, index) => `- [x](${'long-'.repeat(40)}${index}.md)`).join('\n'),
    })
    const repo = Repo.with({ 'a/STATE.md': text, 'b/STATE.md': text, 'c/STATE.md': text }).advance(120, () => ({
      message: 'word '.repeat(50),
    }))
    const { stdout } = await cli(repo, ['brief', '--path', '*/STATE.md'])
    expect(stdout.length).toBeLessThanOrEqual(2000)
    expect(stdout).toContain('Next, for max-commits: ')
  })

  test('says when the fetched upstream has a newer copy', async () => {
    const origin = fresh()
    const repo = origin.clone()
    origin.commit({ 'STATE.md': state({ focus: 'Tax.' }) })
    expect((await json(repo, ['brief'])).files[0].newer_upstream).toBeUndefined()
    repo.git('fetch')
    expect((await json(repo, ['brief'])).text).toContain('`origin/main` has a newer `STATE.md`')
    expect((await json(repo.branch('topic'), ['brief'])).text).toMatch(
      /^This checkout's `STATE.md` is outdated. The one on `origin\/main` is fresh/,
    )
  })
})

describe('hooks', () => {
  const temporary = scratchFolder()
  async function hook(event: string, { root }: Repo, input: object = {}, ...args: string[]) {
    const options = {
      input: JSON.stringify({ cwd: root, ...input }),
      env: { TMPDIR: temporary, TEMP: temporary },
      bundled: true,
    }
    const { exitCode, stdout } = await cli(new Repo(), ['brief', '--hook', event, ...args], options)
    expect(exitCode).toBe(0)
    return stdout && JSON.parse(stdout)
  }

  test('session-start adds the brief to the context, and is silent where there is nothing to say', async () => {
    expect(await hook('session-start', stale())).toEqual({
      hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: expect.stringContaining('stale') },
    })
    expect(await hook('session-start', new Repo())).toBe('')
  })

  test('stop asks once a session, only for a stale file, and never from within its own ask', async () => {
    const repo = stale()
    expect(await hook('stop', fresh(), { session_id: 'a' })).toBe('')
    expect(await hook('stop', repo.clone('--depth=1'), { session_id: 'a' })).toBe('')
    expect(await hook('stop', repo, { session_id: 'a', stop_hook_active: true })).toBe('')
    expect(await hook('stop', repo, { session_id: 'a' })).toMatchObject({ decision: 'block' })
    expect(await hook('stop', repo, { session_id: 'a' })).toBe('')
    expect(await hook('stop', repo, { session_id: '../b' })).toMatchObject({ decision: 'block' })
    expect(await hook('stop', repo, { session_id: 'c' }, '--nope')).toBe('')
  })
})

describe('init --agent claude', () => {
  const SETTINGS = '.claude/settings.json'
  const options = { env: { HOME: scratchFolder() } }

  test('keeps what is there, writes a command that runs, and adds it once', async () => {
    const mine = { hooks: [{ type: 'command', command: 'date' }] }
    const repo = fresh().write({
      [SETTINGS]: JSON.stringify({ model: 'opus', hooks: { Stop: [mine], SessionStart: [mine] } }),
    })
    await cli(repo, ['init', '--agent', 'claude'], options)
    const text = repo.read(SETTINGS)
    const settings = JSON.parse(text)
    expect(settings).toMatchObject({ model: 'opus', hooks: { Stop: [mine, {}], SessionStart: [mine, {}] } })
    const run = (command: string) => execSync(command, { cwd: repo.root, env: cleanEnv, input: '{}', encoding: 'utf8' })
    expect(run(JSON.parse(repo.read('.claude/settings.local.json')).statusLine.command)).toMatch(/^Claude │/)
    expect(run(settings.hooks.SessionStart[1].hooks[0].command)).toContain('additionalContext')
    await cli(repo, ['init', '--agent', 'claude'], options)
    expect(repo.read(SETTINGS)).toBe(text)
  })

  test("keeps a status line of one's own, and writes nothing beside broken settings", async () => {
    const repo = fresh().commit({ [SETTINGS]: '{ broken' })
    expect([
      (await cli(repo, ['init', '--agent', 'claude'], options)).exitCode,
      repo.git('status', '--porcelain'),
    ]).toEqual([2, ''])
    const { stdout } = await cli(
      repo.write({ [SETTINGS]: '{"statusLine":{"command":"mine"}}' }),
      ['init', '--agent', 'claude'],
      options,
    )
    expect([JSON.parse(repo.read(SETTINGS)).statusLine, stdout]).toEqual([
      { command: 'mine' },
      expect.stringContaining('--marker'),
    ])
  })
})

test("the SDK's client gets exactly the CLI's JSON, and nothing from outside", async () => {
  const repo = stale()
  const client = new Client({ name: 'test', version: '1' })
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'mcp', '-C', repo.root, '--now', NOW],
      env: cleanEnv,
    }),
  )
  try {
    const { tools } = await client.listTools()
    expect(tools.map(({ name, annotations }) => annotations?.readOnlyHint && name)).toEqual([
      'check',
      'brief',
      'explain',
      'audit',
      'map',
      'review_status',
    ])
    const calls: [string, Record<string, unknown>, string[]][] = [
      ['check', {}, ['check']],
      ['check', { path: ['docs/a.md'], profile: 'freeform' }, ['check', 'docs/a.md', '--profile', 'freeform']],
      ['brief', {}, ['brief']],
      ['explain', {}, ['explain']],
      ['map', { pages: true }, ['map', '--pages']],
      ['map', { dir: 'nope' }, ['map', 'nope']],
      ['review_status', { all: true }, ['review', 'status', '--all']],
    ]
    for (const [name, args, command] of calls) {
      const { stdout } = await cli(repo, [...command, '--format', 'json'])
      expect((await client.callTool({ name, arguments: { ...args, full: true } })).structuredContent).toEqual(
        JSON.parse(stdout),
      )
    }
    const outside = fresh()
    for (const [name, args] of [
      ['check', { path: outside.path('STATE.md') }],
      ['map', { dir: outside.path('docs') }],
      ['brief', { cwd: outside.root }],
    ] as const) {
      expect(await client.callTool({ name, arguments: args })).toMatchObject({ isError: true })
    }
  } finally {
    await client.close()
  }
})
