import { expect, test } from '@jest/globals'
import { rmSync } from 'node:fs'
import { check, json } from './helpers/cli'
import { Repo, tracingGit } from './helpers/repo'
import { marked } from './helpers/state'

type Files = Record<string, string>

/** Writes the guide beside `before`, sees that it is true, and then makes the change. An empty text deletes. */
async function afterChange(guide: string, before: Files, change: Files, path = 'CLAUDE.md') {
  const { text, lines } = marked(guide)
  const repo = Repo.with({ ...before, [path]: text })
  expect((await check(repo, ['--detect'])).findings).toEqual([])
  for (const [file, content] of Object.entries(change)) {
    if (content === '') repo.git('rm', '-rq', file)
    else repo.write({ [file]: content })
  }
  const { findings } = await check(repo.commit(), ['--detect'])
  expect([...new Set(findings.map(({ line = 0 }) => line))].sort((a, b) => a - b)).toEqual(lines)
  return { findings, repo, messages: findings.map(({ message }) => message).join('\n') }
}

test('dead-path reads every way of naming a path', async () => {
  const { findings, repo } = await afterChange(
    `## Making Changes

- \`seed.py\` fills the database. !
- **seed.py** is slow. !
- Look in tools/seed.py, then ask. !
- Run \`python ./tools/seed.py --small\`. !
- Do not edit \`tools/seed.py\` by hand. !
- The legacy loader is \`tools/seed.py\`; it is not fast. !
- \`examples/\` has samples. !
- Prompts are \`prompts/*.txt\`. !
- Tools are \`tools/*.{sh,py}\`.
- The check is at \`tools/lint.sh:3\`. !
- Its start is \`tools/lint.sh:1\`.
- \`moved.ts\` keeps its name.
- Use input/output pairs, and Node.js.
- \`tools/seed.py\` will be removed.
- The loader was ported from \`tools/seed.py\`.
- Prefer \`uv\` over \`tools/seed.py\`.
- If \`tools/seed.py\` exists, run it.
- The wizard writes \`tools/seed.py\`.
- In the upstream repo, see \`tools/seed.py\`.
- \`tools/seed.py\` - lists deleted accounts !
- The loader was moved to \`tools/seed.py\`. !
- Run \`$CLAUDE_PROJECT_DIR/tools/seed.py\`. !
- Run \`tools\\seed.py\`. !

## The \`web/\` app !

- \`src/app.ts\` starts it. !

\`\`\`text
shop/
├── tools/
│   ├── lint.sh
│   └── seed.py   # fills it !
├── web/   # the site !
└── lib/
    └── moved.ts !
\`\`\``,
    {
      'tools/seed.py': 'a',
      'tools/lint.sh': '1\n2\n3\n',
      'examples/a.py': 'b',
      'api/examples/b.py': 'c',
      'prompts/a.txt': 'd',
      'lib/moved.ts': 'e',
      'lib/stays.ts': 'f',
      'web/src/app.ts': 'g',
      'api/src/app.ts': 'h',
    },
    {
      'tools/seed.py': '',
      examples: '',
      prompts: '',
      'tools/lint.sh': '1\n',
      'lib/moved.ts': '',
      'core/moved.ts': 'e',
      web: '',
    },
  )
  expect(findings[0]?.evidence?.[0]).toEqual({ note: 'deleted', commit: repo.head })
})

test('a nested file counts from its own folder', async () => {
  const files = { 'api/src/db.ts': 'a', 'api/package.json': '{"scripts":{"seed":"x"}}', 'package.json': '{}' }
  await afterChange(
    '- `src/db.ts` !\n- `npm run seed` !',
    files,
    { 'api/src': '', 'api/package.json': '{}' },
    'api/AGENTS.md',
  )
})

test('text that was moved from another file keeps its age', async () => {
  const line = 'The loader is in `tools/seed.py`, and runs at night.\n'
  const repo = Repo.with({ 'README.md': `# Shop\n\n${line}`, 'tools/seed.py': 'a' })
  repo.git('rm', '-q', 'tools/seed.py')
  repo.commit().commit({ 'README.md': '# Shop\n', 'CLAUDE.md': line })
  expect((await check(repo, ['--detect'])).rules).toEqual(['dead-path'])
})

