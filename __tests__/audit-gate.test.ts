import { expect, test } from '@jest/globals'
import { renameSync } from 'node:fs'
import { onPullRequest, runAction } from './helpers/action'
import {
  ANSWERS,
  AUDIT_ALONE,
  GUIDE,
  SOURCES,
  asked,
  audited,
  edit,
  holds,
  none,
  record,
  some,
  unaudited,
} from './helpers/audit'
import { check, cli, json } from './helpers/cli'
import { Repo } from './helpers/repo'

const changed = async (repo: Repo, ...args: string[]) =>
  (await check(repo, args)).findings.filter(({ rule }) => rule === 'evidence-changed')
const shorten = (repo: Repo) => edit(repo, 'src/auth.ts', '86400', '3600')

test('a false answer counts as a false line, and changed evidence only ever warns', async () => {
  const repo = shorten(await audited())
  const report = await check(repo, ['--claims', 'error'])
  expect(report.findings).toMatchObject([
    { rule: 'evidence-changed', severity: 'warning', line: 5, introduced: true },
    { rule: 'audit-false', severity: 'error', line: 8, message: expect.stringMatching(/An agent judged.*Postgres/) },
  ])
  const { files } = await json(repo, ['explain'])
  expect(files[0].lines.map(({ status, audited: isAudited }: Record<string, unknown>) => [status, isAudited])).toEqual(
    ['suspect', 'holds', 'holds', 'false', 'unchecked'].map((status) => [status, true]),
  )
  for (const args of [['brief'], ['--format', 'markdown'], ['--format', 'sarif'], ['explain', '--format', 'prompt']]) {
    expect((await cli(repo, args)).stdout).toMatch(/^(?=[^]*Postgres)(?=[^]*3600)/)
  }
})

test.each<[string, Record<string, string>, string]>([
  ['a new file', { 'src/a.test.ts': '' }, '`src/a.test.ts` is new'],
  ['a new member', { 'src/more.ts': "\nroute('gift')" }, "`src/more.ts` now also has `route('gift'`"],
  ['a lost member', { 'src/routes.ts': "route('cart')\n" }, "`src/routes.ts` no longer has `route('order'`"],
  [
    'another member',
    { 'src/routes.ts': "route('cart')\nroute('bill')\n" },
    "had `route('order'`, and now has `route('bill'`",
  ],
])('%s is named', async (_, files, words) => {
  expect(await changed((await audited(AUDIT_ALONE)).commit(files))).toMatchObject([
    { message: expect.stringContaining(words) },
  ])
})

test('moved or reformatted evidence disturbs nothing, nor does an ignored file, but a new one does', async () => {
  const repo = (await audited(AUDIT_ALONE)).commit({
    'src/routes.ts': "route('order')\n",
    'src/cart.ts': "  route('cart')",
  })
  expect(await changed(repo.write({ '.gitignore': 'out/\n', 'out/a.test.ts': '' }))).toEqual([])
  expect(await changed(repo.write({ 'new.test.ts': '' }))).toMatchObject([{ line: 6 }])
})

test('a searched file is followed through renames, committed or not', async () => {
  const repo = await audited()
  repo.git('mv', 'src/auth.ts', 'src/session.ts')
  expect(await changed(repo)).toEqual([])
  expect(await changed(repo.commit().clone('--depth=1'))).toEqual([])
  renameSync(repo.path('src/session.ts'), repo.path('src/login.ts'))
  expect((await changed(repo)).map(({ line }) => line)).not.toContain(5)

  edit(repo.commit(), 'src/login.ts', '86400', '3600').commit()
  expect(await changed(repo)).toMatchObject([{ message: expect.stringContaining('`src/login.ts` had') }])
  const shallow = await check(repo.clone('--depth=1'))
  expect([shallow.rules.includes('evidence-changed'), shallow.notes?.join()]).toEqual([
    false,
    expect.stringContaining('was renamed'),
  ])
})

test('a shallow clone reports both rules', async () => {
  const { rules } = await check(
    shorten(await audited())
      .commit()
      .clone('--depth=1'),
  )
  expect(rules).toEqual(expect.arrayContaining(['audit-false', 'evidence-changed']))
})

