import { describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { check, json, runNode } from './helpers/cli'
import { fuzzing } from './helpers/fuzz'
import { GSD_PACKAGE, GSD_STATE, gsdProject, plans } from './helpers/gsd'
import { Repo, scratchFolder } from './helpers/repo'
import { marked } from './helpers/state'

const ROADMAP = '.planning/ROADMAP.md'
const counted = ([phases, done, total, finished]: number[], more = '') =>
  `---\n${more}progress:\n  total_phases: ${phases}\n  completed_phases: ${done}\n  total_plans: ${total}\n  completed_plans: ${finished}\n---\n`
const countersIn = (repo: Repo) =>
  repo
    .read(GSD_STATE)
    .match(/(?<=_(?:phases|plans): )\d+/g)!
    .map(Number)
const inPhase = (folder: string, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [`.planning/${folder}/${name}.md`, '']))
const falseLines = async (repo: Repo) =>
  (await check(repo)).findings.map(({ line }) => line!).sort((left, right) => left - right)

describe('a layout with', () => {
  const first = plans(1, 2, 2, true)

  test.each<[string, Record<string, string>, number[]]>([
    ['nested plans', inPhase('phases/02-auth/plans', 'PLAN-01', 'PLAN-02', 'SUMMARY-01'), [3, 1, 4, 3]],
    [
      'slugs',
      inPhase('phases/02-auth', '02-01-keys-PLAN', '02-PLAN-02-ui', '02-01-SUMMARY', '02-PLAN-REVIEW'),
      [3, 1, 4, 3],
    ],
    ['a project code', inPhase('phases/SHOP-02-auth', '02-01-PLAN'), [3, 1, 3, 2]],
    [
      'only a checklist',
      { [ROADMAP]: '- [x] **Phase 1: Core** - text\n- [x] Phase 2: Auth\n- [ ] Phase 3 — Ship' },
      [3, 2, 2, 2],
    ],
    [
      'only a table',
      { [ROADMAP]: '| Phase | Status |\n|-|-|\n| 1. Core | ✓ Verified |\n| 2. Auth | Not started |' },
      [2, 1, 2, 2],
    ],
    ['another language', { [ROADMAP]: '## Fase 1: Base\n## Fase 2 - Contas' }, [2, 1, 2, 2]],
    [
      'retired phases',
      {
        [ROADMAP]:
          '## Phase 1: Core\n## ~~Phase 2: A~~\n## Phase 3: B (SKIPPED)\n## Phase 4: Removed items page\n## Phase 999.1: Idea',
      },
      [2, 1, 2, 2],
    ],
    [
      'an archived milestone whose numbers are used again',
      {
        [ROADMAP]:
          '<details>\n<summary>v0.9 SHIPPED</summary>\n\n- [x] Phase 1: Old\n- [x] Phase 2: Older\n\n</details>\n\n## v2.0\n### Phase 1: Work\n### Phase 2: Auth',
        ...inPhase('milestones/v0.9-phases/02-older', '02-01-PLAN', '02-01-SUMMARY'),
      },
      [2, 1, 2, 2],
    ],
  ])('%s is counted, and a true file is left alone', async (_, files, counters) => {
    const zeroed = gsdProject(counted([0, 0, 0, 0]), { ...first, ...files })
    await json(zeroed, ['sync'])
    expect(countersIn(zeroed)).toEqual(counters)
    const repo = gsdProject(counted(counters), { ...first, ...files })
    expect([await falseLines(repo), (await json(repo, ['sync'])).updated]).toEqual([[], []])
  })

  test.each<[string, Record<string, string>, number[]]>([
    [
      'a phase 0 that the file counts',
      { [ROADMAP]: '## Phase 0: Setup\n## Phase 1: Core', ...plans(0, 1, 1, true), ...first },
      [2, 2, 3, 3],
    ],
    ['phases that were never verified', { ...plans(1, 1, 1), ...plans(3, 1, 1) }, [3, 3, 2, 2]],
  ])('%s keeps its counters', async (_, files, counters) => {
    const repo = gsdProject(counted(counters), files)
    expect([await falseLines(repo), (await json(repo, ['sync'])).updated]).toEqual([[], []])
  })

  test.each([
    [{ [ROADMAP]: '# Roadmap\n\nFirst this, then that.' }, 'No phase could be read'],
    [inPhase('phases/auth', 'PLAN'), 'gives no phase number'],
  ])('%j is not understood, and sync says so', async (files, reason) => {
    const repo = gsdProject(counted([9, 9, 9, 9]), files)
    expect(await json(repo, ['sync'])).toMatchObject({
      updated: [],
      skipped: [{ reason: expect.stringContaining(reason) }],
    })
  })

  test('a workstream is counted by itself', async () => {
    const path = '.planning/workstreams/api/STATE.md'
    const repo = Repo.with({
      ...first,
      [path]: counted([0, 0, 0, 0]),
      '.planning/workstreams/api/ROADMAP.md': '## Phase 1: A',
      ...inPhase('workstreams/api/phases/01-a', '01-01-PLAN'),
    })
    await json(repo, ['sync'])
    expect(repo.read(path)).toContain('total_phases: 1\n  completed_phases: 0\n  total_plans: 1\n')
  })
})

