import { describe, expect, test } from '@jest/globals'
import { check } from './helpers/cli'
import { atPosition, GSD_STATE, gsdProject, plans } from './helpers/gsd'
import { Repo, tracingGit } from './helpers/repo'
import { marked, state } from './helpers/state'

async function findings(repo: Repo, rule: string, ...args: string[]) {
  return (await check(repo, ['--profile', 'freeform', ...args])).findings.filter((finding) => finding.rule === rule)
}
const linesOf = (found: { line?: number }[]) => found.map(({ line }) => line)

test('dead-link, in any Markdown file', async () => {
  const { text, lines } = marked(`[moved](guide.md#top) !
[case](../readme.md) !
[never][ref] !
[beside](notes.md), [root](README.md), [rooted](/src/), [line](../src/a.ts:12), [no extension](notes)
[url](https://example.com/x.md), [bare](example.com/x), [anchor](#top), [GitHub's](../../issues/1), [route](/pricing)
[ignored](../build/out.md), [in a submodule](../lib/x.md), [slot](<phase>/plan.md), [example](path/to/file.md), \`[code](x.md)\`

[ref]: nowhere.md`)
  const repo = Repo.with({
    'docs/AGENTS.md': text,
    'docs/guide.md': 'Guide',
    'docs/notes.md': '',
    'README.md': '',
    'src/a.ts': '',
    '.gitignore': 'build/',
  })
  repo.git('mv', 'docs/guide.md', 'src/manual.md')
  repo.git('update-index', '--add', '--cacheinfo', `160000,${repo.head},lib`)
  repo.git('commit', '-m', 'Move')
  const found = await findings(repo, 'dead-link', 'docs/AGENTS.md')
  expect(linesOf(found)).toEqual(lines)
  expect(found[0]).toMatchObject({
    message: expect.stringContaining(`moved to \`src/manual.md\` in ${repo.head.slice(0, 7)}`),
    help: expect.stringContaining('Link to `../src/manual.md` instead.'),
  })
  expect(found[1].message).toContain('`README.md`')
})

test('dead-path', async () => {
  const { text, lines } = marked(`# State

## Pointers

- The parser is \`src/parse.ts:40\`. !
- Jobs live in \`src/jobs/\`. !
- Planned: \`src/never.ts\`
- Now at another depth: \`util/text.ts\`
- Generated: \`gen/api.ts\`
- There is no \`src/parse.ts\` here.
- Don’t use \`src/parse.ts\`.
- Delete \`src/parse.ts\` soon.
- [x] Tidy \`src/parse.ts\`
- 2026-07-01: tuned \`src/parse.ts\`

Files changed:

- \`src/parse.ts\`

## Last Shipped

- A faster \`src/parse.ts\``)
  const repo = Repo.with({
    'STATE.md': text,
    'src/parse.ts': 'a',
    'src/jobs/one.ts': 'b',
    'util/text.ts': 'c',
    'gen/api.ts': 'd',
  })
  repo.git('rm', '-rq', 'src/parse.ts', 'gen')
  repo.git('mv', 'src/jobs', 'workers')
  repo.git('mv', 'util', 'src/util')
  const found = await findings(repo.commit({ '.gitignore': 'gen' }), 'dead-path')
  expect(linesOf(found)).toEqual(lines)
  expect(found.map(({ message }) => message)).toEqual([
    expect.stringContaining(`deleted in ${repo.head.slice(0, 7)}`),
    expect.stringContaining('moved to `workers`'),
  ])
})

describe('already-merged', () => {
  test('needs open work that closed after its line was written', async () => {
    const { text, lines } = marked(`# State

## Next Up

- Land #1 !
- Crash on save (#2) !
- Merge #3 next !
- Still really open: #4
- Closed before this line was written: #5
- [x] #1
- ~~#1~~
- Follow-up to #1
- Tax, shipped (PR #1)
- other/repo#1, [#1](https://github.com/other/repo/pull/1), \`#1\`, step #1
- Waiting on other/repo PR #1
- Backport #1 to the release branch
- Monitoring #1 in production
- Our #1 priority is latency
- PR 1 is in review !
- PR#1 pending !
- Build #1 is failing
- https://github.com/acme/shop/pull/1 awaiting review !
- Reverted since: #6
- An epic: #7

## Notes

PR #1 is awaiting review. !

The design of #1 is simple.`)
    const repo = Repo.with({ a: '' }).commit({}, 'Old (#5)').commit({ 'STATE.md': text })
    repo.git('remote', 'add', 'origin', 'git@github.com:acme/shop.git')
    const messages = [
      'One (#1)',
      'Save\n\nFixes #2',
      'Merge pull request #3 from a/b',
      'See #4',
      'Six (#6)',
      'Revert "Six (#6)" (#8)',
      'Part (#7)',
      'Part (#7)',
      'Ten (#10)',
    ]
    const found = await findings(
      repo.advance(messages.length, (index) => ({ message: messages[index] })),
      'already-merged',
    )
    expect(linesOf(found)).toEqual(lines)
    expect(found[0].message).toContain(`merged in ${repo.git('rev-parse', '--short=7', 'HEAD~8')}`)
  })

  test('heeds the outer section in a file without a title', async () => {
    const { text, lines } = marked('## Next Up\n### Tax\n- #1 !\n## History\n### Next\n- #1')
    const repo = Repo.with({ 'STATE.md': text }).commit({}, 'One (#1)')
    expect(linesOf(await findings(repo, 'already-merged'))).toEqual(lines)
  })

  test.each(['squash', 'merge'] as const)('needs open wording on a line that arrived with its own %s', async (land) => {
    const { text, lines } = marked('## Current Focus\n\n- Tax (#9)\n- #9 is in review !')
    const repo = Repo.with({ a: '' }).branch('topic').commit({ 'STATE.md': text }).checkout('main')
    repo[land]('topic', land === 'squash' ? 'Tax (#9)' : 'Merge pull request #9 from a/topic')
    expect(linesOf(await findings(repo, 'already-merged'))).toEqual(lines)
  })

  test('is silent on what the pending change itself closes', async () => {
    const repo = Repo.with({ 'STATE.md': state({ next: '- #2' }) })
      .branch('topic')
      .commit({}, 'Fixes #2')
    expect(await findings(repo, 'already-merged', '--base', 'main')).toEqual([])
  })
})