test('a none follows its folder, and no longer holds once it has no file to search', async () => {
  const repo = unaudited()
  await record(repo, [holds(6, none('src/*.ts', 'describe'))])
  repo.commit().git('mv', 'src', 'app')
  expect(await changed(repo.commit())).toEqual([])
  repo.git('rm', '-r', 'app')
  expect(await changed(repo.commit())).toMatchObject([{ line: 6, message: expect.stringContaining('no file is left') }])
})

test("a rule's proof comes before the audit's word", async () => {
  const repo = unaudited({ 'CLAUDE.md': 'Routes are in `src/routes.ts`.\n' })
  await record(repo, [holds(1, some('src/routes.ts'))])
  repo.commit().git('rm', 'src/routes.ts')
  expect((await check(repo.commit())).rules).toEqual(['dead-path'])
})

test('the change that commits an audit is not blamed for what it found', async () => {
  const repo = unaudited().branch('audit')
  await record(repo, ANSWERS)
  const report = await check(repo.commit(), ['--base', 'main', '--claims', 'error', '--only-new'])
  expect([report.exitCode, report.findings[0].introduced, report.findings[0].inherited]).toEqual([0, undefined, true])
})

test('a pull request is annotated on its own changed line', async () => {
  const repo = shorten((await audited()).branch('work'))
    .commit()
    .checkout('main')
  const { annotations, exitCode } = await runAction(onPullRequest(repo, 'work'))
  expect(exitCode).toBe(0)
  expect(annotations).toContainEqual(
    expect.objectContaining({
      file: 'src/auth.ts',
      line: '4',
      message: expect.stringMatching(/86400.*3600[^]*CLAUDE\.md:5/),
    }),
  )
})

test('--ack settles a line until its evidence changes again, and the summary says so', async () => {
  const repo = shorten((await audited(AUDIT_ALONE)).branch('work')).commit({ 'a.test.ts': '' })
  const acks = [5, 6, 8].flatMap((line) => ['--ack', `CLAUDE.md:${line}`])
  expect(await json(repo, ['audit', ...acks])).toMatchObject({ exitCode: 0, recorded: 3 })
  edit(repo, 'CLAUDE.md', 'cart and order', 'few').commit()

  const report = await check(repo, ['--base', 'main'])
  expect(report.findings).toEqual([])
  expect(report.audit_changes?.map(({ line, change }) => `${line} ${change}`).sort()).toEqual([
    '5 acknowledged',
    '6 acknowledged',
    '8 overruled',
    'undefined dropped',
  ])
  expect((await cli(repo, ['--base', 'main', '--format', 'markdown'])).stdout).toMatch(/in Redis.*overruled/)

  edit(repo, 'src/auth.ts', '3600', '60').commit({ 'b.test.ts': '' })
  expect(await asked(repo)).toEqual(['5 disturbed', '6 disturbed', '7 new'])
  expect(await json(repo, ['audit', '--ack', 'CLAUDE.md:9'])).toMatchObject({
    exitCode: 1,
    error: { code: 'not-audited' },
  })
})

test('deleting the record is listed too', async () => {
  const repo = (await audited()).branch('work')
  repo.git('rm', '-r', '.statefresh')
  expect((await check(repo.commit(), ['--base', 'main'])).audit_changes).toHaveLength(4)
})

test('an acknowledged breach of a `none` does not excuse the next', async () => {
  const repo = unaudited()
  await record(repo, [holds(9, none('src/**', String.raw`(?i)console\.log`))])
  repo.commit().commit({ 'src/a.ts': 'console.log(1)\n' })
  await cli(repo, ['audit', '--ack', 'CLAUDE.md:9'])
  expect((await check(repo.commit())).rules).toEqual([])
  expect((await check(repo.commit({ 'src/b.ts': 'console.log(2)\n' }))).rules).toEqual(['evidence-changed'])
})

test('--ack keeps an answer that has nothing left to watch, and the line is asked about again', async () => {
  const repo = edit(await audited(), 'src/auth.ts', '  maxAge: 86400,\n', '').commit()
  expect(await json(repo, ['audit', '--ack', 'CLAUDE.md:5'])).toMatchObject({ recorded: 1, dropped: 1, remaining: 1 })
  expect((await check(repo.commit())).rules).toEqual(['audit-false'])
  expect(await asked(repo)).toEqual(['5 new'])
})

