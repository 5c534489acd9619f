import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Skipped, Work } from './measure'
import { CLI } from './repositories'
import { git } from '../examples/synthetic-repository'

export interface LabelledFile {
  repository: string
  commit: string
  path: string
  profile: string
}

export type Checkout = LabelledFile & { root: string }

/** The public files whose lines were labelled, each at a commit where some are false. */
export function labelledFiles(): LabelledFile[] {
  const [, ...rows] = readFileSync('scripts/bench/labelled-files.tsv', 'utf8').trim().split(/\r?\n/)
  return rows.map((row) => {
    const [repository = '', commit = '', path = '', profile = ''] = row.split('\t')
    return { repository, commit, path, profile }
  })
}

/** A clone is known by its commit, so its folder may have any name, and one at another commit is never measured. */
export function findCheckouts(files: LabelledFile[]): Checkout[] | Skipped {
  const { BENCH_CHECKOUTS: folder } = process.env
  if (!folder) {
    return {
      skipped: 'set `BENCH_CHECKOUTS` to a folder of full clones at the commits in `scripts/bench/labelled-files.tsv`',
    }
  }
  const roots = new Map(
    (existsSync(folder) ? readdirSync(folder) : [])
      .map((name) => resolve(folder, name))
      .filter((root) => existsSync(join(root, '.git')))
      .map((root) => [git(root, ['rev-list', '-1', '--ignore-missing', 'HEAD']), root]),
  )
  const missing = files.filter(({ commit }) => !roots.has(commit))
  const names = missing.map(({ repository, commit }) => `${repository}@${commit.slice(0, 10)}`)
  return missing.length > 0
    ? { skipped: `\`BENCH_CHECKOUTS\` has no clone at ${names.join(', ')}` }
    : files.map((file) => ({ ...file, root: roots.get(file.commit) ?? '' }))
}

/** A large repository with many instruction files. Any commit of it will do. */
export function inLargeCheckout(): { work: Work } | Skipped {
  const { BENCH_BIOME: cwd } = process.env
  if (!cwd) return { skipped: 'set `BENCH_BIOME` to a full clone' }
  return { work: { command: [process.execPath, CLI], cwd, shows: ' checked' } }
}
