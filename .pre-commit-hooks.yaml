- id: statefresh
  name: statefresh
  description: Checks that STATE.md is recent and well shaped.
  entry: statefresh check
  language: node
  pass_filenames: false
  # The file goes stale precisely when commits leave it alone.
  always_run: true
  # Without this, it would also run for every other hook that is installed, such as commit-msg.
  stages: [pre-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
