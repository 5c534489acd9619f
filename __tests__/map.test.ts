import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { rmSync } from 'node:fs'
import { showProgress } from '../src/cli/commands/map'
import { runAction } from './helpers/action'
import { cli, json } from './helpers/cli'
import { buildHistory, steps } from './helpers/random-history'
import { Repo, tracingGit } from './helpers/repo'

const sources = { 'src/a.ts': '', 'src/b c.ts': '', 'src/d.ts': '', 'src/other.ts': '' }
const documented = () =>
  Repo.with(
    {
      ...sources,
      'docs/README.md': '# Overview\n\n[Source](../src/) and [a page](api/old.md).',
      'docs/api/index.md': '# The API\n\n[d](/src/d.ts?plain=1)',
      'docs/api/old.md':
        '[a](../../src/a.ts#L3), [b][ref], `[x](../../src/other.ts)`, <https://example.com/src/other.ts>\n\n[ref]: ../../src/b%20c.ts',
    },
    '2026-07-01',
  )
    .commit({ 'src/a.ts': '1', 'src/b c.ts': '1' }, 'Both')
    .commit({ 'src/other.ts': '1' })
    .at('2026-07-05')
    .commit({ 'docs/api/index.md': '# The API\n\n[d](/src/d.ts?plain=1).' })

test('a region has both facts or neither, and 0 is a value', async () => {
  expect(await json(documented(), ['map'])).toEqual({
    exitCode: 0,
    schema: 'statefresh/map/1',
    dir: 'docs',
    regions: [
      { name: '.', title: 'Overview', page_count: 1 },
      {
        name: 'api',
        title: 'The API',
        page_count: 2,
        pages_changed_at: expect.stringMatching(/^2026-07-05T12/),
        code_changes_since: 0,
      },
    ],
  })
})

test('--pages shows the old neighbour, and --explain why', async () => {
  const { regions, explain } = await json(documented(), ['map', '--pages', '--explain', 'docs/api/old.md'])
  expect(regions[1].pages).toMatchObject([
    { code_changes_since: 0 },
    { path: 'docs/api/old.md', code_changes_since: 1 },
  ])
  const files = ['src/a.ts', 'src/b c.ts']
  expect(explain).toMatchObject({ linked_files: files, commits: [{ subject: 'Both', files }] })
})

test.each([
  ['p.mdx', '<Note>\n    See [a](/a).\n</Note>\n\n{/* [b](/b) */}'],
  ['p.md', 'One[^1], two[^2].\n\n[^1]: [a](/a)\n\n[^2]: /b'],
])('%s links what its reader would see', async (name, text) => {
  const repo = Repo.with({ a: '', b: '', [`docs/${name}`]: text })
  expect((await json(repo, ['map', '--explain', name])).explain.linked_files).toEqual(['a'])
})

test('a shallow clone has no facts', async () => {
  const { exitCode, stdout } = await cli(documented().clone('--depth=2'), ['map'])
  expect([exitCode, stdout.match(/^ {2}freshness unknown$/gm)?.length]).toEqual([0, 2])
})

/** Twelve pages, each rewrapped after its file had changed. */
function rewrapped() {
  const pages = (gap: string) =>
    Object.fromEntries(Array.from({ length: 12 }, (_, page) => [`docs/${page}.md`, `Part ${page} is in${gap}[a](/a).`]))
  return Repo.with({ a: '', ...pages(' ') })
    .commit({ a: '1' })
    .commit(pages('\n'))
}

test('a partial clone has the facts of a full one, and does not fetch page by page', async () => {
  const [full, { env, commands }] = [rewrapped(), tracingGit()]
  const map = await json(full.clone('--filter=blob:none'), ['map', '--pages'], { env })
  expect(map).toEqual(await json(full, ['map', '--pages']))
  expect(map.regions[0].code_changes_since).toBe(1)
  expect(commands().filter((name) => name === 'fetch').length).toBeLessThan(6)
})

test('a partial clone whose remote is gone has no facts', async () => {
  const full = rewrapped()
  const partial = full.clone('--filter=blob:none')
  rmSync(full.root, { recursive: true })
  expect((await json(partial, ['map'])).regions).toEqual([{ name: '.', title: 'docs', page_count: 12 }])
})

