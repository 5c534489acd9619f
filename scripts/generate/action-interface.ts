/** The inputs that only the Action has. Every setting is an input too. */
export const ACTION_INPUTS: Record<string, { description: string; default?: string }> = {
  'working-directory': {
    description:
      'A folder inside the repository. The whole repository is checked, and `path` is relative to this folder.',
  },
  token: {
    description:
      "Used only for `comment`, `check-run`, `issue`, `agent` and `pull-request`. Default: the workflow's own.",
    default: '${{ github.token }}',
  },
  comment: { description: 'Maintain one comment on the pull request. Needs `pull-requests: write`. Default: false.' },
  'check-run': { description: 'Add a check run with every annotation. Needs `checks: write`. Default: false.' },
  issue: {
    description:
      'On the default branch, maintain one issue while a file is stale or has false lines. Needs `issues: write`. Default: false.',
  },
  agent: {
    description:
      'On the default branch, have `claude`, `codex`, `gemini` or `copilot` correct the false lines, and write the outcome to `changes-file`. Needs no permission to write.',
  },
  model: { description: 'The model that `agent` is to use.' },
  limit: { description: 'The most statements that `agent` is asked about in one run, or `off`. Default: 500.' },
  'pull-request': {
    description:
      'On the default branch, maintain one pull request with the edits that `fix` makes and those in `changes-file`. Needs `contents: write` and `pull-requests: write`. Default: false.',
  },
  'changes-file': { description: 'The file that a step with `agent` writes, and one with `pull-request` reads.' },
  id: { description: 'If several steps post, a name that gives this one its own comment, check run and issue.' },
  'sarif-file': { description: 'Write the findings as SARIF to this path, relative to the workspace.' },
  'map-dir': { description: 'A docs tree whose map is added to the job summary.' },
}

export const ACTION_OUTPUTS = {
  verdict: '`fresh`, `absent`, `stale`, `nonconformant` or `unknown`.',
  commits:
    'Commits since a state file last changed; the highest, if there are several. Empty if there is no state file, or one could not be measured.',
  days: 'Days since a state file last changed; the highest, if there are several. Empty if there is no state file, or one could not be measured.',
  'false-lines': 'The number of lines found false. Empty if none was found and the verdict is `unknown`.',
  'pull-request-url': 'The address of the pull request that `pull-request` maintains. Empty if none is open.',
  report: 'The whole report as JSON.',
}