test.each([
  ['#485', 100, undefined],
  ['#485', 101, '`#485`, 101 merged pull requests behind `#586`'],
  ['#400', 101, 'at least 102 merged'],
  ['#485, #999', 101, undefined],
  ['v1.0', 101, undefined],
])('shipped-behind, citing %s with %i merges after #485', async (where, merges, message) => {
  const repo = Repo.with({ a: '' }).advance(merges + 1, (index) => ({ message: `Work (#${485 + index})` }))
  const found = await findings(
    repo.commit({ 'STATE.md': state().replace('| main |', `| ${where} |`) }),
    'shipped-behind',
  )
  expect(found.map((finding) => finding.message)).toEqual(message ? [expect.stringContaining(message)] : [])
})

test('old-blocker', async () => {
  const { text, lines } = marked(
    '## Blockers\n\n- No access to staging !\n- [x] Keys\n- ~~Budget~~\n- Legal; not resolved yet !\n- There are currently no known blockers.\n- None\n- **Legal:** none\n- **Vendor:** no reply yet !\n- No known blockers\n- [What blocks]\n- Vendor\n  - Asked on Monday\n',
  )
  const repo = Repo.with({ 'STATE.md': text }, '2026-07-17')
    .at('2026-08-01')
    .commit({ 'STATE.md': text.replace('Monday', 'Friday') })
  expect(linesOf(await findings(repo, 'old-blocker'))).toEqual(lines)
  expect(await findings(repo, 'old-blocker', '--now', '2026-07-31T12:00:00Z')).toEqual([])
  expect(await findings(repo, 'old-blocker', '--profile', 'gsd')).toEqual([])
})

test('old-blocker is silent on an instruction above "None."', async () => {
  const repo = Repo.with({ 'STATE.md': '## Blockers\n\n_List what stops work._\n\nNone.\n' }, '2026-07-01')
  expect(await findings(repo.at('2026-08-01'), 'old-blocker')).toEqual([])
})

