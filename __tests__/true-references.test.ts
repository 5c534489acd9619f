// Paths, scripts and names that have gone, in lines that never relied on them or that say so themselves.
import { describe, expect, test } from '@jest/globals'
import { check, cli } from './helpers/cli'
import { Repo } from './helpers/repo'
import { marked } from './helpers/state'

type Files = Record<string, string>

interface Change {
  /** These are deleted. */
  lost?: Files
  kept?: Files
  /** These are written along with the deletion. */
  written?: Files
  path?: string
}

/** Exactly the lines that end in `!` are reported once the change is made. */
async function expectMarked(guide: string, { lost = {}, kept, written, path = 'CLAUDE.md' }: Change): Promise<void> {
  const { text, lines } = marked(guide)
  const repo = Repo.with({ ...lost, ...kept, [path]: text })
  for (const file of Object.keys(lost)) repo.git('rm', '-q', file)
  expect(await reportedLines(repo.commit(written))).toEqual(lines)
}

async function reportedLines(repo: Repo): Promise<number[]> {
  const { findings } = await check(repo)
  return [...new Set(findings.map(({ line = 0 }) => line))].sort((left, right) => left - right)
}

const fence = (language: string, ...lines: string[]): string => ['```' + language, ...lines, '```'].join('\n')
const scripts = (...names: string[]): string =>
  JSON.stringify({ scripts: Object.fromEntries(names.map((name) => [name, 'true'])) })

test('an example element claims nothing', async () => {
  const guide = `<example>
See <a href="docs/made-up.md">this</a> and <a href="lib/geo.js">that</a>.

<example>Fix it.</example>

Read [the guide](docs/made-up.md#top), then \`lib/geo.js\`.
</example>

## Rules

- Answer so: <good-example>Open [it](lib/geo.js), or \`lib/geo.js\`</good-example>
- <example>Hello</example> is printed by \`lib/geo.js\` !
- Name it <example>, as [the map](lib/geo.js) does. !
- Close it with \`</example>\`, as <a href="lib/geo.js">the map</a> does. !`
  await expectMarked(guide, { lost: { 'lib/geo.js': 'a' }, kept: { 'lib/keep.js': 'b' } })
})

test.each([
  '<example>\nFix it.\n\n</example>\n',
  '<example>\nFix it.\n</example>\n',
  '<example>\nFix it.\n</example>',
  '<example>\n\n- Fix it\n</example>\n',
  '<output>\n\nDone.\n\n</output>\n',
])('the element %j does not introduce the list after it', async (element) => {
  await expectMarked(`${element}\n- See \`lib/geo.js\`. !`, { lost: { 'lib/geo.js': 'a' } })
})

test('a fence claims only its commands, listed paths and drawn trees', async () => {
  const blocks = [
    fence('md', '![Map](./lib/geo.js)', 'lib/geo.js'),
    fence('', '## Findings', '- `lib/geo.js` is slow'),
    fence('text', 'Stale files:', '  lib/geo.js'),
    fence('', 'lib/geo.js:4: unused import'),
    fence('console', '$ node \\', '    lib/geo.js !', 'loaded lib/geo.js'),
    fence('', '# Warm it up', 'FAST=1 node lib/geo.js !'),
    fence('text', 'lib/geo.js   distances !'),
    fence('markdown', 'lib/', '├── keep.js', '└── geo.js !'),
    `Reply like this:\n\n${fence('', 'slow lib/geo.js')}`,
    `## Report format\n\n${fence('', 'slow lib/geo.js')}\n\n${fence('sh', 'node lib/geo.js !')}`,
  ]
  await expectMarked(`# Guide\n\n${blocks.join('\n\n')}`, { lost: { 'lib/geo.js': 'a' }, kept: { 'lib/keep.js': 'b' } })
})

