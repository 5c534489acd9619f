// The `statefresh` command.
import * as nodeModule from 'node:module'
import { systemCodeOf } from '../support/failure'
import { tuneForShortRun } from '../support/short-run'
import { run } from './run'
import { printError } from './terminal'

;(nodeModule as { enableCompileCache?: () => unknown }).enableCompileCache?.()
tuneForShortRun()

process.stdout.on('error', (error) => {
  // A reader such as `head` may stop early, which leaves the verdict as it is.
  if (systemCodeOf(error) === 'EPIPE') return
  printError(
    process,
    `statefresh could not write its output (${systemCodeOf(error) ?? 'unknown cause'}). Check where it is sent.`,
  )
  process.exit(2)
})

void run(process.argv.slice(2), process).then((exitCode) => (process.exitCode = exitCode))
