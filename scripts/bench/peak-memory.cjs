// Linux keeps `maxRSS` across fork and exec, so there it would report the benchmark's own peak.
const { existsSync, readFileSync } = require('node:fs')
const process = require('node:process')

process.on('exit', () => {
  const own = existsSync('/proc/self/status') && /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
  if (require('node:worker_threads').isMainThread)
    process.stderr.write(`peak-kib ${own || process.resourceUsage().maxRSS}\n`)
})
