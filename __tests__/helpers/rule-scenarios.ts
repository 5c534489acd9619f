// What happened in the shop's repository, for each example of docs/rules.md. The page supplies the files that it shows.
import { readdirSync, renameSync, rmSync } from 'node:fs'
import { edit, record, some, SOURCES } from './audit'
import { cli, json } from './cli'
import { plans } from './gsd'
import { Repo } from './repo'

type Files = Record<string, string>

const SETTINGS = { '.statefresh.yml': 'detect: true\n' }
const STATE = { 'STATE.md': '# State\n\nWe are building the checkout.\n' }
const PLANNING = {
  '.planning/ROADMAP.md': '# Roadmap\n\n### Phase 1: Cart\n\n### Phase 2: Checkout\n\n### Phase 3: Invoices\n',
  ...plans(1, 2, 2, true),
}

/** The shop, with its files first committed on that day. */
const shop = (files: Files, day = '2026-07-28') => Repo.with({ ...SETTINGS, ...files }, day).at('2026-07-31')

function move(repo: Repo, from: string, to: string) {
  renameSync(repo.path(from), repo.path(to))
  return repo
}

function remove(repo: Repo, path: string) {
  rmSync(repo.path(path))
  return repo
}

/** The state file was first committed on that day with other words in one place, and then as the page shows it. */
function edited(files: Files, day: string, now: string, before: string) {
  return shop({ 'STATE.md': files['STATE.md'].replace(now, before) }, day).commit(files)
}

/** Squash-merges that many pull requests, from #41 on. */
function landing(repo: Repo, count: number) {
  const features = ['the cart', 'coupons', 'refunds', 'invoices']
  return repo.advance(count, (index) => ({ message: `Add ${features[index]} (#${41 + index})` }))
}

async function reviewed(files: Files, ...outcome: string[]) {
  const repo = shop({ ...STATE, 'src/returns.js': 'export const RETURN_DAYS = 30\n', ...files })
  const { job } = await json(repo, ['review', 'queue', 'docs/returns.md', '--against', 'src/returns.js'])
  await cli(repo, ['review', 'finalize', job, '--outcome', ...outcome])
  return repo.commit()
}

async function auditedShop(files: Files, answer: object) {
  const repo = shop({ ...files, ...SOURCES })
  await record(repo, [{ path: 'CLAUDE.md', line: 1, ...answer }])
  return repo.commit()
}

const scripts = (name: string) => ({ 'package.json': JSON.stringify({ scripts: { [name]: 'vite' } }) })
const react = (version: string) => ({ 'package.json': JSON.stringify({ dependencies: { react: version } }) })

