import { expect } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { CORRECTION_RULES } from '../src/render/correction-rules'
import { asked, edit, record, some } from './helpers/audit'
import { check, cli, posixTest as test } from './helpers/cli'
import { preloading } from './helpers/faults'
import {
  APPROVAL,
  CORRECTED,
  fix,
  GOOD_EDIT,
  isFalse,
  isTrue,
  markedIn,
  NOTES,
  proposing,
  replace,
  shop,
  skips,
  standIn,
  VERDICTS,
} from './helpers/fix-agent'
import { GSD_STATE, gsdProject, plans } from './helpers/gsd'
import { state } from './helpers/state'

const ARCHIVE = 'docs/history/STATE-archive.md'

test('a false line is corrected, shown with its reason, and watched from then on', async () => {
  const [repo, { args, prompts }] = [shop(), standIn()]
  const { exitCode, stdout } = await cli(repo, ['fix', ...args])
  expect([exitCode, repo.read('CLAUDE.md')]).toEqual([0, CORRECTED])
  expect(stdout).toMatch(
    /^\+- Sessions are kept in Postgres\.$[^]*^CLAUDE\.md:6: The store is PgStore\.\nFixed 1 passage/m,
  )
  expect(prompts().second).toEqual([expect.stringContaining('6>- Sessions are kept in Postgres.')])

  expect([(await check(repo.commit())).rules, await asked(repo)]).toEqual([[], []])
  edit(repo, 'src/auth.ts', 'new PgStore', 'new FileStore')
  expect((await check(repo)).findings).toContainEqual(expect.objectContaining({ rule: 'evidence-changed', line: 6 }))
})

test('the result has each kept edit in `fixed`, and each dropped one in `left`', async () => {
  const repo = shop()
  const result = await fix(repo, {
    first: [{ answers: [isFalse(5), isFalse(6), skips(10)], edits: [replace('a day', 'a week'), GOOD_EDIT] }],
    second: [{ keep: [2], answers: [isTrue(5), isTrue(6)] }],
  })
  expect(result).toMatchObject({
    fixed: [{ line: 6, from: 'kept in Redis', to: 'kept in Postgres', why: GOOD_EDIT.why, evidence: ['src/auth.ts'] }],
    left: [{ line: 5, reason: 'A second run did not agree with the edit.' }],
    recorded: 4,
    remaining: 0,
  })
  expect(repo.read('CLAUDE.md')).toBe(CORRECTED)
})

test('with no false line there is no second run', async () => {
  const [repo, { args, prompts }] = [shop(), standIn({ first: [{ answers: [isTrue(5), isTrue(6), skips(10)] }] })]
  expect((await cli(repo, ['fix', ...args])).stdout).toContain('No line was found false')
  expect(prompts()).toEqual({ first: [expect.any(String)], second: [] })
})

test('a line that is removed needs no answer, and its neighbours keep theirs', async () => {
  const repo = shop()
  const edits = [replace('- Sessions last a day.\n- Sessions are', '- Sessions are')]
  const { second } = await fix(repo, {
    first: [{ answers: [isFalse(5), isTrue(6), skips(10)], edits }],
    second: [{ keep: [1] }],
  })
  expect([markedIn(second[0]), await asked(repo)]).toEqual([[], []])
  expect(repo.read('CLAUDE.md')).toBe(NOTES.replace('- Sessions last a day.\n', ''))
})

test('a whole section can go, though the passage ends in the next heading', async () => {
  const repo = shop()
  const section = NOTES.slice(NOTES.indexOf('## Sessions'), NOTES.indexOf('## Style'))
  await fix(repo, { first: [proposing(replace(`${section}## Style`, '## Style'))], second: [{ keep: [1] }] })
  expect(repo.read('CLAUDE.md')).toBe(NOTES.replace(section, ''))
})

test('one verdict on a block is settled by an edit to one of its lines', async () => {
  const repo = shop()
  const { second, left } = await fix(repo, {
    first: [{ answers: [{ ...isFalse(5), end_line: 6 }, skips(10)], edits: [GOOD_EDIT] }],
    second: [{ keep: [1], answers: [isTrue(5), isTrue(6)] }],
  })
  expect([markedIn(second[0]), left, (await check(repo)).rules, await asked(repo)]).toEqual([[5, 6], [], [], []])
})

