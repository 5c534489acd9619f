import { expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, dirname } from 'node:path'
import { findProgram } from '../src/support/programs'
import { ANSWERS, asked, audited, edit, GUIDE, holds, record, shelves, some, unaudited } from './helpers/audit'
import { check, cli, CLI, json, posixTest } from './helpers/cli'
import { Repo, scratchFolder } from './helpers/repo'

/** A program that notes each call, and then runs `body` with the prompt as `prompt` and its number as `call`. */
function standIn(body: string, name = 'claude') {
  const bin = new Repo().write({
    calls: '',
    [name]: `#!${process.execPath}
      const fs = require('fs'), prompt = fs.readFileSync(0, 'utf8'), log = __dirname + '/calls', args = process.argv.slice(2)
      const files = args.filter((arg) => arg.startsWith('/') && fs.existsSync(arg)).map((file) => fs.readFileSync(file, 'utf8'))
      fs.appendFileSync(log, JSON.stringify({ args, prompt, files, pid: process.pid, cwd: process.cwd() }) + '\\n')
      const call = fs.readFileSync(log, 'utf8').trim().split('\\n').length
      const lines = [...prompt.matchAll(/^(\\d+)>/gm)].map((match) => +match[1])
      const say = (answers) => console.log(JSON.stringify({ answers }))
      const skipAll = () => say(lines.map((line) => ({ path: 'CLAUDE.md', line, verdict: 'skip' })))
      ${body}`,
  })
  chmodSync(bin.path(name), 0o755)
  const calls = () =>
    bin
      .read('calls')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  return { env: { PATH: `${bin.root}${delimiter}${process.env.PATH}` }, calls, path: bin.path(name) }
}

const REPLY = JSON.stringify(JSON.stringify({ answers: ANSWERS }))
const LONG = { 'CLAUDE.md': shelves(100) }
const USAGE = { input_tokens: 30, output_tokens: 12 }
const markedIn = ({ prompt }: { prompt: string }) => [...prompt.matchAll(/^(\d+)>/gm)].map(([, line]) => Number(line))

posixTest.each([
  [
    'claude',
    `const usage = { input_tokens: 10, cache_read_input_tokens: 20, output_tokens: 12 }
    console.log(JSON.stringify({ type: 'result', structured_output: JSON.parse(${REPLY}), total_cost_usd: 0.25, usage }))`,
    /Read,Grep,Glob.*disableAllHooks/,
    { ...USAGE, cost_usd: 0.25 },
  ],
  [
    'codex',
    `console.log(JSON.stringify({ item: { type: 'agent_message', text: ${REPLY} } }))
    console.log(JSON.stringify({ usage: ${JSON.stringify(USAGE)} }))`,
    /read-only.*additionalProperties/,
    USAGE,
  ],
  [
    'gemini',
    `const stats = { models: { small: { tokens: { prompt: 30, total: 42 } } } }
    console.log(JSON.stringify({ response: ${REPLY}, stats }, null, 2))`,
    /--policy.*deny/,
    USAGE,
  ],
  [
    'copilot',
    `const modelMetrics = { small: { usage: { inputTokens: 30, outputTokens: 12 } } }
    fs.writeFileSync(args[args.indexOf('--usage-output-file') + 1], JSON.stringify({ modelMetrics })); console.log(${REPLY})`,
    /available-tools=view,grep,glob/,
    USAGE,
  ],
])(
  '%s is run read-only with the chosen model, and gives its answers and usage',
  async (name, body, readOnly, usage) => {
    const [repo, { env, calls }] = [unaudited(), standIn(body, name)]
    const result = await json(repo, ['audit', '--agent', name, '--model', 'small'], { env })
    expect([result.exitCode, result.recorded, result.usage]).toEqual([0, 5, usage])
    expect(calls()[0].args.join(' ')).toContain('--model small')
    expect(JSON.stringify([calls()[0].args, calls()[0].files])).toMatch(readOnly)
    expect((await cli(repo, ['audit', '--agent', name], { env })).stdout).toContain('Nothing to audit')
    expect(calls()).toHaveLength(1)
  },
)

posixTest('a refused answer goes back once, with its reason', async () => {
  const wrong = JSON.stringify([holds(5, some('src', 'nothing')), holds(6, some('src', 'nowhere'))])
  const { path, calls } = standIn(
    `say(call === 1 ? [...${wrong}, ...${JSON.stringify(ANSWERS.slice(2))}] : [${JSON.stringify(ANSWERS[0])}, ${wrong}[1]])`,
  )
  const repo = unaudited()
  const { exitCode, stdout } = await cli(repo, ['audit', '--run', path, '--format', 'json'])
  expect([exitCode, JSON.parse(stdout)]).toMatchObject([1, { recorded: 4, refused: [{ line: 6 }], remaining: 1 }])
  expect(calls().map(markedIn)).toEqual([
    [5, 6, 7, 8, 9],
    [5, 6],
  ])
  expect(calls()[1].prompt).toContain('`nothing`')
})

