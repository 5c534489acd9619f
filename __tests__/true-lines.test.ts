// Lines that stay true through a change which makes a lookalike false.
import { expect, test } from '@jest/globals'
import { symlinkSync } from 'node:fs'
import { check, cli, posixTest } from './helpers/cli'
import { Repo } from './helpers/repo'

type Files = Record<string, string>

/** The findings once the change is made. An empty text deletes. */
async function findingsAfter(text: string, before: Files, change: Files, message?: string) {
  const repo = Repo.with({ ...before, 'STATE.md': `# State\n\n${text}\n` })
  repo.git('tag', 'v1.2.0')
  for (const [file, content] of Object.entries(change)) {
    if (content === '') repo.git('rm', '-rq', file)
    else repo.write({ [file]: content })
  }
  return (await check(repo.commit({}, message), ['--detect'])).rules
}

const deleting = (path: string, content = 'a'): [Files, Files] => [{ [path]: content }, { [path]: '' }]
const next = (item: string) => `## Next Up\n\n- ${item}`
const express = (number: string) => ({ 'package.json': `{ "dependencies": { "express": "${number}" } }` })
const version = (number: string) => ({ 'package.json': `{ "version": "${number}" }` })

test.each<[string, string, Files, Files, string?]>([
  [
    'Give it a tag (`v7.2.0`).',
    'It uses lance 7.2.0.',
    { 'Cargo.toml': 'lance = { tag = "v7.2.0" }' },
    { 'Cargo.toml': 'lance = { tag = "v8.0.0" }' },
  ],
  [
    '`TaxTable` is now `TaxRates`.',
    '`TaxTable` is now fast.',
    { 'a.js': 'class TaxTable {}' },
    { 'a.js': 'class TaxRates {}' },
  ],
  ['`SHOP_KEY` has no effect.', 'It will not start without `SHOP_KEY`.', ...deleting('a.js', 'env.SHOP_KEY')],
  ['Older checkouts have `src/a.js`.', "The user's cart is in `src/a.js`.", ...deleting('src/a.js')],
  ['Branch `v1` still uses `src/a.js`.', 'The build still uses `src/a.js`.', ...deleting('src/a.js')],
  ['A good commit message: `fix src/a.js`', 'A good start: `node src/a.js`', ...deleting('src/a.js')],
  ['Use `nitro/*` imports.', 'Read `nitro/*.md`.', ...deleting('skills/nitro/a.md')],
  ['Add a file named `NOTE.md`.', 'Read the file named `NOTE.md`.', ...deleting('NOTE.md')],
  ['## Common mistakes\n\n- `sumAll`', '## Common tasks\n\n- `sumAll`', ...deleting('a.js', 'function sumAll() {}')],
  ['Follow RULES.md, [here](https://example.com/RULES.md).', 'Follow RULES.md.', ...deleting('RULES.md')],
  ['| Old | New |\n|-|-|\n| `src/a.js` | x |', '| File | Job |\n|-|-|\n| `src/a.js` | x |', ...deleting('src/a.js')],
  ['## Migrating from v1\n\nSee `src/a.js`.', '## Migrating\n\nSee `src/a.js`.', ...deleting('src/a.js')],
  ['Follow the `TypeName.Part` naming pattern.', 'Follow `TypeName`.', ...deleting('a.js', 'class TypeName {}')],
  ['Write a guide for `src/api`.', 'Write a guide for `web/src/api`.', ...deleting('web/src/api/a.ts')],
  [
    'Each plugin has a `register.py`.',
    'One plugin has `a/register.py`.',
    { 'p/a/register.py': 'a', 'p/b/register.py': 'b' },
    { p: '' },
  ],
  [
    'It goes to `app/orders`.',
    'It goes to `app/orders/`.',
    { 'app/orders/a.rs': 'a' },
    { app: '', 'app/orders.rs': 'b' },
  ],
  ['## Example\n\nSee `notes/1.md`.', '## Examples\n\nSee `notes/1.md`.', ...deleting('notes/1.md')],
  ['## Never\n\n- Commit `yarn.lock`', '## Always\n\n- Commit `yarn.lock`', ...deleting('yarn.lock')],
  ['It needs no separate `hooks.ts`.', 'It needs `hooks.ts`.', ...deleting('src/hooks.ts')],
  ['Not allowed: `a.ts`, `lib/`.', 'Do not edit `lib/`.', ...deleting('lib/b.ts')],
  ['It replaces the previous `dnt.ts`.', 'It is not slow, so run `dnt.ts`.', ...deleting('dnt.ts')],
  ['Keep helpers small, like `sumAll`.', 'Keep `sumAll` small.', ...deleting('a.js', 'function sumAll() {}')],
  ['Set [`fastMode`](https://example.com).', 'Set `fastMode`.', ...deleting('a.js', 'const fastMode = 1')],
  ['Fill with `#E59A63`.', 'Fill with `PEACH_FILL`.', ...deleting('a.js', 'const PEACH_FILL = "#E59A63"')],
  ['It maps `BadInput`.', 'It maps `GoodInput`.', ...deleting('a.cs', '  BadInput => 422,\n  GoodInput = 200,')],
  ['Example:\n\n```\nat src/a.js\n```', 'It fails:\n\n```\nat src/a.js\n```', ...deleting('src/a.js')],
  [
    '```\n┌──────────┐\n│ Shop.Core │\n└──────────┘\n```',
    '```\n.\n└── Shop.Core\n```',
    { 'Shop.Core/a.cs': 'a' },
    { 'Shop.Core': '', 'src/Shop.Core/a.cs': 'a' },
  ],
  [next('Create JSON files in `data/`'), next('Create `data/`'), { 'a.js': 'a' }, { 'data/a.json': '{}' }],
  [
    'Features lie under `main/`: `intro/` and `pay/`.',
    'Features lie in `intro/` and `pay/`.',
    { 'intro/a.kt': 'a', 'app/main/intro/b.kt': 'b' },
    { 'intro/a.kt': '' },
  ],
  [
    'Compare with `BASE_TAG`.',
    'Compare with `MAIN_TAG`.',
    { 's/a.sh': 'echo $BASE_TAG', 's/a.py': 'MAIN_TAG' },
    { s: '' },
  ],
  [
    '## Anti-patterns\n\n- `getState()`',
    '## Patterns\n\n- `getState()`',
    ...deleting('a.js', 'function getState() {}'),
  ],
  [
    'Add a note as `.changeset/*.md`.',
    'Add a note as `notes/*.md`.',
    { '.changeset/a.md': 'a', 'notes/a.md': 'b' },
    { '.changeset/a.md': '', 'notes/a.md': '' },
  ],
  [
    'Import it from `src/cart.js`.',
    'It is in `src/cart.js`.',
    { 'src/cart.js': 'a' },
    { 'src/cart.js': '', 'src/cart.ts': 'a' },
  ],
  [
    'Import it from `src/utils`.',
    'Import it from `src/utils/`.',
    { 'src/utils/index.ts': 'a' },
    { 'src/utils': '', 'src/utils.ts': 'a' },
  ],
  ['See `logs/app.log`, created at runtime.', 'See `logs/app.log`.', ...deleting('logs/app.log')],
  ['The build writes the bundle to `out/app.js`.', 'The bundle is `out/app.js`.', ...deleting('out/app.js')],
  [
    'Settings are in `conf/local.json` (optional).',
    'Settings are in `conf/local.json`.',
    ...deleting('conf/local.json'),
  ],
  ['Latest release: v1.2.0', 'Current version: 1.2.0', version('1.2.0'), version('1.3.0-dev')],
  [next('Create `index.ts` for billing.'), next('Create `auth/index.ts` for logins.'), {}, { 'auth/index.ts': 'a' }],
  [next('Issue #42: migrate all pages'), next('#42: migrate all pages'), {}, { a: 'a' }, 'Migrate a page (#42)'],
  [next('Review #44 after merge'), next('Review #44'), {}, { a: 'a' }, 'Add coupons (#44)'],
  [next('Write the docs for #42.'), next('Waiting for #42.'), {}, { a: 'a' }, 'Add coupons (#42)'],
  [next('#45 needs a migration in production.'), next('#45 needs a rebase.'), {}, { a: 'a' }, 'Add coupons (#45)'],
  [
    'Put your keys in `conf/app.yml`.',
    'Put your keys in `conf/db.yml`.',
    { 'conf/app.yml': 'a', 'conf/db.yml': 'b' },
    { 'conf/app.yml': '', 'conf/db.yml': '', 'conf/app.example.yml': 'a', 'conf/store.yml': 'b' },
  ],
  [
    '`src/api.js` becomes `src/api.ts`.',
    '`src/api.js` becomes slow.',
    { 'src/api.js': 'a' },
    { 'src/api.js': '', 'src/api.ts': 'a' },
  ],
  [
    "It reads `app.config.js` from the user's project.",
    'It reads `app.config.js` from the root.',
    ...deleting('app.config.js'),
  ],
  [
    'In the infra repo, `bin/deploy.sh` rolls out.',
    'In the repo, `bin/deploy.sh` rolls out.',
    ...deleting('bin/deploy.sh'),
  ],
  ['Create `conf/local.json` with your keys.', 'Create keys with `conf/local.json`.', ...deleting('conf/local.json')],
  ['Avoid catch-all files like `src/utils.js`.', 'Use helpers like `src/utils.js`.', ...deleting('src/utils.js')],
  [
    'Use snake_case for functions, e.g. `get_user`.',
    'Use the helper `get_user`.',
    ...deleting('a.py', 'def get_user(): pass'),
  ],
  [
    '**Notes on the second step of the long move to the new preferences store (2026-06-18):** It went well. The flag is in `src/prefs.js`.',
    '**Notes (2026-06-18).** It went well.\n\nThe flag is in `src/prefs.js`.',
    ...deleting('src/prefs.js'),
  ],
  ['The `v1` branch uses Express 4.', 'The server uses Express 4.', express('4.18.0'), express('5.0.0')],
  [
    'There are 2 packages in `packages/`.',
    'There are 2 packages in `apps/`.',
    { 'packages/a/x': '1', 'packages/b/x': '2', 'apps/a/x': '3', 'apps/b/x': '4' },
    { 'packages/README.md': '5', 'packages/a.test.js': '6', 'apps/c/x': '7' },
  ],
  ['`ui/` has 2 components.', '`ui/` has 2 files.', { 'ui/a.tsx': '1', 'ui/b.tsx': '2' }, { 'ui/index.ts': '3' }],
  ['Run `mkdir -p tmp/in tmp/out`.', 'Run `mkdir -p tmp/in && ls tmp/out`.', ...deleting('tmp/out/a.md')],
  ['Run `ls notes/*.md 2>/dev/null`.', 'Run `ls notes/*.md`.', ...deleting('notes/a.md')],
  ['Run `cat bin/go.sh 2>/dev/null`.', 'Run `sh bin/go.sh 2>/dev/null`.', ...deleting('bin/go.sh')],
  [
    'To-dos wait in `todos/pending/`.',
    'To-dos wait in `todos/old/`.',
    { 'todos/pending/a.md': 'a', 'todos/old/a.md': 'b' },
    { todos: '' },
  ],
  ['Notes go in `docs/scratch/`.', 'Notes go in `docs/scratch/a.md`.', ...deleting('docs/scratch/a.md')],
])('%j stays true, where %j does not', async (truth, lookalike, before, change, message = undefined) => {
  expect(await findingsAfter(truth, before, change, message)).toEqual([])
  expect(await findingsAfter(lookalike, before, change, message)).toHaveLength(1)
})

