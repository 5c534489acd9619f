// Builds its own repositories and prints every figure from one run. Usage: npm run bench [part of a row's name].
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { compare, compareCpu, type Work } from './bench/measure'
import { workloads } from './bench/workloads'
import { git } from './examples/synthetic-repository'

const scratch = mkdtempSync(join(tmpdir(), 'statefresh-bench-'))
const BARE_NODE: Work = { command: [process.execPath, '-e', '0'], cwd: scratch }
const wanted = process.argv[2] ?? ''

console.log(
  `Node ${process.version}, ${git(scratch, ['--version'])}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown CPU'}\n`,
)
console.log('| Work | Time | Peak memory | Ratio | Target |\n|---|--:|--:|--:|---|')
for (const { name, target = '', runs = 61, make } of workloads(scratch).filter((workload) =>
  workload.name.includes(wanted),
)) {
  const made = make()
  if ('skipped' in made) {
    console.log(`| ${name} | Skipped: ${made.skipped} | | | ${target} |`)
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
rmSync(scratch, { recursive: true })
