import { describe, expect, test } from '@jest/globals'
import { cpSync, existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs'
import { runAction } from './helpers/action'
import { check, cli, json, posixTest } from './helpers/cli'
import { faultAt } from './helpers/faults'
import { Repo } from './helpers/repo'

const page = (name: string, tags = 'one') =>
  `---\ndescription: About ${name}\ntags: ${tags}\n---\n# ${name}\n\nBody of ${name}.\n`
const CONFIG = 'reviews:\n  - documents: docs/*.md\n    against: api.ts\n'
const project = () =>
  Repo.with({ 'docs/a.md': page('a'), 'docs/b.md': page('b'), 'api.ts': 'one\n', '.statefresh.yml': CONFIG })
const A = ['docs/a.md', '--against', 'api.ts']
const B = ['docs/b.md', '--against', 'api.ts']

const review = (repo: Repo, ...args: string[]) => json(repo, ['review', ...args])
const queue = async (repo: Repo, ...what: string[]) => (await review(repo, 'queue', ...what)).job
const pass = (repo: Repo, job: string) => review(repo, 'finalize', job, '--outcome', 'pass')
const revisions = async (repo: Repo) =>
  (await review(repo, 'status', '--all')).targets.map((target: { revision: number }) => target.revision)
const records = (repo: Repo) =>
  readdirSync(repo.path('.statefresh/reviews')).map((name) => `.statefresh/reviews/${name}`)

/** The fixture is a version 1 store, in which both pages passed. It must stay readable, so never regenerate it. */
function reviewed() {
  const repo = project()
  cpSync('__tests__/fixtures/store-v1', repo.path('.statefresh'), { recursive: true })
  return repo.commit()
}

test('a pair goes from selected to fresh, and to stale with every reason', async () => {
  const repo = project()
  expect((await review(repo, 'select')).pairs).toMatchObject([
    { document: 'docs/a.md', reasons: ['missing-baseline'] },
    {},
  ])
  const results = ['a', 'b'].map((name) => ({
    document: `docs/${name}.md`,
    criterion: 'api.ts',
    outcome: 'warn',
    note: name,
  }))
  await json(repo, ['review', 'finalize', await queue(repo, '--selected'), '--results', '-'], {
    input: JSON.stringify(results),
  })
  expect(await review(repo.write({ 'api.ts': 'one\r\n' }), 'status')).toMatchObject({
    exitCode: 0,
    baselines: 2,
    targets: [],
  })

  repo.write({ 'docs/a.md': 'New', 'api.ts': 'two\n' }).git('rm', '-q', 'docs/b.md')
  expect((await review(repo, 'select')).pairs).toEqual([
    { document: 'docs/a.md', criterion: 'api.ts', reasons: ['document-changed', 'criterion-changed'] },
  ])
  const criterion = {
    role: 'criterion',
    path: 'api.ts',
    status: 'input-changed',
    diff: expect.stringContaining('-one\n+two'),
  }
  expect(await review(repo, 'status', '--diff')).toMatchObject({
    exitCode: 1,
    targets: [
      {
        revision: 1,
        outcome: 'warn',
        note: 'a',
        changed_inputs: [{ role: 'document', status: 'input-changed' }, criterion],
      },
      { changed_inputs: [{ role: 'document', status: 'input-missing' }, criterion] },
    ],
  })
})

test('a version 1 store opens whole, in a depth-1 clone, with its open job', async () => {
  const repo = reviewed().clone('--depth=1')
  const evidence = { revision: 1, outcome: 'pass', note: 'Read both', changed_inputs: [] }
  expect(await review(repo, 'status', '--all')).toMatchObject({ exitCode: 0, targets: [evidence, evidence] })
  const open = readdirSync(repo.path('.statefresh/jobs')).find((name) =>
    repo.read(`.statefresh/jobs/${name}`).includes('"queued"'),
  )!
  expect((await pass(repo, open.replace('.json', ''))).targets).toMatchObject([{ revision: 2 }])
})

test('a failed review is a baseline, and status counts it', async () => {
  const repo = project()
  await review(repo, 'finalize', await queue(repo, ...A), '--outcome', 'fail')
  expect(await cli(repo, ['review', 'status'])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('1 failed the last review'),
  })
})

