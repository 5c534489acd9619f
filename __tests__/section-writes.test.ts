import { describe, expect, test } from '@jest/globals'
import { existsSync } from 'node:fs'
import { check, json } from './helpers/cli'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

const ARCHIVE = 'docs/history/STATE-archive.md'
const POINTER = `Earlier entries are in [the archive](${ARCHIVE}).`
const HEAD = '| What | Owner |\n|---|---|'
const edit = (repo: Repo, ...args: string[]) => json(repo, ['edit', ...args])

describe('a section that is a table', () => {
  test('gains a row last, once, in place of a stand-in', async () => {
    const repo = Repo.with({ 'STATE.md': state({ blockers: `${HEAD}\n| None | - |` }) })
    for (const text of ['Legal | Ann', '| a \\| b | |', 'Legal | Ann']) await edit(repo, 'add', 'Blockers', text)
    expect(repo.read('STATE.md')).toBe(state({ blockers: `${HEAD}\n| Legal | Ann |\n| a \\| b |  |` }))
    expect(await edit(repo, 'add', 'Blockers', 'One cell')).toMatchObject({
      exitCode: 1,
      error: { help: expect.stringContaining('`What | Owner`') },
    })
  })

  test('beside a list takes only a text with its cells', async () => {
    const repo = Repo.with({ 'STATE.md': state({ blockers: `${HEAD}\n\n- One` }) })
    for (const text of ['Two', 'Legal | Ann']) await edit(repo, 'add', 'Blockers', text)
    expect(repo.read('STATE.md')).toBe(state({ blockers: `${HEAD}\n| Legal | Ann |\n\n- One\n- Two` }))
  })

  test('loses the one row that matches', async () => {
    const rows = ['| Tax | Ann |', '| Tax rates | Ann |', '| Old API keys | Bo |', '| Mail | Bo |']
    const repo = Repo.with({ 'STATE.md': state({ blockers: [HEAD, ...rows].join('\n') }) })
    for (const text of ['Ann', 'Owner', 'AP']) expect((await edit(repo, 'remove', 'Blockers', text)).exitCode).toBe(1)
    for (const text of ['Tax', 'API', 'Mail|Bo']) await edit(repo, 'remove', 'Blockers', text)
    expect(repo.read('STATE.md')).toBe(state({ blockers: `${HEAD}\n${rows[1]}` }))
  })
})

describe('edit archive', () => {
  test('is not advised for a section that GSD needs', async () => {
    const repo = Repo.with({ '.planning/STATE.md': `# State\n\n## Current Position\n\n${'- A note\n'.repeat(9)}` })
    expect((await check(repo, ['--max-lines', '5'])).finding('max-lines').help).toContain(
      'GSD needs that one, so shorten it by hand',
    )
  })

  test('moves a section whole, and brings the file under its limit', async () => {
    const log = `## Old log\n\n### Notes\n\n${'- Did a thing\n'.repeat(30)}`
    const rest = '\n## Design\n\n### Notes\n\nKept.\n'
    const repo = Repo.with({ 'STATE.md': state({ extra: `\n${log}${rest}` }) })
    expect((await check(repo, ['--max-lines', '50'])).finding('max-lines').help).toMatch(
      /`statefresh edit archive <section>`\. The largest section is `Old log`/,
    )
    await edit(repo, 'archive', 'old log', '--dry-run')
    expect(existsSync(repo.path(ARCHIVE))).toBe(false)
    expect(await edit(repo, 'archive', 'old log')).toMatchObject({
      schema: 'statefresh/edit-archive/1',
      updated: ['Old log'],
      archived: [log.trimEnd()],
    })
    expect(repo.read('STATE.md')).toBe(state({ extra: rest }))
    const archive = repo.read(ARCHIVE)
    expect(archive.endsWith(`\n## Section from \`STATE.md\`: \`Old log\`\n\n${log}`)).toBe(true)
    expect((await check(repo, ['--max-lines', '50'])).rules).toEqual([])

    // As after a crash between the two writes.
    repo.git('checkout', 'STATE.md')
    await edit(repo, 'archive', 'old log')
    expect(repo.read(ARCHIVE)).toBe(archive)
  })

  test('keeps a required heading, and can be repeated', async () => {
    const repo = Repo.with({ 'STATE.md': state() })
    await edit(repo, 'archive', 'Next Up')
    expect((await edit(repo, 'archive', 'Next Up')).updated).toEqual([])
    expect(repo.read('STATE.md')).toBe(state({ next: POINTER }))
  })

  test('leaves the date at the foot, the line ends, and a link definition that is still used', async () => {
    const crlf = (text: string) => text.replaceAll('\n', '\r\n')
    const [top, foot] = ['# Notes\n\nSee [spec].\n\n', '\n\n---\n*Last updated: 2026-08-01*\n']
    const repo = Repo.with({ 'STATE.md': crlf(`${top}## Log\n\nOld.\n\n[spec]: https://example.com${foot}`) })
    await edit(repo, 'archive', 'Log', '--profile', 'freeform')
    expect(repo.read('STATE.md')).toBe(crlf(`${top}## Log\n\n${POINTER}\n\n[spec]: https://example.com${foot}`))
  })

  test.each([
    ['Notes', 'it is the title'],
    ['Status', "the file's date"],
    ['Log', 'leads to `Day one`'],
    ['Nope', 'has no section'],
  ])('refuses %s', async (section, cause) => {
    const text = '# Notes\n\n[Start](#day-one)\n\n## Status\n\nLast updated: 2026-08-01\n\n## Log\n\n### Day one\n\nx\n'
    const repo = Repo.with({ 'STATE.md': text })
    expect((await edit(repo, 'archive', section, '--profile', 'freeform')).error.message).toContain(cause)
    expect(repo.git('status', '--porcelain')).toBe('')
  })
})

