import { describe, expect, test } from '@jest/globals'
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { parse } from 'smol-toml'
import { CLI, cli, json, posixTest } from './helpers/cli'
import { cleanEnv, Repo, scratchFolder } from './helpers/repo'
import { state } from './helpers/state'

const env = { HOME: scratchFolder(), TMPDIR: scratchFolder() }
const project = (): Repo => Repo.with({ 'STATE.md': state() })
const stale = (): Repo => project().commit({ '.statefresh.yml': 'max-commits: 1\n' }).advance(3)
const init = (repo: { root: string }, ...args: string[]) => json(repo, ['init', ...args], { env })
const readJson = (repo: Repo, path: string) => JSON.parse(repo.read(path))

function shell(cwd: string, command: string, input: object = {}): string {
  return execSync(command, { cwd, env: { ...cleanEnv, ...env }, input: JSON.stringify(input), encoding: 'utf8' })
}

async function hook(repo: Repo, input: object, ...args: string[]) {
  const options = { env, input: JSON.stringify(input) }
  const { exitCode, stdout, stderr } = await cli(repo, ['brief', '--hook', ...args], options)
  expect([exitCode, stderr]).toEqual([0, ''])
  return stdout && JSON.parse(stdout)
}

const BRIEF = expect.stringMatching(/^`STATE.md` is stale: /)
const ASK = expect.stringMatching(/^`STATE.md` is stale, and the next reader/)
const NESTED = { hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: BRIEF } }
const BLOCK = { decision: 'block', reason: ASK }
const command = expect.any(String)
const grouped = (timeout: number, more = {}): object[] => [{ hooks: [{ type: 'command', command, timeout, ...more }] }]
const forCodex = grouped(20, { commandWindows: expect.stringMatching(/^cmd .*\|\| exit 0"$/) })
const copilotEntries = [{ type: 'command', command, timeoutSec: 20 }]
const cursorEntries = [{ command, timeout: 20 }]
const snakeCase = (cwd: string): object => ({ cwd, session_id: 's', transcript_path: 't' })
const fromCopilot = (cwd: string): object => ({ cwd, sessionId: 's', timestamp: 1 })
const fromCursor = (cwd: string): object => ({
  workspace_roots: [cwd],
  conversation_id: 's',
  status: 'completed',
  loop_count: 0,
})

describe('each host runs the commands that init gave it, and is answered in its own form', () => {
  test.each([
    [
      'claude',
      '.claude/settings.json',
      { hooks: { SessionStart: grouped(20), Stop: grouped(20) } },
      snakeCase,
      [NESTED, BLOCK, ''],
      '.mcp.json',
    ],
    [
      'codex',
      '.codex/hooks.json',
      { hooks: { SessionStart: forCodex, Stop: forCodex } },
      snakeCase,
      [NESTED, BLOCK, ''],
      '.codex/config.toml',
    ],
    [
      'gemini',
      '.gemini/settings.json',
      { hooks: { SessionStart: grouped(20_000), AfterAgent: grouped(20_000) }, mcpServers: expect.anything() },
      snakeCase,
      [NESTED, BLOCK, {}],
      '.gemini/settings.json',
    ],
    [
      'copilot',
      '.github/hooks/statefresh.json',
      { version: 1, hooks: { sessionStart: copilotEntries, agentStop: copilotEntries } },
      fromCopilot,
      [{ additionalContext: BRIEF }, BLOCK, ''],
      '.mcp.json',
    ],
    [
      'cursor',
      '.cursor/hooks.json',
      { version: 1, hooks: { sessionStart: cursorEntries, stop: cursorEntries } },
      fromCursor,
      [{ additional_context: BRIEF }, { followup_message: ASK }, ''],
      '.cursor/mcp.json',
    ],
  ])('%s', async (agent, path, settings, inputFor, answers, serverPath) => {
    const repo = stale()
    // From the bundle, where the libraries that edit these files could be wired differently.
    await cli(repo, ['init', '--agent', agent], { env, bundled: true })
    expect(readJson(repo, path)).toEqual(settings)
    const [start, stop] = [...repo.read(path).matchAll(/"command": (".* brief .*?"),$/gm)].map(([, text]) =>
      JSON.parse(text!),
    )
    const said = [start, stop, stop].map((line, turn) =>
      shell(env.HOME, line, inputFor(repo.write({ work: String(turn) }).root)),
    )
    // A teammate who has not installed it: `shell` throws unless the exit code is 0.
    for (const line of [start, stop])
      expect(shell(env.HOME, `exec 2>&-; cat >/dev/null; ${line.replace(/^node/, 'not-installed')}`)).toBe('')
    expect(said.map((text) => text && JSON.parse(text))).toEqual(answers)

    const servers = agent === 'codex' ? parse(repo.read(serverPath)).mcp_servers : readJson(repo, serverPath).mcpServers
    const folder = agent === 'cursor' ? ['-C', '${workspaceFolder}'] : []
    expect(servers).toEqual({ statefresh: { command: 'node', args: [CLI, 'mcp', '--allow-audit', ...folder] } })
    const again = await init(repo, '--agent', agent)
    expect(again.files.filter(({ status }: { status: string }) => status !== 'kept')).toEqual([])
  })
})

test("a host that also runs Claude Code's hooks hears the brief once", async () => {
  const repo = stale()
  const snakeCopilot = { cwd: repo.root, session_id: 's', hook_event_name: 'SessionStart', timestamp: '2026-08-01' }
  const inputs = [fromCursor(repo.root), fromCopilot(repo.root), snakeCopilot, snakeCase(repo.root)]
  const heard = () => Promise.all(inputs.map((input) => hook(repo, input, 'session-start')))
  expect(await heard()).toEqual([
    { additional_context: BRIEF },
    { additionalContext: BRIEF },
    { additionalContext: BRIEF },
    NESTED,
  ])
  await init(repo, '--agent', 'cursor')
  await init(repo, '--agent', 'copilot')
  expect(await heard()).toEqual(['', '', '', NESTED])
})

test('Copilot in VS Code is answered inside hookSpecificOutput, whichever file its hook is in', async () => {
  const repo = stale()
  const input = { ...snakeCase(repo.root), hook_event_name: 'Stop', timestamp: '2026-08-01' }
  expect(await hook(repo, input, 'stop', '--agent', 'copilot')).toMatchObject({
    hookSpecificOutput: { hookEventName: 'Stop', ...BLOCK },
  })
  expect(await hook(repo, { ...input, session_id: 't' }, 'stop')).toMatchObject({ hookSpecificOutput: BLOCK })
  expect(await hook(repo, input, 'session-start', '--agent', 'copilot')).toMatchObject(NESTED)
})

test('init mends the hooks of the last release in place', async () => {
  const old = { type: 'command', command: 'statefresh brief --hook stop --agent gemini --max-days 9', timeout: 5 }
  const repo = project().commit({
    '.gemini/settings.json': JSON.stringify({ hooks: { AfterAgent: [{ hooks: [{ command: 'date' }, old] }] } }),
  })
  await init(repo, '--agent', 'gemini')
  expect(readJson(repo, '.gemini/settings.json').hooks.AfterAgent).toEqual([
    { hooks: [{ command: 'date' }, { ...old, command: `${old.command}; exit 0` }] },
  ])
})

describe('init, run again on the MCP server of an earlier release', () => {
  const inJson = (server: string): string =>
    `{\n  // "mcp" servers\n  "mcpServers": {\n    "other": { "args": ["mcp"] },\n    "statefresh": ${server}\n  }\n}\n`

  test.each([
    ['claude', '.mcp.json', inJson('{ "command": "statefresh", "args": ["mcp"◊], "env": { "TZ": "UTC" } }')],
    ['cursor', '.cursor/mcp.json', inJson('{ "command": "node", "args": ["/opt/dist/cli.js", "mcp"◊, "-C", "app"] }')],
    [
      'codex',
      '.codex/config.toml',
      `[mcp_servers.other]\nargs = ["mcp"]\n\n[mcp_servers.statefresh] # 'mcp'\ncommand = "statefresh"\nargs = [ 'mcp'◊ ]\n`,
    ],
  ])('adds --allow-audit once, and changes nothing else: %s', async (agent, path, text) => {
    const repo = project().commit({ [path]: text.replace('◊', '') })
    await init(repo, '--agent', agent)
    await init(repo, '--agent', agent)
    expect(repo.read(path)).toBe(text.replace('◊', ', "--allow-audit"'))
  })

  test.each([
    '{ "command": "statefresh", "args": ["mcp", "--allow-write"] }',
    '{ "command": "npx", "args": ["statefresh@0.1.0", "mcp"] }',
  ])('leaves %s alone', async (server) => {
    const repo = project().commit({ '.mcp.json': inJson(server) })
    await init(repo, '--agent', 'claude')
    expect(repo.read('.mcp.json')).toBe(inJson(server))
  })
})

test('Cursor gets no follow-up after a cancelled turn, or after a follow-up', async () => {
  const repo = stale()
  for (const turn of [{ status: 'aborted' }, { loop_count: 1 }]) {
    expect(await hook(repo, { ...fromCursor(repo.root), ...turn }, 'stop', '--agent', 'cursor')).toBe('')
  }
})

describe('the stop hook and the lines that the work made false', () => {
  const documented = (): Repo =>
    project()
      .commit({ '.statefresh.yml': 'detect: true\n', 'src/tax.ts': 'export const tax = 1\n' })
      .commit({ 'CLAUDE.md': '# Notes\n\nTax is in `src/tax.ts`.\n' })
  const renamed = (repo: Repo): Repo => {
    repo.git('mv', 'src/tax.ts', 'src/vat.ts')
    return repo
  }
  const stop = (repo: Repo) => hook(repo, snakeCase(repo.root), 'stop')
  const MEND = {
    decision: 'block',
    reason: expect.stringMatching(/makes these lines false.*\n- CLAUDE.md:3 \(dead-path\).*src\/tax\.ts/),
  }

  test('asks once for uncommitted work, and not before there is any', async () => {
    const repo = documented()
    expect([await stop(repo), await stop(renamed(repo)), await stop(repo)]).toEqual(['', MEND, ''])
  })

  test("asks for a branch's commits, and not for what the base already had", async () => {
    expect(await stop(renamed(documented().clone().branch('topic')).commit())).toEqual(MEND)
    expect(await stop(renamed(documented()).commit().clone().branch('topic').advance(1))).toBe('')
  })

  test('still asks after it has asked about a stale file', async () => {
    const repo = documented().commit({ '.statefresh.yml': 'detect: true\nmax-commits: 1\n' }).advance(3)
    expect([await stop(repo), await stop(renamed(repo))]).toEqual([BLOCK, MEND])
  })
})

describe("the user's config", () => {
  test('keeps its comments, indentation, line ends and its own server', async () => {
    const toml = '# Mine\nmodel = "o"\n\n[mcp_servers.other]\ncommand = "other"'
    const repo = project().write({
      '.gemini/settings.json':
        '{\r\n\t// Mine\r\n\t"mcpServers": {\r\n\t\t"statefresh": { "command": "mine" }\r\n\t},\r\n\t"theme": "x"\r\n}\r\n',
      '.codex/config.toml': toml,
    })
    await init(repo, '--agent', 'gemini')
    await init(repo, '--agent', 'codex')
    expect(repo.read('.gemini/settings.json')).toContain(
      '{\r\n\t// Mine\r\n\t"mcpServers": {\r\n\t\t"statefresh": { "command": "mine" }\r\n\t},\r\n\t"theme": "x",\r\n\t"hooks": {\r\n\t\t"SessionStart"',
    )
    expect(repo.read('.codex/config.toml')).toContain(`${toml}\n\n[mcp_servers.statefresh]\n`)
  })

  test.each([
    ['cursor', '.cursor/mcp.json', '[]', 'is not a JSON object'],
    ['cursor', '.cursor/hooks.json', '{"hooks":{"stop":{}}}', 'has no list at `hooks.stop`'],
    ['codex', '.codex/config.toml', 'a = ', 'is not TOML'],
    ['codex', '.codex/config.toml', 'mcp_servers = { a = { command = "a" } }', 'cannot take a'],
  ])('stops every write where it cannot be extended: %s, %s, %s', async (agent, path, text, problem) => {
    const repo = project().commit({ [path]: text })
    expect(await init(repo, '--agent', agent)).toMatchObject({
      exitCode: 2,
      error: { path, message: expect.stringContaining(problem) },
    })
    expect(repo.git('status', '--porcelain')).toBe('')
  })

  test('keeps a status line that is set for all projects', async () => {
    const home = new Repo().write({ '.claude/settings.json': '{"statusLine":{"command":"~/bin/line statusline"}}' })
    const repo = project()
    const { notes } = await json(repo, ['init', '--agent', 'claude'], { env: { HOME: home.root } })
    expect(Object.keys(readJson(repo, '.claude/settings.json'))).toEqual(['hooks'])
    expect(existsSync(repo.path('.claude/settings.local.json'))).toBe(false)
    expect(notes).toContainEqual(expect.stringContaining('Your own status line was kept'))
  })
})

describe('what init prints works as printed', () => {
  posixTest('the git add line, from a subfolder and beside ignored files', async () => {
    const repo = project().commit({ 'src/a.ts': '', '.gitignore': '.mcp.json\n' })
    const { next_steps } = await init({ root: repo.path('src') }, '--agent', 'claude')
    shell(repo.path('src'), /`(git add .*) && git commit`/.exec(next_steps.join('\n'))![1]!)
    expect(repo.git('status', '--porcelain').split('\n')).toEqual(
      ['.claude/.gitignore', '.claude/settings.json', '.github/workflows/statefresh.yml'].map((path) => `A  ${path}`),
    )
  })

  const undated = '# State\n\n## Now\n\n- Tax.\n'
  posixTest.each([
    ['one file', { 'STATE.md': state() }, 3, []],
    ['a file without a date', { 'STATE.md': undated }, 3, []],
    ['two files', { 'STATE.md': state(), 'my app/STATE.md': state() }, 5, []],
    [
      'a file that the config does not find',
      { 'app/STATE.md': undated, '.statefresh.yml': 'max-days: 9\n' },
      3,
      ['--path', 'app/STATE.md'],
    ],
  ])('the paragraph, for %s', async (_, files: Record<string, string>, count, flags: string[]) => {
    const repo = Repo.with(files)
    const { agents_paragraph } = await init(repo, '--agent', 'codex', ...flags)
    const lines: string[] = agents_paragraph.match(/(?<=`)node [^`]+/g)
    expect(lines).toHaveLength(count)
    // The first is `check`, which should pass once the others have run.
    const printed = [...lines.slice(1), lines[0]].map((line) => shell(repo.root, line!))
    expect(printed.at(-1)).toMatch(/fresh/i)
  })

  test("the workflow's option for a tracking issue", async () => {
    const repo = project()
    await init(repo)
    const text = repo.read('.github/workflows/statefresh.yml').replace(/# (issues?: )/g, '$1')
    const { permissions, jobs } = (await import('yaml')).parse(text)
    expect([permissions, jobs.statefresh.steps[1].with.issue]).toEqual([{ contents: 'read', issues: 'write' }, true])
  })
})
