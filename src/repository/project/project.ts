import { existsSync, realpathSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Inputs } from '../cache/inputs'
import { trackedFiles } from '../git/files'
import type { GitAccess } from '../git/git'
import { openRepository, type Repository } from '../git/repository'
import { isGsdFile } from '../../document/gsd/layout'
import { readFrontMatter } from '../../document/markdown/front-matter'
import { CONFIG_PATH, EMPTY_CONFIG, type Config, type RuleName } from '../../settings/config'
import { fileSettings, type FileSettings, type Settings } from '../../settings/resolve'
import type { Options, Profile } from '../../settings/schema'
import { Failure, ifPossible } from '../../support/failure'
import { isOutside, nearestCheckout, toRepositoryPath } from '../../support/paths'
import { code } from '../../support/words'
import { WorkTree, type TextFile } from './work-tree'
import { oncePer } from '../../support/collections'
import type { Base } from './base'

/** Where and when a command runs, and the flags or inputs that it was given. */
export interface Invocation extends GitAccess {
  directory: string
  now: Date
  given: Options
  /** The rules that a config file may name. Without them, `rules` is not read. */
  rules?: readonly RuleName[]
  /** Nobody typed the command or watches it, so it edits only instruction files. */
  isUnattended?: boolean
  /** Stands in for the config file, for a run that asks what would happen. */
  assumedConfig?: Config
  /** Texts to read in place of those on disk, by path, so that a write can be checked before it is made. */
  assumedFiles?: ReadonlyMap<string, string>
  /** Is told of each path in the work tree that the run looks at. */
  inputs?: Inputs
}

/** Files and settings, which can be read even where git cannot. */
export interface Workspace {
  tree: WorkTree
  settings: Settings
  now: Date
  /** Reads another version of the config file. */
  parseConfig: (text: string) => Promise<Config>
}

export interface Project extends Workspace {
  repository: Repository
}

export async function openProject(invocation: Invocation): Promise<Project> {
  return projectIn(await openRepository(invocation, invocation.directory), invocation)
}

export async function projectIn(repository: Repository, invocation: Invocation): Promise<Project> {
  const tree = new WorkTree(
    repository.root,
    await trackedFiles(repository.git),
    repository,
    invocation.assumedFiles,
    invocation.inputs,
  )
  return { ...(await openWorkspace(invocation, tree, repository.prefix)), repository }
}

/** Where git cannot be read, the files on disk still can. */
export async function openWithoutGit(invocation: Invocation): Promise<Workspace | undefined> {
  const { directory } = invocation
  if (!existsSync(directory)) return undefined
  const root = nearestCheckout(directory) ?? directory
  return openWorkspace(invocation, new WorkTree(root), toRepositoryPath(root, directory))
}

async function openWorkspace(invocation: Invocation, tree: WorkTree, prefix: string): Promise<Workspace> {
  const { given, now, rules, assumedConfig } = invocation
  // Loaded late, so that a repository without a config file does not pay for the YAML parser.
  const parse = async (text: string): Promise<Config> =>
    (await import('../../settings/config-file')).parseConfig(text, rules)
  const path = given.path?.map((typed) => fromTypedPath(tree.root, prefix, typed))
  const config = assumedConfig ?? (await readConfig(tree, parse))
  return { tree, now, parseConfig: parse, settings: { given: path ? { ...given, path } : given, config } }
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

async function readConfig(tree: WorkTree, parse: Workspace['parseConfig']): Promise<Config> {
  const file = await tree.readLocal(CONFIG_PATH).catch((error: unknown) => {
    const isUnreadable = error instanceof Failure && error.code === 'unreadable-file'
    throw isUnreadable ? new Failure('invalid-settings', error.message, error.help, error.place) : error
  })
  if (file) return parse(file.text)
  const misnamed = '.statefresh.yaml'
  if (!tree.has(misnamed)) return EMPTY_CONFIG
  throw new Failure('invalid-settings', `${code(misnamed)} would be ignored.`, `Rename it to ${code(CONFIG_PATH)}.`, {
    path: misnamed,
  })
}

/** A file's own text can decide its profile. `fitted` is the one that `detect` found for it. */
export function settingsFor(
  settings: Settings,
  path: string,
  file?: Pick<TextFile, 'text' | 'realPath'>,
  fitted?: Profile,
): FileSettings {
  const isGsd =
    isGsdFile(path, undefined) || (file !== undefined && isGsdFile(file.realPath, readFrontMatter(file.text)))
  return fileSettings(settings, path, isGsd && fitted !== 'instructions' ? 'gsd' : fitted)
}

/** The config file from before this change. Undefined where there was none that can be read. */
export function configAtFork(project: Project, base: Base): Promise<Config | undefined> {
  return readConfigAt(base, project)
}

// Cached, since it is needed again for every file that is checked.
const readConfigAt = oncePer(async ({ forkPoint }: Base, { repository, parseConfig }: Project) => {
  const text = await ifPossible(repository.blobs.textAt(forkPoint, CONFIG_PATH))
  return text === undefined ? undefined : ifPossible(parseConfig(text))
})