test.each([
  ['```', '# Guide'],
  ['~~~', '# Guide'],
  ['```', 'Be brief.'],
  ['~~~', '---\nname: guide\n---\n\n# Guide'],
])('a file that was saved inside %s and starts with %j is prose', async (marks, top) => {
  const body = `- See \`lib/geo.js\`. !\n\n${fence('sh', 'ls')}\n\n## Changelog\n\n- The map is in \`lib/geo.js\`.`
  await expectMarked(`${marks}markdown\n${top}\n\n${body}\n${marks}`, { lost: { 'lib/geo.js': 'a' } })
})

test('only the Example column of a table is a sample', async () => {
  const guide = `| Helper | **Examples** |
| - | - |
| Verbs first | \`findRoute\`, \`lib/geo.js\` |
| \`findRoute\` | Any trip | !`
  await expectMarked(guide, { lost: { 'lib/geo.js': 'function findRoute() {}' } })
})

test('a file that a command still writes is not dead, and one that it only reads is', async () => {
  const outputs = [
    'ROUTES.md',
    'doc/api.md',
    'web/sizes.md',
    'doc/stops.md',
    'doc/fares.md',
    'doc/zones.md',
    'LINES.md',
  ]
  const inputs = ['doc/intro.md', 'doc/faq.md', 'sizes/ROUTES.md']
  await expectMarked(
    [
      ...outputs.map((path) => `- See \`${path}\`.`),
      ...inputs.map((path) => `- See \`${path}\`. !`),
      '- Run `node zones.js > doc/zones.md`.',
    ].join('\n'),
    {
      lost: Object.fromEntries([...outputs, ...inputs].map((path) => [path, path])),
      kept: {
        Makefile: 'routes:\n\tcat doc/intro.md > $(ROOT)/ROUTES.md\ndoc/api.md: api.c\n\tgen $< > $@\n',
        'web/package.json': '{ "scripts": { "sizes": "measure --output sizes.md" } }',
        'bin/lines.sh': 'LIST="LINES.md"\nsort lines.csv > "$LIST"',
        'bin/stops.js': "writeFileSync('doc/stops.md', createReadStream('doc/intro.md'))",
        'bin/fares.py': 'open("doc/fares.md", "w")\nopen("doc/faq.md")',
        'test/faq.js': "writeFileSync('doc/faq.md', '')",
      },
    },
  )
})

describe('the parts that each folder of a kind has', () => {
  const lost = { 'scripts/a.sh': 'a', 'fixtures/b.json': 'b' }

  test('are not those of the root', async () => {
    const guide = `## Layout

- Test data is in \`fixtures/\`. !
- Every adapter keeps its samples in \`fixtures/\`.

## A new adapter

1. Start \`adapters/<id>/index.js\`.
2. Samples go in \`fixtures/\`.
3. Run \`scripts/a.sh\`. !

${fence('', 'adapters/<id>/', '└── fixtures/')}

## Skills

${fence('', 'my-skill/', '├── SKILL.md', '└── scripts/')}`
    await expectMarked(guide, { lost })
  })

  test("include a skill's conventional folders", async () => {
    const guide = '- Helpers go in `scripts/`.\n- Test data is in `fixtures/`. !'
    await expectMarked(guide, { lost, path: '.claude/skills/author/SKILL.md' })
  })
})

test('an image or a repository is not the folder that is spelled like it', async () => {
  const guide = `- Run \`podman pull metro/maps\`.
- Run \`helm install maps metro/maps\`.
- Issues go to the \`metro/maps\` repository.
- Run \`pytest metro/maps\`. !
- Run \`npm --prefix metro/maps ci\`. !
- Run \`docker build ./metro/maps\`. !
- Tiles: \`metro/maps\` !`
  await expectMarked(guide, { lost: { 'metro/maps/a.py': 'a' } })
})

