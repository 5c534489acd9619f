/** Digits, an optional capital, and any `.digits`: 2, 2.1, 12A. */
export const PHASE_ID = String.raw`\d+[A-Z]?(?:\.\d+)*`

/** Zero padding means nothing, but 2.10 is not 2.1. */
export function normalPhaseId(id: string): string {
  return id.replace(/(^|\.)0+(?=\d)/g, '$1')
}

/** The id with which a value such as `03 of 5 (Ship)` starts. */
export function leadingPhaseId(value: string): string | undefined {
  const id = new RegExp(String.raw`^[*_\s]*(?:Phase )?(${PHASE_ID})(?![\w-]|\.\d)`).exec(value)?.[1]
  return id && normalPhaseId(id)
}

/** Phase 0 is preparation and 999 is the backlog. */
export function isCounted(id: string): boolean {
  return !/^(?:0|999(?:\..*)?)$/.test(id)
}