posixTest('a symlink to a personal instruction file is a note, and no obstacle', async () => {
  const repo = Repo.with({ 'AGENTS.md': 'Be brief.' })
  symlinkSync('../CLAUDE.local.md', repo.path('CLAUDE.local.md'))
  expect(await check(repo.commit(), ['--detect'])).toMatchObject({
    exitCode: 0,
    paths: ['AGENTS.md'],
    notes: [expect.stringContaining('`CLAUDE.local.md` (a symlink')],
  })
})

test('a comment that cannot silence an error is said not to', async () => {
  const repo = Repo.with({ 'CLAUDE.md': 'See [it](gone.md). <!-- statefresh-ignore dead-link -->' })
  expect(await check(repo, ['--detect', '--claims', 'error'])).toMatchObject({
    exitCode: 1,
    notes: [expect.stringContaining('`CLAUDE.md:1` cannot silence an error')],
  })
})

test("`sync` alone does not hide an old GSD file's age, and the advice spares its last activity", async () => {
  const files = {
    '.planning/STATE.md':
      '# State\n\nLast activity: 2026-01-05 — Planned\n\nWe go live next week.\n\n- Total plans completed: 0\n',
    '.planning/ROADMAP.md': '- [ ] Phase 1: Cart\n',
    '.planning/phases/01-cart/01-01-PLAN.md': 'Plan',
    '.planning/phases/01-cart/01-01-SUMMARY.md': 'Done',
  }
  const repo = Repo.with(files, '2026-01-05T10:00:00Z')
  expect((await check(repo)).finding('max-days').help).not.toContain('touch')
  expect((await cli(repo, ['sync'])).stdout).toContain('+- Total plans completed: 1')
  expect((await check(repo.at('2026-08-01T10:00:00Z').commit())).rules).toContain('prose-unchanged')
})
