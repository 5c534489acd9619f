import { describe, expect, test } from '@jest/globals'
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { check, cli, json, posixTest } from './helpers/cli'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

const ARCHIVE = 'docs/history/STATE-archive.md'
const old = (content = {}) =>
  Repo.with({ 'STATE.md': state({ date: '2026-07-01', ...content }) }, '2026-07-01').at('2026-08-01')
const apply = (repo: Repo, intent: object) => json(repo, ['edit', 'apply', '-'], { input: JSON.stringify(intent) })

describe("a section's date", () => {
  const notes = (header = '') =>
    `# Depot\n\n${header}## Plans\n\n- Racks\n\n## Fire drill\n\nLast updated: 2026-07-01\n`

  test('stays where the date of the file moves, even if the two agree', async () => {
    const repo = Repo.with({ 'STATE.md': notes('Last updated: 2026-07-01\n\n') })
    await cli(repo, ['touch'])
    expect(repo.read('STATE.md')).toBe(notes('Last updated: 2026-08-01\n\n'))
  })

  test('is neither moved nor held against a file that has no date', async () => {
    const repo = Repo.with({ 'STATE.md': notes() })
    expect((await cli(repo, ['touch'])).stderr).toContain('states no date of its own')
    await cli(repo, ['edit', 'add', 'Plans', 'Ramps'])
    expect(repo.read('STATE.md')).toBe(notes().replace('- Racks', '- Racks\n- Ramps'))
    expect((await check(repo.commit())).rules).not.toContain('last-updated-mismatch')
  })

  test('is not the field that `edit set` takes for the date of the file', async () => {
    const repo = Repo.with({ 'STATE.md': notes() })
    await cli(repo, ['edit', 'set', 'Last updated', '2026-08-01'])
    expect(repo.read('STATE.md')).toBe(notes('> Last updated: 2026-08-01\n\n'))
  })
})

