// The repository in the README's picture, and what the stand-in for the agent says about it.
import { syntheticRepository } from './synthetic-repository'

const path = 'CLAUDE.md'

const INSTRUCTIONS = `# Shop

- Sessions are kept in Redis.
- A session lasts a day.
- Prices are whole numbers of cents.
- There are no tests yet.
- Only \`db.ts\` runs SQL.
`

export function shopRepository(root: string): string {
  const files = {
    [path]: INSTRUCTIONS,
    'src/auth.ts': 'export const sessions = { store: new PgStore(), maxAge: 3600 }\n',
    'src/db.ts': "export const prices = () => query('SELECT cents FROM prices')\n",
    'src/refunds.ts': "export const refunds = () => query('SELECT * FROM refunds')\n",
    'test/auth.test.ts': "test('a session expires', expires)\n",
  }
  return syntheticRepository(root, [{ message: 'Open the shop', at: new Date(), files }])
}

const STORE = { line: 3, probes: [{ in: 'src/auth.ts', find: 'new PgStore', expect: 'some' }] }
const AGE = { line: 4, probes: [{ in: 'src/auth.ts', find: 'maxAge: 3600', expect: 'some' }] }
const CENTS = { line: 5, probes: [{ in: 'src/db.ts', find: 'SELECT cents', expect: 'some' }] }
const TESTS = { line: 6, probes: [{ in: 'test/*.test.ts', expect: 'some' }] }
const SQL = { line: 7, probes: [{ in: 'src/refunds.ts', find: 'SELECT', expect: 'some' }] }

const CORRECTIONS = [
  { evidence: STORE, old: 'Redis', new: 'Postgres', why: '`src/auth.ts` creates a PgStore.' },
  { evidence: AGE, old: 'a day', new: 'an hour', why: '`maxAge` is 3600 seconds.' },
  { evidence: TESTS, old: 'There are no tests yet', new: 'Tests are in `test/`', why: '`test/auth.test.ts` exists.' },
]

export const FIRST_REPLY = {
  answers: [
    ...CORRECTIONS.map(({ evidence, why }) => ({ path, ...evidence, verdict: 'false', why })),
    { path, ...CENTS, verdict: 'true' },
    { path, ...SQL, verdict: 'false', why: 'The refunds module runs SQL too.' },
  ],
  edits: CORRECTIONS.map((edit) => ({ path, old: edit.old, new: edit.new, why: edit.why })),
}

export const SECOND_REPLY = {
  keep: CORRECTIONS.map((_, index) => index + 1),
  answers: CORRECTIONS.map(({ evidence }) => ({ path, ...evidence, verdict: 'true' })),
}
