// What an agent has done since its session began, as against what it found there, pulled or checked out.
import { changesBetween, WORK_TREE } from '../repository/git/changes'
import { listCommits } from '../repository/git/commits'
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
  /** All the commits that it made. */
  commits: string[]
  /** Those of them that the present work does not build on, and that no stop has examined. Newest first. */
  earlier: EarlierWork[]
}

/** A run of the agent's commits that now lies under other people's, or on another branch. */
export interface EarlierWork extends Pick<OwnWork, 'since' | 'paths'> {
  tip: string
}

// Each takes one or two further checks, and the hook has a time limit.
const MOST_EARLIER = 5

const MAKES_A_COMMIT = /^(?:commit(?! \(cherry-pick\))|revert|am)\b/
const REPLAYS_A_COMMIT = /^cherry-pick:|\((?:cherry-pick|pick|reword|edit|squash|fixup|continue)\):/
const MAKES_A_MERGE = /^(?:merge|pull)\b.*: Merge made/
const REWRITES_HEAD = /^(?:commit \(amend\)|reset):/

export async function workSince(
  project: Project,
  start: SessionStart,
  state: WorkState,
  judged: string[] = [],
): Promise<OwnWork> {
  const { repository } = project
  const { git } = repository
  const [moves, merging, ...replaying] = await Promise.all([
    movesOfHead(git),
    resolveCommit(git, 'MERGE_HEAD'),
    resolveCommit(git, 'REBASE_HEAD'),
    resolveCommit(git, 'CHERRY_PICK_HEAD'),
  ])
  const recent = moves.slice(0, Math.max(0, moves.length - start.moves))
  const made = moves.length > 0 ? madeIn(recent) : await unpublishedSince(repository, start.head)
  const isUnchanged = made.length === 0 && changedBetween(start, { ...state, head: start.head }).length === 0
  // Halfway through a merge, the work tree holds the other side's changes too.
  if (isUnchanged || merging !== undefined) {
    return { start, isEmpty: true, since: [], paths: [], commits: [], earlier: [] }
  }

  const own = new Set([
    ...made,
    ...recent.flatMap(({ commit, subject }) => (MAKES_A_MERGE.test(subject) ? commit : [])),
  ])
  const parents = await parentsOf(repository, own)
  // After `commit --amend` or `reset --soft`, the work tree has the changes of a commit that HEAD no longer leads to.
  const rewritten = recent.map(({ subject }, index) =>
    REWRITES_HEAD.test(subject) ? moves[index + 1]?.commit : undefined,
  )
  const others = [start.head, ...replaying, ...rewritten].filter((commit) => commit !== undefined)
  const workUpTo = async (tip: string | undefined): Promise<Pick<OwnWork, 'since' | 'paths'>> => {
    const bases = basesOf(tip, parents)
    const paths = await pathsChanged(project, bases[0], start, state)
    const applied = await appliedAmong(repository, start.stashes, paths)
    return { since: [...new Set([...bases, ...others.filter((commit) => !own.has(commit)), ...applied])], paths }
  }
  const tips = earlierTips(repository.head, parents).filter((tip) => !judged.includes(tip))
  const [latest, earlier] = await Promise.all([
    workUpTo(repository.head),
    Promise.all(tips.slice(0, MOST_EARLIER).map(async (tip) => ({ tip, ...(await workUpTo(tip)) }))),
  ])
  return { ...latest, start, isEmpty: false, commits: [...own], earlier }
}

/** A rebase or a cherry-pick replays other people's commits too. */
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

/** The parents of each of the agent's commits, newest first. */
type Parents = Map<string, string[]>

async function parentsOf({ git }: Repository, own: Set<string>): Promise<Parents> {
  const commits = own.size > 0 ? await listCommits(git, ['--no-walk', '--stdin'], `${[...own].join('\n')}\n`) : []
  return new Map(commits.map(({ id, parents }) => [id, parents]))
}

/** The first commits at or behind the tip that are not its own. There are several where it made a merge. */
function basesOf(tip: string | undefined, parents: Parents): string[] {
  return tip === undefined ? [] : [...reachable(parents, [tip])].filter((commit) => !parents.has(commit))
}

/** The last commit of each run of its own. A run that started where HEAD's did needs no check of its own. */
function earlierTips(head: string | undefined, parents: Parents): string[] {
  const continued = new Set([...parents.values()].flat())
  const [base] = basesOf(head, parents)
  return [...parents.keys()].filter((commit) => !continued.has(commit) && basesOf(commit, parents)[0] !== base)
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
