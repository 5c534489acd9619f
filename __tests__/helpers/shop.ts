// The repositories in which the manual's examples run.
import { Repo } from './repo'

const STATE = `# State

> Last updated: 2026-07-10

## Current Focus

Making the checkout faster.

## Last Shipped

| What | When | Where |
| --- | --- | --- |
| Add the cart | 2026-07-10 | #41 |

## Blockers

None.

## Next Up

- Gift cards
- Create \`src/refunds.js\`.
- Credit notes

## Pointers

- The runbook is in the wiki.
`

export function shop() {
  const files = {
    'STATE.md': STATE,
    'CLAUDE.md': '# Shop\n\nThe totals are worked out in `src/cart.js`.\n',
    'docs/api/orders.md': '# Orders\n\nSee [the routes](../../src/routes.js).\n',
    'src/cart.js': 'export const total = 0\n',
    'src/routes.js': 'export const routes = []\n',
  }
  const repo = Repo.init().at('2026-07-10T10:00:00Z').commit(files, 'Add the cart (#41)')
  repo
    .at('2026-07-15T10:00:00Z')
    .commit({ 'src/routes.js': "export const routes = ['/gift']\n" }, 'Sell gift cards (#42)')
  repo.at('2026-07-20T10:00:00Z').commit({ 'src/refunds.js': 'export const refunds = []\n' }, 'Refund orders (#43)')
  repo.git('mv', 'src/cart.js', 'src/basket.js')
  return repo.at('2026-07-28T10:00:00Z').commit({}, 'Call the cart a basket (#44)')
}

export function gsdShop() {
  const files = {
    '.planning/ROADMAP.md': '# Roadmap\n\n- [x] **Phase 1: Cart**\n- [ ] **Phase 2: Checkout**\n',
    '.planning/STATE.md':
      '# State\n\n## Current Position\n\nPhase: 1 of 2 (Cart)\nStatus: Ready to execute\nProgress: [░░░░░░░░░░] 0%\n',
    '.planning/phases/01-cart/01-01-PLAN.md': 'Plan',
    '.planning/phases/01-cart/01-02-PLAN.md': 'Plan',
  }
  const summaries = {
    '.planning/phases/01-cart/01-01-SUMMARY.md': 'Done',
    '.planning/phases/01-cart/01-02-SUMMARY.md': 'Done',
  }
  return Repo.with(files, '2026-07-20T10:00:00Z').at('2026-07-28T10:00:00Z').commit(summaries, 'Build the cart')
}
