import { existsSync, realpathSync } from 'node:fs'
import { dirname, posix, resolve } from 'node:path'
import { trackedFiles } from '../git/files'
import { openRepository, type Repository } from '../git/repository'
import type { GitRunner } from '../git/runner'
import { CONFIG_PATH, EMPTY_CONFIG, type Config } from '../settings/config'
import type { Settings } from '../settings/resolve'
import type { Options } from '../settings/schema'
import { Failure } from '../support/failure'
import { isOutside, toRepositoryPath } from '../support/paths'
import { code } from '../support/words'
import { WorkTree } from './work-tree'

/** Where and when a command runs, and the flags or inputs that it was given. */
export interface Invocation {
  runner: GitRunner
  directory: string
  now: Date
  given: Options
  /** Stands in for the config file, for a run that asks what would happen. */
  assumedConfig?: Config
}

/** Files and settings, which can be read even where git cannot. */
export interface Workspace {
  tree: WorkTree
  settings: Settings
  now: Date
}

export interface Project extends Workspace {
  repository: Repository
}

export async function openProject(invocation: Invocation): Promise<Project> {
  return projectIn(await openRepository(invocation.runner, invocation.directory), invocation)
}

export async function projectIn(repository: Repository, invocation: Invocation): Promise<Project> {
  const tree = new WorkTree(repository.root, await trackedFiles(repository.git), repository)
  return { ...(await openWorkspace(invocation, tree, repository.prefix)), repository }
}

export async function openWorkspace(
  { given, now, assumedConfig }: Invocation,
  tree: WorkTree,
  prefix: string,
): Promise<Workspace> {
  const path = given.path?.map((typed) => fromTypedPath(tree.root, prefix, typed))
  return {
    tree,
    now,
    settings: { given: path ? { ...given, path } : given, config: assumedConfig ?? (await readConfig(tree)) },
  }
}

/** A path that the user typed in some folder, as a path from the root. */
export function fromTypedPath(root: string, prefix: string, typed: string): string {
  const absolute = resolve(root, prefix, typed)
  const path = toRepositoryPath(root, absolute)
  return (isOutside(path) ? (throughLinkToRoot(root, absolute) ?? path) : path) || '.'
}

/** The root is a real path, but the user's shell may know it by a symlink, as with `/tmp` on macOS. */
function throughLinkToRoot(root: string, absolute: string): string | undefined {
  for (let folder = absolute; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(folder) && realpathSync.native(folder) === root) return toRepositoryPath(folder, absolute)
  }
  return undefined
}

export async function configFromText(text: string): Promise<Config> {
  // Loaded here, so that a repository without a config file does not pay for the YAML parser.
  const config = (await import('../settings/config-file')).parseConfig(text)
  const path = config.options.path?.map((pattern) => posix.normalize(pattern.replace(/^\//, './')).replace(/\/$/, ''))
  return path ? { ...config, options: { ...config.options, path } } : config
}

async function readConfig(tree: WorkTree): Promise<Config> {
  const file = await tree.read(CONFIG_PATH).catch((error: unknown) => {
    const isUnreadable = error instanceof Failure && error.code === 'unreadable-file'
    throw isUnreadable ? new Failure('invalid-settings', error.message, error.help, error.place) : error
  })
  if (file) return configFromText(file.text)
  const misnamed = '.statefresh.yaml'
  if (!tree.has(misnamed)) return EMPTY_CONFIG
  throw new Failure('invalid-settings', `${code(misnamed)} would be ignored.`, `Rename it to ${code(CONFIG_PATH)}.`, {
    path: misnamed,
  })
}