test('what is done in a folder outside the repository is not looked for in it', async () => {
  const guide = `- From \`~/code/site\`, run \`npm run tiles\`.
- Run \`npm run tiles\` in \`../site\`.
- Inside \`../site/\`, edit \`lib/geo.js\`.
- First \`cd ../site\`:
  - \`npm run tiles\`
- \`npm run tiles\` copies them to \`../site\`. !
- Keys in \`~/.metro\` are read by \`lib/geo.js\`. !

## The site (\`../site\`)

${fence('sh', 'npm run tiles')}`
  await expectMarked(guide, {
    lost: { 'lib/geo.js': 'a' },
    kept: { 'package.json': scripts('tiles') },
    written: { 'package.json': scripts() },
  })
})

test("a package's file may send the reader to the package beside it", async () => {
  await expectMarked('- In `../api`, run `npm run tiles`.\n- In `../api`, run `npm run seed`. !', {
    path: 'web/AGENTS.md',
    kept: { 'web/package.json': scripts('tiles'), 'api/package.json': scripts('tiles', 'seed') },
    written: { 'web/package.json': scripts(), 'api/package.json': scripts('tiles') },
  })
})

test("Yarn's top-level flag runs the root's script", async () => {
  await expectMarked(
    '- `cd app && yarn run -T tiles`\n- `cd app && yarn run --top-level seed` !\n- `cd app && yarn tiles` !',
    {
      kept: { 'package.json': scripts('tiles', 'seed'), 'app/package.json': scripts('tiles', 'seed') },
      written: { 'package.json': scripts('tiles'), 'app/package.json': scripts('seed') },
    },
  )
})

test.each(['with the removal', 'later'])('a line that was reworded %s to admit it is true', async (when) => {
  const before = `- Run \`npm run tiles\`.
- Call \`findRoute()\` or \`findStop()\`.
- It began as \`lib/geo.js\`.
- \`findFare()\` throws on a bad zone.
- Zones are in \`lib/zones.js\`.`
  const { text, lines } = marked(`- \`npm run tiles\` just errors out.
- \`findRoute()\` and \`findStop()\` throw.
- It began as \`lib/geo.js\` (a lesson; that file is long gone).
- \`findFare()\` throws on any bad zone. !
- \`lib/geo.js\` is dead, and zones are in \`lib/zones.js\`. !`)
  const repo = Repo.with({
    'CLAUDE.md': before,
    'package.json': scripts('tiles'),
    'lib/geo.js': 'function findRoute() {}\nfunction findStop() {}\nfunction findFare() {}',
    'lib/zones.js': 'a',
  })
  repo.git('rm', '-rq', 'lib')
  repo.write({ 'package.json': scripts() })
  if (when === 'later') repo.commit()
  expect(await reportedLines(repo.commit({ 'CLAUDE.md': text }))).toEqual(lines)
})

test('a heading that names a feature does not make a log of the lines in the present tense', async () => {
  const guide = `# Guide
## Trip history
Past trips are listed by \`lib/geo.js\`. !

- A faster \`lib/geo.js\`
## Release history
Distances are in \`lib/geo.js\`.
## History
Distances are in \`lib/geo.js\`.`
  await expectMarked(guide, { lost: { 'lib/geo.js': 'a' } })
})

test('a bare name is gone once its file is a folder, whatever namesake there is elsewhere', async () => {
  await expectMarked('- `geo.py` measures. !\n- `fare.py` charges.\n- `stop.py` lists.', {
    lost: { 'app/geo.py': 'a', 'app/fare.py': 'b', 'app/stop.py': 'c' },
    written: {
      'app/geo/__init__.py': 'a',
      'conf/geo.py': 'x',
      'app/fare/fare.py': 'b',
      'app/stop/__init__.py': 'y',
      'core/stop.py': 'c',
    },
  })
})

test('a file that never was is reported when its folder moves, and not when that is deleted or stays', async () => {
  await expectMarked('- See `app/maps/tile.py`. !\n- See `app/demo/tile.py`.\n- See `app/tile.py`.', {
    lost: { 'app/maps/geo.py': 'a', 'app/demo/show.py': 'b' },
    kept: { 'app/main.py': 'c' },
    written: { 'atlas/geo.py': 'a' },
  })
})

