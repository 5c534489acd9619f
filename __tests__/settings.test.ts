import { describe, expect, test } from '@jest/globals'
import { RULES } from '../src/rules/registry'
import { parseConfig } from '../src/settings/config-file'
import { check } from './helpers/cli'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

const withConfig = (config: string | Buffer) =>
  Repo.with({ 'STATE.md': state(), 'api/STATE.md': state(), '.statefresh.yml': config }).advance(10)

test('a flag beats an override, which beats the file, which beats the profile', async () => {
  const repo = withConfig("path: ['**/STATE.md']\nmax-commits: 20\noverrides:\n  api/**:\n    max-commits: 5\n")
  const limits = async (...args: string[]) =>
    (await check(repo, args)).files.map((file) => file.measurements.commits?.limit)
  expect(await limits()).toEqual([20, 5])
  expect(await limits('--max-commits', '50')).toEqual([50, 50])
})

test('rules can be lowered, switched off and raised', async () => {
  const lowered = await check(
    withConfig('max-commits: 5\nmax-lines: 5\nrules:\n  max-commits: warning\n  max-lines: off\n'),
    ['STATE.md'],
  )
  expect(lowered).toMatchObject({
    exitCode: 0,
    verdict: 'fresh',
    findings: [{ rule: 'max-commits', severity: 'warning' }],
  })
  const raised = await check(withConfig('max-commits: 12\nrules: { nearing-limit: error }\n'))
  expect(raised).toMatchObject({ exitCode: 1, verdict: 'nonconformant' })
})

test('the file may be UTF-16 with CRLF and non-breaking spaces', async () => {
  const repo = withConfig(Buffer.from('\ufeffmax-commits:\u00a05\r\nsections: none\r\n', 'utf16le'))
  expect((await check(repo, ['STATE.md'])).rules).toEqual(['max-commits'])
})

test('a mistake in the file is exit 2, on its line', async () => {
  expect(await check(withConfig('profile: gsd\nmax-comits: 5\n'))).toMatchObject({
    exitCode: 2,
    findings: [{ rule: 'invalid-settings', path: '.statefresh.yml', line: 2, help: 'Did you mean `max-commits`?' }],
  })
})

describe('the config reader', () => {
  test.each([
    ['', {}],
    ['# Nothing yet\nrules:\n', {}],
    ['base: 1234e10', { base: '1234e10' }],
    ['max-days: OFF\nwarn-only: True', { 'max-days': 'off', 'warn-only': true }],
    ['scope: "src, :(glob,icase)lib/**"', { scope: ['src', ':(glob,icase)lib/**'] }],
    ['sections: ["Risks, Open"]\npointer-files: none', { sections: ['Risks, Open'], 'pointer-files': [] }],
  ])('reads %j', (text, options) => expect(parseConfig(text).options).toEqual(options))

  test.each([
    ['max-days: 1.5', '`max-days` in .statefresh.yml is `1.5`, but must be a whole number'],
    ['warn-only: yes', '`true` or `false`'],
    ['profile: [gsd]', '`profile`'],
    ['base: --all', '`base`'],
    ['rules: { shallow-clone: off }', 'cannot be lowered'],
    ['rules: { nope: off }', 'is not a rule'],
    ['overrides: [a]', 'must be a mapping'],
    ['overrides: { a: { base: main } }', 'a setting that can differ by file'],
    ['max-days: 1\nmax-days: 2', 'not valid YAML'],
    ['path: */STATE.md', 'not valid YAML'],
    ['- a', 'must be a mapping'],
  ])('refuses %j', (text, message) => expect(() => parseConfig(text, RULES)).toThrow(message))
})