test('--ack of a disturbed sentence leaves the false one beside it', async () => {
  const repo = unaudited({ 'CLAUDE.md': 'Sessions last a day. The store is Mongo.\n' })
  await record(repo, [
    { ...ANSWERS[0], line: 1, nth: 1 },
    { ...ANSWERS[3], line: 1, nth: 2 },
  ])
  await cli(shorten(repo.commit()), ['audit', '--ack', 'CLAUDE.md:1'])
  expect((await check(repo.commit())).rules).toEqual(['audit-false'])
})

test('a file that is checked only because it was audited is followed through a rename', async () => {
  const repo = Repo.with({ 'README.md': GUIDE, ...SOURCES })
  await record(repo, [{ ...ANSWERS[3], path: 'README.md' }], 'README.md')
  repo.commit().git('mv', 'README.md', 'GUIDE.md')
  expect((await check(repo.commit())).findings).toMatchObject([{ rule: 'audit-false', path: 'GUIDE.md' }])
})

test('a twin keeps its answer when its heading is renamed', async () => {
  const repo = unaudited({ 'CLAUDE.md': '## API\n\nSessions last a day.\n\n## Worker\n\nSessions last a day.\n' })
  await record(repo, [holds(3, some('src/routes.ts')), { ...ANSWERS[0], line: 7 }])
  edit(shorten(repo.commit()), 'CLAUDE.md', 'Worker', 'Jobs')
  expect((await check(repo.commit())).findings).toMatchObject([{ rule: 'evidence-changed', line: 7 }])
})

test('answers that move to another file with their statements are not listed as dropped', async () => {
  const repo = (await audited()).branch('work').commit({ 'AGENTS.md': GUIDE, 'CLAUDE.md': '@AGENTS.md\n' })
  expect((await check(repo, ['--base', 'main'])).audit_changes ?? []).toEqual([])
})

test('only the change that first breaks a probe is annotated for it', async () => {
  const repo = (await audited(AUDIT_ALONE)).branch('first').commit({ 'src/gift.ts': "route('gift')" })
  const blame = async (base: string) =>
    (await changed(repo, '--base', base)).map(({ introduced, minor }) => ({ introduced, minor }))
  expect(await blame('main')).toEqual([{ introduced: true }])
  repo.branch('second').commit({ 'src/bill.ts': "route('bill')" })
  expect(await blame('first')).toEqual([{ introduced: true, minor: true }])
})

test.each([
  ['"pytest>=', '"pytest>=8.3.5",', '"pytest==9.0.2",', true],
  ['"pydantic>=2', '"pydantic>=2.11",', '"pydantic==2.12",', true],
  ['"pydantic>=2', '"pydantic>=2.11",', '"pydantic>=3.0",', undefined],
  ['localhost:3006', "url = 'http://localhost:3006/'", "url = 'http://localhost:3007/'", undefined],
  ['TIMEOUT = 30', 'TIMEOUT = 30', 'TIMEOUT = 60 # slow CI', undefined],
  ['offset: 1', 'offset: 1,', 'offset: -1', undefined],
  ['retries: 3', 'retries: 3, delay: 3', 'retries: 5, delay: 3', undefined],
  ['mode = 0xff', 'mode = 0xff', 'mode = 0xFF', true],
  ['life: "day"', 'life: "day"', 'life: hour', undefined],
  ['build: "tsc"', 'build: "tsc"', 'build: "tsup"', true],
  ['life: day', 'life: day', 'life: hour', undefined],
  ['LIFE=day', 'LIFE=day # of a session', 'LIFE=hour', undefined],
  ['age = 86400', 'age = 86400', 'age = 864000', undefined],
  ['age = 86400', 'age = 86400', 'age = DAY', true],
  ['age = 86400', 'jar = { age = 86400, secure = true }', 'jar = {\n  age = 3600,\n  secure = true,\n}', undefined],
])(
  'for "Sessions last a day", a probe for %s in %s, which becomes %s, is minor: %s',
  async (find, before, after, minor) => {
    const repo = unaudited({ 'app.toml': `${before}\n` })
    await record(repo, [holds(5, some('app.toml', find))])
    repo.commit().commit({ 'app.toml': `${after}\n` })
    expect((await changed(repo)).map((finding) => finding.minor)).toEqual([minor])
  },
)