test('a remark about another repository does not excuse a file that moved within this one', async () => {
  await expectMarked('- See `lib/geo.js`. !', {
    lost: { 'lib/geo.js': 'a' },
    written: { 'lib/map.js': 'a', 'CLAUDE.md': '- See `lib/geo.js`.\n- Billing has its own repo.\n' },
  })
})

test("a task runner's task is gone when its files no longer have it", async () => {
  const guide = `- Run \`mise run seed\`. !
- Run \`mise run lint\`.
- Run \`mise run pack\`.
- Run \`cd ../maps && mise run seed\`.
- Run \`uvx nox -s api-docs\`. !
- Run \`task deploy\`. !
- One task deploy must finish first.`
  await expectMarked(guide, {
    kept: {
      'mise.toml': '[tasks.seed]\nrun = "a"\n[tasks.lint]\nrun = "b"\n[tasks.pack]\nrun = "c"\n',
      'noxfile.py': '@nox.session\ndef api_docs(session):\n    pass\n',
      'Taskfile.yml': 'tasks:\n  deploy:\n    cmd: a\n',
    },
    written: {
      'mise.toml': '[tasks]\nlint = "b"\n',
      'mise-tasks/pack': 'c',
      'noxfile.py': 'import nox\n',
      'Taskfile.yml': 'tasks: {}\n',
    },
  })
})

test("a task that became a folder of scripts, or a script's alias, lives on", async () => {
  const guide = `- Run \`mise run spec:unit\`.
- Run \`mise run su\`.
- Run \`mise run spec:slow\`. !`
  await expectMarked(guide, {
    kept: { 'mise.toml': '[tasks."spec:unit"]\n[tasks.su]\n[tasks."spec:slow"]\n' },
    written: { 'mise.toml': '[tools]\n', 'mise-tasks/spec/unit/_default': '#!/bin/sh\n#MISE alias=["su"]\n' },
  })
})

test('a task lives on in what its runner includes, but not in the body of another task', async () => {
  const guide = `- Run \`mise run db:seed\`.
- Run \`nox -s manual\`.
- Run \`nox -s smoke\`. !`
  const session = (name: string) =>
    `@nox.session\ndef ${name}(s):\n    """Run smoke checks."""\n    s.run("py", "smoke")\n`
  await expectMarked(guide, {
    kept: { 'mise.toml': '[tasks."db:seed"]\nrun = "a"\n', 'noxfile.py': session('manual') + session('smoke') },
    written: {
      'mise.toml': '[task_config]\nincludes = [\n  "chores",\n]\n',
      'chores/db/seed': 'a',
      'noxfile.py': `import ci.pages\n${session('quick')}`,
      'ci/pages.py': session('manual'),
      'app/alarm.py': 'def smoke(): pass\n',
    },
  })
})

test('an install command is false once another package manager has the lock file', async () => {
  const guide = `- Run \`poetry install --sync\`. !
- Run \`yarn install\`.
- Run \`cd tools && poetry install\`.
- Users run \`poetry install maps\`.`
  await expectMarked(guide, { lost: { 'poetry.lock': 'a', 'yarn.lock': 'b' }, written: { 'uv.lock': 'c' } })
})

test('after a cd, a task is looked up in that folder and above it', async () => {
  const guide = `- Run \`cd api && task seed\`. !
- Run \`cd web && task seed\`.
- Run \`cd api && mise run pack\`.
- Run \`cd checkout && task deploy\`.
- Run \`cd vendored && task deploy\`.
- Run \`cd web && task deploy\`. !`
  const tasks = (name: string): string => `tasks:\n  ${name}:\n    cmd: a\n`
  const { text, lines } = marked(guide)
  const repo = Repo.init().write({ 'api/Taskfile.yml': tasks('seed'), 'web/Taskfile.yml': tasks('seed') })
  repo.git('clone', '-q', Repo.with({ 'Taskfile.yml': tasks('deploy') }).url, 'vendored')
  repo.commit({ 'CLAUDE.md': text, 'Taskfile.yml': tasks('deploy'), 'api/mise.toml': '[tasks.pack]\n' })
  repo.commit({ 'api/Taskfile.yml': '', 'Taskfile.yml': '', 'api/mise.toml': '', '.mise/tasks/pack': 'a' })
  expect(await reportedLines(repo)).toEqual(lines)
})

