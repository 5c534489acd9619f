import { readdirSync } from 'node:fs'
import { check, json } from './cli'
import { Repo } from './repo'

export const GUIDE = `# Shop

## Sessions

- Sessions last a day.
- There are no tests yet.
- The routes are cart and order.
- Sessions are kept in Redis.
- Be brief.
`

export const shelves = (count: number) =>
  Array.from({ length: count }, (_, index) => `- Shelf ${index} is full.\n`).join('')

export const SOURCES = {
  'src/auth.ts':
    "import { PgStore } from 'pg'\n\nexport const session = {\n  maxAge: 86400,\n  store: new PgStore(),\n}\n",
  'src/routes.ts': "route('cart')\nroute('order')\n",
}

export const some = (where: string | string[], find?: string) => ({ in: where, find, expect: 'some' })
export const none = (where: string | string[], find?: string) => ({ in: where, find, expect: 'none' })
export const same = (where: string | string[], find?: string) => ({ in: where, find, expect: 'same' })
export const holds = (line: number, ...probes: object[]) => ({ path: 'CLAUDE.md', line, verdict: 'true', probes })
export const wrong = (line: number) => ({
  ...holds(line, some('src/**', 'new PgStore')),
  verdict: 'false',
  why: 'Sessions are kept in Postgres.',
})
export const skip = (line: number) => ({ path: 'CLAUDE.md', line, verdict: 'skip' })

export const ANSWERS = [
  holds(5, some('src/auth.ts', 'maxAge: 86400')),
  holds(6, none('**/*.test.ts')),
  holds(7, same('src/**', String.raw`route\('\w+'`)),
  wrong(8),
  skip(9),
]

export function record(repo: Repo, answers: unknown[], ...flags: string[]) {
  return json(repo, ['audit', '--answers', '-', ...flags], { input: JSON.stringify({ answers }) })
}

export function unaudited(files = {}) {
  return Repo.with({ 'CLAUDE.md': GUIDE, ...SOURCES, ...files })
}

/** A rule would find "no tests yet" false by itself, and its finding would take the place of the audit's. */
export const AUDIT_ALONE = { '.statefresh.yml': 'rules: { already-done: off }\n' }

export async function audited(files = {}) {
  const repo = unaudited(files)
  await record(repo, ANSWERS)
  return repo.commit()
}

export function edit(repo: Repo, path: string, before: string, after: string) {
  return repo.write({ [path]: repo.read(path).replace(before, after) })
}

export function recordFiles(repo: Repo) {
  const names = readdirSync(repo.path('.statefresh/audit'), { recursive: true, encoding: 'utf8' })
  return names
    .filter((name) => /\.(?:json|txt)$/.test(name))
    .map((name) => `.statefresh/audit/${name.replaceAll('\\', '/')}`)
    .sort()
}

export async function found(repo: Repo, ...args: string[]) {
  return (await check(repo, args)).findings.map(({ rule, line }) => `${rule}:${line}`)
}

/** The lines that the next prompt asks about. */
export async function asked(repo: Repo, ...args: string[]) {
  const { statements } = await json(repo, ['audit', ...args])
  return statements.map(({ line, reason }: { line: number; reason: string }) => `${line} ${reason}`)
}
