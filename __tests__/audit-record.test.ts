import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import {
  asked,
  audited,
  edit,
  found,
  GUIDE,
  holds,
  record,
  recordFiles,
  skip,
  some,
  unaudited,
  wrong,
} from './helpers/audit'
import { check, cli } from './helpers/cli'
import { fuzzing } from './helpers/fuzz'
import type { Repo } from './helpers/repo'

const RECORD = '.statefresh/audit'
const recordText = (repo: Repo) =>
  recordFiles(repo)
    .map((file) => repo.read(file))
    .join('')

function withFixture(repo: Repo, name: string) {
  cpSync(`__tests__/fixtures/${name}`, repo.path(RECORD), { recursive: true })
  return repo
}

describe('the format', () => {
  const FIXTURE = '__tests__/fixtures/audit-v2'
  const LONGER = `${GUIDE}\n## Carts\n\n- Carts are free.\n- They never expire.\n- Be fair.\n- Be fair.\n- Be quick.\n`

  test('is written as version 2 was, and that opens whole', async () => {
    const repo = withFixture(unaudited({ 'CLAUDE.md': LONGER }), 'audit-v1')
    await record(repo, [
      { ...holds(13, some('src/routes.ts')), end_line: 14 },
      { ...skip(15), end_line: 16 },
    ])
    await cli(edit(repo, 'src/auth.ts', '86400', '86_400'), ['audit', '--ack', 'CLAUDE.md:5'])
    const [name] = readdirSync(FIXTURE)
    expect(recordFiles(repo)).toEqual([`${RECORD}/${name}`])
    expect(recordText(repo)).toBe(readFileSync(`${FIXTURE}/${name}`, 'utf8'))
    expect(repo.git('check-attr', 'linguist-generated', `${RECORD}/${name}`)).toMatch(/true$/)

    const old = withFixture(edit(unaudited({ 'CLAUDE.md': LONGER }), 'src/auth.ts', '86400', '86_400'), 'audit-v2')
    expect([await asked(old), await found(old)]).toEqual([['17 new'], ['audit-false:8']])
    old.write({ [`${RECORD}/${name}`]: recordText(old).replaceAll('\n', '\r\n') })
    expect((await check(old)).file.coverage).toEqual({ statements: 10, checked: 6, audited: 9, unread: 1 })
  })

  test('version 1 opens whole, and compares a `same` as it did, also once it is migrated', async () => {
    const repo = withFixture(unaudited({ 'src/more.ts': "route('cart')\n", 'AGENTS.md': 'Be kind.\n' }), 'audit-v1')
    const before = await check(repo, ['CLAUDE.md'])
    expect([before.rules, before.file.coverage]).toEqual([
      ['audit-false'],
      { statements: 5, checked: 4, audited: 5, unread: 0 },
    ])
    await record(repo, [{ ...skip(1), path: 'AGENTS.md' }], 'AGENTS.md')
    expect(recordFiles(repo)).toEqual([
      expect.stringMatching(/agents-md.*txt$/),
      expect.stringMatching(/claude-md.*txt$/),
    ])
    expect(await check(repo, ['CLAUDE.md'])).toMatchObject({
      findings: before.findings,
      file: { coverage: before.file.coverage },
    })
  })

  test('version 1 beside version 2 opens with the answers of both, and the next write joins them', async () => {
    const repo = unaudited({ 'CLAUDE.md': LONGER })
    await record(repo, [wrong(13), holds(8, some('src'))])
    expect(await found(withFixture(repo, 'audit-v1'))).toEqual(['audit-false:8', 'audit-false:13'])
    await record(repo, [{ ...skip(14), end_line: 17 }])
    expect([recordFiles(repo).length, await asked(repo), await found(repo)]).toEqual([
      1,
      [],
      ['audit-false:8', 'audit-false:13'],
    ])
  })

  test('a migration quotes nothing more of a file that has since got a filter', async () => {
    const files = { 'CLAUDE.md': LONGER, 'AGENTS.md': 'Be kind.\n', '.gitattributes': 'CLAUDE.md filter=crypt\n' }
    const repo = withFixture(unaudited(files), 'audit-v1')
    await record(repo, [{ ...skip(1), path: 'AGENTS.md' }], 'AGENTS.md')
    expect([recordFiles(repo).length, recordText(repo)]).toEqual([2, expect.not.stringContaining('Carts')])
  })

  test.each([
    ['half a conflict', (text: string) => text.replace('# Sessions', '<<<<<<< a'), 'malformed'],
    ['a newer format', (text: string) => text.replace('audit 2', 'audit 3'), 'newer than this'],
    ['a verdict without a probe', (text: string) => text.replace(/ +none .*/, ''), 'no probe'],
    ['a cut', (text: string) => text.replace(/ +id \w+\n$/, ''), 'has no `id`'],
    ['too much text', (text: string) => text + ' '.repeat(17 << 20), 'over 16 MiB'],
  ])('%s is unknown, with its cause', async (_, damage, cause) => {
    const repo = await audited()
    const [file] = recordFiles(repo)
    const report = await check(repo.write({ [file]: damage(repo.read(file)) }))
    expect([report.exitCode, report.finding('store-error').message]).toEqual([2, expect.stringContaining(cause)])
  })
})