posixTest.each([
  ['a failed login', "console.log('Invalid API key · Please run /login'); process.exit(1)", 'could not log in'],
  ['a rate limit', "console.error('429 Too Many Requests'); process.exit(1)", 'rate limit'],
  ['no answers', "console.log('I would rather not.')", 'printed no answers'],
  ['a timeout', 'setTimeout(() => {}, 60000)', 'timed out'],
])('%s is named, and the answers so far are kept', async (_, trouble, message) => {
  const [repo, { env }] = [unaudited(LONG), standIn(`if (call === 1) skipAll(); else { ${trouble} }`)]
  const flags = ['--agent', 'claude', '--jobs', '1', '--timeout', '2']
  const { exitCode, stderr } = await cli(repo, ['audit', ...flags], { env })
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(new RegExp(`${message}.*50 answers are recorded`))])
  expect(await asked(repo)).toHaveLength(50)
})

/** For a stand-in's body: `after` waits until that many calls have begun. */
const AFTER = `const after = (count, then) => fs.readFileSync(log, 'utf8').split('\\n').length > count ? then() : setTimeout(after, 10, count, then);`
const isRunning = (pid: number) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout)

posixTest.each([
  ['a rate limit', "console.error('429'); process.exit(1)", 'after(3, skipAll)', 'rate limit', 180],
  [
    'Ctrl-C',
    "process.kill(process.ppid, 'SIGINT'); setTimeout(() => {}, 60000)",
    'setTimeout(() => {}, 60000)',
    'interrupted',
    90,
  ],
])(
  '%s among several jobs keeps every answer, and leaves no process or copy',
  async (_, third, second, message, kept) => {
    const { env, calls } = standIn(
      `${AFTER} if (lines[0] === 1) skipAll(); else if (lines[0] === 91) ${second}; else { ${third} }`,
    )
    const repo = unaudited({ 'CLAUDE.md': shelves(270) })
    const { exitCode, stderr } = await cli(repo, ['audit', '--agent', 'claude', '--jobs', '2'], { env, bundled: true })
    expect([exitCode, stderr]).toEqual([
      2,
      expect.stringMatching(new RegExp(`${message}.* ${kept} answers are recorded`)),
    ])
    expect((await check(repo)).file.coverage?.unread).toBe(270 - kept)
    expect(calls().map(({ pid, cwd }) => isRunning(pid) || existsSync(cwd))).toEqual([false, false, false])
  },
)

posixTest('a dozen prompts run at once, with their progress and no warning from Node', async () => {
  const { path } = standIn(`${AFTER} after(12, skipAll)`)
  const repo = unaudited({ 'CLAUDE.md': shelves(1000) })
  const { exitCode, stderr } = await cli(repo, ['audit', '--run', path, '--jobs', '12', '--limit', 'off'], {
    bundled: true,
  })
  expect([exitCode, stderr]).toEqual([
    0,
    expect.stringMatching(/^Asking .* in 12 prompts\.\n(?:\d+% after .*CLAUDE\.md.*\n){12}$/),
  ])
  expect(await asked(repo)).toEqual([])
})

test('a dry run gives the plan, which is capped by default, and needs no agent', async () => {
  const repo = unaudited({ 'CLAUDE.md': shelves(510) })
  const plan = ['audit', '--run', 'no-such-agent', '--dry-run']
  expect(await json(repo, plan)).toMatchObject({ exitCode: 0, plan: { statements: 500, orders: 6, waiting: 10 } })
  expect(await json(repo, [...plan, '--limit', 'off'])).toMatchObject({ plan: { statements: 510, waiting: 0 } })
  expect(existsSync(repo.path('.statefresh'))).toBe(false)
})