test('dead-link reads anchors, imports and images', async () => {
  await afterChange(
    `# Guide

[Set-up](docs/a.md#set-up--run) !

[Stays](docs/a.md#café-2), [own](#guide), [by id](docs/a.md#legacy), [line](docs/a.md#L3)

@docs/b.md !

Ask @shop/maintainers or me@shop.md about @types/node.

![Logo][logo] !

[logo]: logo.png`,
    { 'docs/a.md': '# Set-up & run\n# Café\n<a id="legacy"></a>', 'docs/b.md': 'B', 'logo.png': 'x' },
    { 'docs/a.md': '# Start\n# Café\n<a id="legacy"></a>', 'docs/b.md': '', 'logo.png': '' },
  )
})

test('dead-link reads HTML links and images, and fix follows their renames', async () => {
  const { repo, findings } = await afterChange(
    `<p align="center">
  <img alt="A roof"
    src="art/old roof.png" width="80"> !
  <img src='art/new roof.png' data-src="lazy.png">
</p>

<source srcset="art/dark.png 2x, art/big.png 3x"> !

Read <a href=docs/a.md#slates>this</a>. !

Write \`<img src="sample.png">\`, or \\<a href="sample.md">.

<!-- <img src="art/dark.png"> -->`,
    { 'art/old roof.png': 'a', 'art/new roof.png': 'b', 'art/dark.png': 'Dark pixels', 'docs/a.md': '# Slates' },
    { 'art/old roof.png': '', 'art/dark.png': '', 'art/night.png': 'Dark pixels', 'docs/a.md': '# Tiles' },
  )
  expect(findings.map(({ rule }) => rule)).toEqual(['dead-link', 'dead-link', 'dead-link'])
  await json(repo, ['fix'])
  expect(repo.read('CLAUDE.md')).toContain('<source srcset="art/night.png 2x, art/big.png 3x">')
})

test.each([
  ['a.png', "it's.png", "<img src='art/a.png'>", "<img src='art/it%27s.png'>"],
  ['a.png', 'b c=d.png', '<img src=art/a.png width=9>', '<img src=art/b%20c%3Dd.png width=9>'],
  ['a.png', 'b\u3000c.png', '<img src=" art/a.png ">', '<img src=" art/b%E3%80%80c.png ">'],
  ['a.png', 'b&copy.png', '<a href="art/a.png?x=1&amp;y=2">A</a>', '<a href="art/b%26copy.png?x=1&amp;y=2">A</a>'],
  ['a.png', 'b&amp;c.png', '![A](art/a.png)', '![A](art/b%26amp;c.png)'],
  ['r&d.png', 'b.png', '<img src="art/r&amp;d.png">', '<img src="art/b.png">'],
  ["it's.png", 'b.png', "<img src='art/it&#39;s.png#top'>", "<img src='art/b.png#top'>"],
  ['a.png', 'b.png', '<a href="art/a.png?from=art/a.png">A</a>', '<a href="art/b.png?from=art/a.png">A</a>'],
  [
    'a.png',
    'b, c.png',
    '<img src="art/a.png" srcset="art/stays.png 1x,art/a.png 1.5x,\n  art/a.png, art/stays.png 3x">',
    '<img src="art/b%2C%20c.png" srcset="art/stays.png 1x,art/b%2C%20c.png 1.5x,\n  art/b%2C%20c.png, art/stays.png 3x">',
  ],
  ['r&d.png', 'b.png', '[art/r&d.png](art/r&amp;d.png)', '[art/r&d.png](art/r&amp;d.png)'],
])('after %j becomes %j, fix turns %j into %j', async (from, to, before, after) => {
  const repo = Repo.with({ 'CLAUDE.md': before, [`art/${from}`]: 'Pixels', 'art/stays.png': 'Other' })
  repo.git('mv', `art/${from}`, `art/${to}`)
  expect((await check(repo.commit())).rules).toContain('dead-link')
  await json(repo, ['fix'])
  expect(repo.read('CLAUDE.md')).toBe(after)
  expect((await check(repo)).rules.includes('dead-link')).toBe(after === before)
})

