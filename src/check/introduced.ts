import { checkClaims } from '../claims/engine'
import { changesBetween, WORK_TREE } from '../git/changes'
import { parentsIn } from '../git/commits'
import { untrackedFiles } from '../git/files'
import type { Base } from '../project/base'
import type { Project } from '../project/project'
import { WorkTree } from '../project/work-tree'
import type { FileFacts } from '../rules/facts'
import { CLAIM_KINDS, disproves } from '../rules/registry'
import { ifPossible } from '../support/failure'
import { isAtOrUnder } from '../support/paths'
import { code } from '../support/words'
import type { ComparableFinding } from './judge'

/** The work under review: the branch's own commits, and what is not committed yet. */
export interface Review {
  commits: ReadonlySet<string>
  paths: string[]
  /** The work tree, with these files as they were before the work. Undefined where one of them is new or gone. */
  treeWithout: (paths: string[]) => Promise<WorkTree | undefined>
}

export async function workUnderReview({ repository, tree }: Project, base: Base | undefined): Promise<Review> {
  const { git, head, blobs } = repository
  async function treeWithout(paths: string[]): Promise<WorkTree | undefined> {
    const texts = await Promise.all(paths.map((path) => blobs.textAt(base?.forkPoint ?? 'HEAD', path)))
    if (texts.includes(undefined) || !paths.every((path) => tree.isOnDisk(path))) return undefined
    return new WorkTree(
      tree.root,
      tree.tracked,
      repository,
      new Map(paths.map((path, index) => [path, texts[index] ?? ''])),
    )
  }
  if (head === undefined) return { commits: new Set(), paths: [], treeWithout }
  const [own, changes, untracked] = await Promise.all([
    base ? parentsIn(git, [head, `^${base.commit}`]) : new Map<string, string[]>(),
    changesBetween(git, base?.forkPoint ?? head, WORK_TREE),
    untrackedFiles(git, '.'),
  ])
  return { commits: new Set(own.keys()), paths: [...changes.map(({ path }) => path), ...untracked], treeWithout }
}

/** Marks each false line that the work wrote, or whose evidence it made. */
export function markIntroduced(
  findings: ComparableFinding[],
  file: FileFacts,
  review: () => Promise<Review>,
): Promise<ComparableFinding[]> {
  return Promise.all(
    findings.map(async (finding) => {
      const isCaused = disproves(finding.rule) && (await ifPossible(isCausedBy(review, finding, file)))
      const message = `This change makes ${code(`${file.path}:${finding.line ?? 1}`)} false. ${finding.message}`
      return isCaused ? { ...finding, introduced: true, message } : finding
    }),
  )
}

async function isCausedBy(
  review: () => Promise<Review>,
  finding: ComparableFinding,
  { inquiry }: FileFacts,
): Promise<boolean> {
  const { commits, paths, treeWithout } = await review()
  const { evidence = [], restsOn = [], statement } = finding
  if (!inquiry || !statement || commits.size + paths.length === 0) return false
  const origin = await inquiry.sources.whenWritten(statement).catch(() => 'unknown' as const)
  const writtenBy = typeof origin === 'object' ? origin.id : undefined
  if (origin === undefined ? paths.includes(inquiry.file.realPath) : commits.has(writtenBy ?? '')) return true
  const causes = evidence.flatMap(({ commit }) => (commit === undefined || commit === writtenBy ? [] : [commit]))
  if (causes.length > 0) return causes.some((commit) => commits.has(commit))
  const touched = paths.filter((path) => restsOn.some((place) => isAtOrUnder(path, place)))
  if (touched.length === 0) return false

  // Where the disk alone is the proof, the same rule can say whether the line was false before these edits.
  const tree = evidence.every(({ commit }) => commit === undefined) ? await treeWithout(touched) : undefined
  const kinds = CLAIM_KINDS.filter(({ id }) => id === finding.rule)
  const before = tree ? await checkClaims(kinds, { ...inquiry, sources: { ...inquiry.sources, tree } }) : []
  return (
    touched.includes(inquiry.file.realPath) ||
    !before.some((claim) => claim.statement === statement && claim.status === 'false')
  )
}