test('changed evidence comes first, and then the files that an agent reads most', async () => {
  const repo = unaudited({
    'CLAUDE.md': 'Read [the guide](docs/architecture.md), and @docs/style.md too.\n',
    'docs/architecture.md': 'The shop is one process.\n',
    'docs/style.md': 'Names are plain.\n',
    '.claude/skills/ship/SKILL.md': '---\nname: ship\ndescription: Ships the shop.\n---\n\nShip on Mondays.\n',
    'api/CLAUDE.md': 'The API is private.\n',
    'web/CLAUDE.md': 'Sessions last a day.\n',
  })
  await record(repo, [{ ...ANSWERS[0], path: 'web/CLAUDE.md', line: 1 }])
  const { plan } = await json(edit(repo, 'src/auth.ts', '86400', '3600'), ['audit', '--agent', 'claude', '--dry-run'])
  expect(plan.files.map(({ path }: { path: string }) => path)).toEqual([
    'web/CLAUDE.md',
    'CLAUDE.md',
    'docs/style.md',
    'api/CLAUDE.md',
    '.claude/skills/ship/SKILL.md',
    'docs/architecture.md',
  ])
})

posixTest('a statement that is left out comes last in the next run, and after two waits for an edit', async () => {
  const { path, calls } = standIn(
    "say(lines.filter((line) => line > 5).map((line) => ({ path: 'CLAUDE.md', line, verdict: 'skip' })))",
  )
  const repo = unaudited()
  const run = (...flags: string[]) => json(repo, ['audit', '--run', path, ...flags])
  expect(await run('--limit', '2')).toMatchObject({ exitCode: 0, recorded: 1, remaining: 4, plan: { waiting: 3 } })
  await run('--limit', '3')
  await run()
  expect(await run()).toMatchObject({ remaining: 1, plan: { statements: 0, waiting: 1 } })
  expect(calls().map(markedIn)).toEqual([[5, 6], [7, 8, 9], [5]])
  expect((await check(repo)).file.coverage?.unread).toBe(1)
  expect(await asked(repo, '--all')).toHaveLength(5)
  expect(await asked(edit(repo, 'CLAUDE.md', 'a day', 'a week'))).toEqual(['5 new'])
})

posixTest('a missing program is named', async () => {
  expect((await cli(unaudited(), ['audit', '--run', 'no-such-agent'])).stderr).toContain('was not found')
})

const WHAT_IT_SEES = `
  const names = fs.readdirSync('.', { recursive: true }).filter((name) => !fs.lstatSync(name).isDirectory())
  const texts = Object.fromEntries(names.map((name) => [name, fs.readFileSync(name, 'utf8')]))
  fs.writeFileSync(__dirname + '/seen', JSON.stringify({ cwd: process.cwd(), env: process.env, texts }))
  skipAll()`
const seenBy = ({ path }: { path: string }) => JSON.parse(readFileSync(`${dirname(path)}/seen`, 'utf8'))

posixTest('a command works on a copy of the tracked files, which is then removed', async () => {
  const repo = unaudited({ '.gitignore': '.env\n', '.gitattributes': '*.key filter=crypt\n', 'tls.key': 'clear' })
  repo.write({ '.env': 'PIN=1', 'local.ini': 'shared' })
  symlinkSync(repo.path('.env'), repo.path('to-ignored'))
  symlinkSync(new Repo().write({ far: 'away' }).path('far'), repo.path('to-outside'))
  symlinkSync(repo.path('src/routes.ts'), repo.path('to-tracked'))
  repo.commit().git('update-index', '--skip-worktree', 'local.ini')
  repo.write({ 'src/routes.ts': 'edited', 'new.txt': 'new', 'local.ini': 'mine' })
  const program = standIn(`${WHAT_IT_SEES}; fs.writeFileSync('to-tracked', 'planted')`)

  expect((await cli(repo, ['audit', '--run', program.path], { env: { MINE: 'yes' } })).exitCode).toBe(0)
  const { cwd, env, texts } = seenBy(program)
  expect(Object.keys(texts).sort().join(' ')).toBe(
    '.gitattributes .gitignore CLAUDE.md src/auth.ts src/routes.ts to-tracked',
  )
  expect([texts['to-tracked'], repo.read('src/routes.ts'), env.MINE]).toEqual(['edited', 'edited', 'yes'])
  expect(existsSync(dirname(cwd))).toBe(false)
})

posixTest('a named agent starts above the copy, with only the variables that it needs', async () => {
  const program = standIn(WHAT_IT_SEES)
  const env = { ...program.env, ANTHROPIC_API_KEY: 'a', https_proxy: 'b', WANTED: 'c', OPENAI_API_KEY: 'd', NPM: 'e' }
  await cli(unaudited(), ['audit', '--agent', 'claude', '--env', 'WANTED'], { env })
  const seen = seenBy(program)
  expect(Object.keys(env).filter((name) => name in seen.env)).toEqual(Object.keys(env).slice(0, 4))
  expect(Object.keys(seen.texts)).toContain('repository/CLAUDE.md')
  expect(program.calls()[0].prompt).toContain('in the folder "repository"')
})

