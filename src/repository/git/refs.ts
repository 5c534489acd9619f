import { resolve } from 'node:path'
import type { Git } from './git'

export async function resolveCommit(git: Git, ref: string): Promise<string | undefined> {
  if (ref.startsWith('-')) return undefined
  const { exitCode, stdout } = await git.attempt(['rev-parse', '--verify', '-q', `${ref}^{commit}`])
  const id = stdout.toString().trim()
  return exitCode === 0 && /^[0-9a-f]+$/.test(id) ? id : undefined
}

export function mergeBase(git: Git, left: string, right: string): Promise<string | undefined> {
  return left === right ? Promise.resolve(left) : git.lookUp(['merge-base', left, right])
}

/** Undefined on a detached HEAD. */
export async function currentBranch(git: Git): Promise<string | undefined> {
  return /^refs\/heads\/(.+)/.exec((await git.lookUp(['symbolic-ref', '-q', 'HEAD'])) ?? '')?.[1]
}

/** Branch names, as of the last fetch. */
export interface Branches {
  /** The checked-out branch, once it has a commit. */
  current?: string
  /** The branch that the current one tracks. */
  upstream?: string
  originDefault?: string
}

export async function readBranches(git: Git): Promise<Branches> {
  const format = '--format=%(HEAD)%(refname) %(symref) %(upstream:short)'
  const output = await git.text(['for-each-ref', format, 'refs/heads', 'refs/remotes/origin/HEAD'])
  const [, current, upstream] = /^\*refs\/heads\/([^ ]+) [^ ]* (.+)?/m.exec(output) ?? []
  const [, originDefault] = /^ refs\/remotes\/origin\/HEAD refs\/remotes\/origin\/([^ ]+)/m.exec(output) ?? []
  return { current, upstream, originDefault }
}

/** A commit's parents, read from the object itself, because a shallow clone hides the parents of its boundary from `rev-list`. */
export async function recordedParents(git: Git, commit: string): Promise<string[]> {
  const [header = ''] = (await git.text(['cat-file', 'commit', commit])).split('\n\n', 1)
  return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? []
}

export async function remoteUrls(git: Git): Promise<string[]> {
  return (await remoteSettings(git)).flatMap((line) => /^\S+\.url (.*)/.exec(line)?.[1] ?? [])
}

/** Whether it was cloned with a filter, so that reading an old version may need a fetch. */
export async function isPartialClone(git: Git): Promise<boolean> {
  return (await promisorRemotes(git)).length > 0
}

/** The remotes that have what a partial clone lacks. */
export async function promisorRemotes(git: Git): Promise<string[]> {
  const name = /(?<=^remote\.)\S+(?=\.promisor true)|(?<=^extensions\.partialclone ).+/
  return (await remoteSettings(git)).flatMap((line) => name.exec(line)?.[0] ?? [])
}

async function remoteSettings(git: Git): Promise<string[]> {
  const names = String.raw`^remote\..*\.(url|promisor)$|^extensions\.partialclone$`
  return (await git.lookUp(['config', '--get-regexp', names]))?.split('\n') ?? []
}

export interface Tag {
  name: string
  commit: string
  /** When it was made, or for a lightweight tag when its commit was. */
  date: string
}

/** The tags on a commit and its ancestors, highest version first. */
export async function tagsUpTo(git: Git, tip: string): Promise<Tag[]> {
  const format = '--format=%(refname:lstrip=2) %(creatordate:iso-strict) %(objectname) %(*objectname)'
  const output = await git.text(['for-each-ref', `--merged=${tip}`, '--sort=-version:refname', format, 'refs/tags'])
  return output
    .split('\n')
    .filter(Boolean)
    .map((line) => line.trimEnd().split(' '))
    .map(([name = '', date = '', object = '', commit = object]) => ({ name, date, commit }))
}

/** Each ref with its commit, as one text. The branch that is checked out is marked. */
export function everyRef(git: Git): Promise<string> {
  return git.text(['for-each-ref', '--format=%(HEAD)%(refname) %(objectname)'])
}

/** The root of each of the repository's work trees. */
export async function workTreeRoots(git: Git): Promise<string[]> {
  const roots = (await git.text(['worktree', 'list', '--porcelain'])).match(/(?<=^worktree ).+/gm) ?? []
  return roots.map((root) => resolve(root))
}

/** An entry of a reflog: where the ref went, and by which command. */
export interface RefMove {
  commit: string
  subject: string
}

/** Newest first. */
export function movesOfHead(git: Git): Promise<RefMove[]> {
  return reflogOf(git, 'HEAD')
}

/** Newest first, the commits that hold stashed work. */
export async function stashes(git: Git): Promise<string[]> {
  return (await reflogOf(git, 'refs/stash')).map(({ commit }) => commit)
}

async function reflogOf(git: Git, ref: string): Promise<RefMove[]> {
  const args = ['log', '--walk-reflogs', '--no-show-signature', '--format=%H %gs', ref, '--']
  const entries = (await git.attempt(args)).stdout.toString().matchAll(/^([0-9a-f]{40,64}) (.*)/gm)
  return [...entries].map(([, commit = '', subject = '']) => ({ commit, subject }))
}
