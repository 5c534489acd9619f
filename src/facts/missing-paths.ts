import type { Reference } from '../claims/references'
import type { LineOrigin } from '../git/blame'
import { sinceAll } from '../git/commits'
import { ignoredAmong } from '../git/files'
import { existingAmong, findRemovals, type Removal } from '../git/removals'
import type { MissingPath } from './claims'
import { PathIndex } from './path-index'
import type { Project } from './project'

/** Those that resolve nowhere. It takes no git process. */
export function unresolved({ tree }: Project, references: Reference[]): Reference[] {
  const untracked = references.filter(({ readings }) => !readings.some((path) => tree.tracked.has(path)))
  if (untracked.length === 0) return []
  const index = PathIndex.of(tree)
  return untracked.filter(({ kind, readings, written, isClaim }) => {
    if (readings.some((path) => index.mayExist(path))) return false
    if (kind === 'path') return !index.hasEnding(written) && isClaim()
    // A site generator serves `guide` from `guide.md`, and `/pricing` from wherever it likes.
    return !readings.some((path) => index.mayExist(`${path}.md`)) && !/^\/[^.]*$/.test(written) && isClaim()
  })
}

export async function withoutIgnored({ repository }: Project, references: Reference[]): Promise<Reference[]> {
  // A pattern such as `dist/` matches only what is asked about as a folder.
  const forms = ({ readings }: Reference): string[] => readings.flatMap((path) => [path, `${path}/`])
  const ignored = await ignoredAmong(repository.git, references.flatMap(forms))
  return references.filter((reference) => !forms(reference).some((path) => ignored.has(path)))
}

/** What became of each path. Only one that existed when its line was written is traced through history. */
export async function explainMissing(
  project: Project,
  references: Reference[],
  origins: Map<number, LineOrigin>,
): Promise<MissingPath[]> {
  const { git, head } = project.repository
  const namesOf = ({ line, readings }: Reference): { commit: string; path: string; name: string }[] => {
    const commit = origins.get(line)?.commit
    return commit === undefined ? [] : readings.map((path) => ({ commit, path, name: `${commit}:${path}` }))
  }
  const existing = await existingAmong(
    git,
    references.flatMap(namesOf).map(({ name }) => name),
  )
  const pasts = references.map((reference) => namesOf(reference).find(({ name }) => existing.has(name)))
  const traced = pasts.filter((past) => past !== undefined)
  const removals =
    head !== undefined && traced.length > 0
      ? await findRemovals(
          git,
          await sinceAll(
            git,
            traced.map(({ commit }) => commit),
            head,
          ),
          traced.map(({ path }) => path),
        )
      : new Map<string, Removal>()

  return references.map(({ kind, line, written, readings }, position) => {
    const index = PathIndex.of(project.tree)
    const past = pasts[position]
    const removal = past && removals.get(past.path)
    // It may have moved again since.
    const movedTo =
      removal?.movedTo && (index.mayExist(removal.movedTo) ? removal.movedTo : index.onlyNamesake(removal.movedTo))
    const otherCase = readings.map((path) => index.inOtherCase(path)).find(Boolean)
    return {
      kind,
      line,
      written,
      readings,
      existedAt: past?.commit,
      removal: removal && { ...removal, movedTo },
      otherCase,
      namesake: index.onlyNamesake(written),
    }
  })
}