test("after a cd, an install command is judged by that folder's own lock file", async () => {
  const guide = `- Run \`cd web && npm ci\`. !
- Run \`cd docs && npm ci\`.
- Run \`npm ci && cd web && npm run build\`.
- Run \`cd demo && npm install\`.`
  await expectMarked(guide, {
    lost: { 'web/package-lock.json': 'a', 'demo/package-lock.json': 'b' },
    kept: { 'package-lock.json': 'c', 'docs/package-lock.json': 'd', 'demo/index.js': 'e', 'web/index.js': 'f' },
    written: { 'web/pnpm-lock.yaml': 'g' },
  })
})

describe('a cd that may no longer apply', () => {
  const tasks = (...names: string[]): string => `tasks:\n${names.map((name) => `  ${name}:\n    cmd: a\n`).join('')}`
  const targets = (...names: string[]): string => names.map((name) => `${name}:\n\ttrue\n`).join('')
  // `web` loses everything, and the root only `seed`.
  const change = {
    kept: {
      'package.json': scripts('lint', 'seed'),
      Makefile: targets('lint', 'seed'),
      'package-lock.json': 'a',
      'web/package.json': scripts('lint', 'pack'),
      'web/Makefile': targets('lint', 'pack', 'ship'),
      'web/Taskfile.yml': tasks('tiles'),
      'api/Taskfile.yml': tasks('tiles'),
      'api/web/Makefile': targets('ship'),
    },
    lost: { 'web/package-lock.json': 'b' },
    written: {
      'package.json': scripts('lint'),
      Makefile: targets('lint'),
      'web/package.json': scripts(),
      'web/Makefile': targets('other'),
      'web/Taskfile.yml': tasks('other'),
      'web/pnpm-lock.yaml': 'c',
    },
  }

  test.each(['npm run lint', 'make lint', 'npm ci', 'task tiles'])('leaves %s alone', async (command) => {
    const blocks = [
      ['cd web && ls', command],
      ['# The site', 'cd web', 'ls', '# Everything', command],
      ['cd web', 'ls', '', command],
      ['cd web', 'ls', `${command}  # from the root`],
      ['cd web', `${command} \\`, '  --silent # from the root'],
      ['(cd web && ls) > log', command],
      [`(cd web && ls) 2>&1 && ${command}`],
      ['(', '  cd web', '  ls', ')', command],
      ['cd web', 'ls', 'cd -', command],
      ['pushd web', 'pushd ../api', 'popd', 'popd', command],
      [`cd web && ls & ${command}`],
      ['cd web'],
      [command],
    ].map((lines) => fence('sh', ...lines))
    const prose = [`Run \`cd web && ls\` or \`${command}\`.`, `| A | B |\n|-|-|\n| \`cd web\` | \`${command}\` |`]
    await expectMarked([...blocks, ...prose].join('\n\n'), change)
  })

  test('does not hide a command that fails wherever it runs', async () => {
    const blocks = [
      ['cd web', 'ls', 'make lint # !'],
      ['cd web || exit', 'npm ci # !'],
      ['cd web # the site', 'echo "step # 1"', 'make lint # !'],
      ['cd web && make lint # the site !'],
      ['cd web', 'make pack # for a release !'],
      ['(cd web && echo $(date) && make lint) > log # !'],
      ['cd web && ls', 'make pack # !', 'make seed # !'],
      ['cd web && ls && cd -', 'make seed # !'],
      ['cd api && ls', 'cd ../web', 'task tiles # !'],
      ['cd api', 'cd web', 'make ship'],
      ['cd api && make -C web ship'],
      ['cd ../other && ls', 'make seed'],
      ['cd checkout && ls', 'make seed'],
      ['cd $(mktemp -d)', 'make seed'],
    ]
    await expectMarked(blocks.map((lines) => fence('sh', ...lines)).join('\n\n'), change)
  })
})

