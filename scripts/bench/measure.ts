import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'
import { sum } from '../../src/support/collections'

export interface Work {
  command: string[]
  cwd: string
  env?: Record<string, string>
  input?: string
  /** What its output must hold, so that a run that failed early is never timed as a fast one. */
  shows?: string
}

export interface Pair {
  work: Work
  against: Work
}

export interface Skipped {
  /** What to do to have it measured. */
  skipped: string
}

/** A result that is not a time, with its unit. */
export interface Figure {
  figure: string
}

export interface Comparison {
  ms: number
  ratio: number
  mib?: number
  memoryRatio?: number
}

/** Medians over alternating runs, so that a drift in the machine's speed affects both sides alike. */
export function compare(work: Work, against: Work, runs: number): Comparison {
  const [mib, referenceMib] = [peakMib(work), peakMib(against)]
  const pairs = Array.from({ length: runs }, () => ({ reference: run(against).ms, own: run(work).ms }))
  return {
    ms: median(pairs.map(({ own }) => own)),
    ratio: median(pairs.map(({ own, reference }) => own / reference)),
    mib,
    memoryRatio: mib && referenceMib && mib / referenceMib,
  }
}

/** As `compare`, for the CPU time of all the pairs together, and the highest peak of memory. */
export function compareCpu(pairs: Pair[], runs: number): Comparison {
  const totals = Array.from({ length: runs }, () => {
    const each = pairs.map(({ work, against }) => ({ reference: cpuMs(against), own: cpuMs(work) }))
    return { own: sum(each, ({ own }) => own), reference: sum(each, ({ reference }) => reference) }
  })
  return {
    ms: median(totals.map(({ own }) => own)),
    ratio: median(totals.map(({ own, reference }) => own / reference)),
    mib: Math.max(...pairs.map(({ work }) => peakMib(work) ?? 0)),
  }
}

export function outputOf(work: Work): string {
  return run(work).stdout
}

function run({ command: [program = '', ...args], cwd, env, input, shows = '' }: Work): {
  ms: number
  stdout: string
  stderr: string
} {
  // With NODE_EXTRA_CA_CERTS set, a bare Node starts three times slower, which would flatter every ratio.
  // Every run is a first one: from version 22, Node would otherwise keep what it compiles.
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
    throw new Error(`${args.join(' ')} did not show "${shows}":\n${stdout.slice(0, 2000)}${stderr}`)
  }
  return { ms, stdout, stderr }
}

function peakMib(work: Work): number | undefined {
  const NODE_OPTIONS = `--require ${JSON.stringify(resolve('scripts/bench/peak-memory.cjs'))}`
  const kib = /peak-kib (\d+)/.exec(run({ ...work, env: { ...work.env, NODE_OPTIONS } }).stderr)?.[1]
  return kib === undefined ? undefined : Number(kib) / 1024
}

/** Node cannot tell what a child used. The shell's `times` ends with the user and system time of all its descendants. */
function cpuMs(work: Work): number {
  const { stderr } = run({ ...work, command: ['sh', '-c', '"$@"; times >&2', 'sh', ...work.command] })
  const clocks = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2)
  return sum(clocks, ([, minutes, seconds]) => (Number(minutes) * 60 + Number(seconds)) * 1000)
}

function median(values: number[]): number {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)] ?? NaN
}
