- id: statefresh
  name: statefresh
  description: Checks that STATE.md is recent and well shaped.
  entry: statefresh check
  language: node
  pass_filenames: false
  # The file goes stale precisely when commits leave it alone.
  always_run: true