describe('GSD', () => {
  const counted = ([totalPhases, donePhases, totalPlans, donePlans, percent]: number[]) =>
    `---\nprogress:\n  total_phases: ${totalPhases}\n  completed_phases: ${donePhases}\n  total_plans: ${totalPlans}\n  completed_plans: ${donePlans}\n  percent: ${percent}\n---\n`
  const disk = { ...plans(1, 4, 4, true), ...plans(2, 4, 2), ...plans(3, 2, 0) }

  test.each([
    ['agree', [3, 1, 10, 6, 50], disk, false],
    ["hold GSD's own percent", [3, 1, 10, 6, 33], disk, false],
    ['lag by one', [3, 1, 10, 5, 33], disk, false],
    ['lag by two', [3, 1, 10, 4, 33], disk, true],
    ['claim a plan too many', [3, 1, 10, 7, 33], disk, true],
    ['claim a phase too many', [3, 2, 10, 6, 60], disk, true],
    [
      'claim it all, with a phase yet to start',
      [3, 3, 8, 8, 100],
      { ...plans(1, 4, 4, true), ...plans(2, 4, 2) },
      true,
    ],
    ['claim 100%', [3, 1, 10, 6, 100], disk, true],
    [
      'include an archived milestone',
      [7, 5, 30, 26, 71],
      { ...disk, '.planning/milestones/v1-phases/01-a/01-PLAN.md': '' },
      false,
    ],
    ['include a phase with no folder', [3, 1, 10, 6, 33], { ...plans(2, 4, 2), ...plans(3, 2, 0) }, false],
    [
      'rest on summaries that are not tracked',
      [3, 1, 10, 6, 33],
      { ...plans(1, 4, 0), ...plans(2, 4, 0), ...plans(3, 2, 0) },
      false,
    ],
    [
      'include a summary whose plan is gone',
      [3, 1, 11, 7, 33],
      { ...disk, '.planning/phases/01-work/01-9-SUMMARY.md': '' },
      false,
    ],
  ])('counters that %s', async (_, counters, files, fires) => {
    const { rules } = await check(gsdProject(counted(counters), files))
    expect([...new Set(rules)]).toEqual(fires ? ['progress-mismatch'] : [])
  })

  test.each([
    ['02', '2 of 3 (Auth)', '3 of 4', false],
    ['3', '2 of 3 (Auth)', '3 of 4', true],
    ['2', '2 of 3 (Auth)', '2 of 8', true],
    ['1', '1 of 3 (Core)', '1 of 4', true],
    ['2', '1 complete; next is 2', 'soon', false],
    ['2', '2 of 3 (Auth)', '7 of 10 overall', false],
    ['3', 'between milestones', 'soon', false],
  ])('current_phase %s, with "Phase: %s" and "Plan: %s"', async (id, phase, plan, fires) => {
    const text = atPosition(phase, plan, `---\ncurrent_phase: ${id}\n---\n## Current Position\n\nPhase: x\nPlan: x\n`)
    expect([...new Set((await check(gsdProject(text, disk))).rules)]).toEqual(fires ? ['position-mismatch'] : [])
  })

  test('stamp-behind starts at 20 commits', async () => {
    const repo = gsdProject('# State')
    repo.commit({ [GSD_STATE]: `---\nstate_head: ${repo.head.slice(0, 9)}\n---\nWe are tiling.\n` }).advance(18)
    expect((await check(repo)).rules).toEqual([])
    expect((await check(repo.advance(1))).findings).toMatchObject([{ rule: 'stamp-behind', line: 2 }])
  })

  test('stamp-behind counts from the squash that dropped the stamped commit', async () => {
    const repo = gsdProject('# State').branch('topic').commit({ 'a.js': 'a' })
    repo.commit({ [GSD_STATE]: `---\nstate_head: ${repo.head}\n---\nWe are tiling.\n` })
    repo.checkout('main').advance(30).squash('topic').advance(19)
    expect((await check(repo)).rules).toEqual([])
    for (const checkout of [repo.advance(1), repo.clone('--single-branch')]) {
      expect((await check(checkout)).finding('stamp-behind').message).toMatch(/^20 commits .* that wrote/)
    }
  })
})

test('a comment silences a warning on the next item, is counted, and cannot silence an error', async () => {
  const repo = Repo.with({
    'STATE.md': state({
      next: '<!-- statefresh-ignore dead-link -->\n- One\n  [a](a.md)\n- [c](c.md) <!-- statefresh-ignore dead-link -->\n- [b](b.md)',
    }),
  })
  expect(await check(repo)).toMatchObject({ silenced: 2, findings: [{ message: expect.stringContaining('b.md') }] })
  expect(await check(repo.write({ '.statefresh.yml': 'rules: { dead-link: error }' }))).toMatchObject({
    exitCode: 1,
    rules: Array(3).fill('dead-link'),
  })
})

test('only-new tells a link that was dead from one that the change broke', async () => {
  const repo = Repo.with({
    'STATE.md': state({ next: '- [a](a.md)\n- [b](b.md)' }),
    'b.md': '',
    '.statefresh.yml': 'rules: { dead-link: error }',
  })
  repo.branch('topic').git('rm', 'b.md')
  const result = await check(repo.commit(), ['--base', 'main', '--only-new'])
  expect(result.findings.map(({ message, inherited }) => [/\b[a-z]\.md/.exec(message)?.[0], inherited])).toEqual([
    ['b.md', undefined],
    ['a.md', true],
  ])
})

describe('the cost', () => {
  function withClaims(count: number) {
    const numbers = Array.from({ length: count }, (_, index) => index + 1)
    const next = numbers.map((number) => `- Land #${number} for \`src/${number}.ts\``).join('\n')
    const repo = Repo.with({
      'STATE.md': state({ next }),
      ...Object.fromEntries(numbers.map((number) => [`src/${number}.ts`, `${number}`])),
    })
    repo.git('rm', '-rq', '--ignore-unmatch', 'src')
    return repo.commit().advance(count, (index) => ({ message: `Work (#${index + 1})` }))
  }
  async function traced(repo: Repo) {
    const { env, commands } = tracingGit()
    return { ...(await check(repo, [], { env })), commands: commands() }
  }

  test('is the same for 12 claims as for 30, and nothing for none', async () => {
    const [none, few, many] = [await traced(withClaims(0)), await traced(withClaims(12)), await traced(withClaims(30))]
    expect([few.findings.length, many.findings.length]).toEqual([24, 60])
    expect(many.commands.sort()).toEqual(few.commands.sort())
    expect(none.commands.filter((command) => /blame|check-ignore|config|diff-tree/.test(command))).toEqual([])
  })

  test('is no fetch in a blobless clone, which says what it left out', async () => {
    const result = await traced(withClaims(2).clone('--filter=blob:none'))
    expect(result.commands).not.toContain('fetch')
    expect(result.notes).toEqual([expect.stringContaining('`dead-path` and `already-merged` could not run')])
  })
})
