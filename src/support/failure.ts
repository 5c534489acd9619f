/** A problem that the user can act on. It is printed as cause and remedy, never as a stack trace. */
export class Failure extends Error {
  constructor(
    /** A rule id where one fits, else a stable code for JSON readers. */
    readonly code: string,
    message: string,
    readonly help: string,
    readonly place: { path?: string; line?: number } = {},
  ) {
    super(message)
  }
}

/** A write that was understood and declined. It exits 1, with the files as they were. */
export class Refusal extends Failure {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** The `code` of a Node system error, such as `ENOENT`. */
export function systemCodeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined
}

export function toFailure(error: unknown): Failure {
  if (error instanceof Failure) return error
  return new Failure(
    'internal-error',
    `statefresh failed unexpectedly: ${messageOf(error)}`,
    'This is a bug in statefresh. Please report it, with the command that you ran.',
  )
}

/** Notes a failure instead of throwing it, so that whatever does not need the result can go on. */
export async function collectFailure<Result>(failures: Failure[], work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    failures.push(error)
    return undefined
  }
}

/** The result of optional work, or undefined where it fails with a `Failure`. */
export function ifPossible<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return collectFailure([], work)
}

/** The result of reading or parsing something that may be missing or malformed. Undefined on any error. */
export function unlessItThrows<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
