import { expect, test } from '@jest/globals'
import { existsSync } from 'node:fs'
import { holds, record, same, some, unaudited } from './helpers/audit'
import { check, cli } from './helpers/cli'

const withSecrets = () =>
  unaudited({
    '.gitignore': '.env*\nlocal/\n',
    '.gitattributes': 'vault/** filter=git-crypt\n',
    'vault/keys.json': '{ "mailer": "mk.live.5521", "region": "eu" }\n',
    'vault/db.yml': 'url: mysql://shop:hunter-two@db/shop\n',
    'vault/users.csv': 'admin,open-sesame\n',
    'vault/NOTES.md': 'The safe opens with 4711.\n',
  }).write({
    '.env': 'export PAY_KEY="pk-live-7734" # rotated\nSTORE=new PgStore\nPIN=4711\nAUTH="Bearer tok4417abc"\n',
    'local/.env.test': 'HOOK=wh-88213377\n',
  })
const wrong = (why: string) => ({ ...holds(8, some('src/**', 'new PgStore')), verdict: 'false', why })

test.each([
  ['an ignored .env file', 'pk-live-7734', wrong('The key is pk-live-7734.')],
  ['a .env file in an ignored folder', 'wh-88213377', wrong('It posts to wh-88213377.')],
  ['the environment', 'ci-token-991', wrong('The token is ci-token-991.')],
  ['the password in an address', 'hunter-two', wrong('The password is hunter-two.')],
  ['a filtered file, as a pattern', '5521', holds(8, some('src/**', String.raw`PgStore|mk\.live\.5521`))],
  ['a part of a value', 'tok4417abc', wrong('It sends tok4417abc.')],
  ['a cell of a filtered table', 'open-sesame', wrong('It is open-sesame.')],
  ['a glob', 'pk-live-7734', holds(8, some(['src/**', 'pk-live-7734']))],
  ['a malformed answer', 'pk-live-7734', { ...holds(8), verdict: 'pk-live-7734' }],
])('a value from %s is refused, and not quoted', async (_, secret, answer) => {
  const repo = withSecrets()
  const options = { env: { CI_TOKEN: 'ci-token-991' }, input: JSON.stringify({ answers: [answer] }) }
  const { exitCode, stdout } = await cli(repo, ['audit', '--answers', '-'], options)
  expect([exitCode, existsSync(repo.path('.statefresh/audit'))]).toEqual([1, false])
  expect(stdout).toContain('must not be committed')
  expect(stdout).not.toContain(secret)
})

test('a value that is short, or that a tracked file has too, is no secret', async () => {
  expect(await record(withSecrets(), [wrong('It uses new PgStore, on port 4711.')])).toMatchObject({ recorded: 1 })
})

test('a probe never reads a filtered file, but may name it', async () => {
  const probes = [some('**', String.raw`mysql://\S+`), some('vault/db.yml', 'url'), some('vault/db.yml')]
  const result = await record(
    withSecrets(),
    probes.map((probe, index) => holds(5 + index, probe)),
  )
  expect(result).toMatchObject({ recorded: 1, refused: [{ line: 5 }, { line: 6 }] })
  expect(JSON.stringify(result)).not.toContain('hunter')
})

test('a report does not quote a filtered file that comes to match a probe', async () => {
  const repo = withSecrets()
  await record(repo, [holds(7, same('**', String.raw`route\(.*`))])
  repo.commit({ 'vault/more.txt': "route('back-door')\n" })
  expect((await check(repo)).rules).toEqual([])
})

test.each([
  ['vault/NOTES.md', 'has a filter'],
  ['AGENTS.md', 'git add AGENTS.md'],
])('the statements of %s are not recorded', async (path, message) => {
  const repo = withSecrets().write({ 'AGENTS.md': 'Mine alone.\n' })
  expect(await record(repo, [{ path, line: 1, verdict: 'skip' }], path)).toMatchObject({
    recorded: 0,
    refused: [{ message: expect.stringContaining(message) }],
  })
})

test('a review does not copy a filtered file into the store', async () => {
  const repo = withSecrets().commit({
    '.statefresh.yml': 'reviews:\n  - documents: CLAUDE.md\n    against: vault/db.yml\n',
  })
  await cli(repo, ['review', 'queue', '--selected'])
  const { stdout } = await cli(repo, ['review', 'select'])
  expect([stdout, repo.git('status', '--porcelain')]).toEqual([expect.stringContaining('may hold secrets'), ''])
})
