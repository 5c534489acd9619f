import { systemCodeOf } from '../support/failure'

export function guardOutput(): void {
  process.stdout.on('error', (error) => {
    // A reader such as `head` may stop early, which leaves the verdict as it is.
    if (systemCodeOf(error) === 'EPIPE') return
    process.stderr.on('error', () => undefined)
    process.stderr.write(
      `statefresh could not write its output (${systemCodeOf(error) ?? 'unknown cause'}). Check where it is sent.\n`,
    )
    process.exit(2)
  })
}
