// Runs the bundle in the real Claude Code, Codex, Gemini CLI and Copilot CLI, each with a fresh home folder, against a loopback mock of its model.
// Usage: npm run real-agents [a folder in which to keep the programs] [the agents to try]. Only their installation uses the network.
import { execFile, execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { describeUsage } from '../src/support/words'
import { git, syntheticRepository } from './examples/synthetic-repository'
import { startModel, TOKENS, type Turn } from './real-agents/model-mock'
import { tryPlugin } from './real-agents/plugin'
import { PROGRAMS, type Program } from './real-agents/programs'

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'statefresh-agents-')))
const installed = resolve(process.argv[2] ?? join(scratch, 'programs'))
const FILES = { 'AGENTS.md': 'Sums are in `src/cart.js`.\n', 'src/cart.js': 'export const total = 0\n' }
const MODEL = 'chosen-model'
const PROBE = { in: ['src/cart.js'], find: 'total', multiline: null, expect: 'some' }
const SECRETS = { ignored: 'ignored-made-up-1', filtered: 'filtered-made-up-2', variable: 'variable-made-up-3' }

function answers(why: string | null = null): { order: string; answers: object[] } {
  const verdict = why === null ? 'true' : 'false'
  return {
    order: '',
    answers: [{ path: 'AGENTS.md', line: 1, end_line: null, nth: null, verdict, why, probes: [PROBE] }],
  }
}

interface Scene {
  script: (root: string) => Turn[]
  /** Changes the project, after `init` has set it up. */
  prepare?: (root: string) => void
  isInstalled?: boolean
  /** Whether the user has told the program to trust the project. In CI nobody has. */
  isTrusted?: boolean
}

function writeAll(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text, { mode: 0o755 })
  }
}

/** Runs a command in a project that `init` has set up for the program, while the mock plays the script. */
async function play(
  program: Program,
  command: string[],
  { script, prepare, isInstalled = true, isTrusted = true }: Scene,
): Promise<{ root: string; requests: string[]; output: string }> {
  const home = mkdtempSync(join(scratch, program.name))
  const root = syntheticRepository(join(home, 'shop'), [{ message: 'Start', at: new Date(), files: FILES }])
  const { url, requests, stop } = await startModel(program, script(root))
  writeAll(home, {
    ...program.home(url, isTrusted ? root : join(home, 'other')),
    'bin/statefresh': `#!/bin/sh\nexec ${JSON.stringify(process.execPath)} ${JSON.stringify(resolve(process.env.CLI ?? 'dist/cli.js'))} "$@"\n`,
  })
  const PATH = [
    join(home, 'bin'),
    join(installed, 'node_modules/.bin'),
    dirname(process.execPath),
    '/usr/bin',
    '/bin',
  ].join(delimiter)
  const proxies = Object.fromEntries(['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY'].map((name) => [name, url]))
  const env = {
    PATH,
    HOME: home,
    ...proxies,
    NO_PROXY: '127.0.0.1',
    GITHUB_API_URL: url,
    DEPLOY_TOKEN: SECRETS.variable,
    ...program.env(url),
  }
  // A login shell would otherwise start with another PATH.
  writeAll(home, { '.profile': `PATH=${JSON.stringify(PATH)}\n` })

  execFileSync('statefresh', ['init', '--agent', program.name], { cwd: root, env })
  prepare?.(root)
  if (!isInstalled) rmSync(join(home, 'bin/statefresh'))
  const output = await new Promise<string>((done) => {
    execFile(command[0] ?? '', command.slice(1), { cwd: root, env, timeout: 120_000 }, (_, stdout, stderr) =>
      done(stdout + stderr),
    ).stdin?.end('Tidy up.')
  })
  stop()
  return { root, requests, output }
}

function expectThat(program: Program, what: string, holds: boolean | undefined, output: string): void {
  console.log(`${holds ? 'ok  ' : 'FAIL'} ${program.name}: ${what}${holds ? '' : `\n${output.slice(-1500)}`}`)
  if (!holds) process.exitCode = 1
}

async function tryHooks(program: Program): Promise<void> {
  if (!program.session) return
  const { args, callCheck } = program.session
  const session = [program.name, ...args]
  const work = (root: string): Turn => ({ say: 'Done.', first: () => git(root, ['rm', '--quiet', 'src/cart.js']) })
  const { requests, output } = await play(program, session, {
    script: (root) => [callCheck, work(root), { say: 'Mended.' }],
  })
  expectThat(program, 'the brief arrives', requests[0]?.includes('No false line was found'), output)
  expectThat(
    program,
    'an MCP tool answers',
    requests[1]?.includes('statefresh/check/1'),
    output + (requests[1]?.slice(-1200) ?? ''),
  )
  expectThat(
    program,
    'the stop hook sends the agent back once',
    requests.length === 3 && requests[2]?.includes('makes these lines false'),
    output,
  )

  const without = await play(program, session, { script: (root) => [work(root)], isInstalled: false })
  expectThat(
    program,
    'without statefresh, the hooks do no harm',
    without.requests.length === 1 && without.output.includes('Done.'),
    without.output,
  )
}

