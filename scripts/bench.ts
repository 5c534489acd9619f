// Builds its own repositories and prints every figure from one run, as Markdown.
// Usage: npm run bench -- [--prepare] [a pattern for the rows' names]
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { groupBy, sum } from '../src/support/collections'
import { messageOf } from '../src/support/failure'
import { compare, compareCpu, median, type Comparison, type Work } from './bench/measure'
import { workloads, type Workload } from './bench/workloads'
import { git } from './examples/synthetic-repository'

const { values, positionals } = parseArgs({ options: { prepare: { type: 'boolean' } }, allowPositionals: true })
// BENCH_SCRATCH keeps the repositories for the next run, or for a profiler. `--prepare` only builds them.
const scratch = resolve(process.env.BENCH_SCRATCH ?? mkdtempSync(join(tmpdir(), 'statefresh-bench-')))
mkdirSync(scratch, { recursive: true })
const BARE_NODE: Work = { command: [process.execPath, '-e', '0'], cwd: scratch }

const measured: Comparison[] = []
/** For the workloads that run in several real repositories, the ratio in each. */
const details: { workload: string; repository: string; ratio: number }[] = []

function row(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`)
}

/** The cells for time, memory and ratio. */
function measure({ name, runs = 1, make }: Workload): string[] {
  const made = make()
  if ('skipped' in made) return [`Skipped: ${made.skipped}`, '', '']
  if (values.prepare) return ['Prepared', '', '']
  if ('figure' in made) return [made.figure(), '', '']

  const results =
    'cpuOf' in made
      ? made.cpuOf.map((pair) => ({ ...compareCpu(pair, runs), repository: pair.name }))
      : [{ ...compare({ against: BARE_NODE, ...made }, runs), repository: undefined }]
  measured.push(...results)
  for (const { repository, ratio } of results) if (repository) details.push({ workload: name, repository, ratio })
  const mib = Math.max(...results.map((result) => result.mib ?? 0))
  const memoryRatio = 'against' in made ? results[0]?.memoryRatio : undefined
  return [
    `${median(results.map(({ ms }) => ms)).toFixed(0)} ms`,
    mib === 0 ? '' : `${mib.toFixed(0)} MiB${memoryRatio ? ` (${memoryRatio.toFixed(1)}×)` : ''}`,
    `${median(results.map(({ ratio }) => ratio)).toFixed(2)}×`,
  ]
}

/** Workloads that ran in the same repositories share a table. */
function printDetails(): void {
  const columns = [...groupBy(details, ({ workload }) => workload)]
  for (const table of groupBy(columns, ([, cells]) => cells.map(({ repository }) => repository).join()).values()) {
    console.log()
    row('Repository', ...table.map(([workload]) => workload))
    row('---', ...table.map(() => '--:'))
    for (const [index, { repository }] of (table[0]?.[1] ?? []).entries()) {
      row(repository, ...table.map(([, cells]) => `${cells[index]?.ratio.toFixed(2) ?? ''}×`))
    }
  }
}

const machine = `${cpus().length} × ${cpus()[0]?.model ?? 'unknown CPU'}`
console.log(`Node ${process.version}, ${git(scratch, ['--version'])}, ${machine}\n`)
row('Work', 'Time', 'Peak memory', 'Ratio', 'Target')
row('---', '--:', '--:', '--:', '---')
const wanted = new RegExp(positionals[0] ?? '')
for (const workload of workloads(scratch).filter(({ name }) => wanted.test(name))) {
  try {
    row(workload.name, ...measure(workload), workload.target ?? '')
  } catch (error) {
    // One broken row should not cost the rest of a long run.
    console.error(messageOf(error))
    row(workload.name, 'Failed', '', '', workload.target ?? '')
    process.exitCode = 1
  }
}
row(
  'Git processes that outlive Node, in all these rows',
  String(sum(measured, ({ outliving }) => outliving)),
  '',
  '',
  '0',
)
printDetails()
if (!process.env.BENCH_SCRATCH) rmSync(scratch, { recursive: true })
