import { writeSync } from 'node:fs'

const STANDARD_OUTPUT = 1

/** Prints one short text without the cost of setting up `process.stdout`. A reader that has gone away is no error. */
export function printAtOnce(text: string): void {
  try {
    writeSync(STANDARD_OUTPUT, text)
  } catch {
    // Claude Code cancels a status line that a newer one has overtaken.
  }
}
