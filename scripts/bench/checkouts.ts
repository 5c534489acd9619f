import { existsSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Skipped, Work } from './measure'
import { CLI } from './repositories'
import { git } from '../examples/synthetic-repository'

/** Public repositories, each at a commit where an instruction file has false lines. */
const REPOSITORIES = [
  '567-labs/instructor@5d9de64fc8',
  'anthropics/claude-code-action@24dcd50c05',
  'ArchiveBox/abx-dl@e9c2f2b398',
  'basecamp/fizzy@efcd2552f2',
  'basicmachines-co/basic-memory@9b7bbc7116',
  'benbjohnson/litestream@63225f17cc',
  'bgreenwell/doxx@1d017c1b52',
  'browser-use/browser-use@85ddbfedf6',
  'charmbracelet/crush@3b277ae382',
  'cloud-hypervisor/cloud-hypervisor@252702049e',
  'cloudflare/workers-oauth-provider@3a41fd7fc2',
  'containers/kubernetes-mcp-server@e3e0e24aa1',
  'getsentry/sentry-mcp@102565004f',
  'harehare/mq@f9c562d061',
  'humanlayer/humanlayer@c3f0ffd20a',
  'jarrodwatts/claude-hud@71f4a534db',
  'jdx/hk@8da8a15a6f',
  'jdx/usage@7b306cf540',
  'jlowin/fastmcp@71fb4ab671',
  'kbwo/ccmanager@0b24589764',
]

/** A clone is known by its commit, so its folder may have any name, and one at another commit is never measured. */
export function findCheckouts(folder: string): { roots: string[]; missing: string[] } {
  const clones = (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => resolve(folder, name))
    .filter((root) => existsSync(join(root, '.git')))
    .map((root) => ({ root, head: git(root, ['rev-list', '-1', '--ignore-missing', 'HEAD']) }))
  const rootOf = (name: string): string | undefined =>
    clones.find(({ head }) => head.startsWith(name.slice(name.indexOf('@') + 1)))?.root
  return {
    roots: REPOSITORIES.flatMap((name) => rootOf(name) ?? []),
    missing: REPOSITORIES.filter((name) => !rootOf(name)),
  }
}

/** A large repository with many instruction files. Any commit of it will do. */
export function inLargeCheckout(): { work: Work } | Skipped {
  const { BENCH_BIOME: cwd } = process.env
  if (!cwd) return { skipped: 'set `BENCH_BIOME` to a full clone' }
  return { work: { command: [process.execPath, CLI], cwd, shows: ' checked' } }
}
