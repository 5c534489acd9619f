import { describe, expect, test } from '@jest/globals'
import { check, json } from './helpers/cli'
import { GSD_STATE, gsdProject, plans } from './helpers/gsd'
import { Repo } from './helpers/repo'

const ROADMAP = '.planning/ROADMAP.md'
const KEYS = ['total_phases', 'completed_phases', 'total_plans', 'completed_plans', 'percent']
const counted = (figures: number[]): string =>
  `---\nprogress:\n${figures.map((figure, index) => `  ${KEYS[index]}: ${figure}\n`).join('')}---\n`
const messagesIn = async (repo: Repo): Promise<string[]> => (await check(repo)).findings.map(({ message }) => message)
const linesIn = async (repo: Repo): Promise<(number | undefined)[]> =>
  (await check(repo)).findings.map(({ line }) => line).sort()

async function expectLeftAlone(repo: Repo): Promise<void> {
  expect([await messagesIn(repo), (await json(repo, ['sync'])).updated]).toEqual([[], []])
}

describe('figures are left alone', () => {
  test('without a roadmap', async () => {
    const repo = Repo.with({ [GSD_STATE]: 'Progress: [░░░░░░░░░░] 0%\n', ...plans(1, 2, 2, true) })
    await expectLeftAlone(repo)
    expect((await json(repo, ['sync'])).skipped).toMatchObject([{ reason: expect.stringContaining('no roadmap') }])
    expect((await check(repo)).notes).toEqual([expect.stringMatching(/were not checked.*no roadmap/)])
  })

  test.each([
    '## Phase 1: Core\n\n**Plans:** 2/3 plans executed\n',
    '| Phase | Milestone | Plans | Status |\n|-|-|-|-|\n| 1. Core | 2/3 | In Progress | |',
  ])('where a summary is missing, but %j counts its plan', async (roadmap) => {
    await expectLeftAlone(gsdProject(counted([1, 0, 3, 2]), { [ROADMAP]: roadmap, ...plans(1, 3, 1) }))
  })

  test('where the total is a forecast, but not where it is left from other work', async () => {
    await expectLeftAlone(gsdProject(counted([3, 1, 6, 2, 33]), plans(1, 2, 2, true)))
    expect(await linesIn(gsdProject(counted([3, 1, 9, 9]), plans(1, 2, 2, true)))).toEqual([5, 6])
  })

  test('where the file counts only some of the folders that the roadmap lacks', async () => {
    const files = { [ROADMAP]: '## Phase 1: Work', ...plans(1, 1, 1, true), ...plans(2, 1, 1), ...plans(3, 1, 0) }
    const repo = gsdProject(counted([2, 2, 4, 4]), files)
    await expectLeftAlone(repo)
    expect((await json(repo, ['sync'])).skipped).toMatchObject([{ reason: expect.stringContaining('which phases') }])
  })

  test('where the percent rests after a phase has gained plans', async () => {
    await expectLeftAlone(gsdProject(counted([3, 0, 9, 1, 33]), plans(1, 9, 1)))
  })
})

describe('where the roadmap and the folders disagree on the milestone of a phase', () => {
  const done = (parent: string, folder: string, count: number): Record<string, string> =>
    Object.fromEntries(
      Object.keys(plans(1, count, count)).map((path) => [
        path.replace('phases/01-work/01', `${parent}/${folder}/${folder.slice(0, 2)}`),
        '# Text\n',
      ]),
    )
  const [FIRST, SECOND] = ['milestones/v1.0-phases', 'milestones/v2.0-phases']
  const roadmap = (second: string): string =>
    `## v1.0 (SHIPPED)\n\n- [x] Phase 1: Login\n\n## v2.0 (${second})\n\n- [x] Phase 2: Billing\n- [x] Phase 3: Refunds\n`
  const laidOut = (second: string, login: string, billing: string, refunds: string): Record<string, string> => ({
    [ROADMAP]: roadmap(second),
    ...done(login, '01-login', 1),
    ...done(billing, '02-billing', 2),
    ...done(refunds, '03-refunds', 4),
  })
  const stating = (version: string, phases: number, total: number): string =>
    counted([phases, phases, total, total, 100]).replace('---\n', `---\nmilestone: ${version}\n`) +
    `\nProgress: 100% (${total}/${total} plans)\n`
  const unlisted = { ...laidOut('SHIPPED', FIRST, SECOND, SECOND), ...done(SECOND, '07-hotfix', 3) }

  describe.each([
    ['an earlier archive holds an open phase', laidOut('active', FIRST, FIRST, 'phases'), 1, 4],
    ['an earlier archive holds a shipped phase', laidOut('SHIPPED', FIRST, FIRST, SECOND), 1, 4],
    ['the archive holds an earlier phase', laidOut('SHIPPED', SECOND, SECOND, SECOND), 3, 7],
    ['the archive holds a phase that the roadmap lacks', unlisted, 3, 9],
    ['one folder was not archived', laidOut('SHIPPED', FIRST, SECOND, 'phases'), 1, 2],
  ])('as %s', (_, files, phasesByFolders, plansByFolders) => {
    test.each([
      ["the roadmap's", 2, 6],
      ["the folders'", phasesByFolders, plansByFolders],
      ['mixed', 2, plansByFolders],
    ])('%s figures stay', async (_, phases, total) => {
      await expectLeftAlone(gsdProject(stating('v2.0', phases, total), files))
    })
  })

  test('a figure that neither gives is corrected, by the source that the others follow', async () => {
    for (const [phases, total] of [
      [2, 6],
      [3, 9],
    ]) {
      const text = stating('v2.0', phases, total)
      const repo = gsdProject(text.replace(`total_plans: ${total}`, 'total_plans: 8'), unlisted)
      expect(await messagesIn(repo)).toEqual([`\`total_plans\` is 8, but the plans on disk give ${total}.`])
      await json(repo, ['sync'])
      expect(repo.read(GSD_STATE)).toContain(`total_plans: ${total}\n  completed_plans: ${total}\n`)
    }
  })
})

