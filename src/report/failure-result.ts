/** What every command but `check` prints with `--format json` when it cannot do its job. */
export interface FailureResult {
  schema: string
  error: {
    /** A stable name for the cause. */
    code: string
    message: string
    help: string
    path?: string
    line?: number
  }
}
