import { spawnSync } from 'node:child_process'
import { existsSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { CACHE_FOLDER } from '../../src/repository/cache/cache'
import { remember, sum } from '../../src/support/collections'

export interface Work {
  command: string[]
  cwd: string
  env?: Record<string, string>
  input?: string
  /** What its output must hold, so that a run that failed early is never timed as a fast one. */
  shows?: string
  /** It finds the cache as earlier runs left it. Otherwise the cache is removed before each run. */
  isAgain?: boolean
}

export interface Pair {
  /** Its column or row, where a workload has several pairs. */
  name?: string
  work: Work
  against: Work
}

export interface Skipped {
  /** What to do to have it measured. */
  skipped: string
}

/** A result that is not a time, with its unit. */
export interface Figure {
  figure: () => string
}

export interface Comparison {
  ms: number
  ratio: number
  mib?: number
  memoryRatio?: number
  /** The child processes that were left running. */
  outliving: number
}

interface Observation {
  ms: number
  cpuMs: number
  mib?: number
  outliving: number
}

const observations = new Map<string, Observation>()

/** Elapsed time. Several runs alternate with their reference, so that a drift in the machine's speed affects both alike. */
export function compare({ work, against }: Pair, runs: number): Comparison {
  const [reference, own] = [observe(against), observe(work)]
  const pairs =
    runs === 1
      ? [{ reference: reference.ms, own: own.ms }]
      : Array.from({ length: runs }, () => ({ reference: run(against).ms, own: run(work).ms }))
  return {
    ...own,
    ms: median(pairs.map((pair) => pair.own)),
    ratio: median(pairs.map((pair) => pair.own / pair.reference)),
    memoryRatio: own.mib && reference.mib && own.mib / reference.mib,
  }
}

/** CPU time, with that of every process that the work starts. */
export function compareCpu({ work, against }: Pair, runs: number): Comparison {
  const [reference, own] = [observe(against), observe(work)]
  const pairs =
    runs === 1
      ? [{ reference, own }]
      : Array.from({ length: runs }, () => ({ reference: observeAnew(against), own: observeAnew(work) }))
  return {
    ...own,
    ms: median(pairs.map((pair) => pair.own.cpuMs)),
    ratio: median(pairs.map((pair) => pair.own.cpuMs / pair.reference.cpuMs)),
  }
}

export function outputOf(work: Work): string {
  return run(work).stdout
}

export function median(values: number[]): number {
  const sorted = values.toSorted((left, right) => left - right)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2
}

/** Rows that name the same work share one run of it. */
function observe(work: Work): Observation {
  return remember(observations, JSON.stringify(work), () => observeAnew(work))
}

function observeAnew(work: Work): Observation {
  if (work.isAgain && !existsSync(cacheOf(work))) run(work)
  const NODE_OPTIONS = `--require ${JSON.stringify(resolve('scripts/bench/observe.cjs'))}`
  // Node cannot tell what a child used. The shell's `times` ends with the user and system time of all its descendants.
  const command = ['sh', '-c', '"$@"; times >&2', 'sh', ...work.command]
  const { ms, stderr } = run({ ...work, command, env: { ...work.env, NODE_OPTIONS } })
  const clocks = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2)
  const [, kib, outliving = 0] = /peak-kib (\d+) outliving (\d+)/.exec(stderr) ?? []
  return {
    ms,
    cpuMs: sum(clocks, ([, minutes, seconds]) => (Number(minutes) * 60 + Number(seconds)) * 1000),
    mib: kib === undefined ? undefined : Number(kib) / 1024,
    outliving: Number(outliving),
  }
}

function run(work: Work): { ms: number; stdout: string; stderr: string } {
  const { command, cwd, env, input, shows = '', isAgain } = work
  const [program = '', ...args] = command
  if (!isAgain) rmSync(cacheOf(work), { recursive: true, force: true })
  // With NODE_EXTRA_CA_CERTS set, a bare Node starts three times slower, which would flatter every ratio.
  // From version 22, Node would also keep what it compiles.
  const environment = { PATH: process.env.PATH, HOME: cwd, NODE_DISABLE_COMPILE_CACHE: '1', ...env }
  const start = performance.now()
  const { stdout, stderr } = spawnSync(program, args, {
    cwd,
    env: environment,
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  const ms = performance.now() - start
  if (!stdout.includes(shows)) {
    throw new Error(`${args.join(' ')} in ${cwd} did not show "${shows}":\n${stdout.slice(0, 2000)}${stderr}`)
  }
  return { ms, stdout, stderr }
}

function cacheOf({ cwd }: Work): string {
  return join(cwd, '.git', CACHE_FOLDER)
}