test('the evidence for a false figure counts the same phases as its message', async () => {
  const files = {
    [ROADMAP]: '## v1.0 (shipped)\n### Phase 1: Work\n## v2.0 (In Progress)\n### Phase 2: Work\n### Phase 3: Work',
    ...plans(1, 2, 2, true),
    ...plans(2, 1, 1, true),
    ...plans(3, 1, 0),
  }
  const saidOf = async (state: string): Promise<unknown[]> =>
    (await check(gsdProject(state, files))).findings.map(({ message, evidence }) => [message, evidence?.[0]?.note])
  const all = '3 phases, 2 complete; 4 plans, 3 with a summary'
  expect(await saidOf(counted([3, 1, 4, 3]))).toEqual([['`completed_phases` is 1, but the plans on disk give 2.', all]])
  expect(await saidOf('Total plans completed: 9\n')).toEqual([
    ['The line says 9 finished plans, but the plans on disk give 3.', all],
  ])
  expect(await saidOf(counted([2, 0, 2, 1]))).toEqual([
    ['`completed_phases` is 0, but the plans on disk give 1.', '2 phases, 1 complete; 2 plans, 1 with a summary'],
  ])
})

describe('sync', () => {
  const twoDone = { ...plans(1, 1, 1, true), ...plans(2, 1, 1, true) }

  test.each([
    [counted([3, 2, 7, 3, 100]), 'percent: 73'],
    ['Progress: [██████████] 100% (3/3 phases complete)\n', '73% (2/3 phases'],
  ])('writes into %j the percent that check gives', async (text, written) => {
    const repo = gsdProject(text, { ...twoDone, ...plans(3, 5, 1) })
    expect(await messagesIn(repo)).toEqual([expect.stringContaining('the plans on disk give 73')])
    await json(repo, ['sync'])
    expect(repo.read(GSD_STATE)).toContain(written)
    await expectLeftAlone(repo)
  })

  test('adds no 100 beside unfinished plans', async () => {
    const repo = gsdProject(counted([3, 3, 3, 3]), { ...twoDone, ...plans(3, 2, 1, true) })
    await json(repo, ['sync'])
    expect(repo.read(GSD_STATE)).toContain('total_plans: 4\n  completed_plans: 3\n  percent: 75\n')
    await expectLeftAlone(repo)
  })

  test('says why it leaves a false line', async () => {
    const repo = gsdProject('- Total plans completed: 0\n', plans(2, 2, 2, true))
    expect(await json(repo, ['sync'])).toMatchObject({ updated: [], skipped: [{ name: 'Total plans completed' }] })
    const worded = gsdProject('Progress: 0% so far\n', twoDone)
    expect(await json(worded, ['sync'])).toMatchObject({ updated: [], skipped: [{ name: 'Progress' }] })
  })
})

