// Records all that `check` says on the real repositories of real-findings.tsv, so that any change to it shows in a diff.
// Usage: npm run pin -- [--clones <folder>] [owner/name...]. It runs the bundle in dist/, or the one that CLI names.
import { execFile } from 'node:child_process'
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { homedir, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import type { Report } from '../src/report/report'
import { groupBy } from '../src/support/collections'
import { bareClone, checkOut, git, NEUTRAL_ENV } from './pin/checkout'
import { reportLines } from './pin/report-text'

const TABLE = 'scripts/real-findings.tsv'
const PINNED = 'scripts/pinned'
const CLI = resolve(process.env.CLI ?? 'dist/cli.js')
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'statefresh', 'clones')
const AT_ONCE = 2
const CHECK_TIMEOUT_MS = 10 * 60_000

interface Row {
  repository: string
  commit: string
  path: string
}

async function readRows(): Promise<Row[]> {
  const [, ...lines] = (await readFile(TABLE, 'utf8')).trimEnd().split(/\r?\n/)
  return lines.map((line) => {
    const [repository = '', commit = '', path = ''] = line.split('\t')
    return { repository, commit, path }
  })
}

function check(root: string, args: string[]): Promise<Report> {
  const options = { cwd: root, env: NEUTRAL_ENV, maxBuffer: Infinity, timeout: CHECK_TIMEOUT_MS }
  return new Promise((resolve, reject) => {
    // A report comes with any exit code, so only the lack of one is a failure.
    execFile(process.execPath, [CLI, 'check', ...args, '--format', 'json'], options, (error, stdout) => {
      if (error?.killed) reject(new Error('`check` did not end in time.'))
      else if (stdout === '') reject(error ?? new Error('`check` printed nothing.'))
      else resolve(JSON.parse(stdout) as Report)
    })
  })
}

/** A plain `check`, then one of the row's own file, both on the day of the commit. */
async function pinRow(clone: string, { repository, commit, path }: Row): Promise<string> {
  const root = await mkdtemp(join(tmpdir(), 'statefresh-pin-'))
  try {
    await checkOut(root, clone, repository, commit)
    const now = await git(root, ['show', '--no-patch', '--format=%cI'])
    const flags = ['--base', 'none', '--now', now]
    const plain = await check(root, flags)
    const named = await check(root, [path, ...flags])
    return [
      `# ${repository} ${commit}`,
      '$ check',
      ...reportLines(plain),
      `$ check ${path}`,
      ...reportLines(named, plain.findings),
      '',
    ].join('\n')
  } finally {
    await rm(root, { recursive: true, force: true })
  }
}

/** A repository that fails keeps its old text, and the others go on. */
async function pinRepository(clones: string, repository: string, rows: Row[]): Promise<void> {
  const start = Date.now()
  try {
    const clone = await bareClone(clones, repository)
    const texts: string[] = []
    for (const row of rows) texts.push(await pinRow(clone, row))
    await writeFile(join(PINNED, `${repository.replace('/', '+')}.txt`), texts.join('\n'))
    console.log(`${repository}: ${Math.round((Date.now() - start) / 1000)} s`)
  } catch (error) {
    console.error(`${repository} was not pinned. ${error instanceof Error ? error.message.trim() : String(error)}`)
    process.exitCode = 1
  }
}

const { values, positionals: picked } = parseArgs({
  options: { clones: { type: 'string', default: CACHE } },
  allowPositionals: true,
})
const repositories = groupBy(await readRows(), ({ repository }) => repository)
const unknown = picked.filter((repository) => !repositories.has(repository))
if (unknown.length > 0) {
  console.error(`${TABLE} has no ${unknown.join(', ')}. Name a repository as owner/name, and a folder with --clones.`)
  process.exit(2)
}

await mkdir(PINNED, { recursive: true })
const limit = pLimit(AT_ONCE)
await Promise.all(
  [...repositories]
    .filter(([repository]) => picked.length === 0 || picked.includes(repository))
    .map(([repository, rows]) => limit(() => pinRepository(resolve(values.clones), repository, rows))),
)
