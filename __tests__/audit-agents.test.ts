import { expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, dirname } from 'node:path'
import { findProgram } from '../src/support/programs'
import { ANSWERS, asked, audited, edit, GUIDE, holds, some, unaudited } from './helpers/audit'
import { cli, CLI, posixTest } from './helpers/cli'
import { Repo, scratchFolder } from './helpers/repo'

/** A program that notes each call, and then runs `body` with the order as `order` and its number as `call`. */
function standIn(body: string, name = 'claude') {
  const bin = new Repo().write({
    calls: '',
    [name]: `#!${process.execPath}
      const fs = require('fs'), order = fs.readFileSync(0, 'utf8'), log = __dirname + '/calls', args = process.argv.slice(2)
      const files = args.filter((arg) => arg.startsWith('/')).map((file) => fs.readFileSync(file, 'utf8'))
      fs.appendFileSync(log, JSON.stringify({ args, order, files }) + '\\n')
      const call = fs.readFileSync(log, 'utf8').trim().split('\\n').length
      const lines = [...order.matchAll(/^{"path":"CLAUDE.md","line":(\\d+),"end/gm)].map((match) => +match[1])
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
const LONG = { 'CLAUDE.md': Array.from({ length: 70 }, (_, index) => `- Shelf ${index} is full.\n`).join('') }

posixTest.each([
  ['claude', `console.log(${REPLY})`, /Read,Grep,Glob.*disableAllHooks/],
  ['codex', `console.log(${REPLY})`, /read-only.*additionalProperties/],
  ['gemini', `console.log(JSON.stringify({ response: ${REPLY} }, null, 2))`, /--policy.*deny/],
])('%s is run read-only, and its answers are recorded', async (name, body, readOnly) => {
  const [repo, { env, calls }] = [unaudited(), standIn(body, name)]
  const { exitCode, stdout, stderr } = await cli(repo, ['audit', '--agent', name], { env, bundled: true })
  expect([exitCode, stdout, stderr]).toEqual([
    0,
    expect.stringContaining('Recorded 5 answers'),
    expect.stringContaining('5 statements, in 1 order'),
  ])
  expect(JSON.stringify([calls()[0].args, calls()[0].files])).toMatch(readOnly)
  expect((await cli(repo, ['audit', '--agent', name], { env })).stdout).toContain('Nothing to audit')
  expect(calls()).toHaveLength(1)
})

posixTest('a refused answer goes back once, with its reason', async () => {
  const wrong = JSON.stringify([holds(5, some('src', 'nothing')), holds(6, some('src', 'nowhere'))])
  const { path, calls } = standIn(
    `say(call === 1 ? [...${wrong}, ...${JSON.stringify(ANSWERS.slice(2))}] : [${JSON.stringify(ANSWERS[0])}, ${wrong}[1]])`,
  )
  const repo = unaudited()
  const { exitCode, stdout } = await cli(repo, ['audit', '--run', path, '--format', 'json'])
  expect([exitCode, JSON.parse(stdout)]).toMatchObject([1, { recorded: 4, refused: [{ line: 6 }], remaining: 1 }])
  expect(calls().map(({ order }) => /## (\d) statements/.exec(order)?.[1])).toEqual(['5', '2'])
  expect(calls()[1].order).toContain('`nothing`')
})

posixTest.each([
  ['a failed login', "console.log('Invalid API key · Please run /login'); process.exit(1)", 'could not log in'],
  ['a rate limit', "console.error('429 Too Many Requests'); process.exit(1)", 'rate limit'],
  ['no answers', "console.log('I would rather not.')", 'printed no answers'],
  ['a timeout', 'setTimeout(() => {}, 60000)', 'timed out'],
  ['Ctrl-C', "process.kill(process.ppid, 'SIGINT'); setTimeout(() => {}, 60000)", 'interrupted'],
])('%s is named, and the answers so far are kept', async (_, trouble, message) => {
  const [repo, { env }] = [unaudited(LONG), standIn(`if (call === 1) skipAll(); else { ${trouble} }`)]
  const { exitCode, stderr } = await cli(repo, ['audit', '--agent', 'claude', '--timeout', '2'], { env, bundled: true })
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(new RegExp(`${message}.*35 answers are recorded`))])
  expect(await asked(repo)).toHaveLength(35)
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
  expect(program.calls()[0].order).toContain('in the folder "repository"')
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
  expect([stdout, calls()[0].order]).toEqual([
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
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', String(seenBy({ path }))], { encoding: 'utf8' })
  expect([exitCode, stdout.replace(/^Z.*/s, '')]).toEqual([detached ? 2 : 0, ''])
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
  const { path } = standIn(`if (require('child_process').${stop}.length === 0) skipAll()`)
  expect((await cli(repo, ['audit', '--run', path, '--dry-run'])).exitCode).toBe(0)
  expect((await cli(repo, ['brief', '--hook', 'stop'], { input })).stdout).toMatch(/block.*evidence-changed.*--ack/)
})