test("after a cd, another package's script of that name counts only if the text names that package", async () => {
  const blocks = [
    ['cd web', '', 'npm run old # !'],
    ['cd web', '# Run it', 'npm run old # !'],
    ['cd web', 'npm run old # in api'],
    ['cd web', '# The API', 'npm run old'],
    ['npm run old'],
  ]
  await expectMarked(blocks.map((lines) => fence('sh', ...lines)).join('\n\n'), {
    kept: { 'package.json': scripts(), 'web/package.json': scripts('old'), 'api/package.json': scripts('old') },
    written: { 'web/package.json': scripts() },
  })
})

test('after a cd on the same line, a file of that name outside the folder does not count', async () => {
  const blocks = [
    ['cd web && ./scripts/go.sh # !'],
    ['(cd web; node run.js) # !'],
    ['cd web && ../scripts/go.sh'],
    ['cd web && cd .. && ./scripts/go.sh'],
    ['(cd web && ls) && ./scripts/go.sh'],
    ['cd web && ls', './scripts/go.sh'],
    ['cd checkout && ./scripts/go.sh'],
    ['git clone ../web.git && cd web && ./scripts/go.sh'],
  ]
  await expectMarked(blocks.map((lines) => fence('sh', ...lines)).join('\n\n'), {
    lost: { 'web/scripts/go.sh': 'a', 'web/run.js': 'b' },
    kept: { 'web/index.js': 'c', 'scripts/go.sh': 'd', 'run.js': 'e', 'api/run.js': 'f' },
  })
})

test('a file that was deleted from the folder of a cd is not taken for its namesake in the root', async () => {
  const guide = 'Run `cd web && ./bin/go.sh`.'
  const repo = Repo.with({ 'CLAUDE.md': guide, 'web/bin/go.sh': 'a', 'web/index.js': 'b', 'bin/go.sh': 'c' })
  repo.git('rm', '-q', 'web/bin/go.sh')
  expect((await check(repo.commit())).findings).toMatchObject([{ message: expect.stringContaining('was deleted') }])
})

describe.each(['Sessions', 'Logs'])('under the heading %s', (heading) => {
  const change = { lost: { 'src/cookie.js': 'a' }, kept: { 'src/index.js': 'b' } }
  const section = (body: string): string => `# Shop\n\n## ${heading}\n\n${body.replaceAll('FILE', '`src/cookie.js`')}`

  test.each([
    '- Cookie signing: FILE !',
    '- FILE: signs the cookie !',
    '- 2026-01-05: a new key in FILE\n- Cookie signing: FILE !\n- The store is in FILE. !',
    'They are signed in FILE. !\n\n- 30 minutes is the limit.\n- See FILE for the key. !\n- Rewrote FILE',
    '### Cookies\n\nThe key lives in FILE. !\n\n```sh\nnode src/cookie.js # !\n```',
  ])('a description is checked: %j', (body) => expectMarked(section(body), change))

  test.each([
    '- Jul 30: cookies\n- The signing is in FILE.',
    '- Refactored FILE\n- Split FILE in two\n- Debugging FILE with Ann\n- Add a key to FILE',
    '- Monday: FILE\n- Yesterday, the bug is in FILE\n- Second session: FILE',
    '- Ann: looked into FILE, which is slow\n- We found that FILE is slow',
    'The newest is first. Each has one line.\n\n- Spent the day in FILE',
    '### Tuesday\n\n- The bug is in FILE.\n- Notes: FILE',
    '- Ann (3 March)\n  - The bug is in FILE.\n  - The key is in FILE.',
    'Traced the bug. It is in FILE. The key is in FILE too.\n\n```sh\nnode src/cookie.js\n```',
    '| Who | What |\n|-|-|\n| Ann | Tidied FILE |\n| Bo | FILE |',
  ])('a log is left alone: %j', (body) => expectMarked(section(body), change))

  test('a state file keeps a log', () =>
    expectMarked(section('- Cookie work: FILE\n- The bug is in FILE.'), { ...change, path: 'STATE.md' }))

  test('fix rewrites no path, since the line may yet be a record', async () => {
    const text = section('- Cookie work: FILE\n- Tidied FILE\n- The bug is in FILE.\n')
    const repo = Repo.with({ ...change.lost, ...change.kept, 'CLAUDE.md': text })
    repo.git('mv', 'src/cookie.js', 'src/jar.js')
    await cli(repo.commit(), ['fix'])
    expect(repo.read('CLAUDE.md')).toBe(text)
  })
})

