import { stringify } from 'yaml'
import { tableHead, tableRow } from '../document/markdown/tables'
import { SHIPPED_COLUMNS, type Shipment } from '../document/state/shipped'
import type { Day } from '../support/calendar'

export const WORKFLOW_PATH = '.github/workflows/statefresh.yml'
export const PLACEHOLDER_ACTION_REF = 'OWNER/statefresh@main'

// Pinned to a commit, since a tag can be moved.
export const CHECKOUT = 'actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1'

export function stateTemplate(today: Day, shipped: Shipment[]): string {
  const table = [
    ...tableHead(SHIPPED_COLUMNS),
    ...shipped.map(({ what, when, where }) => tableRow([what, when, where])),
  ]
  return `# State

> Last updated: ${today} after setting up statefresh.

## Current Focus

[What is being worked on now, in a sentence or two.]

## Last Shipped

${table.join('\n')}

## Blockers

[What stops the work, or "None."]

## Next Up

[What comes next, in order.]

## Pointers

[Where the plans, decisions and runbooks are.]
`
}

export function configTemplate(settings: Record<string, unknown>): string {
  const body = stringify(settings, { singleQuote: true, aliasDuplicateObjects: false })
  return `# Only what differs from the defaults. \`statefresh check --help\` lists every setting.\n${body}`
}

export function workflowTemplate(defaultBranch: string, actionRef: string): string {
  // A branch filter is a pattern, in which these characters are special.
  const branchFilter = JSON.stringify(defaultBranch.replace(/[+!]/g, '\\$&'))
  return `name: statefresh
on:
  push:
    branches: [${branchFilter}]
  pull_request:
  merge_group:
  schedule:
    - cron: '17 6 * * 1' # A dormant project has no pushes, and goes stale all the same.
permissions:
  contents: read
  # issues: write
jobs:
  statefresh:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: ${CHECKOUT}
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ${actionRef}
        with:
          # A pull request fails only on what it introduces. The default branch fails on any error.
          only-new: \${{ github.event_name == 'pull_request' || github.event_name == 'merge_group' }}
          # To keep one issue open while a file is stale or has false lines, uncomment this and \`issues: write\` above.
          # issue: true
`
}
