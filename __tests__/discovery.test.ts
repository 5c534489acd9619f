import { expect, test } from '@jest/globals'
import { symlinkSync } from 'node:fs'
import { check as detect, cli, posixTest } from './helpers/cli'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

const check = (repo: Repo, args: string[] = []) => detect(repo, ['--no-detect', ...args])

test('the default places are found in any letter case, and the worst verdict wins', async () => {
  const repo = Repo.with({ '.planning/workstreams/api/State.md': '# API\n\nWe are tiling.\n' }).advance(101)
  repo.commit({ 'state.md': state(), '.planning/STATE.md': '# Plan\n\nWe are tiling.\n', 'docs/STATE.md': '# Redux\n' })
  const result = await check(repo)
  expect(result.paths).toEqual(['.planning/STATE.md', '.planning/workstreams/api/State.md', 'state.md'])
  expect(result).toMatchObject({
    verdict: 'stale',
    files: [{ verdict: 'fresh' }, { verdict: 'stale' }, { verdict: 'fresh' }],
  })
})

test('absent says where it looked, and names a file that it left alone', async () => {
  const repo = Repo.with({ 'docs/STATE.md': '# Redux\n', 'CLAUDE.md': 'See PROJECT_STATE.md.' })
  const result = await check(repo)
  expect(result).toMatchObject({ exitCode: 0, verdict: 'absent', files: [], rules: ['unchecked-file'] })
  expect(result.findings[0].help).toContain('\npath: docs/STATE.md')
  expect((await cli(repo, ['--no-detect'])).stdout).toContain('Looked for `STATE.md`, `.planning/STATE.md`')
  expect((await check(repo, ['STATE.md'])).verdict).toBe('absent')
})

test.each([
  ['CLAUDE.md', 'Read `docs/STATE.md`.'],
  ['.claude/CLAUDE.md', 'Read [this](../docs/STATE.md#now).'],
  ['AGENTS.md', 'Read STATE.md first.'],
  ['AGENTS.md', 'Update README/STATE.md after each task.'],
  ['GEMINI.md', 'Read `$CLAUDE_PROJECT_DIR/docs/STATE.md`.'],
])('a pointer in %s gets a file elsewhere checked: %s', async (file, text) => {
  const repo = Repo.with({ 'docs/STATE.md': state(), 'templates/STATE.md': '# [Name]\n', [file]: text })
  expect(await check(repo)).toMatchObject({ verdict: 'fresh', paths: ['docs/STATE.md'] })
})

test('a dangling pointer is reported on its own line, beside a file that is fine', async () => {
  const repo = Repo.with({ 'STATE.md': state(), 'CLAUDE.md': '# Agents\n\nRead STATE.md,\nthen `api/STATE.md`.\n' })
  expect(await check(repo)).toMatchObject({
    exitCode: 2,
    findings: [{ rule: 'dangling-pointer', path: 'CLAUDE.md', line: 4 }],
  })
  expect((await check(repo, ['--pointer-files', 'none'])).exitCode).toBe(0)
})

test.each([
  'Do not create STATE.md, PLAN.md or other status files.',
  'Keep notes in issues, and do not\r\ncreate STATE.md.',
  'Never add a `docs/STATE.md` to this repo.',
  'We no longer keep a STATE.md; use the issues.',
  'If `docs/STATE.md` exists, read it first.',
  'Read **STATE.md** (if present).',
  'This tool generates a `STATE.md`.',
  'This tool writes a `STATE.md` into each project.',
  'The parser reads `STATE.md` files.',
  'The parser reads `docs/STATE.md` in the target project.',
])('%j needs no file, and gets one checked that is there', async (text) => {
  const repo = Repo.with({ 'CLAUDE.md': text })
  expect(await check(repo)).toMatchObject({ verdict: 'absent', exitCode: 0 })
  expect((await check(repo.commit({ 'docs/STATE.md': state() }))).paths).toEqual(['docs/STATE.md'])
})

test.each([
  'Never edit STATE.md by hand.',
  'Do not commit without updating `STATE.md`.',
  'If STATE.md is old, say so.',
  'Read STATE.md. If present, read PLAN.md too.',
  'Do not create notes; STATE.md has them.',
  'Do not create STATE.md.\n\nRead STATE.md first.',
])('%j needs the file', async (text) => {
  expect((await check(Repo.with({ 'CLAUDE.md': text }))).rules).toEqual(['dangling-pointer'])
})

test('a bare name that could mean two files is not guessed at', async () => {
  const result = await check(Repo.with({ 'a/STATE.md': state(), 'b/STATE.md': state(), 'CLAUDE.md': 'Read STATE.md.' }))
  expect(result.finding('dangling-pointer').message).toContain('`a/STATE.md` or `b/STATE.md`')
})

test('paths may be globs or folders, may hold odd characters, and are read from where the user stands', async () => {
  const odd = 'apps/[id] café/STATE.md'
  const repo = Repo.with({ [odd]: state(), 'apps/i café/STATE.md': state(), 'apps/web/STATE.md': state() }).advance(2)
  expect(await check(repo, [odd])).toMatchObject({ paths: [odd], commits: 2 })
  expect((await check(repo, ['--path', 'apps/{web,i*}/STATE.md'])).paths).toEqual([
    'apps/i café/STATE.md',
    'apps/web/STATE.md',
  ])
  expect((await check(repo, ['-C', 'apps', 'web'])).paths).toEqual(['apps/web/STATE.md'])
  expect((await check(repo.write({ 'CLAUDE.md': `Read \`${odd}\`.` }))).paths).toEqual([odd])
})

posixTest("a symlinked state file has its target's history, and a symlinked pointer file is read", async () => {
  const repo = Repo.with({ 'docs/now.md': state(), 'docs/agents.md': 'Read `gone/STATE.md`.' }).advance(4)
  symlinkSync('docs/now.md', repo.path('STATE.md'))
  symlinkSync('docs/agents.md', repo.path('CLAUDE.md'))
  expect(await check(repo.commit())).toMatchObject({ paths: ['STATE.md'], commits: 5, rules: ['dangling-pointer'] })
})

posixTest('moving the file and leaving a symlink refreshes nothing', async () => {
  const repo = Repo.with({ 'STATE.md': state() }).advance(4)
  repo.git('mv', 'STATE.md', 'now.md')
  symlinkSync('now.md', repo.path('STATE.md'))
  expect((await check(repo.commit())).commits).toBe(5)
})
