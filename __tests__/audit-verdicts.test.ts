import { describe, expect, test } from '@jest/globals'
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
import { check, cli, json } from './helpers/cli'
import type { Repo } from './helpers/repo'

const FALSE_LINE = '- Sessions are kept in Redis.\n'
const places = async (repo: Repo) =>
  (await check(repo)).findings.map(({ rule, path, line }) => `${rule} ${path}:${line}`)

describe('a false verdict', () => {
  test.each([
    ['other punctuation', 'in **Redis**!', ['audit-false:8'], []],
    ['added words', 'in Redis for now.', ['evidence-changed:8'], ['8 disturbed']],
    ['other words', 'in Postgres.', [], ['8 new']],
  ])('after %s is the same before and after the next write', async (_, words, findings, questions) => {
    const repo = edit(edit(await audited(), 'CLAUDE.md', 'in Redis.', words), 'CLAUDE.md', '## Sessions', '## Login')
    expect(await found(repo.commit())).toEqual(findings)
    await record(repo, [holds(9, some('src/routes.ts'))])
    expect([await found(repo), await asked(repo)]).toEqual([findings, questions])
  })

  test('is not replaced by a skip, and a result names it when it is overruled', async () => {
    const repo = await audited()
    expect(await record(repo, [skip(8)])).toMatchObject({ refused: [{ line: 8 }] })
    expect(await record(repo, [{ ...skip(7), end_line: 9 }])).toMatchObject({ refused: [] })
    expect(await found(repo)).toEqual(['audit-false:8'])
    expect(await record(repo, [holds(8, some('src'))])).toMatchObject({ overruled: [{ line: 8 }] })
    expect(await found(repo)).toEqual([])
  })

  test('on several sentences stays with those that have no new answer', async () => {
    const repo = unaudited({ 'CLAUDE.md': 'Sessions are in Redis. Carts are free.\n' })
    await record(repo, [wrong(1)])
    edit(repo, 'CLAUDE.md', 'in Redis', 'in Redis today')
    await record(repo, [{ ...holds(1, some('src')), nth: 2 }])
    expect((await check(repo.commit())).findings).toMatchObject([{ text: 'Sessions are in Redis today.' }])
  })

  test('outlasts a rename that `fix` follows', async () => {
    const repo = unaudited({ 'CLAUDE.md': 'Sessions go to Redis in `src/auth.ts`.\n' })
    await record(repo, [wrong(1)])
    repo.commit().git('mv', 'src/auth.ts', 'src/login.ts')
    await cli(repo.commit(), ['fix'])
    expect((await check(repo)).findings).toMatchObject([
      { rule: 'audit-false', text: expect.stringContaining('login.ts') },
    ])
  })

  test('is settled by --ack once words were added to it', async () => {
    const repo = edit(await audited(), 'CLAUDE.md', 'in Redis.', 'in Redis no more.')
    await cli(repo, ['audit', '--ack', 'CLAUDE.md:8'])
    expect([await found(repo), await asked(repo)]).toEqual([[], []])
  })

  test('whose evidence changes is not blamed on that change', async () => {
    const repo = edit((await audited()).branch('work'), 'src/auth.ts', 'new PgStore', 'new RedisStore').commit()
    const { findings } = await check(repo, ['--base', 'main'])
    expect(findings.map(({ rule, introduced }) => [rule, introduced])).toEqual([['evidence-changed', undefined]])
  })
})

