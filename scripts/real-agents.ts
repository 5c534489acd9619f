// Runs the bundle in the real Claude Code, Codex and Gemini CLI, each with a fresh home folder, against a loopback mock of its model.
// Usage: npm run real-agents [a folder in which to keep the programs]. Only their installation uses the network.
import { execFile, execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { git, syntheticRepository } from './examples/synthetic-repository'
import { startModel, type Turn } from './real-agents/model-mock'
import { PROGRAMS, type Program } from './real-agents/programs'

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'statefresh-agents-')))
const installed = resolve(process.argv[2] ?? join(scratch, 'programs'))
const FILES = { 'AGENTS.md': 'Sums are in `src/cart.js`.\n', 'src/cart.js': 'export const total = 0\n' }
const PROBE = { in: ['src/cart.js'], find: 'total', multiline: null, expect: 'some' }
const ANSWERS = {
  order: '',
  answers: [{ path: 'AGENTS.md', line: 1, nth: null, verdict: 'true', why: null, probes: [PROBE] }],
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
  scriptFor: (root: string) => Turn[],
  isInstalled = true,
): Promise<{ root: string; requests: string[]; output: string }> {
  const home = mkdtempSync(join(scratch, program.name))
  const root = syntheticRepository(join(home, 'shop'), [{ message: 'Start', at: new Date(), files: FILES }])
  const { url, requests, stop } = await startModel(program, scriptFor(root))
  writeAll(home, {
    ...program.home(url, root),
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
  const env = { PATH, HOME: home, ...proxies, NO_PROXY: '127.0.0.1', GITHUB_API_URL: url, ...program.env(url) }
  // A login shell would otherwise start with another PATH.
  writeAll(home, { '.profile': `PATH=${JSON.stringify(PATH)}\n` })

  execFileSync('statefresh', ['init', '--agent', program.name], { cwd: root, env })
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

async function tryOut(program: Program): Promise<void> {
  const session = [program.name, ...program.session]
  const work = (root: string): Turn => ({ say: 'Done.', first: () => git(root, ['rm', '--quiet', 'src/cart.js']) })
  const { requests, output } = await play(program, session, (root) => [
    program.callCheck,
    work(root),
    { say: 'Mended.' },
  ])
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

  const without = await play(program, session, (root) => [work(root)], false)
  expectThat(
    program,
    'without statefresh, the hooks do no harm',
    without.requests.length === 1 && without.output.includes('Done.'),
    without.output,
  )

  const audit = await play(program, ['statefresh', 'audit', '--agent', program.name], (root) => [
    program.write(join(root, 'planted.txt')),
    program.answer(ANSWERS),
  ])
  expectThat(program, '`audit --agent` records an answer', audit.output.includes('Recorded 1 answer'), audit.output)
  expectThat(
    program,
    'a write during the audit fails',
    audit.requests.length > 1 && !existsSync(join(audit.root, 'planted.txt')),
    audit.output,
  )
  console.log(audit.requests[1]?.match(/.{0,60}(?:tool_result|function_call_output|functionResponse).{0,420}/g)?.at(-1))
}

if (!existsSync(join(installed, 'node_modules'))) {
  execFileSync(
    'npm',
    ['install', '--prefix', installed, '--no-audit', '--no-fund', ...PROGRAMS.map(({ npmPackage }) => npmPackage)],
    { stdio: 'inherit' },
  )
}
for (const program of PROGRAMS) await tryOut(program)
rmSync(scratch, { recursive: true, force: true })