test("a skill's variables for its own folder and its plugin's are resolved", async () => {
  const guide = `- Run \`sh \${CLAUDE_SKILL_DIR}/plot.sh\`. !
- Read \`$CLAUDE_PLUGIN_ROOT/data/stops.csv\`. !
- Read \`\${CLAUDE_PLUGIN_ROOT}/plot.sh\`.
- Read \`\${OTHER_DIR}/plot.sh\`.`
  const { text, lines } = marked(guide)
  const skill = 'kit/skills/route/SKILL.md'
  const repo = Repo.with({ [skill]: text, 'kit/skills/route/plot.sh': 'a', 'kit/data/stops.csv': 'b' })
  repo.git('rm', '-q', 'kit/skills/route/plot.sh', 'kit/data/stops.csv')
  expect((await check(repo.commit(), [skill])).findings.map(({ line }) => line)).toEqual(lines)
})

test.each([
  ['.claude/rules/maps.md', 'paths:\n  - "docs/**"\n  - "lib/**/*.{js,ts}" !\n  - "next/**"'],
  ['.github/instructions/maps.instructions.md', 'applyTo: "*.css, lib/**" !'],
  ['.cursor/rules/maps.mdc', 'globs: ["docs/*.md", "lib/geo.js"] !'],
])('the patterns that load %s must match from the root', async (path, field) => {
  await expectMarked(`---\n${field}\n---\n\nKeep it short.`, {
    path,
    lost: { 'lib/geo.js': 'a' },
    kept: { 'docs/a.md': 'b' },
    written: { 'web/lib/geo.js': 'a' },
  })
})

test('a rule that still loads for the moved files by another pattern is not reported', async () => {
  await expectMarked('---\nglobs: lib/*.js,web/**/*.js\n---\n\nKeep it short.', {
    path: '.cursor/rules/maps.mdc',
    lost: { 'lib/geo.js': 'a' },
    written: { 'web/lib/geo.js': 'a' },
  })
})

test('commands that are introduced as run from another checkout are not checked here', async () => {
  const guide = `Run all of them from \`../maps\`:\n\n${fence('sh', 'npm run seed')}\n\nRun these here:\n\n${fence('sh', 'npm run seed !')}`
  await expectMarked(guide, { kept: { 'package.json': scripts('seed') }, written: { 'package.json': scripts() } })
})

test('the file that a copy or a dump writes need not be there, but those that are read must', async () => {
  const guide = `- Run \`cp conf/base.ini conf/local.ini\`.
- Run \`mysqldump --file db/all.sql\`.
- Run \`psql -f db/seed.sql\`. !
- Run \`cp conf/base.ini conf/extra.ini out/\`. !`
  await expectMarked(guide, {
    lost: { 'conf/local.ini': 'a', 'db/all.sql': 'b', 'db/seed.sql': 'c', 'conf/extra.ini': 'd' },
    kept: { 'conf/base.ini': 'e' },
  })
})

