// A run that has ended by now has optimised nothing, and is spared loading `node:v8`.
const DELAY_MS = 100

/**
 * Stops V8 from inlining functions when it optimises them. That pays off only in a process that runs for minutes: in a check
 * of a few seconds, it takes a seventh of all CPU time and saves none.
 */
export function tuneForShortRun(): void {
  const tune = async (): Promise<void> => (await import('node:v8')).setFlagsFromString('--no-turbo-inlining')
  setTimeout(() => void tune(), DELAY_MS).unref()
}
