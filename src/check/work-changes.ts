// Lists what the work under review has changed, and tells whether that touches what a form has read.
import { listCommits } from '../repository/git/commits'
import type { RepositoryHistory } from '../repository/history/repository-history'
import { nameOf, type NotedSearch, type Reads } from '../repository/snapshot/reads'
import { withFolders, type Snapshot } from '../repository/snapshot/snapshot'
import { RECORD_PATH } from '../settings/config'
import { oncePer, sum } from '../support/collections'
import { isAtOrUnder } from '../support/paths'

// Beyond these limits, comparing the changes takes as long as checking every claim.
const MOST_COMMITS = 20
const MOST_PATHS = 500
const MOST_CHARACTERS = 4_000_000

const GIT_SETTINGS = /(?:^|\/)\.git(?:ignore|attributes|modules)$/

export interface WorkChanges {
  /** The files that it added, edited or deleted, each with all the texts that it has had. */
  files: Map<string, Version[]>
  /** The files and folders that have come or gone. */
  cameOrWent: string[]
}

/** A missing file has the empty text. */
interface Version {
  text: string
  lowerCase: string
}

/** The fork point and each commit since, because the work may have added a thing and removed it again. Undefined if too many. */
export const commitsOfWork = oncePer(async ({ repository }: RepositoryHistory, fork: string) => {
  const { git, head = fork } = repository
  const commits = head === fork ? [] : await listCommits(git, [`--max-count=${MOST_COMMITS}`, head, `^${fork}`, '--'])
  return commits.length === MOST_COMMITS ? undefined : [fork, ...commits.map(({ id }) => id)]
})

/** What differs between any of the commits and the work tree. Undefined where any claim may be affected. */
export async function changesIn({ snapshots }: RepositoryHistory, commits: string[]): Promise<WorkChanges | undefined> {
  const paths = new Set((await Promise.all(commits.map((commit) => snapshots.changedSince(commit)))).flat())
  if (paths.size > MOST_PATHS) return undefined
  const all = [...new Set([...(await Promise.all(commits.map((commit) => snapshots.at(commit)))), snapshots.workTree])]
  const files: WorkChanges['files'] = new Map()
  let characters = 0
  for (const path of paths) {
    if (await mayTouchAnything(path, all)) return undefined
    const texts = new Set(await Promise.all(all.map(async (snapshot) => (await snapshot.read(path)) ?? '')))
    const versions = [...texts].map((text) => ({ text, lowerCase: text.toLowerCase() }))
    characters += sum(versions, ({ text }) => text.length)
    if (characters > MOST_CHARACTERS) return undefined
    files.set(path, versions)
  }
  const hasComeOrGone = (path: string): boolean =>
    differ(all, (snapshot) => [snapshot.has(path), snapshot.isFolder(path)])
  return { files, cameOrWent: [...withFolders(paths)].filter(hasComeOrGone) }
}

/** Git's settings and symlinks decide what other paths mean, and the audit record decides which claims there are. */
async function mayTouchAnything(path: string, snapshots: Snapshot[]): Promise<boolean> {
  if (GIT_SETTINGS.test(path) || isAtOrUnder(path, RECORD_PATH)) return true
  const targets = await Promise.all(snapshots.map((snapshot) => snapshot.linkTarget(path)))
  return targets.some((target) => target !== undefined)
}

export function touches({ files, cameOrWent }: WorkChanges, reads: Reads): boolean {
  const isLookedFor = (path: string): boolean =>
    reads.names.includes(nameOf(path)) || reads.listings.some((clue) => path.includes(clue))
  return (
    reads.files.some((path) => files.has(path)) ||
    cameOrWent.some(isLookedFor) ||
    [...files].some(([path, versions]) => reads.searches.some((search) => mayDiffer(search, path, versions)))
  )
}

/** Whether a search may have other results in one version of a file than in another. */
function mayDiffer({ under = '', clues = [''], decidedBy }: NotedSearch, path: string, versions: Version[]): boolean {
  if (!path.startsWith(under)) return false
  const hasClue = ({ lowerCase }: Version): boolean => clues.some((clue) => lowerCase.includes(clue.toLowerCase()))
  if (!decidedBy) return versions.some(hasClue)
  return decidedBy.some((pattern) =>
    differ(versions, (each) => hasClue(each) && new RegExp(...pattern).test(each.text)),
  )
}

function differ<Item>(items: Item[], describe: (item: Item) => unknown): boolean {
  return new Set(items.map((item) => String(describe(item)))).size > 1
}
