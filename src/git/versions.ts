import { posix } from 'node:path'
import { blobText, ContentUnavailable, INDEX } from './blobs'
import { changesBetween } from './changes'
import { gitFailure } from './git'
import type { Repository } from './repository'

/** A file as one commit has it. */
export interface Version {
  commit: string
  path: string
  text: string
}

/** Whether an earlier text still says what the present one says. */
export type SaysTheSame = (earlierText: string) => boolean | Promise<boolean>

const MOST_RENAME_CANDIDATES = 20

/**
 * The file that `later` has at `path`, as the commit `earlier` had it, following a rename between the two.
 * Undefined where the file is new. Git's own rename score is not used, because a re-wrap defeats it.
 */
export async function earlierVersion(
  repository: Repository,
  step: { earlier: string; later: string; path: string },
  saysTheSame: SaysTheSame,
): Promise<Version | undefined> {
  const { earlier: commit, later, path } = step
  const blob = await repository.blobs.at(commit, path)
  if (blob) return { commit, path, text: blobText(blob) }

  const changes = await (later === INDEX
    ? changesBetween(repository.git, commit, later)
    : repository.changes(commit, later))
  const arrival = changes.find((change) => change.path === path)
  // Git gives the same answer for a lost object as for a path that never existed.
  if (!arrival || !'AU'.includes(arrival.status)) throw lostContent(repository, commit, path)

  // A change of type is a file that left a symlink behind.
  const deleted = changes.filter((change) => change.status === 'D' || change.status === 'T')
  const name = posix.basename(path).toLowerCase()
  const identical = deleted.filter((change) => change.oldId === arrival.newId).slice(0, 1)
  const namesakes = deleted.filter((change) => posix.basename(change.path).toLowerCase() === name)
  const documents = deleted.filter((change) => /\.(md|markdown|txt)$/i.test(change.path))
  const candidates = identical.length > 0 ? identical : [...new Set([...namesakes, ...documents])]

  const versions = await Promise.all(
    candidates.slice(0, MOST_RENAME_CANDIDATES).map((change) => versionAt(repository, commit, change.path)),
  )
  for (const version of versions) if (await saysTheSame(version.text)) return version
  return namesakes.length === 1 ? versions[0] : undefined
}

/** For a path that the commit is known to have. */
async function versionAt(repository: Repository, commit: string, path: string): Promise<Version> {
  const text = await repository.blobs.textAt(commit, path)
  if (text === undefined) throw lostContent(repository, commit, path)
  return { commit, path, text }
}

function lostContent({ isPartial }: Repository, commit: string, path: string): Error {
  if (isPartial) return new ContentUnavailable()
  return gitFailure(['cat-file'], `the content of ${path} at ${commit} is missing`)
}
