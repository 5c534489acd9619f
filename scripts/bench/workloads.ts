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
import {
  BEHIND,
  CLI,
  docsRepository,
  gsdRepository,
  monorepo,
  reviewedRepository,
  staleRepository,
} from './repositories'

export interface Workload {
  name: string
  target?: string
  runs?: number
  /** Without `against`, the ratio is to a bare Node. With `cpuOf`, the time is the CPU's, summed over the pairs. */
  make: () => { work: Work; against?: Work } | { cpuOf: Pair[] } | Figure | Skipped
}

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
  const lateFile = (before: number): Work =>
    cli(
      repo(`late-${before}`, (root) => staleRepository(root, { before, isFreeform: true })),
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
    runs: 3,
    make: () => ({ work: make(size * 10), against: make(size) }),
  })

  return [
    {
      name: '`check`: 200 references, 20,000 files and commits',
      target: '3 s, 300 MiB',
      runs: 5,
      make: () => ({ work: cli(repo('instructed', instructedRepository), '20 warnings') }),
    },
    {
      name: '`check` in 20 real repositories, CPU time against ctxlint',
      target: 'at most 0.33×',
      runs: 3,
      make: () => againstCtxlint(scratch),
    },
    {
      name: '`explain`: 200 statements, 100 versions, 1,150 commits',
      runs: 5,
      make: () => ({ work: statements(200) }),
    },
    {
      name: 'Floor: the two plain git commands',
      make: () => ({ work: { ...small(), command: ['sh', '-c', FLOOR_GIT], shows: String(BEHIND) } }),
    },
    {
      name: 'Floor: remark parsing the file alone',
      make: () => ({ work: { cwd: small().cwd, command: [process.execPath, '-e', FLOOR_PARSE] } }),
    },
    { name: `\`check\`, 5 KB, ${BEHIND} commits behind`, target: '7×, 80 MiB', make: () => ({ work: small() }) },
    {
      name: '`check` in a history of 100,000 commits, against one of 342',
      target: '1.2×',
      make: () => ({
        work: { ...small(), cwd: repo('long', (root) => staleRepository(root, { before: 100_000 })) },
        against: small(),
      }),
    },
    {
      name: 'The same, for a free-form file that was first added after them',
      target: '1.2×',
      make: () => ({ work: lateFile(100_000), against: lateFile(100) }),
    },
    {
      name: 'A 900 KB state file with 486 versions, against one',
      target: '3×',
      runs: 3,
      make: () => ({ work: journal(486), against: journal(1) }),
    },
    {
      name: '500 probes, a tenth over all of 20,000 files, CPU time against no audit',
      target: '1.5×, 300 MiB',
      runs: 3,
      make: () => ({ cpuOf: [{ work: probes(500), against: unaudited() }] }),
    },
    {
      name: 'The same 500 probes after `git mv src lib`',
      target: '1.5×, 300 MiB',
      runs: 3,
      make: () => ({ cpuOf: [{ work: moved(probes(500)), against: moved(unaudited()) }] }),
    },
    {
      name: 'An audit of 4,500 statements by an instant agent, CPU time',
      target: '15 s',
      runs: 3,
      make: (): { cpuOf: Pair[] } => {
        const cwd = repo('guides-150', (root) => instructedMonorepo(root, 150))
        return { cpuOf: [{ work: firstAudit(cwd, 4500), against: { command: [process.execPath, '-e', '0'], cwd } }] }
      },
    },
    { name: 'Audit prompts for 60 real files, for each statement', target: '140 bytes', make: promptSize },
    { name: '`check` in `biomejs/biome`', target: '300 MB', runs: 3, make: () => inLargeCheckout() },
    { name: 'A sparse checkout of 100,000 files', runs: 3, make: () => ({ work: wide(100_000, true) }) },
    {
      name: "Ten of the project's own subcommands, in 20,000 files",
      runs: 3,
      make: () => ({ work: wide(20_000, false) }),
    },
    { name: 'The Action, with its full summary', make: () => ({ work: action() }) },
    { name: '`statusline`, stamped', target: '2×', make: () => ({ work: statusline(true) }) },
    { name: '`statusline`, without a stamp', target: '2×', make: () => ({ work: statusline(false) }) },
    {
      name: '`statusline`, with a config file',
      target: '2.5×',
      make: () => ({ work: statusline(true, 'max-commits: 50\n') }),
    },
    {
      name: "`statusline`, against GSD's hook",
      target: 'under 0.8×',
      make: () => ({ work: statusline(true), against: { ...statusline(true), command: [process.execPath, GSD_HOOK] } }),
    },
    { name: '`check`, 200 files of 5 KB', target: '90×', runs: 5, make: () => ({ work: files(200) }) },
    {
      name: '`map`, 1,000 pages, 20,000 commits',
      target: '6 s, 400 MiB',
      runs: 3,
      make: () => ({ work: pages(1000) }),
    },
    { name: '`review status`, 1,000 targets', target: '1 s', runs: 5, make: () => ({ work: targets(1000) }) },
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
