- id: statefresh
  name: statefresh
  description: Finds the false lines in STATE.md, CLAUDE.md and AGENTS.md.
  entry: statefresh check
  language: node
  pass_filenames: false
  # A false line only warns by default, and pre-commit hides the output of a hook that passes.
  verbose: true
  # The file goes stale precisely when commits leave it alone.
  always_run: true
  # Without this, it would also run for every other hook that is installed, such as commit-msg.
  stages: [pre-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
