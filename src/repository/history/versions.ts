import { posix } from 'node:path'
import { INDEX } from '../git/blobs'
import { changesBetween } from '../git/changes'
import type { Repository } from '../git/repository'
import { saysTheSameAs } from '../../document/change'

/** A file as one commit has it. */
export interface Version {
  commit: string
  path: string
  text: string
}

/** A file as the work tree has it, or as the commit `at` does. */
export interface Copy {
  realPath: string
  text: string
  at?: string
}

/** A file at `path` in `later`, and an older commit in which to look for it. */
interface LookBack {
  earlier: string
  later: string
  path: string
}

const MOST_RENAME_CANDIDATES = 20

export async function versionAt({ blobs }: Repository, commit: string, path: string): Promise<Version | undefined> {
  const text = await blobs.textAt(commit, path)
  return text === undefined ? undefined : { commit, path, text }
}

/** The file as the earlier commit had it, under whatever name, or as it was deleted before that. Undefined where it is new. */
export async function earlierVersion(
  repository: Repository,
  step: LookBack,
  text: string,
): Promise<Version | undefined> {
  const inPlace = await versionAt(repository, step.earlier, step.path)
  if (inPlace) return inPlace
  const { renamed, namesake } = await renamedVersions(repository, step)
  const isTheSame = saysTheSameAs(text)
  const sameAmong = (versions: Version[]): Version | undefined => versions.find((version) => isTheSame(version.text))
  return sameAmong(renamed) ?? sameAmong(await deletedVersions(repository, step)) ?? namesake
}

/**
 * Where a document that the earlier commit lacks may have come from: a file that was deleted meanwhile. The caller decides
 * by what each says, since a rewrap defeats git's rename score. `namesake` is the only one of its name.
 */
export async function renamedVersions(
  repository: Repository,
  step: LookBack,
): Promise<{ renamed: Version[]; namesake?: Version }> {
  const { earlier, later, path } = step
  const changes = await (later === INDEX
    ? changesBetween(repository.git, earlier, later)
    : repository.diffs.between(earlier, later))
  const arrival = changes.find((change) => change.path === path)

  // Status `T`, a change of type, is a file that moved and left a symlink behind.
  const deleted = changes.filter((change) => change.status === 'D' || change.status === 'T')
  const name = posix.basename(path).toLowerCase()
  const identical = deleted.filter((change) => change.oldId === arrival?.newId).slice(0, 1)
  const namesakes = deleted.filter((change) => posix.basename(change.path).toLowerCase() === name)
  const documents = deleted.filter((change) => /\.(md|markdown|txt)$/i.test(change.path))
  const likely = identical.length > 0 ? identical : [...new Set([...namesakes, ...documents])]
  const renamed = await Promise.all(
    likely.slice(0, MOST_RENAME_CANDIDATES).map((change) => versionAt(repository, earlier, change.path)),
  )
  return {
    renamed: renamed.filter((version) => version !== undefined),
    namesake: namesakes.length === 1 ? renamed[0] : undefined,
  }
}

/** The file as it was just before it was last deleted. This searches history, so try a rename first. */
export async function deletedVersions(repository: Repository, { earlier, path }: LookBack): Promise<Version[]> {
  const deletion = await repository.touches.findDeletion(earlier, path)
  const versions = await Promise.all(deletion?.parents.map((parent) => versionAt(repository, parent, path)) ?? [])
  return versions.filter((version) => version !== undefined)
}
