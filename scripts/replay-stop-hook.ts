// Replays real commits as an agent's work, and fails unless the stop hook names just what a whole `check` calls introduced.
// Usage: npm run replay-stop-hook -- <bare clone> [--record <a .statefresh folder>] [-- <options of git log>]
// It runs the bundle in dist/, or the one that CLI names.
import { spawnSync } from 'node:child_process'
import { appendFile, cp, mkdir, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { brokenReason } from '../src/render/stop'
import type { Report } from '../src/report/report'
import { isAboutALine } from '../src/report/verdict'
import { STORE_PATH } from '../src/settings/config'
import { checkOut, git, NEUTRAL_ENV } from './pin/checkout'

const CLI = resolve(process.env.CLI ?? 'dist/cli.js')
const { values, positionals } = parseArgs({ options: { record: { type: 'string' } }, allowPositionals: true })
const [folder, ...selection] = positionals
if (folder === undefined) throw new Error('Name a bare clone.')
const clone = resolve(folder)
const scratch = await mkdtemp(join(tmpdir(), 'statefresh-replay-'))
const root = join(scratch, 'checkout')

function run(args: string[], input?: string): string {
  const options = { cwd: root, env: { ...NEUTRAL_ENV, TMPDIR: scratch }, input, maxBuffer: Infinity }
  const { stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options)
  // A hook that fails exits 0 and says nothing, which would pass for agreement.
  if (stderr.length > 0) throw new Error(`${args.join(' ')} failed: ${String(stderr)}`)
  return String(stdout)
}

/** Unlike `git checkout`, this goes on where the clone lacks some large file. */
async function moveTo(commit: string): Promise<void> {
  await git(root, ['update-ref', 'HEAD', commit])
  await git(root, ['read-tree', '--reset', 'HEAD'])
  await git(root, ['clean', '--quiet', '--force', '-d', '-x', '--exclude', STORE_PATH])
  await git(root, ['checkout-index', '--all', '--force', '--index']).catch(() => undefined)
}

/** How many findings the commit introduces, and whether the hook says the same. */
async function replay(commit: string, parent: string, now: string): Promise<{ introduced: number; agrees: boolean }> {
  const flags = ['--base', parent, '--now', now]
  // This fills the cache as a session would. It has another id, since the commit is in no reflog as the agent's.
  await moveTo(parent)
  run(['brief', '--hook', 'session-start', ...flags], JSON.stringify({ session_id: 'before' }))
  await moveTo(commit)
  const reply = run(['brief', '--hook', 'stop', ...flags], JSON.stringify({ session_id: commit }))
  const { findings } = JSON.parse(run(['check', '--no-deepen', '--format', 'json', ...flags])) as Report
  const introduced = findings.filter((finding) => finding.introduced && isAboutALine(finding))

  const { reason = '' } = JSON.parse(reply || '{}') as { reason?: string }
  const said = reason.startsWith('This work makes') ? reason.split('\n\n', 1).join() : ''
  const expected = introduced.length > 0 ? brokenReason(introduced) : ''
  if (said !== expected) console.log(`The hook said:\n${said}\nA whole check says:\n${expected}`)
  return { introduced: introduced.length, agrees: said === expected }
}

const log = ['log', '--first-parent', '--min-parents=1', '--no-patch', '--format=%H %cI %P']
const rows = (await git(clone, [...log, '--max-count=25', ...selection])).split('\n')
const commits = rows.reverse().map((row) => row.split(' '))
try {
  await mkdir(root)
  await checkOut(root, clone, 'owner/name', commits[0]?.[0] ?? 'HEAD')
  if (values.record !== undefined) {
    await cp(values.record, join(root, STORE_PATH), { recursive: true })
    // An ignored record is the same in every snapshot, as a committed one would be. An untracked one would count as work.
    await mkdir(join(root, '.git/info'), { recursive: true })
    await appendFile(join(root, '.git/info/exclude'), `/${STORE_PATH}\n`)
  }
  for (const [commit = '', now = '', parent = ''] of commits) {
    const { introduced, agrees } = await replay(commit, parent, now)
    console.log(`${commit.slice(0, 10)} ${agrees ? 'agrees' : 'DIFFERS'}: ${introduced} introduced`)
    if (!agrees) process.exitCode = 1
  }
} finally {
  await rm(scratch, { recursive: true, force: true })
}