describe('a milestone', () => {
  const next = '- ✅ **v1.0 Old** (shipped)\n- ✅ **v2.0 New** (shipped)'

  test.each<[string, number, string, Record<string, string>]>([
    ['a higher one has shipped', 1, 'v1.0 Old', { [ROADMAP]: next }],
    ['the line calls it shipped', 0, 'v1.0 Old shipped', { [ROADMAP]: next }],
    [
      'a lower one was never marked',
      0,
      'v1.0',
      { [ROADMAP]: '- ✅ **v1.0** (shipped)\n\n## v0.9\n### Phase 1: Work', ...plans(1, 1, 1) },
    ],
    [
      'a lower one is in progress',
      1,
      'v1.0',
      { [ROADMAP]: '- ✅ **v1.0** (shipped)\n\n## v0.2 (In Progress)\n### Phase 1: Work', ...plans(1, 2, 1) },
    ],
    [
      'its archive is in progress',
      0,
      'v0.5',
      { [ROADMAP]: next, '.planning/milestones/v0.5-ROADMAP.md': '# v0.5\n\n**Status:** In Progress\n' },
    ],
  ])('where %s gets %i findings', async (_, count, focus, files) => {
    expect(await messagesIn(gsdProject(`**Current focus:** ${focus}\n`, files))).toHaveLength(count)
  })
})

describe('a position', () => {
  test('may be the last plan of a shipped phase', async () => {
    const files = { [ROADMAP]: '## v1.0 (shipped)\n### Phase 1: Work', ...plans(1, 2, 2, true) }
    const at = (plan: number): Promise<unknown[]> =>
      linesIn(gsdProject(`Stopped at: Completed 01-${plan}-PLAN.md\n`, files))
    expect([await at(2), await at(1)]).toEqual([[], [1]])
  })

  test('is not passed by a higher number in an earlier milestone', async () => {
    const withHigherIn = (version: string): Promise<string[]> =>
      messagesIn(
        gsdProject('Stopped at: Completed 01-2-PLAN.md\n', {
          [ROADMAP]: `## v2.0 (shipped)\n### Phase 1: Work\n## ${version} (shipped)\n### Phase 7: Work\n### Phase 8: Work`,
          ...plans(1, 2, 2, true),
          ...plans(7, 1, 1, true),
          ...plans(8, 1, 1, true),
        }),
      )
    expect(await withHigherIn('v1.0')).toEqual([])
    expect(await withHigherIn('v3.0')).toEqual(['The work has gone past this point: phase 8 was shipped in v3.0.'])
  })

  test("in the front matter may be about a later phase than the body's", async () => {
    const at = (done: number): Promise<unknown[]> =>
      linesIn(gsdProject('---\nstatus: planning\n---\nPhase: 1\n', { ...plans(1, 1, 1, true), ...plans(2, 2, done) }))
    expect([await at(0), await at(1)]).toEqual([[], [2, 4]])
  })

  test('is false where a finished plan is ready to execute', async () => {
    const at = (done: number): Promise<unknown[]> =>
      linesIn(gsdProject('Phase: 1\nPlan: 02 (ready to execute)\n', plans(1, 2, done)))
    expect([await at(1), await at(2)]).toEqual([[], [2]])
  })

  test('is false where the next phase has only summaries, and the roadmap counts them', async () => {
    const repo = gsdProject('---\nstatus: executing\n---\nPhase: 1 of 2\nStatus: In progress\n', {
      [ROADMAP]: '- [x] Phase 1: Core\n- [ ] Phase 2: Work (1/3 plans)',
      '.planning/phases/01-core/01-01-SUMMARY.md': '',
      '.planning/phases/02-work/02-01-SUMMARY.md': '',
    })
    expect(await linesIn(repo)).toEqual([4, 5])
  })
})

test('sync spares a date that names an event', async () => {
  const footer = '*Last updated: 2026-07-01 — milestone started*\n'
  const repo = gsdProject(`${counted([3, 0, 4, 0, 0])}\n${footer}`, plans(1, 4, 4, true))
  expect((await json(repo, ['sync'])).updated).not.toEqual([])
  expect(repo.read(GSD_STATE)).toContain(footer)
})

test.each([
  [['set', 'milestone', 'v2.0'], true],
  [['set', 'Status', 'Paused'], true],
  [['phase', '2'], true],
  [['set', 'Status', 'Waiting for the bank to answer'], false],
])('after `edit` %j, old prose is reported: %s', async (args, isReported) => {
  const position = '**Current focus:** Phase 1\n\n## Current Position\n\nPhase: 1 of 3 (Core)\nStatus: Planning\n'
  const text = `---\nmilestone: v1.0\n---\n\nWe bill by the hour.\n\n${position}`
  const repo = Repo.with({ [GSD_STATE]: text, [ROADMAP]: '## Phase 1: Core\n\n## Phase 2: Auth\n' }, '2026-05-01')
  expect((await json(repo.at('2026-08-01'), ['edit', ...args])).updated).not.toEqual([])
  expect((await check(repo.commit())).rules.includes('prose-unchanged')).toBe(isReported)
})