test.each([
  ['Markdown', (label: string, url: string) => `[${label}](${url})`],
  ['HTML', (label: string, url: string) => `<a href="${url}" rel="help">${label}</a>`],
])('the label of a link in %s follows its target, and names no path of its own', async (_, link) => {
  const labels = (path: string) => [path, `\`${path}\``, `<code>${path}</code>`, `<img src="logo.png"> \`${path}\``]
  const guide = (path: string) =>
    [
      ...labels(path).map((label) => `Read ${link(label, path)}.`),
      ...labels('docs/a.md').map((label) => `Read ${link(label, 'https://example.com/docs/a.md')}.`),
      `Ask ${link('the @acme/docs.md team', 'https://example.com')}, then read \`${path}\`.`,
    ].join('\n\n')
  const repo = Repo.with({ 'CLAUDE.md': guide('docs/a.md'), 'docs/a.md': '# Slates', 'logo.png': 'Pixels' })
  repo.git('mv', 'docs/a.md', 'docs/b.md')
  await json(repo.commit(), ['fix'])
  expect(repo.read('CLAUDE.md')).toBe(guide('docs/b.md'))
  expect((await check(repo)).rules).toEqual([])
})

test('an HTML link that never worked is dead, unless it may be sample markup or be served from elsewhere', async () => {
  const tags =
    '<img src="roof.png">\n\n<a href="#main">Skip</a>\n\n<a href="tiles.md">Tiles</a>\n\n<img src="../art/a.png">'
  const repo = Repo.with({ 'CLAUDE.md': tags, 'docs/page.md': tags, 'docs/art/a.png': 'a' })
  const { findings } = await check(repo, ['--include', 'docs/page.md'])
  const places = ['CLAUDE.md:5', 'docs/page.md:1', 'docs/page.md:5']
  expect(findings.map(({ path, line }) => `${path}:${line}`)).toEqual(places)
})

test('dead-link names a surplus ../', async () => {
  const repo = Repo.with({ 'CLAUDE.md': '[A](../docs/a.md)\n\n[Sibling](../api/a.md)', 'docs/a.md': 'A' })
  expect((await check(repo, ['--detect'])).findings).toMatchObject([{ line: 1, help: 'Link to `docs/a.md` instead.' }])
})

test('dead-script reads package scripts, make and just', async () => {
  const manifest = (name: string, scripts: Files, rest = {}) => JSON.stringify({ name, scripts, ...rest }, null, 2)
  const { messages } = await afterChange(
    `- \`npm run serve\` !
- \`CI=1 pnpm serve --port 1\` !
- \`npm test\`
- \`yarn vitest\`
- \`pnpm --filter @shop/web build\` !
- \`yarn workspace api build\`
- \`npm run build -w apps/web\` !
- \`cd apps/web && bun run build\` !
- \`make -j4 all proof\` !
- \`make docs-html\`
- \`just deploy prod\` !
- \`just t\`
- Don't forget to run \`npm run serve\`. !
- \`cd ../backend && make proof\`
- Never run \`npm run serve\`.`,
    {
      'package.json': manifest('shop', { serve: 'node .', test: 'x', vitest: 'vitest' }),
      'apps/web/package.json': manifest('@shop/web', { build: 'x' }),
      'apps/api/package.json': manifest('api', { build: 'x' }),
      Makefile: 'all:\nproof: all\ndocs-html:\n',
      justfile: 'deploy env:\n  x\nt:\n  x\n',
    },
    {
      'package.json': manifest(
        'shop',
        { start: 'node .', test: 'x', lint: 'y' },
        { devDependencies: { vitest: '^1' } },
      ),
      'apps/web/package.json': manifest('@shop/web', {}),
      Makefile: '.PHONY: proof\nall:\ndocs-%:\n',
      justfile: 'test:\n  x\nalias t := test\n',
    },
  )
  expect(messages).toContain('`serve` was renamed to `start`')
})

test("dead-script reads the project's own subcommands", async () => {
  const command = (owner: string, name: string) => `@${owner}.command("${name}")\ndef run(): pass\n`
  await afterChange(
    '- `shop cloud mount` !\n- `uv run shop cloud sync`\n- `shop cloud login`\n- `git mount`',
    {
      'pyproject.toml': '[project.scripts]\nshop = "shop:app"\n',
      'cli.py': ['mount', 'sync', 'login'].map((name) => command('cloud_app', name)).join(''),
    },
    { 'cli.py': command('cloud_app', 'login') + command('project_app', 'sync') },
  )
})

