import * as fc from 'fast-check'

const seconds = Number(process.env.FUZZ_SECONDS)

/** A quick seeded run, or with FUZZ_SECONDS a long one from a new seed. */
export function fuzzing(numRuns: number) {
  return seconds > 0 ? { numRuns: Infinity, interruptAfterTimeLimit: seconds * 1000 } : { seed: 7, numRuns }
}

export function textFrom(pieces: string[], maxLength = 6) {
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces), weight: 5 },
    fc.string({ unit: 'binary', maxLength: 2 }),
  )
  return fc.array(piece, { maxLength, size: 'max' }).map((parts) => parts.join(''))
}
