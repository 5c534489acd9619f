import { describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { percentOf } from '../src/document/gsd/progress'
import type { Phase } from '../src/document/gsd/phase'
import { isBacklog } from '../src/document/gsd/phase-id'
import { readRoadmap } from '../src/document/gsd/roadmap'
import { parseDocument } from '../src/document/markdown/document'
import { stateTemplate } from '../src/setup/templates'
import { json, runNode } from './helpers/cli'
import { atPosition, GSD_PACKAGE, GSD_STATE, gsdProject, gsdTemplate, plans } from './helpers/gsd'
import { Repo, scratchFolder } from './helpers/repo'

const ownTemplate = stateTemplate('2026-07-01', [])
// statefresh's own template has no position, so the faults that need one get it added.
const ownWithPosition = `---\nstatus: planning\n---\n${ownTemplate}\n## Current Position\n\nPhase: 1\nPlan: 1 of 1\nProgress: [░░░░░░░░░░] 0%\n\n## Session Continuity\n`

describe.each([
  ["GSD's template", gsdTemplate()],
  ["statefresh's template", ownWithPosition],
])('on %s', (_, template) => {
  const at = (phase: string, plan: string) => atPosition(phase, plan, template)

  test('advance derives the position from the disk, never from the prose', async () => {
    const repo = gsdProject(at('2 of 3 (Auth)', '2 of 8 in current phase'), plans(2, 12, 12))
    expect((await json(repo, ['edit', 'advance'])).updated).toContain('Plan')
    expect(repo.read(GSD_STATE)).toContain('\nPlan: 12 of 12 in current phase\n')
  })

  test('the number, the name and the body move together, or nothing does', async () => {
    const repo = gsdProject(at('2 of 3 (Auth)', '2 of 2'), plans(3, 4, 1))
    await json(repo, ['edit', 'phase', '03'])
    expect(repo.read(GSD_STATE)).toMatch(
      /current_phase: 3\ncurrent_phase_name: Ship\n[^]*\nPhase: 3 of 3 \(Ship\)\nPlan: 2 of 4\n/,
    )

    const prose = gsdProject(template.replace(/^Phase: .*/m, 'We are deep in the second phase.'))
    expect((await json(prose, ['edit', 'phase', '3', '--name', 'Ship'])).exitCode).toBe(1)
    expect(prose.git('status', '--porcelain')).toBe('')
  })

  test.each([
    ['Phase: 2 of 3 (Auth)\n**Phase:** 2 (Auth)', 'both state the phase'],
    ['Phase: v1.0 complete', 'does not start with its number'],
  ])('%j is not moved by half', async (lines, reason) => {
    const repo = gsdProject(template.replace(/^Phase: .*/m, lines))
    expect((await json(repo, ['edit', 'phase', '3'])).error.message).toContain(reason)
    expect(repo.git('status', '--porcelain')).toBe('')
  })

  test("a phase's count never replaces the project's", async () => {
    const repo = gsdProject(at('1 of 3 (Core)', '4 of 4'), { ...plans(1, 4, 4, true), ...plans(2, 2, 0) })
    await json(repo, ['edit', 'phase', '2'])
    expect(repo.read(GSD_STATE)).toContain('total_plans: 6\n')
  })

  test('a missing field is one inserted line', async () => {
    const section = '## Session Continuity\n\nNotes that someone wrote.\n\nResume file: notes.md\n'
    const repo = gsdProject(template.replace(/## Session Continuity[^]*/, section))
    expect((await json(repo, ['edit', 'set', 'last session', 'today'])).updated).toContain('Last session')
    expect(repo.read(GSD_STATE).endsWith(`${section}Last session: today\n`)).toBe(true)
  })

  test('only a whole placeholder line goes, and the items under a heading of any level are read', async () => {
    const repo = gsdProject(template)
    await json(repo, ['edit', 'add', 'Blockers', 'None of it works, nonetheless'])
    await json(repo, ['edit', 'add', 'Blockers', 'No access'])
    expect(repo.read(GSD_STATE).split('# Blockers')[1].split('##')[0]).toMatch(
      /^[^N]*\n- None of it works, nonetheless\n- No access\n\n$/,
    )
    expect((await json(repo, ['edit', 'remove', 'Blockers', 'access'])).exitCode).toBe(0)
    expect(repo.read(GSD_STATE)).toContain('nonetheless\n\n##')
  })

  test('a curated milestone name stays', async () => {
    const repo = gsdProject(
      template.replace('status:', 'milestone: v2.0\nmilestone_name: Auth Rework # ours\nstatus:'),
      plans(1, 2, 1),
    )
    expect((await json(repo, ['sync'])).updated).toContain('progress.percent')
    expect(repo.read(GSD_STATE)).toContain('milestone_name: Auth Rework # ours\n')
  })

  test('the percent moves inside a phase, and rests when the phase gains plans', async () => {
    const repo = gsdProject(at('1 of 3 (Core)', '1 of 2'))
    const shown: string[] = []
    for (const files of [plans(1, 2, 1), plans(1, 2, 2), plans(1, 6, 2)]) {
      await json(repo.write(files), ['sync'])
      shown.push(/^Progress: (.*)/m.exec(repo.read(GSD_STATE))![1])
    }
    expect(shown).toEqual(['[██░░░░░░░░] 17%', '[███░░░░░░░] 33%', '[███░░░░░░░] 33%'])
  })

  test('ticking plan 03-1 leaves 03-10 alone', async () => {
    const repo = gsdProject(`${template}\n## Plans\n\n- [ ] 03-1\n- [ ] 03-10\n`)
    await json(repo, ['edit', 'apply', '-'], {
      input: JSON.stringify({ assertions: [{ kind: 'item', section: 'Plans', text: '03-1', checked: true }] }),
    })
    expect(repo.read(GSD_STATE).endsWith('- [x] 03-1\n- [ ] 03-10\n')).toBe(true)
  })
})

test("GSD's CLI reads a file that statefresh wrote", async () => {
  const repo = gsdProject(gsdTemplate(), plans(2, 3, 1))
  await json(repo, ['edit', 'phase', '2'])
  await json(repo, ['edit', 'set', 'Stopped at', 'Plan 2: "tokens" #4'])
  await json(repo, ['edit', 'remove', 'Decisions', 'Phase X'])
  const { stdout } = await runNode([`${GSD_PACKAGE}/gsd-core/bin/gsd-tools.cjs`, 'state', 'json'], repo.root, {
    env: { HOME: scratchFolder() },
  })
  expect(JSON.parse(stdout)).toMatchObject({
    current_phase: '2',
    current_phase_name: 'Auth',
    stopped_at: 'Plan 2: "tokens" #4',
  })
  expect(repo.read(GSD_STATE)).toContain(`state_head: ${repo.head}`)
  expect(repo.read(GSD_STATE)).not.toContain('[Phase X]')
})

test('sync does not lower the plan counts of finished phases whose folders are gone', async () => {
  const roadmap = '### Phase 1: Old\n### Phase 2: New\n\n| Phase | Status |\n|-|-|\n| 1 | Complete |\n'
  const repo = gsdProject(gsdTemplate().replace(/(total|completed)_plans: 0/g, '$1_plans: 9'), {
    '.planning/ROADMAP.md': roadmap,
    ...plans(2, 2, 1),
  })
  await json(repo, ['sync'])
  expect(repo.read(GSD_STATE)).toContain(
    '  completed_phases: 1\n  total_plans: 9\n  completed_plans: 9\n  percent: 75\n',
  )
})

test('a GSD project inside another checkout gets no stamp', async () => {
  const repo = Repo.with({ 'app/.planning/STATE.md': gsdTemplate() })
  expect((await json(repo, ['touch', '--path', 'app/.planning/STATE.md'])).updated).toEqual(['Last activity'])
})

test('only live phases of the current milestone count', async () => {
  const text = `# Roadmap\n\n<details>\n<summary>v1.0 shipped</summary>\n\n### Phase 1: Old\n\n</details>\n
### Phase 02.10: Now\n### ~~Phase 3: Dropped~~\n### Phase 12A: Next\n### Phase 999.1: Idea\n\n## Progress\n\n| Phase | Status |\n|-|-|\n| 2.10 Now | Complete |`
  const { phases } = readRoadmap(await parseDocument(text, ''))
  expect(phases.filter(({ id, isShipped, isRetired }) => !isShipped && !isRetired && !isBacklog(id))).toMatchObject([
    { id: '2.10', name: 'Now', isMarkedComplete: true },
    { id: '12A', isMarkedComplete: false },
  ])
})

test('the percent never falls, is 100 only at the end, and rises with a finished plan unless a mark is held', () => {
  const events = fc.array(fc.tuple(fc.nat(2), fc.constantFrom('plan', 'finish', 'verify')), {
    maxLength: 25,
    size: 'max',
  })
  const property = fc.property(events, (history) => {
    const phases = ['1', '2', '3'].map((id) => ({ id, folders: [], plans: [] }) as unknown as Phase)
    let percent = percentOf(phases)
    for (const [index, event] of history) {
      const [phase, wasHeld] = [phases[index], percent > percentOf(phases)]
      const open = phase.plans.find(({ summary }) => !summary)
      if (event === 'plan') phase.plans.push({ path: '' })
      if (event === 'finish' && open) open.summary = 'SUMMARY.md'
      if (event === 'verify') phase.isMarkedComplete = true
      const next = percentOf(phases, { total_phases: 3, percent })
      const mustRise = event === 'finish' && open && !phase.isMarkedComplete && !wasHeld && percent < 99
      expect(next).toBeGreaterThanOrEqual(percent + (mustRise ? 1 : 0))
      expect(next === 100).toBe(phases.every(({ isMarkedComplete }) => isMarkedComplete))
      percent = next
    }
  })
  fc.assert(property, { seed: 5, numRuns: 500 })
})
