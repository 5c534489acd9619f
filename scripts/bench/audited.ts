// What the rows about the audit run on.
import { execFileSync } from 'node:child_process'
import { appendFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { git } from '../examples/synthetic-repository'
import { instructedRepository, remove, source } from './instructed'
import type { Work } from './measure'
import { CLI, times } from './repositories'

const LINES = 300

/** An audited guide, one of whose probes then fails. Of the probes, every tenth searches all files for a name that is not there. The others each search one file. */
export function auditedRepository(root: string, probes: number): string {
  instructedRepository(root)

  const probe = (index: number): object =>
    index % 10 === 0
      ? { in: '**', find: String.raw`refund${index}\w*\(`, expect: 'none' }
      : { in: source(10_000 + index), find: `class Handler${10_000 + index}Base`, expect: 'some' }
  const perLine = 10
  const lines = probes / perLine
  const extra = times(Math.max(0, lines - LINES), (index) => `- Keep further rule ${index} in mind.\n`)
  appendFileSync(join(root, 'CLAUDE.md'), extra.join(''))
  const answers = times(lines, (line) => ({
    path: 'CLAUDE.md',
    line: line + 1,
    verdict: 'true',
    probes: times(perLine, (index) => probe(line * perLine + index)),
  }))
  execFileSync(process.execPath, [CLI, 'audit', '--answers', '-'], { cwd: root, input: JSON.stringify({ answers }) })
  git(root, ['add', '.statefresh', 'CLAUDE.md'])
  return remove(root, [source(10_011)])
}

/** A copy of the repository, in which all the source has moved from `src` to `lib`. */
export function withSourceMoved(root: string, original: string): string {
  git(original, ['clone', '--quiet', '.', root])
  git(root, ['mv', 'src', 'lib'])
  git(root, ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', 'commit', '-qm', 'Move the source'])
  return root
}

/** Audits every statement of an `instructedMonorepo`, starting from no record. */
export function firstAudit(cwd: string, statements: number): Work {
  const agent = `awk -f ${JSON.stringify(resolve('scripts/bench/instant-agent.awk'))}`
  const audit = [process.execPath, CLI, 'audit', '--limit', 'off', '--run', agent]
  return {
    command: ['sh', '-c', 'git clean -fdq .statefresh && exec "$@"', 'sh', ...audit],
    cwd,
    shows: `Recorded ${statements} answers`,
  }
}
