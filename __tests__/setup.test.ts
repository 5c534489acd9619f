import { describe, expect, test } from '@jest/globals'
import { Ajv } from 'ajv'
import { existsSync, readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { check, cli, json } from './helpers/cli'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

const WORKFLOW = '.github/workflows/statefresh.yml'
const day = (index: number) => new Date(Date.UTC(2026, 6, 1 + index, 12)).toISOString()

function withPace(perDay: number[]) {
  const days = perDay.flatMap((count, index) => Array(count).fill(day(index)))
  return Repo.with({ 'STATE.md': state({ date: '2026-04-01' }) }, '2026-04-01').advance(days.length, (index) => ({
    at: days[index],
  }))
}

describe('calibrate', () => {
  test('puts the limit above the busiest day and at twice p95', async () => {
    const result = await json(withPace([...Array(17).fill(10), 47, 63, 90]), ['calibrate'])
    expect(result).toMatchObject({ exitCode: 0, active_days: 20, median: 10, p90: 47, p95: 63, busiest: 90 })
    expect(result.recommended).toEqual({ 'max-commits': 130, 'max-days': 30, count: 'all' })
  })

  test('never goes below the default, and offers the tighter figure', async () => {
    expect(await json(withPace(Array(12).fill(8)), ['calibrate'])).toMatchObject({
      recommended: { 'max-commits': 100 },
      tighter: 20,
    })
  })

  test('keeps the defaults on too little history, and says so', async () => {
    const { stdout } = await cli(withPace([300, 1]), ['calibrate'])
    expect(stdout).toMatch(/Recommended: max-commits: 100[^]*Only 2 active days/)
  })

  test('recommends first-parent where most of the main line is merges', async () => {
    const repo = withPace([])
    for (let index = 0; index < 10; index++)
      repo.at(day(index)).branch(`pr${index}`).advance(60).checkout('main').merge(`pr${index}`)
    expect(await json(repo, ['calibrate'])).toMatchObject({
      busiest: 1,
      recommended: { 'max-commits': 100, count: 'first-parent' },
    })
  })

  test('replays how often and how long the gate would have been red', async () => {
    const repo = withPace([101]).at(day(4)).commit({ 'STATE.md': 'Second' }).at(day(29)).advance(101)
    const { replays } = await json(repo, ['calibrate', '--max-days', 'off'])
    expect(replays).toMatchObject([{ path: 'STATE.md', present: { times_red: 2, days_red: 6, longest_days: 4 } }])
  })

  test('refuses a shallow clone', async () => {
    expect(await json(withPace([3]).clone('--depth=1'), ['calibrate'])).toMatchObject({
      exitCode: 2,
      error: { code: 'shallow-clone' },
    })
  })
})

describe('init --auto-fix', () => {
  const FIX_WORKFLOW = '.github/workflows/statefresh-fix.yml'

  test.each([
    ['claude', 'ANTHROPIC_API_KEY'],
    ['codex', 'CODEX_API_KEY'],
    ['gemini', 'GEMINI_API_KEY'],
    ['copilot', undefined],
  ])('for %s writes two pinned jobs, of which the one with the agent cannot write', async (agent, secret) => {
    const repo = Repo.with({ 'CLAUDE.md': '# Shop\n', [WORKFLOW]: 'steps:\n  - uses: acme/statefresh@v2\n' })
    const { stdout } = await cli(repo, ['init', '--auto-fix', agent])
    const text = repo.read(FIX_WORKFLOW)
    const { jobs, concurrency } = parse(text)
    const inputsOf = (job: string) =>
      jobs[job].steps.find(({ uses }: { uses?: string }) => uses === 'acme/statefresh@v2').with

    expect(concurrency.group).toBeDefined()
    expect(jobs.agent).toMatchObject({
      'timeout-minutes': 60,
      permissions: { contents: 'read', 'pull-requests': 'read' },
    })
    expect(inputsOf('agent').agent).toBe(agent)
    expect(inputsOf('pull-request')).toMatchObject({
      'pull-request': true,
      'changes-file': inputsOf('agent')['changes-file'],
    })
    expect(JSON.stringify(jobs['pull-request'])).not.toContain('secrets.')
    expect(text).not.toMatch(/actions\/[\w-]+@(?![0-9a-f]{40})/)
    expect(text).toMatch(/npm install .*@\d+\.\d+\.\d+\n/)
    expect(/gh secret set (\w+)/.exec(stdout)?.[1]).toBe(secret)
    expect(stdout.trimEnd()).toMatch(/create and approve pull requests"\.$/)
  })
})

describe('init', () => {
  const config = (repo: Repo) => (existsSync(repo.path('.statefresh.yml')) ? parse(repo.read('.statefresh.yml')) : {})

  test('starts a state file that passes, with Last Shipped from git', async () => {
    const repo = Repo.with({ a: '' }).commit({ b: '' }, 'Add <!-- a | b (#12)')
    const result = await json(repo, ['init', '--action-ref', 'acme/statefresh@v1'])
    expect(result).toMatchObject({
      exitCode: 0,
      next_steps: expect.arrayContaining([expect.stringContaining('blocks nothing')]),
    })
    expect(repo.read('STATE.md')).toContain('| Add \\<!-- a \\| b | 2026-08-01 | #12 |')
    expect(existsSync(repo.path('.statefresh.yml'))).toBe(false)
    expect(parse(repo.read(WORKFLOW))).toMatchObject({
      on: { push: { branches: ['main'] }, merge_group: null },
      permissions: { contents: 'read' },
      jobs: { statefresh: { steps: [{ with: { 'fetch-depth': 0 } }, { uses: 'acme/statefresh@v1' }] } },
    })
    expect(await check(repo.commit())).toMatchObject({ verdict: 'fresh', rules: [] })
  })

  test.each([
    [{ 'STATE.md': '# Notes\n\nWe are tiling.' }, ['STATE.md freeform']],
    [{ '.planning/STATE.md': '# Plan\n\nWe are tiling.' }, ['.planning/STATE.md gsd']],
    [
      { '.planning/STATE.md': '# Plan\n\nWe are tiling.', 'STATE.md': '# Notes\n\nWe are tiling.' },
      ['.planning/STATE.md gsd', 'STATE.md freeform'],
    ],
    [{ 'docs/STATE.md': '# Where we are\n\n## Blockers\n\nWe are tiling.' }, ['docs/STATE.md freeform']],
    [{ 'docs/STATE.md': '# State management' }, ['STATE.md standard']],
  ])('fits the config to %j', async (files, expected) => {
    const repo = Repo.with(files)
    await cli(repo, ['init'])
    expect((await check(repo.commit())).files.map(({ path, profile }) => `${path} ${profile}`)).toEqual(expected)
    expect(
      new Ajv({ strict: false }).validate(JSON.parse(readFileSync('schemas/config.json', 'utf8')), config(repo)),
    ).toBe(true)
    expect((await check(repo.commit())).verdict).toBe('fresh')
  })

  test('writes the calibrated limit', async () => {
    const repo = withPace(Array(10).fill(70))
    await cli(repo, ['init'])
    expect(config(repo)).toEqual({ 'max-commits': 140 })
  })

  test('overwrites nothing, and a dry run writes nothing', async () => {
    const repo = Repo.with({ 'CLAUDE.md': 'Be brief.', '.statefresh.yml': '# Mine\n' })
    const dry = await json(repo, ['init', '--dry-run'])
    expect(dry).toMatchObject({ files: [{ status: 'kept' }, { status: 'created' }], check: { verdict: 'fresh' } })
    expect(repo.git('status', '--porcelain')).toBe('')
    await cli(repo, ['init'])
    expect(repo.git('status', '--porcelain')).toBe('?? .github/')
    await cli(repo.write({ [WORKFLOW]: 'mine' }), ['init'])
    expect(repo.read(WORKFLOW)).toBe('mine')
  })
})