describe('sync', () => {
  type Content = Parameters<typeof state>[0]
  function conflicted(base: Content, ours: Content, theirs: Content) {
    const repo = Repo.with({ 'STATE.md': state(base) }).branch('topic')
    repo.commit({ 'STATE.md': state(theirs) }).checkout('main')
    expect(() => repo.commit({ 'STATE.md': state(ours) }).merge('topic')).toThrow()
    return repo
  }
  const sync = (repo: Repo, ...args: string[]) => json(repo, ['sync', ...args])
  const shipped = (repo: Repo, path = 'STATE.md') => repo.read(path).match(/#\d+(?= \|)/g)

  test.each([
    ['- A', '- A\n- B\n- Same', '- A\n- Same\n- C\n  more', '- A\n- B\n- Same\n- C\n  more'],
    ['None.', '- B', '- C\n- D', '- B\n- C\n- D'],
    ['1. A', '1. A\n2. B', '1. A\n2. C\n3. D', '1. A\n2. B\n3. C\n4. D'],
    ['- A', '- A\n- B', '- A\n  - C', '- A\n  - C\n- B'],
    ['Later:\n\n- A', 'Later:\n\n- B\n- A', 'Later:\n\n- C\n- A', 'Later:\n\n- B\n- C\n- A'],
    [HEAD, `${HEAD}\n| B | b |`, `${HEAD}\n| C | c |`, `${HEAD}\n| B | b |\n| C | c |`],
  ])('keeps what both sides added to %j', async (base, ours, theirs, merged) => {
    const repo = conflicted(
      { next: base },
      { next: ours, blockers: '- Ours', date: '2026-07-20' },
      { next: theirs, blockers: '- Theirs', date: '2026-07-21' },
    )
    expect((await sync(repo)).exitCode).toBe(0)
    expect(repo.read('STATE.md')).toBe(state({ next: merged, blockers: '- Ours\n- Theirs' }))
  })

  test.each([
    ['both reworded an item', '- A one', '- A two'],
    ['one removed an item', '- B', '- A\n- C'],
    ['one ticked an item', '- [x] A', '- A\n- C'],
    ['one added prose', '- A\n- B', '- A\n- C\n\nStop.'],
    ['both set one label', '- A\n- **Owner:** Ann', '- A\n- **Owner:** Bo'],
  ])('refuses where %s', async (_, ours, theirs) => {
    const repo = conflicted({ next: '- A' }, { next: ours }, { next: theirs })
    const before = repo.read('STATE.md')
    expect((await sync(repo)).error.code).toBe('conflict-markers')
    expect(repo.read('STATE.md')).toBe(before)
  })

  test('keeps every line of two sections that were archived on two branches', async () => {
    const [one, two] = ['One', 'Two'].map((name) => `## ${name}\n\n${HEAD}\n| ${name} | Ann |\n`)
    const repo = Repo.with({ 'STATE.md': state({ extra: `\n${one}\n## Kept\n\nText.\n\n${two}` }) }).branch('topic')
    await edit(repo, 'archive', 'One', '--now', '2026-08-02')
    await edit(repo.commit().checkout('main'), 'archive', 'Two', '--now', '2026-08-03')
    expect(() => repo.commit().merge('topic')).toThrow()
    await sync(repo)
    expect(repo.read('STATE.md')).toBe(state({ extra: '\n## Kept\n\nText.\n' }))
    for (const section of [one, two]) expect(repo.read(ARCHIVE)).toContain(section)
    expect(repo.read(ARCHIVE)).not.toContain('<<<<<<<')
  })

  test('leaves out a merged pull request that changed only the state file', async () => {
    const repo = Repo.with({ 'STATE.md': state({ rows: 0 }) })
    repo.branch('work').commit({ a: '1' }).checkout('main').merge('work', 'Merge pull request #1 from acme/work')
    repo.branch('notes').commit({ 'STATE.md': state({ rows: 0, next: '- Refunds' }) })
    await sync(repo.checkout('main').merge('notes', 'Merge pull request #2 from acme/notes'))
    expect(shipped(repo)).toEqual(['#1'])
  })

  test("leaves out bots' bumps, and not a person's", async () => {
    const repo = Repo.with({ 'STATE.md': state({ rows: 0 }) }).commit({ a: '1' }, 'Bump React to 19 (#1)')
    repo.git('commit', '--allow-empty', '--author', 'renovate[bot] <bot@example.com>', '-m', 'Update x (#2)')
    repo.commit({ a: '2' }, 'Merge pull request #3 from acme/dependabot/npm_and_yarn/x-2\n\nBump x')
    await sync(repo.commit({ a: '3' }, 'Merge pull request #4 from acme/renovate-kitchen\n\nKitchen'))
    expect(shipped(repo)).toEqual(['#4', '#1'])
  })

  test('lists and archives a pull request that another file archived, or an archived section mentions', async () => {
    const files = { 'STATE.md': state({ rows: 0, next: '- Review #1' }), 'api/STATE.md': state({ rows: 0 }) }
    const repo = Repo.with(files).commit({ a: '1' }, 'Tax (#1)')
    await edit(repo, 'archive', 'Next Up', '--path', 'STATE.md')
    for (const path of ['api/STATE.md', 'STATE.md']) {
      await sync(repo, path)
      expect(shipped(repo, path)).toEqual(['#1'])
      await edit(repo, 'archive', 'Last Shipped', '--path', path)
      await sync(repo, path)
      expect(shipped(repo, path)).toBeNull()
    }
    expect(shipped(repo, ARCHIVE)).toEqual(['#1', '#1'])
  })
})