test("on generated layouts the counts are GSD's own", async () => {
  const phase = fc.record({
    total: fc.nat(3),
    done: fc.nat(3),
    style: fc.nat(2),
    isRetired: fc.nat(5).map((roll) => roll === 0),
  })
  const property = fc.asyncProperty(fc.array(phase, { minLength: 2, maxLength: 4 }), async (phases) => {
    const files = phases.flatMap(({ total, done, style, isRetired }, index) => {
      const id = `0${index + 1}`
      const namesOf = (plan: string) =>
        [
          [`${id}-${plan}-PLAN`, `${id}-${plan}-SUMMARY`],
          [`plans/PLAN-${plan}`, `plans/SUMMARY-${plan}`],
          [`${id}-${plan}-slug-PLAN`, `${id}-${plan}-SUMMARY`],
        ][style]
      if (isRetired && index > 0) return []
      const names = Array.from({ length: total }, (_, plan) =>
        namesOf(`0${plan + 1}`).slice(0, plan < done ? 2 : 1),
      ).flat()
      const verification =
        total > 0 && done >= total
          ? [[`.planning/phases/${id}-work/${id}-VERIFICATION.md`, '---\nstatus: passed\n---\n']]
          : []
      return [...Object.entries(inPhase(`phases/${id}-work`, ...names, `${id}-CONTEXT`)), ...verification]
    })
    const headings = phases.map(({ isRetired }, index) =>
      isRetired && index > 0 ? `### ~~Phase ${index + 1}: Work~~` : `### Phase ${index + 1}: Work`,
    )
    const repo = gsdProject(`${counted([0, 0, 0, 0])}# State\n`, {
      ...Object.fromEntries(files),
      [ROADMAP]: `# Roadmap\n\n${headings.join('\n\n')}\n`,
    })
    const { stdout } = await runNode([`${GSD_PACKAGE}/gsd-core/bin/gsd-tools.cjs`, 'state', 'json'], repo.root, {
      env: { HOME: scratchFolder() },
    })
    const { total_phases, completed_phases, total_plans, completed_plans } = JSON.parse(stdout).progress
    await json(repo, ['sync'])
    expect(countersIn(repo)).toEqual([total_phases, completed_phases, total_plans, completed_plans])
    expect((await json(repo, ['sync'])).updated).toEqual([])
  })
  await fc.assert(property, fuzzing(8))
})