test('dead-symbol needs a name that the source defined, and has nowhere now', async () => {
  const { messages } = await afterChange(
    `- Sums go through \`BasketTotals\`. !
- **BasketTotals** - the sums !
- Set \`SHOP_TOKEN=1\`. !
- \`TaxTable\` lives on in another file.
- Build with \`NODE_ENV=production\`.
- It takes \`Partial<BasketTotals>\`. !
- React has \`useEffect\`.
- \`NeverThere\` is a thought.
- Do not use \`BasketTotals\`.

\`\`\`js
const cartTotal = 1
reset_rates(cartTotal)
\`\`\``,
    {
      'cart.js': 'class BasketTotals {}\nclass TaxTable {}\n',
      'rates.js':
        'function reset_rates() { x(useEffect(process.env.SHOP_TOKEN, process.env.NODE_ENV)) }\nconst cartTotal = 2',
    },
    {
      'cart.js': 'class OrderSummary {}\nclass Other {}\n',
      'tax.js': 'class TaxTable {}',
      'rates.js': '',
      'CHANGELOG.md': 'BasketTotals',
    },
  )
  expect(messages).toContain('`BasketTotals` was renamed to `OrderSummary` in `cart.js`')
})

test('a function that takes the place of another is its rename only if the body stays', async () => {
  const saidOf = async (body: string) =>
    (
      await afterChange(
        'Call `send_mail`. !',
        { 'a.py': 'def send_mail(to):\n  log("send_mail")\n' },
        { 'a.py': `def notify(to):\n  ${body}\n` },
      )
    ).messages
  expect(await saidOf('log("notify")')).toContain('`send_mail` was renamed to `notify`')
  expect(await saidOf('db.drop(to)')).toContain('`send_mail` was removed from `a.py`')
})

test('the advice for a drawn tree gives the name as it is to be drawn', async () => {
  const { findings } = await afterChange(
    '```\ntools/\n├── speed/ !\n└── b.js\n```',
    { 'tools/speed/a.js': 'a', 'tools/b.js': 'b' },
    { 'tools/speed': '', 'tools/size/a.js': 'a' },
  )
  expect(findings[0].help).toContain('Write `size/`,')
})

test('an uncommitted removal counts, and an unstaged move does not', async () => {
  const repo = Repo.with({
    'CLAUDE.md': '- `TaxTable`\n- `RateTable`',
    'a.js': 'class TaxTable {}\nclass RateTable {}',
  })
  rmSync(repo.path('a.js'))
  const { findings } = await check(repo.write({ 'b.js': 'class TaxTable {}' }), ['--detect'])
  expect(findings).toMatchObject([{ rule: 'dead-symbol', line: 2 }])
})

test('git processes do not grow with the number of references', async () => {
  async function processesFor(count: number) {
    const numbers = [...Array(count).keys()]
    const guide = numbers.map((n) => `- \`src/m${n}.ts\` has \`OldName${n}\`, run by \`make t${n}\``).join('\n')
    const sources = Object.fromEntries(numbers.map((n) => [`src/m${n}.ts`, `class OldName${n} {}`]))
    const repo = Repo.with({ 'CLAUDE.md': guide, Makefile: numbers.map((n) => `t${n}:\n`).join(''), ...sources })
    repo.git('rm', '-rq', 'src', 'Makefile')
    const { env, commands } = tracingGit()
    expect((await check(repo.commit(), ['--detect'], { env })).findings).toHaveLength(count * 3)
    return commands().length
  }
  // Batches may be cut differently from run to run.
  expect(await processesFor(60)).toBeLessThanOrEqual((await processesFor(3)) + 6)
})

test('a blobless clone leaves a note, and fetches no source', async () => {
  const { repo } = await afterChange('`TaxTable` !', { 'a.js': 'class TaxTable {}' }, { 'a.js': '' })
  repo.git('config', 'uploadpack.allowFilter', 'true')
  const clone = repo.clone('--filter=blob:none')
  const objects = clone.git('count-objects', '-v')
  expect((await check(clone, ['--detect'])).notes).toEqual([expect.stringContaining('partial clone')])
  expect(clone.git('count-objects', '-v')).toBe(objects)
})

test('map --mentions counts paths in code spans', async () => {
  const repo = Repo.with({ 'docs/a.md': 'See `src/a.ts:3`, and src/b.ts.', 'src/a.ts': '', 'src/b.ts': '' })
  const linked = async (...args: string[]) =>
    JSON.stringify(await json(repo, ['map', '--explain', 'docs/a.md', ...args]))
  expect(await linked('--mentions')).toContain('"linked_files":["src/a.ts"]')
  expect(await linked()).toContain('"linked_files":[]')
})

test('finds the rename under a merge whose commits share one instant', async () => {
  const repo = Repo.with({ 'CLAUDE.md': 'See `src/a.ts`.', 'src/a.ts': 'a' }).branch('topic')
  repo.git('mv', 'src/a.ts', 'src/b.ts')
  repo.commit().checkout('main').merge('topic')
  expect((await check(repo, ['--detect'])).findings[0]?.message).toContain('was moved to `src/b.ts`')
})