describe('touch', () => {
  test('as the help spells it refreshes a file that went stale on the day of its date', async () => {
    const repo = Repo.with({ 'STATE.md': state() }).advance(101)
    const [{ help }] = (await check(repo)).findings
    await json(repo, /`statefresh (touch.*?)`/.exec(help)![1].split(' '))
    expect((await check(repo)).verdict).toBe('fresh')
  })

  test.each([
    ['**Last updated:** Thursday, July 23rd, 2026 (by CI)', '**Last updated:** Saturday, August 1st, 2026 (by CI)'],
    ['Обновлено: 17 июля 2026 г.', 'Обновлено: 1 августа 2026 г.'],
    ['Updated: 2026-07-27 (Mon) 09:15', 'Updated: 2026-08-01 (Sat) 12:00'],
    ['Updated: 2026-07-27 23:15 CST', 'Updated: 2026-08-01 12:00 UTC'],
    ['Updated: 2026-07-27 - 23:15 (Asia/Tokyo)', 'Updated: 2026-08-01 - 12:00 (UTC)'],
    ['Updated: 2026-07-27 (23:15 (UTC+2))', 'Updated: 2026-08-01 (14:00 (UTC+2))'],
    ['Updated: Mon Jul 27 23:15:07 PDT 2026', 'Updated: Sat Aug 1 12:00:00 UTC 2026'],
    ['Last updated: 23:15 UTC, 27 July 2026', 'Last updated: 12:00 UTC, 1 August 2026'],
    ['Updated: 27/07/2026 23h15', 'Updated: 2026-08-01 12h00'],
    ['Updated: 2026年7月27日 23時15分', 'Updated: 2026年8月1日 12時00分'],
    ['Updated: 2026-07-27, 9am', 'Updated: 2026-08-01, 12:00pm'],
    ['Updated: 2026-07-27 9:30 a.m. PST', 'Updated: 2026-08-01 12:00 p.m. UTC'],
    ['Updated: 2026-07-27 14:00-15:30', 'Updated: 2026-08-01 12:00'],
    ['Updated: 2026-07-27 09:00-10:00 CET', 'Updated: 2026-08-01 12:00 UTC'],
    ['Updated: 2026-07-27T09:00-10:00', 'Updated: 2026-08-01T02:00-10:00'],
    ['Updated: 2026-07-27 2-3 PM', 'Updated: 2026-08-01 12:00 PM'],
    ['Updated: 2026-07-27 14:30 UTC (16:30 CEST)', 'Updated: 2026-08-01 12:00 UTC'],
    ['Updated: 2026-07-27 14:30 IST (UTC+5:30)', 'Updated: 2026-08-01 17:30 (UTC+5:30)'],
    ['Last updated: 14:30 IST/UTC+5:30, 27 July 2026', 'Last updated: 17:30 UTC+5:30, 1 August 2026'],
    ['Updated: 2026-07-27 14:30 UTC - 100 tests', 'Updated: 2026-08-01 12:00 UTC - 100 tests'],
    ['Updated: 2026-07-27 (14:30 PST, by Ann)', 'Updated: 2026-08-01 (12:00 UTC, by Ann)'],
    ['Updated: 17.07.2026, 14.30 Uhr', 'Updated: 01.08.2026, 12.00 Uhr'],
    ['Updated: 2026-07-27 23:15 WITA', 'Updated: 2026-08-01 12:00 UTC'],
    ['Updated: 2026-07-27 (14:30, Berlin time)', 'Updated: 2026-08-01 (12:00 UTC, Berlin time)'],
    ['Last updated: 14:30, 27 July 2026 (北京时间)', 'Last updated: 12:00 UTC, 1 August 2026 (北京时间)'],
    ['Last updated: 14:30 WITA, 27 July 2026', 'Last updated: 12:00 UTC, 1 August 2026'],
    ['Last updated: 14:30 (Madrid), 27 July 2026', 'Last updated: 12:00 UTC (Madrid), 1 August 2026'],
    ['Standup: 09:30 · Last updated 2026-07-27', 'Standup: 09:30 · Last updated 2026-08-01'],
    ['Last updated: after the 14:30 deploy on 27 July 2026', 'Last updated: after the 14:30 deploy on 1 August 2026'],
    ['Updated: Mon Jul 27 11:15:07 PM FJT 2026', 'Updated: Sat Aug 1 12:00:00 PM UTC FJT 2026'],
    ['Last updated (JST): 2026-07-27 14:30', 'Last updated (JST): 2026-08-01 12:00 UTC'],
    ['Last updated (UTC): 2026-07-27 14:30', 'Last updated (UTC): 2026-08-01 12:00'],
    ['Updated: 2026-07-27 14:30 (Session 12)', 'Updated: 2026-08-01 12:00 UTC (Session 12)'],
    ['Updated: 2026-07-27 14:30 - 1200 tests', 'Updated: 2026-08-01 12:00 (UTC) - 1200 tests'],
    ['Updated: 2026-07-27 14:30 CI green', 'Updated: 2026-08-01 12:00 UTC CI green'],
    ['Updated: 2026-07-27T14:30:00 by Ann', 'Updated: 2026-08-01T12:00:00Z by Ann'],
    ['Updated: **2026-07-27** 14:30', 'Updated: **2026-08-01** 12:00'],
    ['Updated: 2026-07-27 `14:30`', 'Updated: 2026-08-01 `12:00`'],
    ['Last updated: **14:30**, 27 July 2026', 'Last updated: **12:00**, 1 August 2026'],
    ['_Updated: 2026-07-27 2:30 AM PST_', '_Updated: 2026-08-01 12:00 PM UTC_'],
    ['Updated: 2026年7月27日 23時15分20秒', 'Updated: 2026年8月1日 12時00分00秒'],
    ['Updated: 2026-07-27 23h15m20s', 'Updated: 2026-08-01 12h00m00s'],
    ['<!-- last_updated: 2026-07-27 14:30:07 -->', '<!-- last_updated: 2026-08-01 12:00:00 -->'],
    ['Updated: 17.07.2026', 'Updated: 01.08.2026'],
    ['Last updated: 17/07/2026', 'Last updated: 2026-08-01'],
    [
      '<!-- {"updated_at": "2026-07-17T09:30:00.000+09:00"} -->',
      '<!-- {"updated_at": "2026-08-01T21:00:00.000+09:00"} -->',
    ],
    ['Last updated: [YYYY-MM-DD]', 'Last updated: 2026-08-01'],
    ['# Notes (updated 2026-07-17)', '# Notes (updated 2026-08-01)'],
  ])('turns %j into %j, once', async (before, after) => {
    const repo = Repo.with({ 'STATE.md': `${before}\n` })
    expect(await json(repo, ['touch'])).toMatchObject({
      exitCode: 0,
      schema: 'statefresh/touch/1',
      updated: ['Last updated'],
    })
    expect(repo.read('STATE.md')).toBe(`${after}\n`)
    const { ino } = statSync(repo.path('STATE.md'))
    expect((await json(repo, ['touch'])).updated).toEqual([])
    expect(statSync(repo.path('STATE.md')).ino).toBe(ino)
  })

  test('adds a missing header and, on request, a stamp', async () => {
    const repo = Repo.with({ 'STATE.md': '# State\nText\n' })
    await json(repo, ['touch', '--stamp', '--profile', 'standard'])
    expect(repo.read('STATE.md')).toBe(
      `---\nstate_head: ${repo.head}\n---\n# State\n\n> Last updated: 2026-08-01\n\nText\n`,
    )
  })

  test('shows a diff on a dry run, and writes nothing', async () => {
    const repo = old()
    expect((await cli(repo, ['touch', '--dry-run'])).stdout).toMatch(
      /^-> Last updated: 2026-07-01.*\n\+> Last updated: 2026-08-01/m,
    )
    expect(repo.git('status', '--porcelain')).toBe('')
  })

  posixTest('keeps the encoding, the line ends, the mode and a symlink', async () => {
    const saved = (date: string) =>
      Buffer.from(`\ufeff${state({ date, focus: 'a\u00a0b' }).replaceAll('\n\n', '\r\n\n')}`, 'utf16le')
    const repo = Repo.with({ 'docs/now.md': saved('2026-07-01') })
    symlinkSync('docs/now.md', repo.path('STATE.md'))
    chmodSync(repo.path('docs/now.md'), 0o775)
    await json(repo, ['touch'])
    expect(readFileSync(repo.path('docs/now.md')).equals(saved('2026-08-01'))).toBe(true)
    expect([lstatSync(repo.path('STATE.md')).isSymbolicLink(), statSync(repo.path('STATE.md')).mode & 0o777]).toEqual([
      true,
      0o775,
    ])
  })
})