const WITH_PATHS =
  '# Shop\n\n- Totals are in `src/cart.ts`.\n- Taxes are in `src/tax.ts`.\n- Change `src/tax.ts` with care.\n'

function afterARefactoring() {
  const repo = shop({ 'CLAUDE.md': WITH_PATHS, 'src/cart.ts': 'export const total = 1\n', 'src/tax.ts': 'rate()\n' })
  repo.git('mv', 'src/cart.ts', 'src/basket.ts')
  repo.git('rm', '-q', 'src/tax.ts')
  return repo.commit({}, 'Drop taxes')
}

test("the certain edits come first, and the agent gets each rule's finding with its evidence", async () => {
  const repo = afterARefactoring()
  const { first, fixed, diff, reasons } = await fix(repo, {
    first: [{ answers: [skips(3), isFalse(4), isTrue(5)], edits: [replace('- Taxes are in `src/tax.ts`.\n', '')] }],
    second: [{ keep: [1] }],
  })
  expect(first[0]).toMatch(new RegExp(`3>.*basket[^]*Line 4 is reported: .*${repo.head.slice(0, 7)}.*CLAUDE.md:5`))
  expect([fixed.length, diff.match(/^--- /gm).length, reasons]).toEqual([2, 1, ['The agent did not find it false.']])
  expect((await fix(repo)).first).toEqual([])
})

test('a line that a rule still calls false after its edit is not asked about again', async () => {
  const repo = afterARefactoring()
  const { reasons } = await fix(repo, {
    first: [{ answers: [skips(3), isFalse(4), isFalse(5)], edits: [replace('Taxes are', 'Rates are')] }],
    second: [{ keep: [1], answers: [isTrue(4)] }],
  })
  expect([reasons[0], (await fix(repo)).first]).toEqual(['The edit did not settle this.', []])
})

test('a reported line that the agent keeps leaving out is asked about in two runs only', async () => {
  const repo = shop({ 'CLAUDE.md': '# Shop\n\nThe parts:\n\n- `src/auth.ts`\n- `src/routes.ts`\n' })
  repo.git('rm', '-q', 'src/routes.ts')
  const run = async () => (await fix(repo, { first: [{ answers: [] }] })).first.flatMap(markedIn).includes(6)
  repo.commit()
  expect([await run(), await run(), await run()]).toEqual([true, true, false])
})

test('a line that the record calls false is asked about, and no other', async () => {
  const repo = shop()
  await record(repo, VERDICTS)
  const { first } = await fix(repo, { first: [{ answers: [isFalse(6)], edits: [GOOD_EDIT] }] })
  expect([markedIn(first[0]), repo.read('CLAUDE.md')]).toEqual([[6], CORRECTED])
})

test('a line left for a person is asked about again only by name, or once its evidence changes', async () => {
  const repo = shop()
  const noEdit = { first: [{ answers: [isTrue(5), { ...isFalse(6), probes: [some('src', 'cart')] }, skips(10)] }] }
  const askedIn = async (...args: string[]) => (await fix(repo, noEdit, args)).first.slice(0, 1).flatMap(markedIn)
  expect(await askedIn()).toEqual([5, 6, 10])
  expect(await fix(repo.commit())).toMatchObject({ first: [], reasons: ['The agent proposed no edit for it.'] })
  expect(await askedIn('CLAUDE.md')).toEqual([6])
  edit(repo, 'src/routes.ts', 'cart', 'basket')
  expect(await askedIn()).toEqual([6])
})

test('a dry run prints the plan and the certain edits, and starts and writes nothing', async () => {
  const repo = afterARefactoring()
  expect(await fix(repo, {}, ['--dry-run'])).toMatchObject({
    dry_run: true,
    plan: { statements: 3, orders: 1, waiting: 0 },
    fixed: [{ to: 'src/basket.ts' }],
    first: [],
  })
  expect(repo.git('status', '--porcelain')).toBe('')
})