test('a list of what is gone may be introduced in bold, or over two lines', async () => {
  const guide =
    'Start in `src/a.js`. !\n\nWe no\nlonger have these:\n\n- `src/a.js`\n\n**No longer here:**\n\n- `src/a.js`\n'
  const { findings } = await afterChange(guide, { 'src/a.js': 'a' }, { 'src/a.js': '' })
  expect(findings).toMatchObject([{ text: 'Start in `src/a.js`.' }])
})

test('a name that several files lost is reported once, in the file that the line names', async () => {
  const before = { 'a_test.py': 'def test_total(): pass', 'b_test.py': 'def test_total(): pass' }
  const { messages } = await afterChange('Run `pytest b_test.py::test_total`. !\n', before, {
    'a_test.py': 'pass',
    'b_test.py': 'pass',
  })
  expect(messages).toMatch(/^`test_total` was removed from `b_test.py`.*$/)
})

test('a command that a line gives twice is reported once', async () => {
  const { findings } = await afterChange(
    'Run `npm run serve` or `npm run serve -- --open`. !\n',
    { 'package.json': '{ "scripts": { "serve": "a" } }' },
    { 'package.json': '{}' },
  )
  expect(findings).toHaveLength(1)
})

test('the advice names `fix` only where that would make the edit', async () => {
  const { findings } = await afterChange(
    '- See `src/a.js`. !\n- See `src/a.js` and `src/b.js`. !\n',
    { 'src/a.js': 'moved', 'src/b.js': 'deleted' },
    { 'src/a.js': '', 'lib/c.js': 'moved', 'src/b.js': '' },
  )
  expect(findings.map(({ help }) => help.includes('statefresh fix'))).toEqual([true, false, false])
})

test("a link that never led to a file may be a site's route", async () => {
  const { text, lines } = marked(`- [Forms](/docs/4.x/forms)
- [Forms](/guide/forms.md)
- [Forms](guide/forms/)
- [Forms](guide/forms.md) !
- [Licence](LICENSE) !
- [Source](/SRC/a.js) !
`)
  const { findings } = await check(Repo.with({ 'CLAUDE.md': text, 'src/a.js': 'a' }))
  expect(findings.map(({ line }) => line)).toEqual(lines)
})

test('what went to another repository, by the words of the same change, is not called gone', async () => {
  const guide = '- `e2e/mesh/` needs two devices.\n- `src/a.js` starts it.\n'
  const repo = Repo.with({ 'CLAUDE.md': guide, 'e2e/mesh/a.py': 'a', 'src/a.js': 'b' })
  repo.git('rm', '-rq', 'e2e')
  expect((await check(repo)).rules).toEqual(['dead-path'])
  repo.write({ 'CLAUDE.md': `${guide}\nThe tests now live in the standalone harness repo.\n` })
  expect((await check(repo)).rules).toEqual([])
  repo.commit().git('rm', '-rq', 'src')
  expect((await check(repo.commit())).findings).toMatchObject([{ line: 2 }])
})

test('a Makefile that is generated now may still have its targets', async () => {
  const before = { Makefile: 'docs:\n\ttrue\ncheck:\n\ttrue\n' }
  await afterChange('Run `make docs check`.', before, { Makefile: '', 'Makefile.am': 'docs:\n\ttrue\n' })
})

test('in instructions, an example, an aside or a quoted sample is no claim', async () => {
  const guide = `- Pass a plan, e.g. \`plans/a.md\`.
- Read the plan (or else \`plans/a.md\`).
- Point ahead: "It is covered in [the plan](plans/a.md)."
- Read the plan (see \`plans/a.md\`). !
- Say "done", then read \`plans/a.md\`. !
`
  await afterChange(guide, { 'plans/a.md': 'a' }, { 'plans/a.md': '' })
})

test("a variable that only a workflow set, or a key that only a test passed, is another program's", async () => {
  const before = {
    'ci.yml': 'GTEST_FILTER: a',
    'test/a_test.rb': '  budget_tokens: 5',
    'a.py': 'getenv("SHOP_MODE")',
  }
  const guide = '- Set `GTEST_FILTER`.\n- Pass `budget_tokens`.\n- Set `SHOP_MODE`. !\n'
  await afterChange(guide, before, { 'ci.yml': '', test: '', 'a.py': '' })
})
