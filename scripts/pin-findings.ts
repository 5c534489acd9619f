// Rewrites the last column of real-findings.tsv, so that each change of verdict on a real file shows in a diff.
// Usage: npm run pin -- <folder of bare clones, each named owner+name>. It runs the bundle in dist/, or the one that CLI names.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Report } from '../src/report/report'
import { git } from './examples/synthetic-repository'

const TABLE = 'scripts/real-findings.tsv'
const CLI = resolve(process.env.CLI ?? 'dist/cli.js')
const clones = process.argv[2] ?? '.'

/** The repository as it stood at that commit, with no later branch or tag in sight. */
function checkOut(repository: string, commit: string): string {
  const name = repository.replace('/', '+')
  const [source, root] = [resolve(clones, name), join(tmpdir(), 'statefresh-pinned', `${name}-${commit}`)]
  if (existsSync(join(root, '.git/index'))) return root

  const tags = git(source, ['for-each-ref', `--merged=${commit}`, '--format=%(objectname) %(refname)', 'refs/tags'])
  mkdirSync(root, { recursive: true })
  git(root, ['init', '--quiet', '--initial-branch=main'])
  writeFileSync(join(root, '.git/objects/info/alternates'), join(source, 'objects'))
  writeFileSync(join(root, '.git/packed-refs'), `${commit} refs/heads/main\n${tags && `${tags}\n`}`)
  git(root, ['remote', 'add', 'origin', `https://github.com/${repository}.git`])
  git(root, ['read-tree', 'HEAD'])
  // This goes on, and then fails, where a clone lacks some large file.
  spawnSync('git', ['checkout-index', '--all', '--index'], { cwd: root })
  return root
}

function findingsIn(root: string, path: string): string {
  const now = git(root, ['show', '--no-patch', '--format=%cI'])
  const args = [CLI, 'check', path, '--detect', '--base', 'none', '--now', now, '--format', 'json']
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8', maxBuffer: Infinity })
  const { findings } = JSON.parse(stdout) as Report
  return findings.map(({ rule, line }) => (line === undefined ? rule : `${rule}:${line}`)).join(' ') || 'none'
}

const [header, ...rows] = readFileSync(TABLE, 'utf8').trimEnd().split('\n')
const pinned = rows.map((row) => {
  const [repository = '', commit = '', path = ''] = row.split('\t')
  return [repository, commit, path, findingsIn(checkOut(repository, commit), path)].join('\t')
})
writeFileSync(TABLE, `${[header, ...pinned].join('\n')}\n`)