describe('sync', () => {
  const merged = (repo: Repo, count: number, first = 1) =>
    repo.advance(count, (index) => ({ message: `Work ${first + index} (#${first + index})`, file: 'code' }))
  const rows = (text: string) => text.match(/(?<=^\| )(Feature|Work|Ours|Theirs|Merged)[^|]*(?= \|)/gm)

  test('lists pull requests from git, keeps what people wrote, archives the surplus, and then rests', async () => {
    const repo = merged(old({ rows: 4 }), 4)
      .branch('topic')
      .advance(2)
      .checkout('main')
      .merge('topic', 'Merge pull request #9 from a/topic\n\nMerged work')
    expect(await json(repo, ['sync'])).toMatchObject({
      updated: ['Last updated', 'Last Shipped'],
      needs_review: ['Current Focus', 'Blockers', 'Next Up'],
    })
    expect(rows(repo.read('STATE.md'))).toEqual([
      'Merged work',
      'Work 4',
      'Work 3',
      'Work 2',
      'Work 1',
      'Feature 4',
      'Feature 3',
    ])
    expect(rows(repo.read(ARCHIVE))).toEqual(['Feature 1', 'Feature 2'])
    expect(repo.read(ARCHIVE)).toContain('not current')
    expect((await json(repo.commit({}, 'Sync (#10)'), ['sync'])).updated).toEqual([])
  })

  test("does not take a number in another change's title for a citation", async () => {
    const repo = old().commit({ a: '' }, 'Work towards #24 (#23)')
    await json(repo, ['sync'])
    await json(repo.commit({ b: '' }, 'Work itself (#24)'), ['sync'])
    expect(rows(repo.read('STATE.md'))?.slice(0, 2)).toEqual(['Work itself', 'Work towards #24'])
  })

  test('and touch alone do not silence prose-unchanged', async () => {
    const repo = old()
    for (const first of [1, 61]) {
      await json(merged(repo, 60, first), ['sync'])
      await json(repo, ['touch', '--stamp'])
      repo.commit()
    }
    expect(await check(repo)).toMatchObject({ verdict: 'fresh', rules: ['prose-unchanged'] })
  })

  async function conflicted(theirEdit: string[], ourEdit: string[]) {
    const repo = old({ rows: 7 }).branch('topic')
    await json(repo, [...theirEdit, '--now', '2026-07-20'])
    await json(repo.commit().checkout('main'), [...ourEdit, '--now', '2026-07-21'])
    expect(() => repo.commit().git('-c', 'merge.conflictStyle=diff3', 'merge', 'topic')).toThrow()
    return repo
  }

  test('resolves the conflict of two branches that each shipped something', async () => {
    const repo = await conflicted(['edit', 'ship', 'Theirs'], ['edit', 'ship', 'Ours'])
    expect((await json(repo, ['touch'])).exitCode).toBe(1)
    expect((await json(repo, ['sync'])).exitCode).toBe(0)
    expect(rows(repo.read('STATE.md'))?.slice(0, 3)).toEqual(['Ours', 'Theirs', 'Feature 7'])
    expect(rows(repo.read(ARCHIVE))).toEqual(['Feature 1', 'Feature 2'])
    expect(await check(repo)).toMatchObject({ verdict: 'fresh', rules: ['prose-unchanged'] })
  })

  test('orders entries of one day by their pull requests', async () => {
    const repo = old().branch('topic')
    await json(repo, ['edit', 'ship', 'Theirs', '--where', '#9'])
    await json(repo.commit().checkout('main'), ['edit', 'ship', 'Ours', '--where', '#10'])
    expect(() => repo.commit().merge('topic')).toThrow()
    await json(repo, ['sync'])
    expect(rows(repo.read('STATE.md'))?.slice(0, 2)).toEqual(['Ours', 'Theirs'])
  })

  test('keeps a correction that one side made to an entry', async () => {
    const repo = old()
      .branch('topic')
      .commit({ 'STATE.md': state().replace('Feature 2', 'Feature two') })
      .checkout('main')
    await json(repo, ['edit', 'ship', 'Ours', '--now', '2026-07-21'])
    expect(() => repo.commit().merge('topic')).toThrow()
    await json(repo, ['sync'])
    expect(rows(repo.read('STATE.md'))).toEqual(['Ours', 'Feature two', 'Feature 1'])
  })

  test("refuses to drop a remark from the other side's header", async () => {
    const repo = await conflicted(['edit', 'set', 'Last updated', '2026-07-20, do not deploy'], ['touch'])
    expect((await json(repo, ['sync'])).exitCode).toBe(1)
  })

  test('refuses a conflict of judgement', async () => {
    const repo = await conflicted(['edit', 'set', 'Current Focus', 'Theirs'], ['edit', 'set', 'Current Focus', 'Ours'])
    const before = repo.read('STATE.md')
    expect(await json(repo, ['sync'])).toMatchObject({ exitCode: 1, error: { code: 'conflict-markers' } })
    expect(repo.read('STATE.md')).toBe(before)
  })
})

