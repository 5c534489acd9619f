// Builds its own repositories and prints every figure from one run. Usage: npm run bench [a pattern for the rows' names].
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { compare, compareCpu, type Work } from './bench/measure'
import { workloads } from './bench/workloads'
import { git } from './examples/synthetic-repository'

// BENCH_SCRATCH keeps the repositories for the next run, or for a profiler.
const scratch = process.env.BENCH_SCRATCH ?? mkdtempSync(join(tmpdir(), 'statefresh-bench-'))
const BARE_NODE: Work = { command: [process.execPath, '-e', '0'], cwd: scratch }
const wanted = new RegExp(process.argv[2] ?? '')

console.log(
  `Node ${process.version}, ${git(scratch, ['--version'])}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown CPU'}\n`,
)
console.log('| Work | Time | Peak memory | Ratio | Target |\n|---|--:|--:|--:|---|')
for (const { name, target = '', runs = 61, make } of workloads(scratch).filter((workload) =>
  wanted.test(workload.name),
)) {
  const made = make()
  if ('skipped' in made || 'figure' in made) {
    console.log(`| ${name} | ${'figure' in made ? made.figure : `Skipped: ${made.skipped}`} | | | ${target} |`)
    continue
  }
  const { ms, ratio, mib, memoryRatio } =
    'cpuOf' in made ? compareCpu(made.cpuOf, runs) : compare(made.work, made.against ?? BARE_NODE, runs)
  const memory =
    mib === undefined
      ? ''
      : `${mib.toFixed(0)} MiB${'against' in made && memoryRatio ? ` (${memoryRatio.toFixed(1)}×)` : ''}`
  console.log(`| ${name} | ${ms.toFixed(0)} ms | ${memory} | ${ratio.toFixed(2)}× | ${target} |`)
}
if (!process.env.BENCH_SCRATCH) rmSync(scratch, { recursive: true })
