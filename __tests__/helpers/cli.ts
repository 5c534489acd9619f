import { test } from '@jest/globals'
import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { PassThrough, Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { run } from '../../src/cli/run'
import type { Report } from '../../src/report/report'
import { cleanEnv, NOW } from './repo'

/** Built from the source at the start of each test run. */
export const BUNDLE = __dirname
export const CLI = join(BUNDLE, 'cli.js')

export const posixTest = process.platform === 'win32' ? test.skip : test

export interface RunOptions {
  env?: Record<string, string>
  input?: string
  /** In a process of its own, from the bundle. */
  bundled?: boolean
}

export function runNode(args: string[], cwd: string, { env, input }: RunOptions = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...cleanEnv, ...env } })
  const output = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (chunk) => (output.stdout += chunk))
  child.stderr.setEncoding('utf8').on('data', (chunk) => (output.stderr += chunk))
  child.stdin.on('error', () => undefined).end(input)
  return new Promise<{ exitCode: number | null; stdout: string; stderr: string }>((done) =>
    child.on('close', (exitCode) => done({ exitCode, ...output })),
  )
}

/** Runs the CLI, at the tests' fixed present unless the arguments name another. */
export async function cli({ root }: { root: string }, args: string[] = [], options: RunOptions = {}) {
  const argv = [process.execPath, CLI, '--now', NOW, ...args]
  if (options.bundled) return runNode(argv.slice(1), root, options)
  const [stdout, stderr] = [new PassThrough(), new PassThrough()]
  const stdin = Readable.from([Buffer.from(options.input ?? '')])
  const exitCode = await run(argv.slice(2), {
    argv,
    cwd: () => root,
    env: { ...cleanEnv, ...options.env },
    stdin,
    stdout,
    stderr,
  })
  return { exitCode, stdout: await text(stdout.end()), stderr: await text(stderr.end()) }
}

export async function json(repo: { root: string }, args: string[], options?: RunOptions) {
  const { exitCode, stdout, stderr } = await cli(repo, ['--format', 'json', ...args], options)
  if (stderr !== '') throw new Error(`Unexpected output on stderr: ${stderr}`)
  return { exitCode, ...JSON.parse(stdout) }
}

export function describeReport(report: Report) {
  const [file] = report.files
  return {
    ...report,
    file,
    paths: report.files.map(({ path }) => path),
    commits: file?.measurements.commits?.value,
    days: file?.measurements.days?.value,
    rules: report.findings.map(({ rule }) => rule),
    finding: (id: string) => report.findings.find(({ rule }) => rule === id)!,
  }
}

export async function check(repo: { root: string }, args: string[] = [], options?: RunOptions) {
  const { exitCode, ...report } = await json(repo, ['check', ...args], options)
  return { exitCode: exitCode as number, ...describeReport(report) }
}

/** As a shell splits a line that has single quotes only. */
export function wordsOfCommand(line: string) {
  return [...line.matchAll(/'(.*?)'|\S+/g)].map(([word, quoted]) => quoted ?? word)
}
