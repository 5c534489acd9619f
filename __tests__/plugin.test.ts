import { expect, test } from '@jest/globals'
import { execFileSync, execSync } from 'node:child_process'
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { CORRECTION_RULES } from '../src/render/correction-rules'
import { BUNDLE, CLI, cli, posixTest } from './helpers/cli'
import { cleanEnv, Repo, scratchFolder } from './helpers/repo'

const inPlugin = (path: string): string => readFileSync(join(BUNDLE, path), 'utf8')
const project = (): Repo => Repo.with({ 'CLAUDE.md': 'Be brief.\n', 'app/main.js': '' })
const settingsWith = (launcher: string): string =>
  JSON.stringify({
    hooks: { SessionStart: [{ hooks: [{ command: `${launcher} brief --hook session-start; exit 0` }] }] },
  })

/** Runs the plugin's start hook as Claude Code does, in a session that began in `cwd`. */
function answers(cwd: string, env: Record<string, string> = {}): boolean {
  const [{ command }] = JSON.parse(inPlugin('hooks/hooks.json')).hooks.SessionStart[0].hooks
  const given = { HOME: scratchFolder(), CLAUDE_PLUGIN_ROOT: BUNDLE, CLAUDE_PROJECT_DIR: cwd, ...env }
  return execSync(command, { cwd, env: { ...cleanEnv, ...given }, input: '{}', encoding: 'utf8' }).includes(
    'additionalContext',
  )
}

test('the plugin has the hooks and the server that init writes', async () => {
  const repo = project()
  await cli(repo, ['init', '--agent', 'claude'], { env: { HOME: scratchFolder() } })
  const asInit = (path: string) =>
    JSON.parse(inPlugin(path).replace(/,\s*"--plugin"/, ''), (_, value) =>
      typeof value === 'string'
        ? value.replace(/"?\$\{CLAUDE_PLUGIN_ROOT\}\/cli\.js"?/, CLI).replace(' --plugin', '')
        : value,
    )
  expect(asInit('hooks/hooks.json')).toEqual(JSON.parse(repo.read('.claude/settings.json')))
  expect(asInit('.claude-plugin/plugin.json')).toMatchObject(JSON.parse(repo.read('.mcp.json')))
})

test('the marketplace offers the bundle, which has no lockfile that Claude Code would install from', () => {
  expect(JSON.parse(readFileSync('.claude-plugin/marketplace.json', 'utf8')).plugins).toMatchObject([
    { source: './dist' },
  ])
  expect(readdirSync(BUNDLE).filter((name) => /lock|shrinkwrap/.test(name))).toEqual([])
})

test('the skill corrects by the same rules as fix', () => {
  expect(inPlugin('skills/fix/SKILL.md')).toContain(CORRECTION_RULES)
})

posixTest("the plugin's bin folder gives the agent the statefresh command", () => {
  const env = { ...cleanEnv, PATH: [join(BUNDLE, 'bin'), cleanEnv.PATH].join(delimiter) }
  expect(execSync("statefresh check 'CLAUDE.md'", { cwd: project().root, env, encoding: 'utf8' })).toContain(
    'no false line',
  )
})

posixTest("the plugin's hook is silent only where one in the settings will answer", () => {
  const repo = project()
  expect(answers(repo.root)).toBe(true)

  const home = new Repo().write({ 'bin/statefresh': '', '.claude/settings.json': settingsWith(`node '${CLI}'`) })
  chmodSync(home.path('bin/statefresh'), 0o755)
  expect(answers(repo.root, { HOME: home.root })).toBe(false)

  const installed = { PATH: [home.path('bin'), cleanEnv.PATH].join(delimiter) }
  repo.write({ '.claude/settings.json': settingsWith('statefresh') })
  expect([answers(repo.root, installed), answers(repo.root), answers(repo.path('app'), installed)]).toEqual([
    false,
    true,
    true,
  ])

  const answersBeside = (settings: string): boolean => answers(repo.write({ '.claude/settings.json': settings }).root)
  expect(answersBeside(settingsWith('node "$CLAUDE_PROJECT_DIR"/app/main.js'))).toBe(false)
  expect(answersBeside(settingsWith('node /on/another/machine/cli.js'))).toBe(true)
  expect(answersBeside('{ "hooks": ')).toBe(true)
})

/** Starts the plugin's server as Claude Code does, and tells whether it has tools. */
function offersTools(cwd: string): boolean {
  const { args } = JSON.parse(inPlugin('.claude-plugin/plugin.json')).mcpServers.statefresh
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } }
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`
  const env = { ...cleanEnv, HOME: scratchFolder() }
  const reply = execFileSync(process.execPath, [CLI, ...args.slice(1)], { cwd, env, input, encoding: 'utf8' })
  return 'tools' in JSON.parse(reply).result.capabilities
}

test("the plugin's server offers no tools only where the project's server will", () => {
  const offersBeside = (args: string[], files = {}): boolean => {
    const servers = JSON.stringify({ mcpServers: { statefresh: { command: 'node', args } } })
    return offersTools(new Repo().write({ '.mcp.json': servers, ...files }).root)
  }
  const declined = { '.claude/settings.local.json': '{ "disabledMcpjsonServers": ["statefresh"] }' }
  expect({
    alone: offersTools(scratchFolder()),
    installed: offersBeside([CLI, 'mcp', '--allow-audit']),
    notInstalled: offersBeside(['/on/another/machine/cli.js', 'mcp', '--allow-audit']),
    cannotRecord: offersBeside([CLI, 'mcp']),
    declined: offersBeside([CLI, 'mcp', '--allow-audit'], declined),
  }).toEqual({ alone: true, installed: false, notInstalled: true, cannotRecord: true, declined: true })
})

test("the help's links lead to the manual, where nothing but the plugin is installed", () => {
  const plugin = join(scratchFolder(), 'plugin')
  cpSync(BUNDLE, plugin, { recursive: true })
  const help = execFileSync(process.execPath, [join(plugin, 'cli.js'), '--help'], { env: cleanEnv, encoding: 'utf8' })
  expect(help.match(/file:\S+/g)?.map((link) => existsSync(new URL(link)))).toEqual([true, true])
})
