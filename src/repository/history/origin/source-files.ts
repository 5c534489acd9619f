import { posix } from 'node:path'
import { changesBetween, WORK_TREE, type FileChange } from '../../git/changes'
import type { Repository } from '../../git/repository'
import { homeFolder, isInstructionFile } from '../../discovery/places'
import type { Project } from '../../project/project'
import { oncePer, remember } from '../../../support/collections'
import { isMarkdown } from '../../../support/paths'
import { linesSaid } from '../../../document/change'
import type { Arrival, VersionTest } from '../last-change'
import { versionAt, type Copy, type Version } from '../versions'

// The other documents from which a change may have taken text.

export interface SourceFile {
  before: Version
  /** What it kept. Absent where it was deleted, or copied as a whole. */
  after?: Version
}

interface Step {
  earlier: string
  path: string
  changes: FileChange[]
  readAfter: (path: string) => Promise<string | undefined>
}

const MOST_SOURCE_FILES = 20
const OFTEN_COPIED = ['CLAUDE.md', 'AGENTS.md', 'GEMINI.md', 'STATE.md', 'README.md', '.github/copilot-instructions.md']

/** Files that were added together are compared with the same few documents. */
const linesByText = oncePer<Repository, [], Map<string, string[]>>(() => new Map())

export function gave({ before, after }: SourceFile, said: VersionTest): boolean {
  return said(before) && !(after && said(after))
}

export async function sourceFilesOfCommit(repository: Repository, { commit, path }: Arrival): Promise<SourceFile[]> {
  const [earlier] = commit.parents
  if (earlier === undefined) return []
  const changes = await repository.diffs.between(earlier, commit.id)
  return sourceFilesIn(repository, {
    earlier,
    path,
    changes,
    readAfter: (file) => repository.blobs.textAt(commit.id, file),
  })
}

/** For all that differs between a commit and the work tree. */
export async function sourceFilesOfWork(
  { repository, tree }: Project,
  earlier: string,
  { realPath: path }: Copy,
): Promise<SourceFile[]> {
  const changes = await changesBetween(repository.git, earlier, WORK_TREE)
  return sourceFilesIn(repository, { earlier, path, changes, readAfter: (file) => tree.tryReadText(file) })
}

async function sourceFilesIn(repository: Repository, step: Step): Promise<SourceFile[]> {
  const { earlier, path, changes, readAfter } = step
  const edited = changes
    .filter(
      (change) =>
        change.status !== 'A' && change.path !== path && (isMarkdown(change.path) || isInstructionFile(change.path)),
    )
    .slice(0, MOST_SOURCE_FILES)
    .map(async (change): Promise<SourceFile[]> => {
      const [before, text] = await Promise.all([versionAt(repository, earlier, change.path), readAfter(change.path)])
      return before ? [{ before, after: text === undefined ? undefined : { ...before, text } }] : []
    })
  const isNew = changes.some((change) => change.path === path && change.status === 'A')
  return (await Promise.all([isNew ? originalsOf(repository, step) : [], ...edited])).flat()
}

/** The documents that have most of a new file's lines, or most of whose lines it has. */
async function originalsOf(repository: Repository, { earlier, path, readAfter }: Step): Promise<SourceFile[]> {
  const paths = [homeFolder(path), '.'].flatMap((folder) => OFTEN_COPIED.map((name) => posix.join(folder, name)))
  const versions = await Promise.all([...new Set(paths)].map((other) => versionAt(repository, earlier, other)))
  const candidates = versions.filter((version) => version !== undefined)
  const own = new Set(candidates.length > 0 ? linesSaid((await readAfter(path)) ?? '') : [])
  return candidates.flatMap((before) => {
    const lines = remember(linesByText(repository), before.text, () => linesSaid(before.text))
    return lines.filter((line) => own.has(line)).length * 2 > Math.min(own.size, lines.length) ? [{ before }] : []
  })
}