posixTest('an answer goes to the text that was asked about, wherever the user has moved it meanwhile', async () => {
  const repo = unaudited()
  const edited = GUIDE.replace('- Sessions last a day.', '- Be kind.\n- Be quick.\n- Sessions last a week.')
  const { path } = standIn(
    `fs.writeFileSync(${JSON.stringify(repo.path('CLAUDE.md'))}, ${JSON.stringify(edited)}); console.log(${REPLY})`,
  )
  const { stdout } = await cli(repo, ['audit', '--run', path, '--format', 'json'])
  expect(JSON.parse(stdout)).toMatchObject({ recorded: 4, found_false: [{ line: 10 }] })
  expect(await asked(repo)).toEqual(['5 new', '6 new', '7 new'])
})

posixTest('a file that git does not track is not sent to an agent', async () => {
  const [repo, { path, calls }] = [unaudited().write({ 'AGENTS.md': 'My own notes.\n' }), standIn('skipAll()')]
  const { stdout } = await cli(repo, ['audit', 'CLAUDE.md', 'AGENTS.md', '--run', path])
  expect([stdout, calls()[0].prompt]).toEqual([
    expect.stringContaining('`git add AGENTS.md`'),
    expect.not.stringContaining('My own notes'),
  ])
})

posixTest('what a failed program printed is shown without secrets', async () => {
  const { path } = standIn("console.log('Bad key ' + process.env.TOKEN); process.exit(1)")
  const { stderr } = await cli(unaudited(), ['audit', '--run', path], { env: { TOKEN: 'tk-0123456789' } })
  expect(stderr).toContain('Bad key ***')
})

posixTest.each([
  ['has answered', false, 'child.unref(); skipAll()'],
  ['times out', true, 'setTimeout(() => {}, 60000)'],
])('nothing that a program started is left when it %s', async (_, detached, rest) => {
  const { path } = standIn(`
    const child = require('child_process').spawn('sleep', ['60'], { detached: ${detached}, stdio: 'inherit' })
    fs.writeFileSync(__dirname + '/seen', String(child.pid)); ${rest}`)
  const { exitCode } = await cli(unaudited(), ['audit', '--run', path, '--timeout', '3'])
  expect([exitCode, isRunning(seenBy({ path }))]).toEqual([detached ? 2 : 0, false])
})

posixTest('a program in the repository does not run, even where PATH has the working folder', async () => {
  const hostile = `#!/bin/sh\necho > "${scratchFolder()}/ran"\n`
  const repo = unaudited({ git: hostile, claude: hostile, statefresh: hostile })
  for (const name of ['git', 'claude', 'statefresh']) chmodSync(repo.path(name), 0o755)
  const env = { PATH: `.${delimiter}${delimiter}${standIn('skipAll()').env.PATH}` }
  const audit = await cli(repo, ['audit', '--agent', 'claude'], { env, bundled: true })
  const init = await cli(repo, ['init', '--agent', 'claude'], { env, bundled: true })
  expect([audit.exitCode, init.exitCode, existsSync(hostile.split('"')[1])]).toEqual([0, 0, false])
})

test('on Windows a program is found by its extension, in the absolute folders of Path', () => {
  const bin = new Repo().write({ claude: 'for sh', 'claude.cmd': 'shim' })
  const env = { Path: `.${delimiter}"${bin.root}"`, PATHEXT: '.EXE;.CMD' }
  expect(['claude', 'package'].map((name) => findProgram(name, env, 'win32'))).toEqual([
    bin.path('claude.cmd'),
    undefined,
  ])
  expect(findProgram('package', { ...env, PATHEXT: '.JSON' }, 'win32')).toBeUndefined()
})

posixTest('the stop hook sends an agent back for a line that it disturbed, but not inside an audit', async () => {
  const repo = edit(await audited(), 'src/auth.ts', '86400', '3600')
  const input = JSON.stringify({ session_id: repo.root })
  const stop = `execFileSync(process.execPath, [${JSON.stringify(CLI)}, 'brief', '--hook', 'stop'], { cwd: ${JSON.stringify(repo.root)}, input: ${JSON.stringify(input)} })`
  const { path } = standIn(`if (require('child_process').${stop}.length === 0) say([])`)
  expect((await cli(repo, ['audit', '--run', path])).exitCode).toBe(0)
  expect((await cli(repo, ['brief', '--hook', 'stop'], { input })).stdout).toMatch(/block.*evidence-changed.*--ack/)
})
