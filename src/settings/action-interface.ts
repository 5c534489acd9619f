/** The inputs that only the Action has. Every setting is an input too. */
export const ACTION_INPUTS: Record<string, { description: string; default?: string }> = {
  'working-directory': { description: 'A folder inside the repository to check. `path` is read from there.' },
}

export const ACTION_OUTPUTS = {
  verdict: '`fresh`, `absent`, `stale`, `nonconformant` or `unknown`.',
  commits: 'Commits since the last change: the largest over the files, and empty if any is unmeasured.',
  days: 'Days since the last change: the largest over the files, and empty if any is unmeasured.',
  report: 'The whole report as JSON.',
}