const withCrlf = (text: string) => text.replaceAll('\n', '\r\n')
const inUtf16 = (text: string) => Buffer.from(`\ufeff${withCrlf(text)}`, 'utf16le')

test.each([
  ['CRLF', (text: string) => Buffer.from(withCrlf(text))],
  ['mixed line ends and a byte order mark', (text: string) => Buffer.from(`\ufeff${text.replace('\n', '\r\n')}`)],
  ['UTF-16', inUtf16],
  ['big-endian UTF-16', (text: string) => inUtf16(text).swap16()],
])('every other byte survives in %s', async (_, saved) => {
  const repo = shop({ 'CLAUDE.md': saved(NOTES) })
  const [old, next] = ['day.\n- Sessions are kept in Redis.', 'day.\n- Sessions are kept in Postgres.\n- So are cafés.']
  await fix(repo, { first: [proposing(replace(old, next))], second: [{ keep: [1], answers: [isTrue(6), skips(7)] }] })
  expect([readFileSync(repo.path('CLAUDE.md')), await asked(repo)]).toEqual([saved(NOTES.replace(old, next)), []])
})

test('a file whose bytes would not survive is left, with the reason', async () => {
  const repo = shop({ 'CLAUDE.md': Buffer.from(NOTES.replace('brief', 'bréf'), 'latin1') })
  expect([(await fix(repo)).reasons, repo.git('diff')]).toEqual([[expect.stringContaining('not UTF-8')], ''])
})

test('identical copies are corrected too, each with its own line ends', async () => {
  const other = NOTES.replace('brief', 'kind')
  const repo = shop({ 'AGENTS.md': NOTES, 'CLAUDE.md': withCrlf(NOTES), 'GEMINI.md': other })
  const inAgents = <Item extends object>(items: Item[]) => items.map((item) => ({ ...item, path: 'AGENTS.md' }))
  const { fixed } = await fix(repo, {
    first: [{ answers: inAgents(VERDICTS), edits: inAgents([GOOD_EDIT]) }],
    second: [{ keep: [1], answers: inAgents(APPROVAL.answers) }],
  })
  expect(fixed).toMatchObject([{ path: 'AGENTS.md' }, { path: 'CLAUDE.md' }])
  expect(['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'].map((path) => repo.read(path))).toEqual([
    CORRECTED,
    withCrlf(CORRECTED),
    other,
  ])
})

test.each([
  ['the passage', NOTES.replace('Redis', 'files'), undefined],
  ['the rest of its statement', NOTES.replace('Redis.', 'Redis in tests.'), undefined],
  [
    'another line',
    NOTES.replace('# Shop\n', '# Shop\n\nHello.\n'),
    CORRECTED.replace('# Shop\n', '# Shop\n\nHello.\n'),
  ],
])("the user's change to %s stays", async (_, theirs, both) => {
  const repo = shop().write({ 'draft.txt': theirs })
  const { fixed } = await fix(repo, { meanwhile: `mv ${repo.path('draft.txt')} ${repo.path('CLAUDE.md')}` })
  expect([repo.read('CLAUDE.md'), fixed.length]).toEqual([both ?? theirs, both ? 1 : 0])
  expect((await asked(repo)).length).toBe(1)
})

test('an edit is dropped if the user takes away its evidence meanwhile', async () => {
  const repo = shop()
  await fix(repo, { meanwhile: `: > ${repo.path('src/auth.ts')}` })
  expect(repo.read('CLAUDE.md')).toBe(NOTES)
})

test('a failed second run writes no edit, says what was written, and is made good by the next', async () => {
  const repo = afterARefactoring()
  const first = [
    { answers: [skips(3), isFalse(4), isFalse(5)], edits: [replace('- Taxes are in `src/tax.ts`.\n', '')] },
  ]
  const { exitCode, stderr } = await cli(repo, ['fix', ...standIn({ first, second: [] }).args])
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/3 answers are recorded.*already made to `CLAUDE.md`/)])
  expect(repo.read('CLAUDE.md')).toBe(WITH_PATHS.replace('cart', 'basket'))
  const next = await fix(repo, { first, second: [{ keep: [1] }] })
  expect([markedIn(next.first[0]), next.fixed.length]).toEqual([[4, 5], 1])
})