test('a path that each part has a copy of is not the one at the root', async () => {
  const guide = '- Each adapter ships its own `bin/start.sh`.\n- Each adapter has a line in `bin/start.sh`. !'
  await expectMarked(guide, { lost: { 'bin/start.sh': 'a' } })
})

test("a name that only a test and the page's own example define is made up", async () => {
  const guide = `- \`FakeRoute\` shows the style.\n- \`FakeStop\` stands in for a stop. !\n\n${fence('js', 'class FakeRoute {}')}`
  await expectMarked(guide, { lost: { 'tests/fakes.js': 'class FakeRoute {}\nclass FakeStop {}\n' } })
})

test('a name that several tests each defined for themselves is a convention', async () => {
  const lost = {
    'cart/tests/stubs.js': 'class FakeBank {}\nclass FakeTill {}\nclass TaxTable {}\n',
    'tax/tests/stubs.js': 'class FakeBank {}\nnew FakeTill()\n',
    'tax/table.js': 'class TaxTable {}\n',
  }
  await expectMarked('- A `FakeBank` reply proves little.\n- Pay at `FakeTill`. !\n- Ask `TaxTable`. !', { lost })
})

test("an HTML link to an anchor that its page never had may mean the site's own markup", async () => {
  const links = '<a href="#page-frame">Up</a>\n\n<a href="#tiles">Tiles</a>'
  const repo = Repo.with({ 'README.md': `# Tiles\n\n${links}`, 'CLAUDE.md': 'Read `README.md` first.' })
  repo.commit({ 'README.md': `# Slates\n\n${links}` })
  expect((await check(repo, ['--include', 'README.md'])).findings).toMatchObject([{ rule: 'dead-link', line: 5 }])
})

test.each(['Create a `plan.md` with the steps.', 'First, write `plan.md`.', 'Draft the initial `plan.md` file.'])(
  'after %j, the file need not be there',
  (order) =>
    expectMarked(`1. ${order}\n2. Follow \`plan.md\`.\n3. Add \`notes.md\` to the reply. !`, {
      lost: { 'plan.md': 'a', 'notes.md': 'b' },
      path: '.claude/skills/plan/SKILL.md',
    }),
)

test('a pattern that the program still has is what it looks for when it runs', () =>
  expectMarked('- The tool scans `app/*/service`.\n- Pages are in `web/*/pages`. !\n- Shops are in `shops/*`. !', {
    lost: { 'app/a/service/main.go': 'a', 'web/a/pages/b.js': 'b', 'shops/c.js': 'c' },
    kept: { 'scan.go': 'Glob("app/*/service")\nGlob("old/shops/*.js")', 'tsconfig.json': '["web/*/pages"]' },
  }))

test('a number after a name is its version, and no count', async () => {
  const { text, lines } = marked(
    [
      '- Next.js 2 Axios in `api/`',
      '- We keep **Vue** 2 components in `api/`.',
      '- All 2 clients in `api/` !',
      '- There are 2 Axios clients in `api/`. !',
      '- Clients: 2 files in `api/` !',
    ].join('\n'),
  )
  const repo = Repo.with({ 'CLAUDE.md': text, 'api/a.js': 'a', 'api/b.js': 'b' })
  expect(await reportedLines(repo.commit({ 'api/c.js': 'c' }))).toEqual(lines)
})

test('a folder that moved is still named rightly under the folder that its row or sentence names first', async () => {
  const guide = `The folders of \`app/\`:

- \`billing\`: the rates are in \`tax/\`.
- \`search\`: the rates are in \`tax/\`. !`
  const rates = 'export const rate = 19\n'
  await expectMarked(guide, {
    lost: { 'app/tax/rates.js': rates },
    kept: { 'app/search/find.js': 'find()\n', 'app/billing/bill.js': 'bill()\n' },
    written: { 'app/billing/tax/rates.js': rates },
  })
})
