import { execSync } from 'node:child_process'
import { chmodSync } from 'node:fs'
import { delimiter } from 'node:path'
import { cleanEnv, Repo } from './repo'

const PRELOAD = `const fs = require('node:fs')
let left = Number(process.env.FAULT_STEP)
const steps = ['writeFileSync', 'fsyncSync', 'renameSync', ...(process.env.FAULT === 'kill' ? ['linkSync', 'rmSync'] : [])]
for (const name of steps) {
  const real = fs[name]
  fs[name] = (...args) => {
    if (--left !== 0) return real(...args)
    if (process.env.FAULT === 'kill') process.kill(process.pid, 'SIGKILL')
    throw Object.assign(new Error('injected'), { code: process.env.FAULT })
  }
}`

const preload = new Repo().write({ 'fault.cjs': PRELOAD }).path('fault.cjs')

/** A run in which the process is killed, or the disk fails, just before its nth change to the file system. */
export function faultAt(step: number, fault: 'kill' | 'ENOSPC') {
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}`, FAULT_STEP: String(step), FAULT: fault }
  return { env, bundled: true }
}

/** A run in which a script, with `fs` in scope, has changed Node before the CLI starts. */
export function preloading(script: string) {
  const file = new Repo().write({ 'preload.cjs': `const fs = require('node:fs')\n${script}` }).path('preload.cjs')
  return { env: { NODE_OPTIONS: `--require ${JSON.stringify(file)}` }, bundled: true }
}

/** A run in which the first calls of a file system function fail. */
export function failing(name: string, code: string, times: number) {
  return preloading(`const real = fs.${name}
let left = ${times}
fs.${name} = (...args) => {
  if (left-- > 0) throw Object.assign(new Error('injected'), { code: '${code}' })
  return real(...args)
}`)
}

/** A git that runs `script` first, and is otherwise the real one. */
export function withGit(script: string) {
  const real = execSync('command -v git', { encoding: 'utf8' }).trim()
  const bin = new Repo().write({ git: `#!/bin/sh\n${script}\nexec ${real} "$@"\n` })
  chmodSync(bin.path('git'), 0o755)
  return { PATH: bin.root + delimiter + cleanEnv.PATH }
}