/** Stops the first write of the record that follows a write of `CLAUDE.md`. */
const stoppingTheRecord = (how: string) =>
  preloading(`const rename = fs.renameSync
let isTextWritten = false
fs.renameSync = (from, to) => {
  if (isTextWritten && to.includes('.statefresh')) { isTextWritten = false; ${how} }
  rename(from, to)
  isTextWritten = !to.includes('.statefresh') && fs.readFileSync(to, 'utf8').includes('Postgres')
}`)

test('a crash between the text and the record leaves an unread line, and no wrong verdict', async () => {
  const repo = shop()
  const { exitCode } = await cli(
    repo,
    ['fix', ...standIn().args],
    stoppingTheRecord("process.kill(process.pid, 'SIGKILL')"),
  )
  expect([exitCode, repo.read('CLAUDE.md')]).toEqual([null, CORRECTED])
  expect([(await check(repo)).rules, await asked(repo)]).toEqual([[], ['6 new']])
  expect((await fix(repo, { first: [{ answers: [isTrue(6)] }] })).recorded).toBe(1)
})

test('where the record cannot be written, the text is put back, and the next run tries again', async () => {
  const repo = shop()
  const fullDisk = stoppingTheRecord("throw Object.assign(new Error('injected'), { code: 'ENOSPC' })")
  const { exitCode, stderr } = await cli(repo, ['fix', ...standIn().args], fullDisk)
  expect([exitCode, stderr, repo.read('CLAUDE.md')]).toEqual([2, expect.stringContaining('ENOSPC'), NOTES])
  expect([(await fix(repo)).left, repo.read('CLAUDE.md')]).toEqual([[], CORRECTED])
})

const STATE = state({ date: '2026-07-20', focus: 'Sessions in Redis.', next: '- Move to Postgres\n- Invoices' })
const STATE_SCRIPT = {
  first: [
    {
      answers: [isFalse(7, 'STATE.md'), isFalse(22, 'STATE.md')],
      edits: [
        replace('in Redis', 'in Postgres', 'STATE.md'),
        replace('- Move to Postgres\n- Inv', '- Inv', 'STATE.md'),
      ],
    },
  ],
  second: [{ keep: [1, 2], answers: [isTrue(7, 'STATE.md')] }],
}

function withState(text = STATE, files = {}) {
  const repo = shop()
    .at('2026-07-20')
    .commit({ 'STATE.md': text, ...files })
  return repo.at('2026-07-25').commit({ 'src/more.ts': '' }, 'Keep sessions in Postgres (#7)')
}

test.each([
  ['found by itself', [], {}],
  ["named by the config file's `path`", [], { '.statefresh.yml': 'path: STATE.md\n' }],
  ['matched by a glob', ['S*.md'], {}],
])('a state file %s is audited, and not edited', async (_, args, files) => {
  const repo = withState(STATE, files)
  const { second, reasons } = await fix(repo, STATE_SCRIPT, args)
  expect([second, repo.git('diff')]).toEqual([[], ''])
  expect(reasons).toEqual(Array(2).fill(expect.stringContaining('add `STATE.md` to the command')))
})

test.each([
  ['line feeds', (text: string) => text],
  ['CRLF', withCrlf],
])('a named state file with %s gets the edits, a new date, an archive and a sync', async (_, saved) => {
  const repo = withState(saved(STATE))
  const { fixed, left, reread, diff } = await fix(repo, STATE_SCRIPT, ['./STATE.md'])
  const expected = state({ focus: 'Sessions in Postgres.' })
  expect(repo.read('STATE.md').replace(/^\| (?:Keep sessions|Change) .*\r?\n/gm, '')).toBe(saved(expected))
  expect(repo.read('STATE.md')).toContain('| Keep sessions in Postgres |')
  expect(repo.read(ARCHIVE)).toMatch(/Current Focus`\n\nSessions in Redis\.\n[^]*Next Up`\n\n- Move to Postgres\n$/)
  expect([fixed.length, left, diff]).toEqual([2, [], expect.stringContaining(ARCHIVE)])
  expect(reread).toEqual([{ path: 'STATE.md', sections: ['Current Focus', 'Blockers', 'Next Up'] }])
  expect(await asked(repo, 'STATE.md')).not.toContain('7 new')
})

