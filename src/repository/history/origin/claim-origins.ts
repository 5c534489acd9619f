import { INDEX } from '../../git/blobs'
import type { Commit } from '../../git/commits'
import { isPartialClone } from '../../git/refs'
import type { Repository } from '../../git/repository'
import { cutsAmong } from '../../git/shallow'
import { shallowClone } from '../../project/obstacles'
import type { Project } from '../../project/project'
import { groupBy, oncePer, remember } from '../../../support/collections'
import { Failure } from '../../../support/failure'
import { sourceFilesOfCommit, sourceFilesOfWork, gave, type SourceFile } from './source-files'
import type { KeyedTest } from './version-tests'
import { findOrigins, type Arrival } from '../last-change'
import { earlierVersion, versionAt, type Copy, type Version } from '../versions'

// Which commit first said something, across reformatting, moves within the file, and moves or copies from another file.

/** Where history is cut short, it is known only that it was said at `id` already, if at that. */
export type Origin = { id: string; commit: Commit; cut?: undefined } | { id?: string; cut: Failure }

/** Undefined for what is not committed yet. */
export async function originsOf(
  history: { project: Project; repository: Repository; fork?: string },
  copy: Copy,
  things: readonly KeyedTest[],
): Promise<(Origin | undefined)[]> {
  const { repository, fork } = history
  const { realPath: path, text, at } = copy
  const tip = at ?? repository.head
  if (tip === undefined) return things.map(() => undefined)

  if (await isPartialClone(repository.git)) {
    const cause = 'This partial clone would have to fetch each old version of it.'
    const cut = new Failure('git-failed', cause, 'Clone without `filter`.')
    const atFork = await versionAt(repository, at ?? fork ?? tip, path)
    return things.map((said) => ({ cut, id: atFork && said(atFork) ? atFork.commit : undefined }))
  }

  const committed = at
    ? { commit: at, path, text }
    : await earlierVersion(repository, { earlier: tip, later: INDEX, path }, text)
  const isCommitted = groupBy(things, (said) => committed !== undefined && said(committed))
  const pending = isCommitted.get(false)
  const origins = new Map([
    ...(committed ? await trace(repository, committed, isCommitted.get(true) ?? []) : []),
    ...(pending
      ? await traceInSourceFiles(repository, await sourceFilesOfWork(history.project, tip, copy), pending)
      : []),
  ])
  const cuts = await cutsAmong(repository, [tip])
  const cut = new Failure('shallow-clone', 'Some lines are older than this shallow clone.', shallowClone().help)
  return things.map((said) => {
    const commit = origins.get(said)
    return commit && (cuts.includes(commit.id) ? { id: commit.id, cut } : { id: commit.id, commit })
  })
}

/** Each answer is cached by the file's last commit, so it outlasts the commits that leave the file alone. */
async function trace(repository: Repository, version: Version, things: KeyedTest[]): Promise<[KeyedTest, Commit][]> {
  const { historyCache: cache, touches } = repository
  if (things.length === 0) return []

  const [last] = await touches.find({ tip: version.commit, path: version.path, firstParent: false }, 1)
  const keyOf = ({ key }: KeyedTest): unknown[] => [last?.id ?? version.commit, version.path, key]
  const origins = new Map(things.map((said) => [said, cache.get('history', keyOf(said)) as Commit | undefined]))
  const unknown = things.filter((said) => !origins.get(said))
  const found = new Map(unknown.length > 0 ? await walk(repository, version, unknown) : [])
  for (const [said, commit] of found) cache.set('history', keyOf(said), commit)
  return [...origins].flatMap(([said, stored]): [KeyedTest, Commit][] => {
    const commit = stored ?? found.get(said)
    return commit ? [[said, commit]] : []
  })
}

/** Files that were split from one file share the walk through its history. */
const walksIn = oncePer((repository: Repository) =>
  repository.git.activity.batchedWhenIdle((asked: readonly { version: Version; things: KeyedTest[] }[]) => {
    const keyOf = ({ commit, path }: Version): string => `${commit}:${path}`
    const alike = groupBy(asked, ({ version }) => keyOf(version))
    const walks = new Map<string, Promise<Map<KeyedTest, Arrival>>>()
    const answers = asked.map(async ({ version, things }) => {
      const all = (): KeyedTest[] => alike.get(keyOf(version))?.flatMap((each) => each.things) ?? []
      const origins = await remember(walks, keyOf(version), () => findOrigins(repository, version, all()))
      const own = new Set(things)
      return [...origins].filter(([said]) => own.has(said))
    })
    return Promise.all(answers.map((answer) => answer.catch((error: unknown) => error as Error)))
  }),
)

/** A later pair for the same test overrides an earlier one: the text came from another file. */
async function walk(repository: Repository, version: Version, things: KeyedTest[]): Promise<[KeyedTest, Commit][]> {
  const origins = await walksIn(repository).load({ version, things })
  const older = [...groupBy(origins, ([, { commit }]) => commit.id).values()].map(async (written) => {
    const sourceFiles = written[0] ? await sourceFilesOfCommit(repository, written[0][1]) : []
    return traceInSourceFiles(
      repository,
      sourceFiles,
      written.map(([said]) => said),
    )
  })
  return [
    ...origins.map(([said, { commit }]): [KeyedTest, Commit] => [said, commit]),
    ...(await Promise.all(older)).flat(),
  ]
}

async function traceInSourceFiles(
  repository: Repository,
  sourceFiles: SourceFile[],
  things: KeyedTest[],
): Promise<[KeyedTest, Commit][]> {
  const bySource = groupBy(things, (said) => sourceFiles.find((sourceFile) => gave(sourceFile, said))?.before)
  const traced = [...bySource].map(async ([source, own]) => (source ? trace(repository, source, own) : []))
  return (await Promise.all(traced)).flat()
}
