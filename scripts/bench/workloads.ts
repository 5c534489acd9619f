import { existsSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { auditedRepository, firstAudit, withSourceMoved } from './audited'
import { inLargeCheckout } from './checkouts'
import { againstCtxlint } from './ctxlint'
import { instructedMonorepo, instructedRepository } from './instructed'
import { journalRepository, wideRepository } from './outsized'
import { keptStateRepository } from './kept-state'
import type { Figure, Pair, Skipped, Work } from './measure'
import { promptSize } from './prompt-size'
import { againstRelease, checkIn, startHookIn } from './release'
import {
  BEHIND,
  CLI,
  docsRepository,
  gsdRepository,
  monorepo,
  reviewedRepository,
  staleRepository,
} from './repositories'
import { stopHookPair } from './stop-hook'

export interface Workload {
  name: string
  target?: string
  /** By default one, which is enough for work that takes seconds. */
  runs?: number
  /** Without `against`, the ratio is to a bare Node. With `cpuOf`, the time is the CPU's, and the row has the median of the pairs. */
  make: () => { work: Work; against?: Work } | { cpuOf: Pair[] } | Figure | Skipped
}

/** The number of runs for work that takes under a second. */
const QUICK = 11
/** For work that reads 20,000 files. Its first run also pays for bringing them into the system's file cache. */
const WIDE = 5

const FLOOR_GIT = 'git rev-list --count "$(git rev-list -1 HEAD -- STATE.md)"..HEAD'
const FLOOR_PARSE = `require(${JSON.stringify(resolve('dist/markdown.js'))}).parseMarkdown(require('fs').readFileSync('STATE.md', 'utf8'))`
const GSD_HOOK = resolve('node_modules/@opengsd/gsd-core/hooks/gsd-statusline.js')

export function workloads(scratch: string): Workload[] {
  const repo = (name: string, build: (root: string) => string): string =>
    existsSync(join(scratch, name)) ? join(scratch, name) : build(join(scratch, name))
  const cli = (cwd: string, shows: string, ...args: string[]): Work => ({
    command: [process.execPath, CLI, ...args],
    cwd,
    shows,
  })

  const small = (): Work => cli(repo('small', staleRepository), `${BEHIND} / 100`)
  const again = (work: Work): Work => ({ ...work, isAgain: true })
  const lateFile = (before: number, isFreeform: boolean): Work =>
    cli(
      repo(`late-${before}-${String(isFreeform)}`, (root) =>
        staleRepository(root, { before, isFreeform, isImported: true }),
      ),
      `${BEHIND} / 100`,
    )
  const journal = (versions: number): Work =>
    cli(
      repo(`journal-${versions}`, (root) => journalRepository(root, versions)),
      'STATE.md',
    )
  const wide = (files: number, isSparse: boolean): Work =>
    cli(
      repo(`wide-${files}`, (root) => wideRepository(root, { files, isSparse })),
      'CLAUDE.md',
    )
  const sized = (bytes: number): Work =>
    cli(
      repo(`bytes-${bytes}`, (root) => staleRepository(root, { bytes })),
      `${BEHIND} / 100`,
    )
  const files = (count: number): Work =>
    cli(
      repo(`files-${count}`, (root) => monorepo(root, count)),
      `All ${count} state files are stale`,
      'packages/*/STATE.md',
    )
  const pages = (count: number): Work =>
    cli(
      repo(`pages-${count}`, (root) => docsRepository(root, count)),
      'commits to linked files',
      'map',
      '--pages',
    )
  const targets = (count: number): Work =>
    cli(
      repo(`targets-${count}`, (root) => reviewedRepository(root, count)),
      `0 of ${count} baselines`,
      'review',
      'status',
    )
  const statements = (count: number): Work =>
    cli(
      repo(`statements-${count}`, (root) => keptStateRepository(root, count)),
      '[already-done]',
      'explain',
    )
  const references = (count: number): Work =>
    cli(
      repo(`references-${count}`, (root) => instructedRepository(root, { references: count, size: 5000 })),
      ` ${count / 10} warnings`,
      'check',
    )
  const guides = (count: number): Work =>
    cli(
      repo(`guides-${count}`, (root) => instructedMonorepo(root, count)),
      ` ${count * 2} warnings`,
      'check',
    )
  const probes = (count: number): Work =>
    cli(
      repo(`probes-${count}`, (root) => auditedRepository(root, count)),
      'evidence-changed',
    )
  const unaudited = (): Work => cli(repo('instructed', instructedRepository), 'CLAUDE.md')
  const moved = (work: Work): Work => ({
    ...work,
    cwd: repo(`${basename(work.cwd)}-moved`, (root) => withSourceMoved(root, work.cwd)),
  })
  const statusline = (isStamped: boolean, config?: string): Work => {
    const cwd = repo(`gsd-${String(isStamped)}-${config?.length ?? 0}`, (root) =>
      gsdRepository(root, isStamped, config),
    )
    return {
      ...cli(cwd, isStamped ? '~34 commits' : '~33 commits', 'statusline'),
      input: JSON.stringify({ workspace: { current_dir: cwd } }),
    }
  }
  const action = (): Work => {
    const file = join(scratch, 'runner-file')
    writeFileSync(file, '')
    return {
      ...small(),
      command: [process.execPath, resolve('dist/index.js')],
      env: { GITHUB_STEP_SUMMARY: file, GITHUB_OUTPUT: file },
    }
  }
  const tenfold = (name: string, make: (size: number) => Work, size: number): Workload => ({
    name: `Ten times the ${name}: ${(size * 10).toLocaleString('en')} against ${size.toLocaleString('en')}`,
    target: '12×, time and memory',
    make: () => ({ work: make(size * 10), against: make(size) }),
  })

  return [
    {
      name: "The stop hook after a real commit's work, CPU time against the release's `check`",
      target: '0.25×',
      make: () => againstRelease(scratch, stopHookPair(scratch, false)),
    },
    {
      name: "The stop hook when nothing has changed since, CPU time against the release's `check`",
      target: '0.1×',
      make: () => againstRelease(scratch, stopHookPair(scratch, true)),
    },
    {
      name: 'A first `check`, CPU time against the release',
      target: '0.9×',
      make: () =>
        againstRelease(scratch, (large, release) => ({ work: checkIn(large), against: checkIn(large, release) })),
    },
    {
      name: '`check` again, CPU time against the release',
      target: '0.5×',
      make: () =>
        againstRelease(scratch, (large, release) => ({
          work: again(checkIn(large)),
          against: checkIn(large, release),
        })),
    },
    {
      name: "The start hook again, CPU time against the release's `check`",
      target: '0.5×',
      make: () =>
        againstRelease(scratch, (large, release) => ({
          work: again(startHookIn(large)),
          against: checkIn(large, release),
        })),
    },
    {
      name: '`check`: 200 references, 20,000 files and commits',
      target: '3 s, 300 MiB',
      runs: WIDE,
      make: () => ({ work: cli(repo('instructed', instructedRepository), '20 warnings') }),
    },
    {
      name: 'A first `check` in 20 real repositories, CPU time against ctxlint',
      make: () => againstCtxlint(scratch),
    },
    {
      name: '`explain`: 200 statements, 100 versions, 1,150 commits',
      make: () => ({ work: statements(200) }),
    },
    {
      name: 'Floor: the two plain git commands',
      runs: QUICK,
      make: () => ({ work: { ...small(), command: ['sh', '-c', FLOOR_GIT], shows: String(BEHIND) } }),
    },
    {
      name: 'Floor: remark parsing the file alone',
      runs: QUICK,
      make: () => ({ work: { cwd: small().cwd, command: [process.execPath, '-e', FLOOR_PARSE] } }),
    },
    {
      name: `\`check\`, 5 KB, ${BEHIND} commits behind`,
      target: '80 MiB',
      runs: QUICK,
      make: () => ({ work: small() }),
    },
    { name: 'The same, again', target: '9×', runs: QUICK, make: () => ({ work: again(small()) }) },
    {
      name: '`check` of a standard-layout file that was first added after 100,000 commits, against 100',
      target: '1.2×',
      runs: QUICK,
      make: () => ({ work: lateFile(100_000, false), against: lateFile(100, false) }),
    },
    {
      name: 'The same, for a free-form file',
      target: '1.2×',
      runs: QUICK,
      make: () => ({ work: lateFile(100_000, true), against: lateFile(100, true) }),
    },
    {
      name: 'A 900 KB state file with 486 versions, against one',
      target: '3×, 600 MiB',
      make: () => ({ work: journal(486), against: journal(1) }),
    },
    {
      name: '500 probes, a tenth over all of 20,000 files, CPU time against no audit',
      target: '1.5×, 300 MiB',
      runs: WIDE,
      make: () => ({ cpuOf: [{ work: probes(500), against: unaudited() }] }),
    },
    {
      name: 'The same 500 probes after `git mv src lib`',
      target: '1.5×, 300 MiB',
      make: () => ({ cpuOf: [{ work: moved(probes(500)), against: moved(unaudited()) }] }),
    },
    {
      name: 'An audit of 4,500 statements by an instant agent, CPU time',
      target: '15 s',
      make: (): { cpuOf: Pair[] } => {
        const cwd = repo('guides-150', (root) => instructedMonorepo(root, 150))
        return { cpuOf: [{ work: firstAudit(cwd, 4500), against: { command: [process.execPath, '-e', '0'], cwd } }] }
      },
    },
    { name: 'Audit prompts for 60 real files, for each statement', target: '140 bytes', make: promptSize },
    { name: '`check` in `biomejs/biome`', target: '300 MB', make: () => inLargeCheckout() },
    { name: 'A sparse checkout of 100,000 files', make: () => ({ work: wide(100_000, true) }) },
    {
      name: "Ten of the project's own subcommands, in 20,000 files",
      make: () => ({ work: wide(20_000, false) }),
    },
    { name: 'The Action, with its full summary', runs: QUICK, make: () => ({ work: action() }) },
    { name: '`statusline`, a first time', runs: QUICK, make: () => ({ work: statusline(true) }) },
    { name: '`statusline`, again', target: '1.7×', runs: QUICK, make: () => ({ work: again(statusline(true)) }) },
    {
      name: '`statusline`, again, with a config file and no stamp',
      target: '1.7×',
      runs: QUICK,
      make: () => ({ work: again(statusline(false, 'max-commits: 50\n')) }),
    },
    {
      name: "`statusline`, again, against GSD's hook",
      runs: QUICK,
      make: () => ({
        work: again(statusline(true)),
        against: again({ ...statusline(true), command: [process.execPath, GSD_HOOK] }),
      }),
    },
    { name: '`check`, 200 files of 5 KB', make: () => ({ work: files(200) }) },
    {
      name: '`map`, 1,000 pages, 20,000 commits',
      target: '6 s, 400 MiB',
      make: () => ({ work: pages(1000) }),
    },
    { name: '`review status`, 1,000 targets', target: '1 s', make: () => ({ work: targets(1000) }) },
    tenfold('bytes', sized, 90_000),
    tenfold('state files', files, 200),
    tenfold('statements', statements, 200),
    tenfold('references', references, 200),
    tenfold('instruction files', guides, 20),
    tenfold('probes', probes, 500),
    tenfold('pages', pages, 100),
    tenfold('review targets', targets, 100),
  ]
}