describe('finalize', () => {
  test('takes the captured text, so an edit since queueing is stale at once', async () => {
    const repo = project()
    const job = await queue(repo, ...A)
    expect((await pass(repo.write({ 'docs/a.md': 'Edited' }), job)).warnings).toMatchObject([
      { code: 'stale-queued-capture', path: 'docs/a.md' },
    ])
    expect((await review(repo, 'status')).exitCode).toBe(1)
    expect((await pass(repo, job)).error.code).toBe('job-closed')
  })

  test('changes nothing if one swap is lost, or one answer is missing', async () => {
    const repo = project()
    const both = await queue(repo, '--selected')
    expect((await json(repo, ['review', 'finalize', both, '--results', '-'], { input: '[]' })).exitCode).toBe(2)
    await pass(repo, await queue(repo, ...B))
    expect(await pass(repo, both)).toMatchObject({ exitCode: 1, error: { code: 'stale-baseline-revision' } })
    expect(await revisions(repo)).toEqual([1])
  })

  test('refuses a job from before a retire, with or without a new baseline', async () => {
    const repo = reviewed()
    const [first, second] = [await queue(repo, ...A), await queue(repo, ...A)]
    expect([(await review(repo, 'retire', ...A)).retired, (await review(repo, 'retire', ...A)).retired]).toEqual([
      true,
      false,
    ])
    expect(repo.read(records(repo)[0])).not.toMatch(/Body of a|Read both/)
    expect((await pass(repo, first)).exitCode).toBe(1)
    await pass(repo, await queue(repo, ...A))
    expect((await pass(repo, second)).error.code).toBe('stale-baseline-revision')
    expect(await revisions(repo)).toEqual([2, 1])
  })

  posixTest('killed at any step leaves all pairs or none', async () => {
    const repo = project()
    const job = await queue(repo, '--selected')
    repo.commit()
    const seen = new Set<number>()
    for (let step = 1, exitCode; exitCode !== 0; step += 2) {
      rmSync(repo.path('.statefresh'), { recursive: true })
      repo.git('checkout', '.')
      exitCode = (await cli(repo, ['review', 'finalize', job, '--outcome', 'pass'], faultAt(step, 'kill'))).exitCode
      seen.add((await review(repo, 'status')).baselines)
      expect(existsSync(repo.path('.statefresh/journal.json'))).toBe(false)
    }
    expect([...seen]).toEqual([0, 2])
  })
})

describe('ack', () => {
  test('of twenty at one revision exactly one wins, and the evidence stays', async () => {
    const repo = reviewed().write({ 'docs/a.md': 'Edited' })
    const results = await Promise.all(
      Array.from({ length: 20 }, () => json(repo, ['review', 'ack', ...A, '--revision', '1'], { bundled: true })),
    )
    expect(results.map(({ exitCode }) => exitCode).sort()).toEqual([0, ...Array(19).fill(1)])
    expect((await review(repo, 'status', '--all')).targets[0]).toMatchObject({
      revision: 2,
      note: 'Read both',
      changed_inputs: [],
    })
  })

  test('needs a baseline, and the text that status showed', async () => {
    expect((await review(project(), 'ack', ...A, '--revision', '1')).error.code).toBe('missing-baseline')
    const repo = reviewed().write({ 'docs/a.md': 'Seen' })
    const args = [
      'ack',
      ...A,
      '--revision',
      '1',
      '--document-hash',
      (await review(repo, 'status')).targets[0].document_hash,
    ]
    expect((await review(repo.write({ 'docs/a.md': 'Unseen' }), ...args)).exitCode).toBe(1)
    expect((await review(repo.write({ 'docs/a.md': 'Seen' }), ...args)).exitCode).toBe(0)
  })

  test.each([
    ['# a', '# a ![old](old.svg)'],
    ['Body', '    Body'],
  ])('--trivial does not pass %j becoming %j', async (before, after) => {
    expect(
      (await review(reviewed().write({ 'docs/a.md': page('a').replace(before, after) }), 'ack', '--trivial')).targets,
    ).toEqual([])
  })

  test('--trivial moves only where nothing watched changed', async () => {
    const repo = reviewed().write({ 'docs/a.md': page('a', 'two'), 'docs/b.md': page('b').replace('About', 'On') })
    expect((await review(repo, 'ack', '--trivial')).targets).toMatchObject([{ document: 'docs/a.md' }])
    repo.write({ '.statefresh.yml': `${CONFIG}    watches: [body]\n` })
    expect((await review(repo, 'ack', '--trivial')).targets).toMatchObject([{ document: 'docs/b.md' }])
  })
})

