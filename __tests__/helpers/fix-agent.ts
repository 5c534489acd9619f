import { readdirSync } from 'node:fs'
import { some, SOURCES } from './audit'
import { json } from './cli'
import { Repo } from './repo'

export const NOTES = `# Shop

## Sessions

- Sessions last a day.
- Sessions are kept in Redis.

## Style

- Be brief.
`

export const CORRECTED = NOTES.replace('Redis', 'Postgres')

const PROBES = [some('src/auth.ts', 'new PgStore')]

export const isTrue = (line: number, path = 'CLAUDE.md') => ({ path, line, verdict: 'true', probes: PROBES })
export const isFalse = (line: number, path = 'CLAUDE.md') => ({
  ...isTrue(line, path),
  verdict: 'false',
  why: 'The code says otherwise.',
})
export const skips = (line: number, path = 'CLAUDE.md') => ({ path, line, verdict: 'skip' })
export const replace = (old: string, next: string, path = 'CLAUDE.md') => ({
  path,
  old,
  new: next,
  why: 'The store is PgStore.',
})

export const VERDICTS = [isTrue(5), isFalse(6), skips(10)]
export const GOOD_EDIT = replace('kept in Redis', 'kept in Postgres')
export const proposing = (...edits: unknown[]) => ({ answers: VERDICTS, edits })
export const APPROVAL = { keep: [1], answers: [isTrue(6)] }

export function shop(files: Record<string, string | Buffer> = {}) {
  return Repo.with({ 'CLAUDE.md': NOTES, ...SOURCES, ...files })
}

export interface Script {
  /** The first run's replies in turn, of which the last is repeated. */
  first?: object[]
  /** The same for the second run. Without any, the program fails there. */
  second?: object[]
  /** A shell command that stands for what the user does during the second run. */
  meanwhile?: string
}

/** A program that keeps each prompt, and prints the replies that it was given. It is a shell script, which starts fast. */
export function standIn({ first = [proposing(GOOD_EDIT)], second = [APPROVAL], meanwhile = ':' }: Script = {}) {
  const folder = new Repo().write({
    first: first.map((reply) => `${JSON.stringify(reply)}\n`).join(''),
    second: second.map((reply) => `${JSON.stringify(reply)}\n`).join(''),
    agent: `cd "\${0%/*}"; prompt=$(cat); turn=1
      case "$prompt" in *'{"keep":'*) run=second; ${meanwhile} ;; *) run=first ;; esac
      while [ -e $run-$turn ]; do turn=$((turn + 1)); done
      printf '%s' "$prompt" > $run-$turn
      head -n $turn $run | tail -n 1`,
  })
  const promptsOf = (run: string) =>
    readdirSync(folder.root)
      .filter((name) => name.startsWith(`${run}-`))
      .sort()
      .map((name) => folder.read(name))
  return {
    args: ['--run', `sh ${folder.path('agent')}`],
    prompts: () => ({ first: promptsOf('first'), second: promptsOf('second') }),
  }
}

/** The result of `fix` with such a program, and the prompts that it got. */
export async function fix(repo: Repo, script?: Script, args: string[] = [], env?: Record<string, string>) {
  const agent = standIn(script)
  const result = await json(repo, ['fix', ...agent.args, ...args], { env })
  const reasons: string[] = result.left?.map(({ reason }: { reason: string }) => reason)
  return { ...result, ...agent.prompts(), reasons }
}

/** The lines that a prompt asks about. */
export function markedIn(prompt = '') {
  return [...prompt.matchAll(/^(\d+)>/gm)].map(([, line]) => Number(line))
}
