import { describe, expect, test } from '@jest/globals'
import { parseConfig } from '../src/settings/config-file'
import { globMatcher } from '../src/support/glob'
import { check, json } from './helpers/cli'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

const times = (count: number, make: (index: number) => string) => Array.from({ length: count }, (_, at) => make(at))

describe('a config file', () => {
  test.each([
    ['is over 256 KiB', `sections: [${'a,'.repeat(140_000)}]`],
    ['has over 20,000 values', times(20_001, (index) => `k${index}: a`).join('\n')],
    ['has over 1,000 aliases', `path: [&a b, ${'*a,'.repeat(1001)}]`],
    ['with its aliases written out', `path: [&a ${'b'.repeat(100_000)}, ${'*a,'.repeat(20)}]`],
    ['has over 5,000 entries', `sections: ${'a,'.repeat(5001)}`],
    ['has over 500 globs', `path: ${'a*,'.repeat(501)}`],
  ])('is refused where it %s', (cause, text) => expect(() => parseConfig(text)).toThrow(cause))

  test('may give 2,000 files an override each', () => {
    const overrides = times(2000, (index) => `  packages/p${index}/**: { scope: [packages/p${index}], max-days: 9 }`)
    expect(parseConfig(`overrides:\n${overrides.join('\n')}`).overrides).toHaveLength(2000)
  })

  test.each([
    ['a repeated key', 'rules:\n  max-lines: off\n  max-lines: off\n'],
    ['a glob beyond the limits', `overrides:\n  a: {}\n  '${'*a'.repeat(21)}': {}\n`],
  ])('with %s is exit 2, on its line', async (_, config) => {
    expect(await check(Repo.with({ 'STATE.md': state(), '.statefresh.yml': config }))).toMatchObject({
      exitCode: 2,
      findings: [{ rule: 'invalid-settings', line: 3 }],
    })
  })
})

describe('a glob', () => {
  test.each([
    ['over 1,000 characters', `${'a'.repeat(1000)}*`],
    ['over 20 wildcards', '**/'.repeat(21)],
    ['over 10,000 combinations', '{a,a}'.repeat(14)],
    ['over 10,000 combinations', '?(a)'.repeat(14)],
    ['repeats a group', '(a+)+b'],
    ['repeats a group', '+(a|?)b'],
    ['over a million ways', `${'*a'.repeat(6)}b`],
    ['over a million ways', `${'*?'.repeat(6)}b`],
  ])('is refused for "%s"', (cause, glob) => expect(() => globMatcher(glob)('a'.repeat(24))).toThrow(cause))

  test.each([
    ['**/*-*-*-*.{md,mdx}', 'docs/a-b/c/2026-01-02-use-a-queue-for-tax.md'],
    ['{apps,libs}/**/docs/**/*state*.md', 'apps/a/b/c/d/docs/e/f/g/the-state-of-things.md'],
    ['*/*/*/*/*/*/*/*/*.md', 'a/b/c/d/e/f/g/h/i.md'],
    ['v+([0-9])/+(api|web)/!(old)*.md', 'v12/api/new.md'],
    ['c++/(shop)/[id]/STATE.md', 'c++/(shop)/[id]/STATE.md'],
  ])('%s still matches', (glob, path) => expect(globMatcher(glob)(path)).toBe(true))

  test('that would backtrack on a tracked file is exit 2, with a remedy', async () => {
    const repo = Repo.with({ 'STATE.md': state(), ['a'.repeat(24)]: '' })
    expect(await check(repo, ['--path', `${'*a'.repeat(8)}b`])).toMatchObject({
      exitCode: 2,
      findings: [{ rule: 'invalid-settings', help: expect.stringContaining('simpler globs') }],
    })
  })
})

describe('an intent', () => {
  const items = (count: number) =>
    times(count, (index) => `Item ${index}`).map((text) => ({ kind: 'item', section: 'Blockers', text }))
  const apply = (repo: Repo, intent: object) => json(repo, ['edit', 'apply', '-'], { input: JSON.stringify(intent) })

  test.each([
    ['at most 100 entries', { assertions: items(101) }],
    ['at most 100 entries', { assertions: [], expect: items(101) }],
    ['over 256 KiB', { assertions: [{ kind: 'section', section: 'Blockers', body: 'a'.repeat(270_000) }] }],
    ['over 8 MiB', { $schema: 'a'.repeat(9_000_000), assertions: [] }],
  ])('is refused with "%s"', async (cause, intent) => {
    const repo = Repo.with({ 'STATE.md': state() })
    expect(await apply(repo, intent)).toMatchObject({ exitCode: 2, error: { message: expect.stringContaining(cause) } })
    expect(repo.read('STATE.md')).toBe(state())
  })

  test('may hold 100 assertions', async () => {
    const repo = Repo.with({ 'STATE.md': state() })
    await apply(repo, { assertions: items(100) })
    expect(repo.read('STATE.md').match(/Item \d+/g)).toHaveLength(100)
  })
})
