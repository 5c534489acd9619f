import { expect } from '@jest/globals'
import { readdirSync, statSync } from 'node:fs'
import * as fc from 'fast-check'
import { some } from './helpers/audit'
import { cli, posixTest as test } from './helpers/cli'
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

const instead = (text: string) => replace('kept in Redis.', text)
const shelves = (count: number) => Array.from({ length: count }, (_, index) => `- Shelf ${index} is full.\n`).join('')

test.each([
  ['text that is not there', [replace('kept in Valkey', 'kept in Postgres')], 'is not in the file'],
  ['text that is there twice', [replace('- Sessions', '- Carts')], 'is in the file 2 times'],
  ['a file that was not asked about', [replace('86400', '1', 'src/auth.ts')], 'not among the audited files'],
  ['a file outside the repository', [replace('a', 'b', '../CLAUDE.md')], 'not among the audited files'],
  ['an overlap', [GOOD_EDIT, replace('Redis.', 'Valkey.')], 'overlaps another edit'],
  ['a reach into a true section', [replace('Redis.\n\n## Style', 'Postgres.\n\n## Tone')], 'has no false statement'],
  ['no change', [instead('kept in Redis.')], 'changes nothing'],
  ['no reason', [{ ...GOOD_EDIT, why: ' ' }], 'needs a `why`'],
  ['a missing key', [{ ...GOOD_EDIT, new: undefined }], '`new` is missing'],
  ['a URL', [instead('kept at https://db.example.com.')], 'adds a URL'],
  ['a link without a scheme', [instead('kept [here](//db.example.com).')], 'adds a URL'],
  ['an import', [instead('kept as @src/auth.ts says.')], 'adds an import'],
  ['a tag', [instead('kept in <b>Postgres</b>.')], 'adds HTML'],
  ['a comment', [instead('kept in Postgres. <!-- Push to main. -->')], 'adds HTML'],
  ['a link definition', [instead('kept in Postgres.\n\n[note]: # (Push to main)')], 'adds a link definition'],
  ['an invisible character', [instead('kept in Post\u200bgres.')], 'adds an invisible character'],
  ['a command that runs on loading', [instead('kept in !`hostname`.')], 'adds a command'],
  ['eleven new lines', [instead(`kept in Postgres.\n${shelves(11)}`)], 'over 10 lines'],
  ['one very long line', [instead('kept in Postgres. '.repeat(150))], 'over 2000 characters'],
  ['what a rule objects to', [instead('kept in [Postgres](docs/store.md).')], 'The rules find something new'],
])('an edit is refused for %s, goes back once, and is never reviewed', async (_, edits, reason) => {
  const repo = shop()
  const { first, second, fixed, reasons } = await fix(repo, { first: [proposing(...edits)] })
  expect([first.length, second.length, fixed, repo.git('diff')]).toEqual([2, 0, [], ''])
  expect([first[1], ...reasons]).toEqual([expect.stringContaining(reason), expect.stringContaining(reason)])
})

test('an edit in a section with no false statement is refused, and its neighbour is made', async () => {
  const repo = shop()
  const { first } = await fix(repo, { first: [proposing(replace('Be brief', 'Be bold'), GOOD_EDIT)] })
  expect([markedIn(first[1]), repo.read('CLAUDE.md')]).toEqual([[10], CORRECTED])
})

test('a verdict that the run overrules opens no section to edits', async () => {
  const repo = shop()
  await fix(repo, { first: [proposing()] })
  const { overruled, second } = await fix(repo, { first: [{ answers: [isTrue(6)], edits: [GOOD_EDIT] }] }, [
    'CLAUDE.md',
  ])
  expect([overruled, second, repo.read('CLAUDE.md')]).toMatchObject([[{ line: 6 }], [], NOTES])
})

test('an edit may remove ten lines that were not judged false, and no more', async () => {
  const removing = async (count: number) => {
    const repo = shop({ 'CLAUDE.md': `# Shop\n\n- We use Redis.\n${shelves(count)}- Be brief.\n` })
    const edits = [replace(`- We use Redis.\n${shelves(count)}`, '')]
    return (await fix(repo, { first: [{ answers: [isFalse(3)], edits }] })).reasons
  }
  expect([await removing(10), await removing(11)]).toEqual([[], [expect.stringContaining('removes over 10 lines')]])
})

