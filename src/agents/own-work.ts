// What an agent has done since its session began, as against what it found there, pulled or checked out.
import { changesBetween, WORK_TREE } from '../repository/git/changes'
import { listCommits, type Commit } from '../repository/git/commits'
import { movesOfHead, resolveCommit, type RefMove } from '../repository/git/refs'
import type { Repository } from '../repository/git/repository'
import type { Project } from '../repository/project/project'
import { changedBetween, type WorkState } from '../repository/project/work-state'
import { reachable } from '../support/collections'
import { ifPossible } from '../support/failure'
import type { SessionStart } from './session-note'

export interface OwnWork {
  start: SessionStart
  isEmpty: boolean
  /** The commit that the work builds on, and then others whose changes are not its own. Empty if all commits are. */
  since: string[]
  /** The paths that it added, edited or deleted. */
  paths: string[]
}

const MAKES_A_COMMIT = /^(?:commit|cherry-pick|revert|am)\b/
const REPLAYS_A_COMMIT = /\((?:pick|reword|edit|squash|fixup|continue)\):/
const MAKES_A_MERGE = /^(?:merge|pull)\b.*: Merge made/
const REWRITES_HEAD = /^(?:commit \(amend\)|reset):/

export async function workSince(project: Project, start: SessionStart, state: WorkState): Promise<OwnWork> {
  const { repository } = project
  const { git } = repository
  const [moves, merging, replaying] = await Promise.all([
    movesOfHead(git),
    resolveCommit(git, 'MERGE_HEAD'),
    resolveCommit(git, 'REBASE_HEAD'),
  ])
  const recent = moves.slice(0, Math.max(0, moves.length - start.moves))
  const made = moves.length > 0 ? madeIn(recent) : await unpublishedSince(repository, start.head)
  const isUnchanged = made.length === 0 && changedBetween(start, { ...state, head: start.head }).length === 0
  // Halfway through a merge, the work tree holds the other side's changes too.
  if (isUnchanged || merging !== undefined) return { start, isEmpty: true, since: [], paths: [] }

  const own = new Set([
    ...made,
    ...recent.flatMap(({ commit, subject }) => (MAKES_A_MERGE.test(subject) ? commit : [])),
  ])
  const bases = await basesOf(repository, own)
  const paths = await pathsChanged(project, bases[0], start, state)
  // After `commit --amend` or `reset --soft`, the work tree has the changes of a commit that HEAD no longer leads to.
  const rewritten = recent.map(({ subject }, index) =>
    REWRITES_HEAD.test(subject) ? moves[index + 1]?.commit : undefined,
  )
  const others = [start.head, replaying, ...rewritten].filter((commit) => commit !== undefined)
  const applied = await appliedAmong(repository, start.stashes, paths)
  const since = new Set([...bases, ...others.filter((commit) => !own.has(commit)), ...applied])
  return { start, isEmpty: false, since: [...since], paths }
}

/** A rebase replays other people's commits too. */
function madeIn(moves: RefMove[]): string[] {
  const messageOf = (subject: string): string => subject.replace(/^.*?: /, '')
  const made = moves.filter(({ subject }) => MAKES_A_COMMIT.test(subject))
  const messages = new Set(made.map(({ subject }) => messageOf(subject)))
  const replayed = moves.filter(({ subject }) => REPLAYS_A_COMMIT.test(subject) && messages.has(messageOf(subject)))
  return [...made, ...replayed].map(({ commit }) => commit)
}

/** Without a reflog, a commit that no remote has is the best sign of the agent's own. */
async function unpublishedSince({ git, head }: Repository, start: string | undefined): Promise<string[]> {
  if (head === undefined || head === start) return []
  const commits = await listCommits(git, [head, ...(start ? [`^${start}`] : []), '--not', '--remotes', '--'])
  return commits.map(({ id }) => id)
}

/** The first commits behind HEAD that are not its own. There are several where it made a merge. */
async function basesOf({ git, head }: Repository, own: Set<string>): Promise<string[]> {
  if (head === undefined) return []
  const input = `${[...own].join('\n')}\n`
  const commits: Commit[] = own.has(head) ? await listCommits(git, ['--no-walk', '--stdin'], input) : []
  const parents = new Map(commits.map((commit) => [commit.id, commit.parents]))
  return [...reachable(parents, [head])].filter((commit) => !own.has(commit))
}

async function pathsChanged(
  { tree, repository }: Project,
  base: string | undefined,
  start: WorkState,
  now: WorkState,
): Promise<string[]> {
  const changes = base === undefined ? undefined : await changesBetween(repository.git, base, WORK_TREE)
  const atBase = new Map(changes?.map(({ path, status, oldId }) => [path, status === 'A' ? '' : oldId]))
  const paths = new Set([...(changes ? atBase : tree.tracked).keys(), ...Object.keys(now.files)])
  const idNow = (path: string): string => now.files[path] ?? tree.tracked.get(path)?.id ?? ''
  return [...paths].filter((path) => idNow(path) !== (start.files[path] ?? atBase.get(path) ?? ''))
}

/** A stash counts as applied once every file that it changes has been changed. */
async function appliedAmong({ git }: Repository, stashes: string[], paths: string[]): Promise<string[]> {
  const changed = new Set(paths)
  const applied = stashes.map(async (stash) => {
    const changes = (await ifPossible(changesBetween(git, `${stash}^`, stash))) ?? []
    return changes.length > 0 && changes.every(({ path }) => changed.has(path)) ? [stash] : []
  })
  return (await Promise.all(applied)).flat()
}