test('the commits to a linked file count after it has gone, and a link that never led anywhere gives no facts', async () => {
  const repo = Repo.with({ a: '', 'docs/moved.md': '[a](/a)', 'docs/typo.md': '[c](/c)' }).commit({ a: '1' })
  repo.git('mv', 'a', 'b')
  const { regions } = await json(repo.commit(), ['map', '--pages'])
  expect(regions[0].pages).toEqual([
    expect.objectContaining({ code_changes_since: 2 }),
    { path: 'docs/typo.md', title: 'typo.md' },
  ])
})

test('a missing folder is exit 2, and an unreadable page hides nothing', async () => {
  const repo = documented().commit({ 'docs/bad.md': Buffer.from([0]) })
  expect(await json(repo, ['map', 'nope'])).toMatchObject({
    exitCode: 2,
    error: { message: expect.stringContaining('`nope`') },
  })
  expect(await json(repo, ['map'])).toMatchObject({
    exitCode: 0,
    unreadable: [{ path: 'docs/bad.md' }],
    regions: [{}, { code_changes_since: 0 }],
  })
})

test('map-dir adds to the summary, and never to the verdict', async () => {
  const workspace = documented()
  expect(await runAction({ workspace }, { 'map-dir': 'docs' })).toMatchObject({
    exitCode: 0,
    summary: expect.stringContaining('| `api` | The API | 2 | 2026-07-05 | 0 |'),
  })
  expect(await runAction({ workspace }, { 'map-dir': 'nope' })).toMatchObject({
    exitCode: 0,
    annotations: [{ level: 'warning' }, { level: 'notice' }],
  })
})

test("on linear histories the counts equal git's", async () => {
  const links: Record<string, string[]> = { 'docs/r/one.md': ['a', 'b'], 'docs/r/two.md': ['b', 'c'] }
  const paths = [...Object.keys(links), 'a', 'b', 'c']
  const pagesRest = steps(5, { merges: false }).map((history) =>
    history.map((step) => ({ ...step, edited: step.edited.filter((file) => file > 1 || step.edited.length === 1) })),
  )
  const property = fc.asyncProperty(pagesRest, async (history) => {
    const repo = buildHistory(
      history,
      paths,
      (path, version) => `${version} ${links[path]?.map((file) => `[x](/${file})`) ?? ''}`,
    )
    const byGit = (pages: string[]) =>
      Number(
        repo.git(
          'rev-list',
          '--count',
          `${repo.git('rev-list', '-1', 'HEAD', '--', ...pages)}..HEAD`,
          '--',
          ...pages.flatMap((page) => links[page]),
        ),
      )
    const [region] = (await json(repo, ['map', '--pages'])).regions
    const counts = [region, ...region.pages].map((facts) => facts.code_changes_since)
    expect(counts).toEqual([byGit(Object.keys(links)), ...Object.keys(links).map((page) => byGit([page]))])
  })
  await fc.assert(property, { seed: 6, numRuns: 20 })
})

test.each([
  ['a squash counts once', 1, (repo: Repo) => repo.squash('topic')],
  ["a merged branch's older commits count, and the merge itself does not", 2, (repo: Repo) => repo.merge('topic')],
  [
    'they count even where the merge discarded them',
    2,
    (repo: Repo) => repo.git('merge', '-s', 'ours', '-m', 'Drop', 'topic'),
  ],
])('%s', async (_, count, land) => {
  const repo = Repo.with({ a: '', 'docs/p.md': '[a](/a)' }, '2026-07-01')
    .branch('topic')
    .at('2026-07-02')
    .commit({ a: '1' })
    .commit({ a: '2' })
  land(repo.checkout('main').at('2026-07-03').commit({ 'docs/p.md': '[a](/a).' }).at('2026-07-04'))
  expect((await json(repo, ['map'])).regions[0].code_changes_since).toBe(count)
})

test.each([
  [true, 5000, 2],
  [true, 100, 0],
  [false, 5000, 0],
])('progress on a terminal (%s) after %i ms makes %i writes', (isTTY, elapsed, count) => {
  const writes: unknown[] = []
  let now = 0
  const progress = showProgress({ isTTY, write: (text: unknown) => writes.push(text) > 0 }, () => now)
  now = elapsed
  progress.update('pages', 1, 2)
  progress.clear()
  expect(writes).toHaveLength(count)
})
