// Preloaded into a measured run. It reports the peak memory, and how many child processes would have outlived Node.
const { ChildProcess } = require('node:child_process')
const { existsSync, readFileSync } = require('node:fs')
const process = require('node:process')
const { setImmediate } = require('node:timers')

const running = new Set()
const { spawn } = ChildProcess.prototype
ChildProcess.prototype.spawn = function (options) {
  running.add(this.on('exit', () => running.delete(this)))
  return spawn.call(this, options)
}

// A child's CPU time counts only if Node waits for it. The program gets its own chance to end them first.
let outliving = 0
process.once('beforeExit', () =>
  setImmediate(() => {
    for (const child of running) {
      if (child.killed) continue
      outliving++
      child.ref()
      child.kill()
    }
  }),
)

process.on('exit', () => {
  // Linux keeps `maxRSS` across fork and exec, so there it would report the benchmark's own peak.
  const own = existsSync('/proc/self/status') && /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
  if (require('node:worker_threads').isMainThread)
    process.stderr.write(`peak-kib ${own || process.resourceUsage().maxRSS} outliving ${outliving}\n`)
})
