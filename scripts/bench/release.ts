// This build beside a release's, in large real repositories, each without an audit record and with one.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Report } from '../../src/report/report'
import { git } from '../examples/synthetic-repository'
import { outputOf, type Pair, type Skipped, type Work } from './measure'
import { CLI } from './repositories'

export interface LargeRepository {
  name: string
  cwd: string
}

/** The work to measure in one repository, given the `cli.js` of the release. */
export type PairIn = (repository: LargeRepository, release: string) => Pair

const ANSWERS = 300

export function againstRelease(scratch: string, pairIn: PairIn): { cpuOf: Pair[] } | Skipped {
  const { BENCH_RELEASE: bundle, BENCH_LARGE: folder } = process.env
  if (!bundle || !folder) {
    return { skipped: "set `BENCH_RELEASE` to a release's `cli.js`, and `BENCH_LARGE` to a folder of full clones" }
  }
  const release = resolve(bundle)
  const repositories = readdirSync(folder).flatMap((entry): LargeRepository[] => {
    const [cwd, audited] = [resolve(folder, entry), join(scratch, `audited-${entry}`)]
    if (!existsSync(audited)) makeAuditedClone(audited, cwd, release)
    const name = `\`${entry.replace('+', '/')}\``
    return [
      { name, cwd },
      { name: `${name}, with a record`, cwd: audited },
    ]
  })
  return { cpuOf: repositories.map((repository) => ({ name: repository.name, ...pairIn(repository, release) })) }
}

export function checkIn({ cwd }: LargeRepository, cli = CLI): Work {
  return { command: [process.execPath, cli, 'check'], cwd, shows: ' checked' }
}

export function startHookIn({ cwd }: LargeRepository): Work {
  const command = [process.execPath, CLI, 'brief', '--hook', 'session-start']
  return { command, cwd, input: JSON.stringify({ cwd }), shows: 'additionalContext' }
}

/** The release writes the record, so that both builds can read it. One probe in ten searches every file. */
function makeAuditedClone(root: string, original: string, release: string): void {
  git(original, ['clone', '--quiet', '--shared', '.', root])
  const check = outputOf({ command: [process.execPath, CLI, 'check', '--format=json'], cwd: root })
  const linesOf = (path: string): string[] => readFileSync(join(root, path), 'utf8').split('\n')
  const listItems = (JSON.parse(check) as Report).files.flatMap(({ path }) =>
    linesOf(path).flatMap((text, index) => (text.startsWith('- ') ? [{ path, line: index + 1 }] : [])),
  )
  const sources = git(root, ['ls-files', '*.py', '*.rb', '*.ts', '*.go']).split('\n')
  const probe = (index: number): object => {
    const path = sources[Math.floor((index * sources.length) / ANSWERS)] ?? ''
    const find = index % 10 === 0 ? undefined : /[A-Za-z_]{12,40}/.exec(linesOf(path).join())?.[0]
    if (find !== undefined) return { in: path, find, expect: 'some' }
    return { in: index % 10 === 0 ? '**' : path, find: String.raw`refund${index}\w*\(`, expect: 'none' }
  }
  const answers = listItems
    .filter((_, index) => index % Math.ceil(listItems.length / ANSWERS) === 0)
    .map((place, index) => ({ ...place, verdict: 'true', probes: [probe(index)] }))
  // It exits 1 if it refuses any answer, and records the others.
  const input = JSON.stringify({ answers })
  spawnSync(process.execPath, [release, 'audit', '--answers', '-'], { cwd: root, input, stdio: ['pipe', 'ignore'] })
  git(root, ['add', '--force', '.statefresh'])
  git(root, ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', 'commit', '-qm', 'Record an audit'])
}