test('branches that move different targets merge, and ones that move the same conflict', async () => {
  const repo = reviewed()
  for (const [branch, pair] of Object.entries({ a: A, b: B, again: A })) {
    await review(repo.checkout('main').branch(branch), 'ack', ...pair, '--revision', '1')
    repo.commit()
  }
  expect(await revisions(repo.checkout('main').merge('a').merge('b'))).toEqual([2, 2])
  expect(() => repo.merge('again')).toThrow()
  expect((await review(repo, 'status')).error).toMatchObject({
    code: 'store-error',
    message: expect.stringContaining('conflict markers'),
  })
})

test.each([
  ['is not JSON', '"kind"', 'kind'],
  ['SHA-256', 'Body of a', 'Body of x'],
  ['newer', '"version": 1', '"version": 2'],
  ['malformed', '"revision": 1', '"revision": 0'],
  ['does not belong', '"document": "docs/a.md"', '"document": "docs/c.md"'],
])('a record that draws "%s" is a store error, which no stale target hides', async (cause, sound, broken) => {
  const repo = reviewed().write({ 'docs/b.md': 'Stale' })
  const [file] = records(repo)
  repo.write({ [file]: repo.read(file).replace(sound, broken) })
  expect(await review(repo, 'status')).toMatchObject({
    exitCode: 2,
    error: { code: 'store-error', message: expect.stringContaining(cause) },
  })
  expect(await check(repo)).toMatchObject({ exitCode: 2, rules: ['store-error', 'review-stale'] })
})

posixTest.each(['.env', 'link', '../outside', '.git/config'])('%s is never copied into the store', async (path) => {
  const repo = project().write({ '.gitignore': '.env', '.env': 'SECRET', '../outside': 'SECRET' })
  symlinkSync('.env', repo.path('link'))
  expect(await review(repo.commit(), 'queue', 'docs/a.md', '--against', path)).toMatchObject({
    exitCode: 1,
    error: { code: 'input-refused' },
  })
  expect(existsSync(repo.path('.statefresh'))).toBe(false)
})

test('the gate warns on the document, shows the diff, and lets a team raise it', async () => {
  const workspace = reviewed().commit({ 'docs/a.md': `${page('a')}More.\n` })
  const result = await runAction({ workspace })
  expect(result).toMatchObject({
    exitCode: 0,
    annotations: [{ level: 'warning', title: 'statefresh: review-stale', file: 'docs/a.md' }, { level: 'notice' }],
  })
  expect(result.summary).toMatch(/```diff\n[^`]*\n\+More\.\n```/)

  workspace
    .commit({ '.statefresh.yml': 'rules: { review-stale: error }' })
    .branch('topic')
    .commit({ 'docs/b.md': 'Edited' })
  const raised = await check(workspace, ['--base', 'main', '--only-new'])
  expect(raised.exitCode).toBe(1)
  expect(raised.findings.map(({ path, inherited }) => [path, inherited])).toEqual([
    ['docs/b.md', undefined],
    ['docs/a.md', true],
  ])
})

test('a file that can no longer be read is named with its cause', async () => {
  const repo = reviewed().write({ 'api.ts': '\0' })
  expect((await review(repo, 'select')).unreviewable).toEqual(['`api.ts` is not text.'])
  expect((await check(repo)).findings[0].help).toContain('`api.ts` is not text.')
})

test('check shows a failed review until the document is reviewed again', async () => {
  const repo = project()
  await review(repo, 'finalize', await queue(repo, ...A), '--outcome', 'fail', '--note', 'No paging')
  expect(await check(repo)).toMatchObject({
    exitCode: 0,
    findings: [
      { rule: 'review-failed', path: 'docs/a.md', message: expect.stringContaining('`api.ts` (`No paging`)') },
    ],
  })
  expect((await check(repo.write({ 'docs/a.md': 'Paging' }))).findings).toMatchObject([
    { rule: 'review-stale', message: expect.stringContaining('It had failed.') },
  ])
  await pass(repo, await queue(repo, ...A))
  expect((await check(repo)).rules).toEqual([])
})

test('a document with many stale reviews draws one warning', async () => {
  const sources = Object.fromEntries([1, 2, 3, 4, 5].map((number) => [`${number}.ts`, 'one\n']))
  const config = "reviews:\n  - documents: a.md\n    against: '*.ts'\n"
  const repo = Repo.with({ ...sources, 'a.md': page('a'), '.statefresh.yml': config })
  await pass(repo, await queue(repo, '--selected'))
  expect((await check(repo.write({ 'a.md': 'New' }))).findings.map(({ message }) => message)).toEqual([
    '5 reviews, against `1.ts`, `2.ts`, `3.ts` and 2 more, are out of date: `a.md` has changed.',
  ])
})