export const SCENARIOS: Record<string, (files: Files) => Repo | Promise<Repo>> = {
  'dead-link': (files) =>
    move(shop({ ...files, 'docs/deploy.md': '# Going live\n' }), 'docs/deploy.md', 'docs/release.md').commit(),
  'dead-path': (files) => {
    const repo = shop({ ...files, 'src/cart.js': 'export const items = []\n', 'src/prices.json': '{}\n' })
    return remove(move(repo, 'src/cart.js', 'src/basket.js'), 'src/prices.json').commit()
  },
  'dead-script': (files) => shop({ ...files, ...scripts('serve') }).commit(scripts('dev')),
  'dead-symbol': (files) =>
    shop({ ...files, 'src/tax.js': 'export class TaxTable {}\n' }).commit({
      'src/tax.js': 'export class TaxRates {}\n',
    }),
  'already-merged': (files) => landing(shop(files), 2),
  'already-done': (files) => shop(files).commit({ 'src/refunds.js': 'export function refund() {}\n' }),
  'outdated-figure': (files) => shop({ ...files, ...react('^18.3.1') }).commit(react('^19.1.0')),
  'audit-false': (files) =>
    auditedShop(files, {
      verdict: 'false',
      why: 'Sessions are kept in Postgres.',
      probes: [some('src/**', 'new PgStore')],
    }),
  'evidence-changed': async (files) =>
    edit(
      await auditedShop(files, { verdict: 'true', probes: [some('src/auth.ts', 'maxAge: 86400')] }),
      'src/auth.ts',
      '86400',
      '3600',
    ).commit(),
  'shipped-behind': (files) => landing(shop({}), 4).commit(files),
  'old-blocker': (files) => shop(files, '2026-07-12'),
  'progress-mismatch': (files) => shop({ ...files, ...PLANNING, ...plans(2, 2, 2, true) }),
  'position-mismatch': (files) => shop({ ...files, ...PLANNING, ...plans(2, 3, 0) }),
  // The page's stamp is the hash of this first commit.
  'stamp-behind': (files) => shop({}).commit(files).advance(24),

  'max-commits': (files) => shop(files, '2026-07-20').advance(120),
  'max-days': (files) => shop(files, '2026-06-17'),

  'required-section': shop,
  'last-updated-missing': shop,
  'last-updated-mismatch': (files) => edited(files, '2026-07-10', 'refunds', 'the checkout'),
  'max-shipped': (files) => landing(shop({}), 3).commit(files),
  'max-lines': shop,
  'max-bytes': shop,
  'conflict-markers': shop,

  'nearing-limit': (files) => shop(files, '2026-07-06'),
  'prose-unchanged': (files) => edited(files, '2026-06-17', '2026-07-31', '2026-06-17'),
  'history-unverified': () => {
    const server = shop({ 'STATE.md': '# State\n\nWe are building the cart.\n' }).commit(STATE)
    const clone = server.clone('--filter=blob:none')
    renameSync(server.root, `${clone.root}.git`)
    return clone
  },
  'unchecked-file': (files) => Repo.with({ '.statefresh.yml': 'detect: false\n', ...files }),
  'state-file-removed': (files) => move(shop(files).clone().branch('tidy-up'), 'STATE.md', 'STATUS.md').commit(),
  'copies-differ': (files) => {
    const repo = shop({})
    for (const count of [1, 2, 3]) {
      const text = `${files['CLAUDE.md'].split('\n', count).join('\n')}\n`
      repo.commit({ 'CLAUDE.md': text, 'AGENTS.md': text })
    }
    return repo.commit(files)
  },
  truncated: (files) => shop({ 'AGENTS.md': `${'Be brief. '.repeat(3274)}\n`, '.codex/config.toml': '', ...files }),
  'review-failed': (files) => reviewed(files, 'fail', '--note', 'The code allows 30 days'),
  'review-stale': async (files) =>
    (await reviewed(files, 'pass')).commit({ 'src/returns.js': '// From delivery.\nexport const RETURN_DAYS = 30\n' }),

  'shallow-clone': () => shop(STATE).advance(3).clone('--depth=1'),
  untracked: (files) => shop({}).write(files),
  'unreadable-date': shop,
  'dangling-pointer': (files) => shop({ ...STATE, ...files }),
  'no-such-file': (files) => shop({ ...STATE, ...files }),
  'unreadable-file': () => remove(shop(STATE), 'STATE.md'),
  'no-repository': () => {
    const above = new Repo()
    renameSync(shop(STATE).root, above.path('storefront'))
    return above
  },
  'unknown-base': (files) => shop({ ...STATE, ...files }),
  // Not in UTC, which versions of git print in different ways.
  'clock-skew': (files) => shop(files, '2027-07-28T14:00:00+02:00'),
  'sub-repos': (files) => shop({ '.planning/STATE.md': STATE['STATE.md'], ...files }),
  'git-failed': () => shop(STATE),
  'invalid-settings': (files) => shop({ ...STATE, ...files }),
  'store-error': async () => {
    const repo = await reviewed({ 'docs/returns.md': '# Returns\n' }, 'pass')
    const record = `.statefresh/reviews/${readdirSync(repo.path('.statefresh/reviews'))[0]}`
    return repo.write({ [record]: repo.read(record).replace('RETURN_DAYS', 'REFUND_DAYS') })
  },
}

/** What statefresh has in its environment, where that is part of the example. */
export const ENVIRONMENTS: Record<string, Record<string, string>> = {
  'git-failed': { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' },
}
