import { commitsTouching, commitsWhoseFileHas } from '../git/commits'
import { isPartialClone } from '../git/refs'
import type { Repository } from '../git/repository'
import { tryParseDocument } from '../../document/markdown/document'
import { findSections } from '../../document/markdown/sections'
import { runSettings, type FileSettings } from '../../settings/resolve'
import { STANDARD_SECTIONS, type Profile } from '../../settings/schema'
import { headerDate } from '../../document/state/date/ownership'
import type { Cache } from '../../support/cache'
import { ifPossible } from '../../support/failure'
import { settingsFor, type Project } from '../project/project'
import type { TextFile } from '../project/work-tree'
import { hasStateFileName, isInstructionFile, isLoadedOnDemand } from './places'

const VERSIONS_SEARCHED = 500
// In a partial clone, each version must be fetched. Measuring the file's age fetches the last two anyway.
const VERSIONS_FETCHED = 2
const VERSIONS_PARSED = 5

/** The profile for a file that is not GSD's. One that once had the standard layout keeps it, so that deleting its sections still fails. */
export async function fitProfile(repository: Repository | undefined, path: string, file?: TextFile): Promise<Profile> {
  const isSkillOrCommand = isLoadedOnDemand(path) || path.endsWith('/SKILL.md')
  if (isSkillOrCommand || (isInstructionFile(path) && !hasStateFileName(path))) return 'instructions'
  if (!file) return 'freeform'
  const isStandard =
    (await hasStandardLayout(file.text, repository?.cache)) ||
    (repository && (await ifPossible(wasStandard(repository, file.realPath))))
  return isStandard ? 'standard' : 'freeform'
}

/** A file's settings, with the profile that fits it where `detect` is on. */
export async function fittedSettings(
  { settings, repository }: Project,
  path: string,
  file?: TextFile,
): Promise<FileSettings> {
  return settingsFor(
    settings,
    path,
    file,
    runSettings(settings).detect ? await fitProfile(repository, path, file) : undefined,
  )
}

async function hasStandardLayout(text: string, cache?: Cache): Promise<boolean> {
  const document = /shipped/i.test(text) ? await tryParseDocument(text, cache) : undefined
  if (!document || !headerDate(document, false)) return false
  return STANDARD_SECTIONS.every((name) => findSections(document, name).length > 0)
}

async function wasStandard({ git, blobs, head, cache }: Repository, path: string): Promise<boolean> {
  if (head === undefined) return false
  const most = (await isPartialClone(git)) ? VERSIONS_FETCHED : VERSIONS_SEARCHED
  const commits = await commitsTouching(git, { revisions: ['--remove-empty', head], path, firstParent: false, most })
  const ids = commits.map(({ id }) => id)
  const likely = ids.length > VERSIONS_PARSED ? await commitsWhoseFileHas(git, ids, path, STANDARD_SECTIONS) : ids
  const sample = [...likely.slice(0, VERSIONS_PARSED), ...likely.slice(VERSIONS_PARSED).slice(-1)]
  const answers = sample.map(async (commit) => hasStandardLayout((await blobs.textAt(commit, path)) ?? '', cache))
  return (await Promise.all(answers)).includes(true)
}
