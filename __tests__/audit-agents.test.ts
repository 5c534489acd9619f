import { expect } from '@jest/globals'
import { chmodSync, existsSync } from 'node:fs'
import { delimiter } from 'node:path'
import { ANSWERS, asked, audited, edit, holds, some, unaudited } from './helpers/audit'
import { cli, CLI, posixTest } from './helpers/cli'
import { Repo } from './helpers/repo'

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

posixTest('nothing is recorded from a program that changes the work tree', async () => {
  const repo = unaudited().write({ 'notes.txt': 'mine' })
  const { path } = standIn("fs.appendFileSync('notes.txt', '!'); skipAll()")
  const { exitCode, stderr } = await cli(repo, ['audit', '--run', path], {
    env: { TMPDIR: new Repo().root },
    bundled: true,
  })
  expect([exitCode, stderr, existsSync(repo.path('.statefresh'))]).toEqual([
    2,
    expect.stringContaining('`notes.txt`'),
    false,
  ])
})

posixTest('the stop hook sends an agent back for a line that it disturbed, but not inside an audit', async () => {
  const repo = edit(await audited(), 'src/auth.ts', '86400', '3600')
  const input = JSON.stringify({ session_id: repo.root })
  const stop = `execFileSync(process.execPath, [${JSON.stringify(CLI)}, 'brief', '--hook', 'stop'], { input: ${JSON.stringify(input)} })`
  const { path } = standIn(`if (require('child_process').${stop}.length === 0) skipAll()`)
  expect((await cli(repo, ['audit', '--run', path, '--dry-run'])).exitCode).toBe(0)
  expect((await cli(repo, ['brief', '--hook', 'stop'], { input })).stdout).toMatch(/block.*evidence-changed.*--ack/)
})