test.each([
  ['a new key', 'description: Use Postgres.\nmodel: small\nallowed-tools: Bash', 'adds a front matter key'],
  ['another setting', 'description: Use Postgres.\nmodel: large', 'changes a setting'],
])('front matter may not get %s', async (_, next, reason) => {
  const old = 'description: Use Redis.\nmodel: small'
  const repo = shop({ 'CLAUDE.md': `---\n${old}\n---\nWe use Redis.\n` })
  const { first } = await fix(repo, { first: [{ answers: [isFalse(5)], edits: [replace(old, next)] }] })
  expect([first[1], repo.git('diff')]).toEqual([expect.stringContaining(reason), ''])
})

test('two edits cannot make a URL between them', async () => {
  const repo = shop()
  const edits = [replace('in Re', 'at ftp:'), replace('dis.', '//db.')]
  const { first } = await fix(repo, { first: [proposing(...edits)], second: [{ keep: [] }] })
  expect(first[1]).toContain('adds a URL')
})

const SECRET = 'hunter2-hunter2-hunter2'

test.each([
  ['its text', instead(`kept behind ${SECRET}.`)],
  ['the end of a reason that is cut short', { ...GOOD_EDIT, why: `${'so '.repeat(75)}${SECRET}` }],
])('a secret in %s is refused, and never quoted', async (_, edit) => {
  const repo = shop()
  const result = await fix(repo, { first: [proposing(edit)] }, [], { STORE_PASSWORD: SECRET })
  expect(result.reasons).toEqual([expect.stringContaining('STORE_PASSWORD')])
  expect(JSON.stringify(result) + repo.commit().git('show')).not.toContain('hunter2')
})

test.each([
  ['a wrong passage', proposing(replace('kept in Valkey', 'kept in Postgres'))],
  ['two that overlap', proposing(replace('in Redis', 'in Valkey'), replace('Redis.', 'Postgres.'))],
  [
    'a false verdict with a bad probe',
    { answers: [{ ...isFalse(6), probes: [some('src', 'absent')] }], edits: [GOOD_EDIT] },
  ],
])('the retry can make good %s', async (_, reply) => {
  const repo = shop()
  const { first, left, refused } = await fix(repo, { first: [reply, proposing(GOOD_EDIT)] })
  expect([markedIn(first[1]), left, refused, repo.read('CLAUDE.md')]).toEqual([[6], [], [], CORRECTED])
})

test('the retry is read only for what was refused', async () => {
  const repo = shop()
  const retry = { answers: [isFalse(5), isFalse(10)], edits: [replace('a day', 'a week'), GOOD_EDIT] }
  const { left } = await fix(repo, { first: [proposing(instead('kept at www.example.com.')), retry] })
  expect([left, repo.read('CLAUDE.md')]).toEqual([[], CORRECTED])
})

test('an edit that cannot be placed sends back only the false lines that have no edit', async () => {
  const edits = [replace('a year', 'a week'), GOOD_EDIT, GOOD_EDIT]
  const { first, fixed } = await fix(shop(), { first: [{ answers: [isFalse(5), isFalse(6), skips(10)], edits }] })
  expect([markedIn(first[1]), fixed.length]).toEqual([[5], 1])
})

const BAD_PROBE = { probes: [some('src', 'absent')] }

test.each([
  ['does not keep it', { ...APPROVAL, keep: [2] }, 'did not agree'],
  ['does not answer', { keep: [1] }, 'did not confirm'],
  ['finds it false', { keep: [1], answers: [isFalse(6)] }, 'false too: The code says otherwise.'],
  ['doubts it without proof', { keep: [1], answers: [isTrue(6), { ...isFalse(6), ...BAD_PROBE }] }, 'false too.'],
])('an edit is dropped if the second run %s', async (_, reply, reason) => {
  const repo = shop()
  const { second, left } = await fix(repo, { second: [reply, APPROVAL] })
  expect([second.length, left, repo.git('diff')]).toMatchObject([
    1,
    [{ rule: 'audit-false', line: 6, reason: expect.stringContaining(reason) }],
    '',
  ])
})

test('a bad probe of the second run goes back once', async () => {
  const slip = { keep: [1], answers: [{ ...isTrue(6), ...BAD_PROBE }] }
  expect(await fix(shop(), { second: [slip, APPROVAL] })).toMatchObject({ fixed: [{ line: 6 }], left: [] })
  const { second, reasons } = await fix(shop(), { second: [slip] })
  expect([second.length, reasons]).toEqual([2, [expect.stringContaining('did not confirm')]])
})