describe('an answer', () => {
  test('survives reformatting, reordering and a renamed file', async () => {
    const repo = await audited()
    const items = GUIDE.match(/^- .*/gm)!
      .reverse()
      .map((item) => item.replace('- ', '1. ').replace('Sessions ', '**Sessions**\r\n   '))
    repo.git('mv', 'CLAUDE.md', 'AGENTS.md')
    repo.commit({ 'AGENTS.md': `# Notes\r\n\r\n${items.join('\r\n')}\r\n` })
    expect(await asked(repo)).toEqual([])
    expect(await found(repo.commit({ 'CLAUDE.md': '@AGENTS.md\n' }))).toEqual(['audit-false:4'])
  })

  test('is not taken over by a file that shares only a few statements with a deleted one', async () => {
    const repo = await audited()
    repo.git('rm', 'CLAUDE.md')
    repo.commit({ 'AGENTS.md': '## Sessions\n\n- Be brief.\n- Tax is flat.\n' })
    expect(await asked(repo)).toEqual(['3 new', '4 new'])
  })

  test('tells identical statements apart by their section, and passes to no copy in another package', async () => {
    const twins = '## Web\n\n- It is in Redis.\n\n## Jobs\n\n- It is in Redis.\n'
    const repo = unaudited({ 'CLAUDE.md': twins, 'pkg/CLAUDE.md': twins })
    await record(repo, [wrong(7)])
    expect(await found(repo.commit())).toEqual(['audit-false:7'])
    expect(await found(repo.write({ 'CLAUDE.md': '## Web\n\n- It is in Redis.\n' }))).toEqual([])
    repo.git('rm', '-f', 'CLAUDE.md')
    expect(await found(repo.commit())).toEqual([])
  })

  test('to an edited statement leaves the record at the next audit', async () => {
    const repo = edit(await audited(), 'CLAUDE.md', 'Redis', 'Postgres')
    expect(await found(repo)).toEqual([])
    await record(repo, [holds(8, some('src', 'PgStore'))])
    expect(recordText(repo)).not.toContain('Redis')
  })

  test('brings any audited file into the check', async () => {
    const repo = unaudited({ 'README.md': 'Sessions are kept in Redis.\n' })
    await record(repo, [{ ...wrong(1), path: 'README.md' }], 'README.md')
    expect((await check(repo.commit())).findings).toMatchObject([{ rule: 'audit-false', path: 'README.md' }])
  })
})