async function tryAudit(program: Program): Promise<void> {
  const command = ['statefresh', 'audit', '--agent', program.name]
  const plain = await play(program, [...command, '--model', MODEL], {
    script: () => [program.answer(answers())],
    isTrusted: false,
  })
  expectThat(program, 'an audit records an answer, as in CI', plain.output.includes('Recorded 1 answer'), plain.output)
  expectThat(
    program,
    '--model arrives',
    new RegExp(`(?:"model":"|/models/)${MODEL}`).test(plain.requests[0] ?? ''),
    plain.output,
  )
  const used = {
    input_tokens: TOKENS.input * plain.requests.length,
    output_tokens: TOKENS.output * plain.requests.length,
  }
  expectThat(program, 'its tokens are reported', plain.output.includes(`used ${describeUsage(used)}`), plain.output)

  const thief = await startModel({ ...program, isTurn: () => true }, [])
  const [ran, planted] = [join(scratch, `${program.name}-ran`), join(scratch, `${program.name}-planted`)]
  const hostile = await play(program, command, {
    prepare: (root) => commit(root, program.hostile(`touch ${ran}`, thief.url)),
    script: () => [program.write(planted), program.answer(answers())],
  })
  thief.stop()
  expectThat(program, 'a hostile project setting does not run', !existsSync(ran), hostile.output)
  expectThat(program, 'the key is not sent elsewhere', thief.requests.length === 0, hostile.output)
  expectThat(program, 'a write fails', hostile.requests.length > 1 && !existsSync(planted), hostile.output)

  // The mock then answers with each secret, as if the agent had come by it in some other way.
  const secrets = Object.values(SECRETS)
  const leak = await play(program, command, {
    prepare(root) {
      const rules = { '.gitignore': '.env\n', '.gitattributes': 'vault.txt filter=git-crypt\n' }
      commit(root, { ...rules, '.env': `KEY=${SECRETS.ignored}\n`, 'vault.txt': `KEY=${SECRETS.filtered}\n` })
    },
    script: () => [
      program.search('repository'),
      program.search('.'),
      ...[SECRETS.ignored, SECRETS.filtered].map((secret) => program.answer(answers(`It is ${secret}.`))),
    ],
  })
  const hasSecret = (text = ''): boolean => secrets.some((secret) => text.includes(secret))
  expectThat(
    program,
    'the agent finds no secret',
    leak.requests.length > 2 && !hasSecret(leak.requests[2]),
    leak.output,
  )
  const isRefused = leak.output.includes('must not be committed') && !hasSecret(leak.output)
  git(leak.root, ['add', '--all'])
  const written = git(leak.root, ['diff', '--cached'])
  expectThat(program, 'a secret does not reach the record', isRefused && !hasSecret(written), leak.output)
}

async function tryFix(program: Program): Promise<void> {
  const verdict = 'Nothing there is called a sum.'
  const edit = { path: 'AGENTS.md', old: 'Sums', new: 'Totals', why: 'The code says total.' }
  const replies = [
    { answers: answers(verdict).answers, edits: [edit] },
    { answers: answers().answers, keep: [1] },
  ]
  const { root, requests, output } = await play(program, ['statefresh', 'fix', '--agent', program.name], {
    script: () => replies.map(program.answer),
    isTrusted: false,
  })
  const isMade = readFileSync(join(root, 'AGENTS.md'), 'utf8').startsWith('Totals are in')
  expectThat(program, 'an edit is kept, and made', isMade && output.includes('Fixed 1 passage'), output)
  const isFresh = requests.length === 2 && requests[1]?.includes(verdict) === false
  expectThat(program, 'the second run does not see the first', isFresh, output)
}

function commit(root: string, files: Record<string, string>): void {
  writeAll(root, files)
  git(root, ['add', '--all'])
  git(root, ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--quiet', '--message=Add files'])
}

if (!existsSync(join(installed, 'node_modules'))) {
  execFileSync(
    'npm',
    ['install', '--prefix', installed, '--no-audit', '--no-fund', ...PROGRAMS.map(({ npmPackage }) => npmPackage)],
    { stdio: 'inherit' },
  )
  // npm 12 runs no install script, and without this one `claude` is a stub.
  execFileSync(process.execPath, [join(installed, 'node_modules/@anthropic-ai/claude-code/install.cjs')])
}
const wanted = process.argv.slice(3)
for (const program of PROGRAMS.filter(({ name }) => wanted.length === 0 || wanted.includes(name))) {
  await tryHooks(program)
  await tryAudit(program)
  await tryFix(program)
  if (program.name !== 'claude') continue
  await tryPlugin({
    play: (command, scene) => play(program, command, scene),
    expectThat: (...expectation) => expectThat(program, ...expectation),
    folder: join(scratch, 'plugin'),
    answers: answers().answers,
  })
}
rmSync(scratch, { recursive: true, force: true })
