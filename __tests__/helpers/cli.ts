import { test } from '@jest/globals'
import { spawn } from 'node:child_process'
import { resolve } from 'node:path'
import type { Report } from '../../src/report/report'
import { cleanEnv, NOW } from './repo'

export const CLI = resolve('dist/cli.js')

export const posixTest = process.platform === 'win32' ? test.skip : test

export interface RunOptions {
  env?: Record<string, string>
  input?: string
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

/** Runs the built CLI, at the tests' fixed present unless the arguments name another. */
export function cli({ root }: { root: string }, args: string[] = [], options?: RunOptions) {
  return runNode([CLI, '--now', NOW, ...args], root, options)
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