describe('a statement that moves', () => {
  const moveOut = (repo: Repo) =>
    edit(repo, 'CLAUDE.md', FALSE_LINE, '').write({ 'AGENTS.md': `Mine alone.\n\n${FALSE_LINE}` })

  test('under another heading loses its verdict, and is asked about again', async () => {
    const repo = (await audited()).write({
      'CLAUDE.md': `${GUIDE.replace(FALSE_LINE, '')}\n## Before\n\n${FALSE_LINE}`,
    })
    expect([await found(repo), await asked(repo)]).toEqual([[], ['12 new']])
  })

  test('to another file keeps it, also once the old record is pruned, and is asked about again', async () => {
    const repo = moveOut(await audited()).commit()
    expect(await places(repo)).toEqual(['audit-false AGENTS.md:3'])
    await record(repo, [skip(5)], 'CLAUDE.md')
    expect(repo.read(recordFiles(repo)[1])).not.toContain('Redis')
    expect([await places(repo), await asked(repo)]).toEqual([['audit-false AGENTS.md:3'], ['1 new', '3 new']])
  })

  test('to a file that git does not track keeps it, and nothing of that file is recorded', async () => {
    const repo = moveOut(await audited())
    await record(repo, [skip(5)])
    expect(await json(repo, ['audit', '--ack', 'AGENTS.md:3'])).toMatchObject({ error: { code: 'not-audited' } })
    expect(recordFiles(repo)).toHaveLength(1)
    expect(await places(repo.commit())).toEqual(['audit-false AGENTS.md:3'])
  })

  test('with most of its file leaves the verdicts of those that stay', async () => {
    const repo = (await audited()).commit({
      'CLAUDE.md': `## Sessions\n\n${FALSE_LINE}`,
      'AGENTS.md': GUIDE.replace(FALSE_LINE, ''),
    })
    await record(repo, [{ ...skip(8), path: 'AGENTS.md' }])
    expect(await places(repo)).toEqual(['audit-false CLAUDE.md:3'])
  })

  test('with all its file, under a heading that the other file had, keeps it', async () => {
    const repo = (await audited()).commit({ 'AGENTS.md': '## Notes\n\n- Tax is flat.\n' })
    await record(repo, [{ ...skip(3), path: 'AGENTS.md' }])
    repo.commit().commit({
      'CLAUDE.md': '@AGENTS.md\n',
      'AGENTS.md': GUIDE.replace('## Sessions\n', '## Notes\n\n- Tax is flat.'),
    })
    expect(await places(repo)).toEqual(['audit-false AGENTS.md:9'])
  })
})

test('an old answer that a restored line brings back is not blamed on the restoring change', async () => {
  const repo = edit(await audited(), 'CLAUDE.md', '- Sessions last a day.\n', '').commit()
  edit(repo, 'src/auth.ts', '86400', '3600').commit().branch('work').commit({ 'CLAUDE.md': GUIDE })
  const finding = (await check(repo, ['--base', 'main'])).finding('evidence-changed')
  expect([finding.line, finding.introduced]).toEqual([5, undefined])
})

describe('a probe whose text', () => {
  const LINE = 'export const limits = { maxAge: 86400 }\n'

  test.each([
    ['is reformatted', '  maxAge :\n    86400,\n', {}, false],
    ['arrives in another source file', '', { 'src/limits.ts': LINE }, false],
    ['arrives in a test', '', { 'src/limits.spec.ts': LINE }, true],
    ['arrives in a backup', '', { 'backup/auth.ts': LINE }, true],
    ['arrives in a file of another kind', '', { 'src/limits.js': LINE }, true],
    ['arrives elsewhere while its value is replaced', '  maxAge: 3600,\n', { 'src/limits.ts': LINE }, true],
  ])('%s', async (_, rest, files, isChanged) => {
    const repo = edit(await audited(), 'src/auth.ts', '  maxAge: 86400,\n', rest).commit(files)
    expect((await found(repo)).includes('evidence-changed:5')).toBe(isChanged)
  })

  test('was in the other file all along has changed', async () => {
    const repo = (await audited()).commit({ 'src/limits.ts': LINE })
    expect(await found(edit(repo, 'src/auth.ts', '  maxAge: 86400,\n', '').commit())).toContain('evidence-changed:5')
  })

  test('turns up in a further file has changed, if it expects `same`, but not in a renamed one', async () => {
    const repo = await audited()
    repo.git('mv', 'src/routes.ts', 'src/paths.ts')
    expect(await found(repo.commit())).toEqual(['audit-false:8'])
    expect(await found(repo.commit({ 'src/more.ts': "route('cart')\n" }))).toContain('evidence-changed:7')
  })
})