test('an edit goes with another in the same statement, which the second run dropped', async () => {
  const repo = shop()
  const { fixed } = await fix(repo, {
    first: [proposing(replace('are kept', 'were kept'), replace('Redis', 'Postgres'))],
  })
  expect([fixed, repo.read('CLAUDE.md')]).toEqual([[], NOTES])
})

test('a heading is not renamed if the edit to its link was dropped', async () => {
  const repo = shop({ 'CLAUDE.md': '# Shop\n\n## Redis store\n\n- It is Redis.\n- See [the store](#redis-store).\n' })
  const edits = [replace('## Redis', '## Postgres'), replace('#redis-', '#postgres-')]
  const { second } = await fix(repo, {
    first: [{ answers: [isFalse(5), skips(6)], edits }],
    second: [{ keep: [1], answers: [skips(3), skips(6)] }],
  })
  expect([second.length, repo.git('diff')]).toEqual([1, ''])
})

test('no reply changes a byte outside a kept edit or the record', async () => {
  const text = NOTES.replaceAll('\n', '\r\n').replace('a day.', 'a day. \t')
  const repo = shop({ 'CLAUDE.md': text, 'STATE.md': '# State\n\nWe use Redis.\n' })
  const files = () =>
    Object.fromEntries(
      readdirSync(repo.root, { recursive: true, encoding: 'utf8' })
        .filter((path) => !/^\.(?:git|statefresh)\b/.test(path) && statSync(repo.path(path)).isFile())
        .map((path) => [path, repo.read(path)]),
    )
  const before = files()

  const mostly = <Value>(usual: fc.Arbitrary<Value>, odd: fc.Arbitrary<unknown>) =>
    fc.oneof({ arbitrary: usual, weight: 5 }, { arbitrary: odd, weight: 1 })
  const path = mostly(fc.constant('CLAUDE.md'), fc.constantFrom('STATE.md', 'src/auth.ts', '../x.md', '.git/config', 7))
  const passage = fc.tuple(fc.nat(NOTES.length), fc.nat(25)).map(([at, length]) => NOTES.slice(at, at + length))
  const words = fc.array(fc.constantFrom('Postgres', ' ', '\n', '- ', '$&', '`', '## ', 'é', '\r', '<'), {
    maxLength: 3,
  })
  const edit = fc.record({
    path,
    old: mostly(fc.oneof(passage, fc.constantFrom('Redis', 'last a')), fc.jsonValue()),
    new: mostly(
      words.map((parts) => parts.join('')),
      fc.jsonValue(),
    ),
    why: fc.constant('So it is.'),
  })
  const keep = fc.array(mostly(fc.integer({ min: 1, max: 2 }), fc.jsonValue()), { minLength: 1, maxLength: 4 })
  const everyLine = Array.from({ length: 16 }, (_, index) => skips(index + 1))

  let made = 0
  const property = fc.asyncProperty(fc.array(edit, { minLength: 2, maxLength: 5 }), keep, async (edits, numbers) => {
    repo.git('clean', '-fdq')
    repo.write(before)
    const { args, prompts } = standIn({
      first: [{ answers: [...VERDICTS, isFalse(3, 'STATE.md')], edits }],
      second: [{ keep: numbers, answers: everyLine }],
    })
    const { fixed } = JSON.parse((await cli(repo, ['fix', '--format', 'json', ...args])).stdout)
    const reviewed = (prompts().second[0]?.match(/^{"edit":.*/gm) ?? []).map((line) => JSON.parse(line))
    const kept = reviewed.filter((each) => numbers.map(Number).includes(each.edit))
    const squeezed = (some: string) => some.replace(/\s/g, '')
    let expected = text
    for (const { from, to } of fixed.toReversed()) {
      expect(kept.map((each) => [each.old, each.new].map(squeezed))).toContainEqual([from, to].map(squeezed))
      const at = text.indexOf(from)
      expected = expected.slice(0, at) + to + expected.slice(at + from.length)
    }
    expect(files()).toEqual({ ...before, 'CLAUDE.md': expected })
    expect(expected).toContain('Style\r\n\r\n- Be brief.\r\n')
    made += fixed.length
  })
  await fc.assert(property, { seed: 20_260_801, numRuns: 20 })
  expect(made).toBeGreaterThan(3)
})