describe('each false line is reported', () => {
  const disk = { ...plans(1, 2, 2, true), ...plans(2, 3, 1) }

  test('where finished work is shown as ahead', async () => {
    const { text, lines } = marked(`---
status: planning !
stopped_at: Phase 1 context gathered !
---
**Current focus:** Phase 1 — Core !

## Current Position

Phase: 1 of 3 (Core) !
Plan: Not started !
Status: Ready to plan !
Progress: [░░░░░░░░░░] 0% !

## Performance Metrics

- Total plans completed: 0 !

| Phase | Status |
|---|---|
| 1. Core | Not started | !
| 2. Auth | In progress |
| 3. Ship | Pending |

### Blockers/Concerns

- Keys are needed before Phase 1 !
- Keys are needed before Phase 3
- Flaky test, found during Phase 1

## Session Continuity

Resume file: .planning/phases/01-work/01-CONTEXT.md !
Next: \`/gsd:execute-phase 1\` !
Next: \`/gsd:plan-phase 1 --gaps\`
Next: \`/gsd:execute-phase 2\`

## History

- Next: \`/gsd:execute-phase 1\``)
    expect(await falseLines(gsdProject(text, disk))).toEqual(lines)
  })

  test('and none where the file is true', async () => {
    const text = `${counted([3, 1, 5, 3], 'status: executing\nstopped_at: Completed 02-1-PLAN.md\n')}## Current Position

Phase: 2 of 3 (Auth) — EXECUTING
Plan: 2 of 3
Status: Phase 1 complete; ready to execute
Progress: [██████░░░░] 60% (3/5 plans)`
    expect(await falseLines(gsdProject(text, disk))).toEqual([])
  })

  test('where a later plan has finished since the line was written', async () => {
    const repo = gsdProject('Stopped at: Completed 02-1-PLAN.md\n', plans(2, 3, 1))
    expect([await falseLines(repo), await falseLines(repo.commit(plans(2, 3, 2)))]).toEqual([[], [1]])
  })

  test('where the milestone has been succeeded, or is called complete too early', async () => {
    const roadmap =
      '- ✅ **v1.0 Old** (shipped)\n- 🚧 **v2.0 New**\n\n## v2.0 New\n### Phase 1: Core\n### Phase 2: Auth'
    const repo = gsdProject('---\nmilestone: v1.0\n---\nStatus: Milestone complete\n', { ...disk, [ROADMAP]: roadmap })
    expect(await falseLines(repo)).toEqual([2, 4])
  })

  test('but not for a number that the next milestone will use again', async () => {
    const files = {
      [ROADMAP]: '- ✅ **v1.0 Old** (shipped)',
      ...inPhase('milestones/v1.0-phases/01-old', '01-01-PLAN', '01-01-SUMMARY'),
    }
    const at = (version: string) =>
      falseLines(gsdProject(`---\nmilestone: ${version}\n---\nPhase: 1\nStatus: Ready to plan\n`, files))
    expect([await at('v2.0'), await at('v1.0')]).toEqual([[], [5]])
  })

  test('and sync mends what the disk settles, lists the rest, and leaves the date of an event', async () => {
    const body = (total: number) =>
      `Phase: 2\nStatus: Ready to plan\nLast activity: 2026-08-01 — planned\n\n- Total plans completed: ${total}\n`
    const repo = gsdProject(body(0), disk)
    const { still_false } = await json(repo, ['sync', '--dry-run'])
    await json(repo, ['sync', '--now', '2026-08-02'])
    expect([repo.read(GSD_STATE), still_false]).toMatchObject([body(3), [{ rule: 'already-done', line: 2 }]])
  })
})

test.each([
  ['Ready to plan', 'planning'],
  ['Waiting for the keys, then ranking', 'executing'],
])('edit set Status %j leaves the word %s in the front matter', async (status, word) => {
  const repo = gsdProject('---\nstatus: executing\n---\nStatus: Old\n')
  await json(repo, ['edit', 'set', 'Status', status])
  expect(repo.read(GSD_STATE)).toMatch(new RegExp(`^status: ${word}\n[^]*^Status: ${status}\n`, 'm'))
})
