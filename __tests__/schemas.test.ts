import { expect, test } from '@jest/globals'
import { Ajv } from 'ajv'
import { readdirSync, readFileSync } from 'node:fs'
import { json } from './helpers/cli'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

test('real output is valid against its published schema, and every schema has some', async () => {
  const repo = Repo.with({ 'STATE.md': state({ rows: 8, next: '- [a](a.md)' }), 'docs/a.md': '[b](/b.ts)', 'b.ts': '' })
  repo.advance(120, (index) => ({ file: 'b.ts', message: `Work (#${index + 1})` }))
  const pair = ['docs/a.md', '--against', 'b.ts']
  const validated = new Set(['config', 'intent'])

  async function run(schema: string, ...args: string[]) {
    const { exitCode, ...output } = await json(repo, args)
    const validate = new Ajv().compile(JSON.parse(readFileSync(`schemas/${schema}.json`, 'utf8')))
    expect([args, validate(output) || validate.errors]).toEqual([args, true])
    expect(validate({ ...output, schema: 1 })).toBe(false)
    validated.add(schema)
    return { exitCode, ...output }
  }

  for (const command of ['check', 'calibrate', 'brief']) await run(command, command)
  await run('check', '--nope')
  await run('init', 'init', '--dry-run')
  await run('map', 'map', '--pages', '--explain', 'a.md')
  for (const verb of [['touch', '--force'], ['sync'], ['edit', 'ship', 'More']]) await run('write', ...verb)
  await run('failure', 'edit', 'advance')
  await run(
    'review-finalize',
    'review',
    'finalize',
    (await run('review-queue', 'review', 'queue', ...pair)).job,
    '--outcome',
    'warn',
  )
  repo.write({ 'b.ts': 'Changed' })
  await run('review-select', 'review', 'select')
  await run('review-status', 'review', 'status', '--diff')
  await run('review-ack', 'review', 'ack', ...pair, '--revision', '1')
  await run('explain', 'explain')
  await run('fix', 'fix')
  await run('audit-order', 'audit')
  await run('audit', 'audit', '--run', 'echo {\\"answers\\":[{}]}')
  await run('review-retire', 'review', 'retire', ...pair)
  expect([...validated].map((name) => `${name}.json`).sort()).toEqual(readdirSync('schemas').sort())
})
