import { realpathSync } from 'node:fs'
import { posix } from 'node:path'
import { isRangeProven } from '../repository/git/shallow'
import { subRepositories } from '../document/gsd/layout'
import { measureDistance } from '../repository/history/age/distance'
import { readStamp } from '../repository/history/age/stamp'
import { frontMatterValue, readFrontMatter, STAMP_KEY } from '../document/markdown/front-matter'
import { discover } from '../repository/discovery/discovery'
import { historyObstacles } from '../repository/project/obstacles'
import {
  openProject,
  openWithoutGit,
  settingsFor,
  type Invocation,
  type Project,
  type Workspace,
} from '../repository/project/project'
import type { TextFile } from '../repository/project/work-tree'
import type { Count, Silence, StampGap, StatuslineFacts } from '../render/statusline'
import { collectFailure, Failure, messageOf } from '../support/failure'
import { isAtOrUnder, toRepositoryPath } from '../support/paths'
import { nonEmpty } from '../support/text'

const TIME_LIMIT_MS = 1500
const SILENCES: Partial<Record<string, Silence['silent']>> = {
  'no-repository': 'not-own-git',
  'git-failed': 'git-failed',
  'shallow-clone': 'shallow',
  untracked: 'uncommitted',
}

/** How far behind the state file is, or why that cannot be said. It never throws, and never guesses. */
export async function measureFacts(invocation: Invocation, stampOnly: boolean): Promise<StatuslineFacts> {
  let known: Omit<StatuslineFacts, 'distance'> = {}
  try {
    const failures: Failure[] = []
    const project = await collectFailure(failures, openProject({ ...invocation, deadline: Date.now() + TIME_LIMIT_MS }))
    if (!project) invocation.inputs?.addUnknown()
    const workspace = project ?? (await openWithoutGit(invocation))
    const found = workspace && (await nearestStateFile(workspace, invocation.directory))
    const file = found && (await workspace.tree.readLocal(found.path))
    if (!file) return { distance: { silent: 'no-file' } }

    const frontMatter = readFrontMatter(file.text)
    const value = (key: string): string | undefined =>
      nonEmpty(frontMatterValue(frontMatter, key)?.replace(/^(?:null|~)$/, ''))
    known = {
      path: found.path,
      milestone: value('milestone'),
      milestoneName: value('milestone_name'),
      status: value('status'),
    }
    if (!project) return { ...known, distance: silenceOf(failures[0]) }
    if (!found.isDiscovered) return { ...known, distance: { silent: 'not-own-git' } }
    return { ...known, distance: await countFor(project, found.path, file, value(STAMP_KEY), stampOnly) }
  } catch (error) {
    invocation.inputs?.addUnknown()
    return { ...known, distance: silenceOf(error) }
  }
}

function silenceOf(error: unknown): Silence {
  return {
    silent: (error instanceof Failure ? SILENCES[error.code] : undefined) ?? 'unreadable-file',
    detail: messageOf(error),
  }
}

/** Picks one state file: the nearest above the user's folder, else that of GSD's active workstream, else GSD's own. */
async function nearestStateFile(
  workspace: Workspace,
  directory: string,
): Promise<{ path: string; isDiscovered: boolean } | undefined> {
  const { tree } = workspace
  const { files } = await discover(workspace)
  const here = toRepositoryPath(tree.root, realpathSync.native(directory))
  // Inside a nested GSD project, use its file even if `check` does not: any other figure would be mistaken for its own.
  const nested = here
    .split('/')
    .map((_, index, names) => `${names.slice(0, index + 1).join('/')}/.planning/STATE.md`)
    .findLast((path) => here !== '' && tree.isOnDisk(path))
  if (nested !== undefined) return { path: nested, isDiscovered: files.includes(nested) }

  const active = files.length > 1 ? (await tree.tryReadLocalText('.planning/active-workstream'))?.trim() : undefined
  const score = (path: string): number => {
    const folder = posix.dirname(path)
    if (isAtOrUnder(here, folder)) return 4 + folder.length
    return folder === `.planning/workstreams/${active ?? ''}` ? 3 : folder === '.planning' ? 2 : Number(folder === '.')
  }
  const [path] = files.toSorted((left, right) => score(right) - score(left))
  return path === undefined ? undefined : { path, isDiscovered: true }
}

async function countFor(
  project: Project,
  path: string,
  file: TextFile,
  stamp: string | undefined,
  stampOnly: boolean,
): Promise<Count | Silence> {
  const { repository } = project
  if ((await subRepositories(project.tree, file.realPath)).length > 0) return { silent: 'sub-repos' }

  let fallback: StampGap = 'no-stamp'
  if (stamp !== undefined) {
    const reading = await readStamp(repository.git, stamp, 'HEAD')
    if (reading.kind === 'rewound') return { silent: 'rewound' }
    if (reading.kind === 'behind') {
      return (await isRangeProven(repository, stamp, 'HEAD')) ? { commits: reading.commits } : { silent: 'shallow' }
    }
    // A fetch may bring that commit, and change none of the inputs.
    if (reading.kind === 'unknown') project.tree.inputs?.addUnknown()
    fallback = `${reading.kind}-stamp`
  }
  if (stampOnly) return { silent: fallback }

  const settings = settingsFor(project.settings, path, file)
  const [obstacle] = await historyObstacles(project, file.realPath, settings)
  if (obstacle) throw obstacle
  const { commits, change } = await measureDistance(repository, undefined, file, settings.counting)
  if (change?.verified === false) project.tree.inputs?.addUnknown()
  return { commits, fallback }
}
