// The branch's one commit. Its trailers hold what the diff cannot, so that the branch is all the memory that a later run needs.
import { gunzipSync, gzipSync } from 'node:zlib'
import * as v from 'valibot'
import { readRecords } from '../../audit/record/read'
import { EditsAndUsage, type ChangeSet } from '../../fix/changes/change-set'
import type { RepositoryHistory } from '../../repository/history/repository-history'
import type { Git } from '../../repository/git/git'
import { ifPossible, unlessItThrows } from '../../support/failure'
import { BOT } from './logged-git'

const CHANGES = 'Statefresh-Changes'
const TREE = 'Statefresh-Tree'
const MOST_BYTES = 64 * 1024 * 1024
// How far below other people's commits ours is looked for.
const DEPTH = 100

export interface OwnCommit extends Omit<ChangeSet, 'records'> {
  id: string
  tree: string
}

/** The changes are encoded, since GitHub acts on a mention or a "fixes #1" in a commit message. */
export function commitMessage(
  title: string,
  tree: string,
  { edits, usage }: Pick<ChangeSet, 'edits' | 'usage'>,
): string {
  const changes = gzipSync(JSON.stringify({ edits, usage })).toString('base64url')
  return `${title}\n\n${TREE}: ${tree}\n${CHANGES}: ${changes}\n`
}

/** The latest commit at or below `tip` that is as statefresh made it. One that someone amended or rebased is not. */
export async function ownCommitUnder(git: Git, tip: string): Promise<OwnCommit | undefined> {
  const trailer = (key: string): string => `%(trailers:key=${key},valueonly,separator=%x2C)`
  const format = ['%H', '%T', '%P', '%ce', trailer(TREE), trailer(CHANGES)].join('%x00')
  const log = await ifPossible(git.text(['log', '--first-parent', `-${DEPTH}`, `--format=${format}`, tip, '--']))
  for (const line of log?.split('\n') ?? []) {
    const [id = '', tree = '', base = '', committer, statedTree, encoded = ''] = line.split('\0')
    if (committer !== BOT.email || statedTree !== tree) continue
    const json = (): string => gunzipSync(Buffer.from(encoded, 'base64url'), { maxOutputLength: MOST_BYTES }).toString()
    const changes = unlessItThrows(() => v.parse(EditsAndUsage, JSON.parse(json())))
    return changes && { id, tree, base, ...changes }
  }
  return undefined
}

export async function changeSetOf({ snapshots }: RepositoryHistory, commit: OwnCommit): Promise<ChangeSet> {
  return { ...commit, records: await readRecords(await snapshots.at(commit.id)) }
}
