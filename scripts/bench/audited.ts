// A repository whose guide has been audited, and one of whose probes is then disturbed.
import { execFileSync } from 'node:child_process'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { git } from '../examples/synthetic-repository'
import { instructedRepository, remove, source } from './instructed'
import { CLI, times } from './repositories'

const LINES = 300

/** Of the probes, every tenth searches all files for a name that is not there. The others each search one file. */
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