describe('edit', () => {
  test('set replaces a section of one paragraph, and no longer one', async () => {
    const repo = old()
    await json(repo, ['edit', 'set', 'current focus', 'Credit notes.'])
    expect(repo.read('STATE.md')).toBe(state({ focus: 'Credit notes.' }))
    for (const focus of ['One.\n\nTwo.', '- One', 'One. <!-- keep -->']) {
      expect((await json(old({ focus }), ['edit', 'set', 'Current Focus', 'New.'])).exitCode).toBe(1)
    }
  })

  test('add gives an item of a checklist its box, once', async () => {
    const repo = old({ next: '- [x] One' })
    for (const text of ['Two', 'Two', '[x] Three']) await json(repo, ['edit', 'add', 'Next Up', text])
    expect(repo.read('STATE.md')).toBe(state({ next: '- [x] One\n- [ ] Two\n- [x] Three' }))
  })

  test('set moves front matter and body together', async () => {
    const repo = Repo.with({ 'STATE.md': "---\nstatus: 'old' # why\n---\nUpdated: 2026-08-01\n\n**Status:** old\n" })
    expect((await json(repo, ['edit', 'set', 'Status', "it's $& #1: a|b"])).updated).toEqual(['status', 'Status'])
    expect(repo.read('STATE.md')).toBe(
      "---\nstatus: 'it''s $& #1: a|b' # why\n---\nUpdated: 2026-08-01\n\n**Status:** it's $& #1: a|b\n",
    )
  })

  test.each([
    ['- One\n', '- New (2026-08-01, #5)\n- One\n'],
    ['### One\n\nText\n', '### New (2026-08-01, #5)\n\n### One\n\nText\n'],
    ['| PR | Title |\n|-|-|\n| - | - |\n', '| PR | Title |\n|-|-|\n| #5 | New (2026-08-01) |\n'],
    ['> - One\n', '> - New (2026-08-01, #5)\n> - One\n'],
    ['3. One\n', '1. New (2026-08-01, #5)\n3. One\n'],
    ['- A 2026-01-01\n- B\n- C 2026-06-01\n', '- New (2026-08-01, #5)\n- A 2026-01-01\n- B\n- C 2026-06-01\n'],
    ['None yet.\n', '| What | When | Where |\n| --- | --- | --- |\n| New | 2026-08-01 | #5 |\n'],
  ])('ship follows the form of %j', async (before, after) => {
    const head = 'Updated: 2026-08-01\n\n## Last Shipped\n\n'
    const repo = Repo.with({ 'STATE.md': head + before })
    await json(repo, ['edit', 'ship', 'New', '--where', '#5'])
    await json(repo, ['edit', 'ship', 'New', '--where', '#5'])
    expect(repo.read('STATE.md')).toBe(head + after)
  })

  test.each(['[c]: https://example.com\n', '---\n\n*Last updated: 2026-08-01*\n'])(
    'archiving the last sub-heading leaves %j behind',
    async (closing) => {
      const head = 'Updated: 2026-08-01\n\n## Last Shipped\n\n'
      const kept = '### 2026-07-03 C\n\nSee [c].\n\n'
      const repo = Repo.with({ 'STATE.md': `${head}${kept}### 2026-07-01 A\n\nIt ends on 2026-12-01.\n\n${closing}` })
      await json(repo, ['edit', 'ship', 'New', '--max-shipped', '2'])
      expect(repo.read('STATE.md')).toBe(`${head}### New (2026-08-01)\n\n${kept}${closing}`)
      expect(repo.read(ARCHIVE)).toMatch(/### 2026-07-01 A\n\nIt ends on 2026-12-01.\n$/)
    },
  )

  test('ship refuses an empty entry', async () => {
    expect(await json(old(), ['edit', 'ship', ' '])).toMatchObject({ exitCode: 1, error: { code: 'assertion-failed' } })
  })

  test.each([
    [['edit', 'ship', 'New', '--where', '#5'], old()],
    [['sync'], old().commit({ a: '' }, 'New (#5)')],
  ])('%j turns round a list that runs oldest first, and archives its oldest', async (verb, repo) => {
    const head = 'Updated: 2026-08-01\n\n## Last Shipped\n\n'
    repo.write({ 'STATE.md': `${head}- One (2026-06-01)\n- Two (2026-06-02)\n` })
    await json(repo, [...verb, '--max-shipped', '2'])
    expect(repo.read('STATE.md')).toBe(`${head}- New (2026-08-01, #5)\n- Two (2026-06-02)\n`)
    expect(repo.read(ARCHIVE)).toContain('- One (2026-06-01)')
  })

  test.each([' | **Branch:** main', ' <!-- by hand -->'])('set leaves %j on the line', async (rest) => {
    const repo = Repo.with({ 'STATE.md': `Updated: 2026-08-01\n**Owner:** Web${rest}\n` })
    await json(repo, ['edit', 'set', 'Owner', 'API'])
    expect(repo.read('STATE.md')).toBe(`Updated: 2026-08-01\n**Owner:** API${rest}\n`)
  })

  test('add creates a required section', async () => {
    const repo = Repo.with({ 'STATE.md': state().replace('## Blockers\n\nNone.\n\n', '') })
    await json(repo, ['edit', 'add', 'blockers', 'No access'])
    expect((await check(repo)).rules).toEqual([])
  })

  test.each([
    ['an unknown field', ['set', 'Owner', 'me']],
    ['an unknown section', ['add', 'Blokers', 'x']],
    ['a line break', ['add', 'Blockers', 'a\n## b']],
    ['an item that is a heading', ['add', 'Blockers', '## Next Up']],
    ['a text that matches two items', ['remove', 'Next Up', 'Plan']],
    ['a text that matches none', ['remove', 'Next Up', '03-1']],
    ['an item under the table of Last Shipped', ['add', 'Last Shipped', 'x']],
    ['a GSD verb', ['advance']],
  ])('refuses %s, and leaves the file alone', async (_, args) => {
    const repo = old({ next: '- Plan 03-10\n- Plan 03-11' })
    expect(await json(repo, ['edit', ...args])).toMatchObject({
      exitCode: 1,
      schema: `statefresh/edit-${args[0]}/1`,
      error: {},
    })
    expect(repo.git('status', '--porcelain')).toBe('')
  })

  test('names the one cell that has a line break', async () => {
    const assertions = [{ kind: 'row', section: 'Last Shipped', cells: ['2026-01-02', 'two\nlines', '#7'] }]
    const result = await apply(old(), { assertions })
    expect(result.error.message).toMatch(/^`two.{1,6}lines` has a line break/)
  })

  test("apply runs the docs' example, and reports what was skipped", async () => {
    const repo = old({ next: '- Credit notes' })
    const result = await apply(
      repo,
      JSON.parse(/```json\n([^]*?)```/.exec(readFileSync('docs/mending.md', 'utf8'))![1]),
    )
    expect(result).toMatchObject({
      exitCode: 0,
      updated: ['Last updated', 'Current Focus', 'Last Shipped', 'Next Up'],
      skipped: [{ name: 'Owner' }],
    })
  })

  const focus = { kind: 'section', section: 'Current Focus', body: 'Tax.' }
  test.each([
    ['out-of-scope', 1, { assertions: [focus], scope: { sections: ['Blockers'] } }],
    ['expectation-failed', 1, { assertions: [focus], expect: [{ ...focus, body: 'Payroll.' }] }],
    ['assertion-failed', 1, { assertions: [focus, { ...focus, body: 'Payroll.' }] }],
    ['assertion-failed', 1, { assertions: [{ ...focus, body: '```' }] }],
    ['invalid-intent', 2, { assertions: [{ ...focus, bdy: '' }] }],
  ])('apply ends in %s', async (code, exitCode, intent) => {
    const repo = old()
    expect(await apply(repo, intent)).toMatchObject({ exitCode, error: { code } })
    expect(repo.git('status', '--porcelain')).toBe('')
  })
})
