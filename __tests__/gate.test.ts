import { describe, expect, test } from '@jest/globals'
import { check } from './helpers/cli'
import { Repo } from './helpers/repo'
import { paddedToLines, state } from './helpers/state'

const auditedText = paddedToLines(state({ date: '2026-07-14', rows: 42, focus: 'word '.repeat(9000) }), 158)
const audited = () => Repo.with({ 'STATE.md': auditedText }, '2026-07-23T10:00:00+02:00').advance(241)

describe('the file that went 241 commits stale', () => {
  test('fails, with each rule named on its most useful line', async () => {
    const repo = audited()
    const result = await check(repo)
    expect(result).toMatchObject({ exitCode: 1, schema: 'statefresh/check/1', verdict: 'stale', commit: repo.head })
    expect(result.file).toEqual({
      path: 'STATE.md',
      profile: 'standard',
      verdict: 'stale',
      pending: false,
      tip: 'HEAD',
      tip_commit: repo.head,
      last_updated: '2026-07-14',
      last_change: { commit: repo.git('rev-parse', 'HEAD~241'), date: '2026-07-23T10:00:00+02:00' },
      coverage: { statements: 140, checked: 0, audited: 0, unread: 139 },
      measurements: {
        commits: { value: 241, limit: 100 },
        days: { value: 9, limit: 30 },
        shipped: { value: 42, limit: 7 },
        lines: { value: 158, limit: 120 },
        bytes: { value: auditedText.length, limit: 12000 },
      },
    })
    expect(result.findings.map(({ rule, line }) => [rule, line])).toEqual([
      ['max-commits', 3],
      ['last-updated-mismatch', 3],
      ['max-shipped', 20],
      ['max-lines', 121],
      ['max-bytes', 1],
    ])
    expect(result.finding('max-commits').help).toContain('Reread Current Focus, Blockers and Next Up')
  })

  test('passes once rebuilt', async () => {
    const repo = audited()
      .at('2026-08-01')
      .commit({ 'STATE.md': paddedToLines(state({ rows: 5 }), 88) })
    expect(await check(repo)).toMatchObject({ exitCode: 0, verdict: 'fresh', commits: 0, days: 0, findings: [] })
  })

  test('is reported in full, but does not fail, under warn-only', async () => {
    const repo = audited()
    const [strict, lenient] = await Promise.all([check(repo), check(repo, ['--warn-only'])])
    expect(lenient).toMatchObject({ exitCode: 0, verdict: 'stale', findings: strict.findings })
  })
})

describe('a value equal to its limit passes, and one more fails', () => {
  const ofBytes = (bytes: number) => state({ extra: 'x'.repeat(bytes - state().length) })
  const changedOn = (day: string) => Repo.with({ 'STATE.md': state({ date: day }) }, day)
  const cases: [string, (over: number) => Repo][] = [
    ['max-commits', (over) => Repo.with({ 'STATE.md': state() }).advance(100 + over)],
    ['max-days', (over) => changedOn(over ? '2026-07-01' : '2026-07-02')],
    ['max-shipped', (over) => Repo.with({ 'STATE.md': state({ rows: 7 + over }) })],
    ['max-lines', (over) => Repo.with({ 'STATE.md': paddedToLines(state(), 120 + over) })],
    ['max-bytes', (over) => Repo.with({ 'STATE.md': ofBytes(12000 + over) })],
  ]
  test.each(cases)('%s', async (rule, make) => {
    expect(await check(make(0))).toMatchObject({ exitCode: 0, verdict: 'fresh' })
    const over = make(1)
    expect(await check(over)).toMatchObject({ exitCode: 1, rules: [rule] })
    const off = await check(over, [`--${rule}`, 'off'])
    expect(off).toMatchObject({ exitCode: 0, rules: [] })
    expect(off.file.measurements[rule.slice(4)]).toEqual({ value: expect.any(Number) })
  })

  test.each([
    ['2026-07-31', []],
    ['2026-07-30', ['last-updated-mismatch']],
    ['2026-08-02', []],
    ['2026-08-03', ['last-updated-mismatch']],
  ])('date-tolerance, with a header of %s left as it was', async (date, rules) => {
    const repo = Repo.with({ 'STATE.md': state({ date }) }).commit({ 'STATE.md': state({ date, focus: 'Tax.' }) })
    expect((await check(repo)).rules).toEqual(rules)
  })
})

test('nearing-limit warns from 80%', async () => {
  const repo = Repo.with({ 'STATE.md': state() }).advance(79)
  expect((await check(repo)).rules).toEqual([])
  expect(await check(repo.advance(1))).toMatchObject({ exitCode: 0, verdict: 'fresh', rules: ['nearing-limit'] })
})

const detecting = check

describe('shape', () => {
  const check = (repo: Repo, args: string[] = []) => detecting(repo, ['--no-detect', ...args])
  test('a layout of its own gets one finding, which names the way out', async () => {
    const result = await check(Repo.with({ 'STATE.md': '# Notes\n\nUpdated: 2026-08-01\n\n## Blockers\n' }))
    expect(result).toMatchObject({ exitCode: 1, verdict: 'nonconformant', rules: ['required-section'] })
    expect(result.findings[0].message).toContain('`Current Focus`, `Last Shipped`, `Next Up` and `Pointers`')
    expect(result.findings[0].help).toContain('profile: freeform')
    expect(result.file.measurements).not.toHaveProperty('shipped')
  })

  test.each(['```\n$&\n```', '<!--\n$&\n-->', '    $&'])('a heading inside %j does not count', async (wrapped) => {
    expect((await check(Repo.with({ 'STATE.md': state().replace('## Blockers', wrapped) }))).rules).toEqual([
      'required-section',
    ])
  })

  test('conflict markers fail in every profile, unless a fence merely shows them', async () => {
    const conflict = '<<<<<<< HEAD\nOurs\n=======\nTheirs\n>>>>>>> topic'
    const result = await check(Repo.with({ 'STATE.md': state({ focus: conflict }) }), ['--profile', 'freeform'])
    expect(result).toMatchObject({ exitCode: 1, findings: [{ rule: 'conflict-markers', line: 7 }] })
    expect((await check(Repo.with({ 'STATE.md': state({ focus: `~~~\n${conflict}\n~~~` }) }))).rules).toEqual([])
  })

  test('only the standard profile needs a header, and only a chosen limit fails the others', async () => {
    const repo = Repo.with({ 'STATE.md': paddedToLines(state().replace(/> Last.*/, ''), 130) })
    expect((await check(repo)).rules).toEqual(['last-updated-missing', 'max-lines'])
    expect(await check(repo, ['--profile', 'freeform'])).toMatchObject({
      exitCode: 0,
      findings: [],
    })
    expect(await check(repo, ['--profile', 'gsd', '--max-lines', '120'])).toMatchObject({
      exitCode: 1,
      rules: ['max-lines'],
    })
  })

  test('a GSD file is known by its folder or by its key', async () => {
    const repo = Repo.with({
      '.planning/STATE.md': '# State\n\nWe are tiling.\n',
      'STATE.md': '---\ngsd_state_version: 1.0\n---\n',
    })
    expect(await check(repo)).toMatchObject({ exitCode: 0, files: [{ profile: 'gsd' }, { profile: 'gsd' }] })
  })
})
