import { Repo } from './repo'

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