test("a state file keeps the user's change, and its date, when no edit is left", async () => {
  const theirs = state({ date: '2026-07-20' })
  const repo = withState().write({ 'draft.txt': theirs })
  const meanwhile = `mv ${repo.path('draft.txt')} ${repo.path('STATE.md')}`
  const { fixed, reread } = await fix(repo, { ...STATE_SCRIPT, meanwhile }, ['STATE.md'])
  expect([fixed, reread, repo.read('STATE.md')]).toEqual([[], undefined, theirs])
})

test("GSD's state file is stamped, and its counters come from the disk", async () => {
  const text = `---
gsd_state_version: 1.0
last_updated: "2026-07-20T12:00:00.000Z"
progress:
  total_plans: 2
  completed_plans: 1
---

# Project State

## Current Position

Phase: 1 of 3 (Core)

## Accumulated Context

### Blockers/Concerns

- Sessions are in Redis.
- Taxes are unclear.
`
  const repo = gsdProject(text, { ...plans(1, 2, 2), 'src/auth.ts': 'new PgStore()\n' })
  const edits = [replace('- Sessions are in Redis.\n', '', GSD_STATE)]
  const script = { first: [{ answers: [isFalse(19, GSD_STATE)], edits }], second: [{ keep: [1] }] }
  const { reread } = await fix(repo, script, [GSD_STATE])
  expect(repo.read(GSD_STATE)).toMatch(/last_updated: "2026-08-01[^]*completed_plans: 2\n[^]*Concerns\n\n- Taxes/)
  expect(repo.read(GSD_STATE)).toContain(repo.head)
  expect([repo.read(ARCHIVE), reread]).toMatchObject([expect.stringContaining('in Redis'), [{ path: GSD_STATE }]])
})

test("`check` closes with this command, and a finding in a state file gives it with the file's name", async () => {
  const repo = withState()
  await record(repo, [isFalse(6), isFalse(7, 'STATE.md')])
  const { stdout } = await cli({ root: repo.path('src') }, ['check'])
  expect(stdout).toMatch(
    /Fix: .*`statefresh fix --agent claude \.\.\/STATE\.md`[^]*\n`statefresh fix --agent claude` .*\n$/,
  )
})

test('the job summary and `init` give this command as the next step', async () => {
  const repo = shop()
  await record(repo, VERDICTS)
  for (const args of [
    ['check', '--format', 'markdown'],
    ['init', '--dry-run'],
  ]) {
    expect((await cli(repo, args)).stdout).toContain('statefresh fix --agent claude')
  }
})

test('the prompt for a conversation has the same rules, and its last step records the new line', async () => {
  const repo = shop()
  const { first } = await fix(repo, { first: [proposing()] })
  const { stdout } = await cli(repo.commit(), ['explain', '--format', 'prompt'])
  expect([first[0], stdout]).toEqual(Array(2).fill(expect.stringContaining(CORRECTION_RULES)))
  expect(stdout).toMatch(/`statefresh audit --since HEAD`.*`statefresh audit --answers -`\.\n$/)
  expect(await asked(repo.write({ 'CLAUDE.md': CORRECTED }), '--since', 'HEAD')).toEqual(['6 new'])
})

test('a named page that is no state file is corrected in place, with no archive and nothing to reread', async () => {
  const repo = shop({ 'README.md': NOTES, 'CLAUDE.md': '# Shop\n' })
  const answers = [isTrue(5, 'README.md'), isFalse(6, 'README.md'), skips(10, 'README.md')]
  const first = [{ answers, edits: [replace('in Redis', 'in Postgres', 'README.md')] }]
  const { reread } = await fix(repo, { first, second: [{ keep: [1], answers: [isTrue(6, 'README.md')] }] }, [
    'README.md',
  ])
  expect([repo.read('README.md'), reread]).toEqual([CORRECTED, undefined])
  expect(repo.git('status', '--porcelain', '--', ':!.statefresh')).toBe('M README.md')
})