describe('two branches', () => {
  function mergesCleanly(repo: Repo, branch: string) {
    try {
      repo.merge(branch)
      return true
    } catch {
      expect(repo.git('diff', '--name-only', '--diff-filter=U')).toBe(recordFiles(repo)[0])
      return false
    }
  }

  test.each(['merge', 'diff3'])(
    'that conflict in the style %s are both read, and the next write is clean',
    async (style) => {
      const repo = (await audited()).commit({ 'CLAUDE.md': `${GUIDE}- Carts are in Redis.\n- Be fair.\n- Be quick.\n` })
      repo.git('config', 'merge.conflictStyle', style)
      await record(repo.branch('one'), [wrong(10)])
      await record(repo.commit().checkout('main'), [skip(10), skip(11)])
      expect(mergesCleanly(repo.commit(), 'one')).toBe(false)
      repo.commit()
      expect([await asked(repo), await found(repo)]).toEqual([['12 new'], ['audit-false:8', 'audit-false:10']])
      await record(repo, [skip(12)])
      expect(recordText(repo)).not.toMatch(/^[<=>|]{7}/m)
      expect([await asked(repo), await found(repo)]).toEqual([[], ['audit-false:8', 'audit-false:10']])
    },
  )

  test('merge where one answers the last statement, and the other a new one after it', async () => {
    const repo = (await audited()).commit({ 'CLAUDE.md': `${GUIDE}- Be fair.\n` })
    await record(repo.branch('one'), [skip(10)])
    await record(repo.commit().checkout('main'), [wrong(9)])
    expect(await asked(repo.commit().merge('one'))).toEqual([])
  })

  test('merge where one answers the statement before a removed one, which the other prunes', async () => {
    const repo = edit(await audited(), 'CLAUDE.md', '- Sessions are kept in Redis.\n', '').commit()
    await record(repo.branch('one'), [wrong(7)])
    await record(repo.commit().checkout('main'), [wrong(5)])
    expect(await found(repo.commit().merge('one'))).toEqual(['audit-false:5', 'audit-false:7'])
    expect(recordText(repo)).not.toContain('Redis')
  })

  test('that answer different statements lose nothing, and conflict only over adjacent new ones', async () => {
    const statement = fc.record({
      wasAnswered: fc.boolean(),
      fate: fc.constantFrom('kept', 'kept', 'kept', 'edited', 'added', 'removed'),
      branch: fc.constantFrom('one', 'two', 'one', 'two', 'neither'),
      verdict: fc.constantFrom('true', 'false', 'skip'),
    })
    const merges = fc.asyncProperty(fc.array(statement, { minLength: 4, maxLength: 9 }), async (generated) => {
      const all = generated.map((each, index) => ({ ...each, index }))
      const before = all.filter(({ fate }) => fate !== 'added')
      const after = all.filter(({ fate }) => fate !== 'removed').map((each, index) => ({ ...each, line: index + 4 }))
      const guide = (list: typeof all, edited: string) => ({
        'CLAUDE.md': `## Stock\n\n- Be brief.\n${list.map(({ index, fate }) => `- Shelf ${index} is ${fate === 'edited' ? edited : 'full'}.\n`).join('')}`,
      })
      const answersOf = (name: string) =>
        after.filter(({ branch }) => branch === name).map(({ verdict, line }) => ({ ...wrong(line), verdict }))

      const repo = unaudited(guide(before, 'full'))
      await record(repo, [skip(3), ...before.flatMap(({ wasAnswered }, index) => (wasAnswered ? skip(index + 4) : []))])
      await record(repo.commit(guide(after, 'bare')).branch('one'), answersOf('one'))
      await record(repo.commit().checkout('main'), answersOf('two'))
      const isClean = mergesCleanly(repo.commit(), 'one')

      const newRuns = after.map(({ fate, branch }) => (fate === 'kept' ? '\n' : branch)).join(' ')
      if (!/one.*two|two.*one/.test(newRuns)) expect(isClean).toBe(true)
      const open = after.filter(
        ({ branch, fate, wasAnswered }) => branch === 'neither' && !(wasAnswered && fate === 'kept'),
      )
      const judgedFalse = after.filter(({ branch, verdict }) => branch !== 'neither' && verdict === 'false')
      expect(await asked(repo.commit())).toEqual(open.map(({ line }) => `${line} new`))
      expect(await found(repo)).toEqual(judgedFalse.map(({ line }) => `audit-false:${line}`))
    })
    await fc.assert(merges, fuzzing(12))
  })
})
