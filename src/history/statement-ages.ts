// Which commit wrote each statement, across reformatting, moves within the file, and moves from another file.
import { INDEX } from '../git/blobs'
import type { Commit } from '../git/commits'
import { isPartialClone } from '../git/refs'
import type { Repository } from '../git/repository'
import { cutsAmong } from '../git/shallow'
import { slice } from '../markdown/spans'
import type { Statement } from '../markdown/statements'
import { shallowClone } from '../project/obstacles'
import type { TextFile } from '../project/work-tree'
import { groupBy, remember } from '../support/collections'
import { Failure } from '../support/failure'
import { isMarkdown } from '../support/paths'
import { splitLines } from '../support/text'
import { linesSaid, withoutLayout, wordsOf } from './change'
import { findOrigins, type LastChange, type Said } from './last-change'
import { earlierVersion, versionAt, type Version } from './versions'

const MOST_NEIGHBOURS = 20

/** For each statement, or name within one, its commit, or undefined where it is not committed yet, or why that cannot be told. */
export async function whenWritten(
  repository: Repository,
  { realPath: path, text }: TextFile,
  statements: readonly (Statement | string)[],
): Promise<(Commit | undefined | Failure)[]> {
  const { git, head } = repository
  if (await isPartialClone(git)) {
    throw new Failure(
      'git-failed',
      'This partial clone would have to fetch each old version of it.',
      'Clone without `filter`.',
    )
  }
  const committed =
    head === undefined ? undefined : await earlierVersion(repository, { earlier: head, later: INDEX, path }, text)
  if (!committed) return statements.map(() => undefined)

  const [plain, lines, present] = [withoutLayout(text), splitLines(text), { text }]
  const tests = statements.map((statement): Said => {
    if (typeof statement === 'string') return (version) => version.text.includes(statement)
    const words = wordsOf(slice(plain, statement))
    const verbatim = `\n${lines.slice(statement.line - 1, statement.endLine).join('\n')}\n`
    // Of two statements in the same words, either may be the newer one.
    const times = Math.max(1, timesSaid(present, words))
    return (version) => (times === 1 && version.text.includes(verbatim)) || timesSaid(version, words) >= times
  })
  const origins = await traceAcrossFiles(
    repository,
    committed,
    tests.filter((said) => said(committed)),
  )
  const cuts = await cutsAmong(repository, [committed.commit])
  return tests.map((said) => {
    const commit = origins.get(said)
    return commit && cuts.includes(commit.id)
      ? new Failure('shallow-clone', 'Some lines are older than this shallow clone.', shallowClone().help)
      : commit
  })
}

async function traceAcrossFiles(repository: Repository, version: Version, things: Said[]): Promise<Map<Said, Commit>> {
  if (things.length === 0) return new Map()
  const origins = await findOrigins(repository, version, false, things)
  const commits = new Map([...origins].map(([said, { commit }]) => [said, commit]))
  const byCommit = groupBy(origins, ([, { commit }]) => commit.id)
  await Promise.all(
    [...byCommit.values()].map(async (written) => {
      const neighbours = written[0] ? await editedBeside(repository, written[0][1]) : []
      const bySource = groupBy(
        written.map(([said]) => said),
        (said) => neighbours.find(({ before, after }) => said(before) && !(after && said(after)))?.before,
      )
      for (const [source, moved] of bySource) {
        for (const [said, commit] of source ? await traceAcrossFiles(repository, source, moved) : []) {
          commits.set(said, commit)
        }
      }
    }),
  )
  return commits
}

/** The other documents from which a commit may have taken text. */
async function editedBeside(
  repository: Repository,
  { commit, path }: LastChange,
): Promise<{ before: Version; after?: Version }[]> {
  const [parent] = commit.parents
  if (parent === undefined) return []
  const edited = (await repository.changes(parent, commit.id)).filter(
    (change) => change.status !== 'A' && change.path !== path && isMarkdown(change.path),
  )
  const pairs = await Promise.all(
    edited
      .slice(0, MOST_NEIGHBOURS)
      .map((change) => Promise.all([parent, commit.id].map((id) => versionAt(repository, id, change.path)))),
  )
  return pairs.flatMap(([before, after]) => (before ? [{ before, after }] : []))
}

const wordsByVersion = new WeakMap<{ text: string }, { lined: string; flat: string; counts: Map<string, number> }>()

function timesSaid(version: { text: string }, words: string): number {
  const { lined, flat, counts } = remember(wordsByVersion, version, () => {
    const byLine = `\n${linesSaid(version.text).join('\n')}\n`
    return { lined: byLine, flat: byLine.replaceAll('\n', ' '), counts: new Map<string, number>() }
  })
  return remember(counts, words, () => countWhole(lined, flat, words))
}

/** The words must stand as a whole: between line breaks or punctuation, and not as part of a longer statement. */
function countWhole(lined: string, flat: string, words: string): number {
  const endsItself = /[.!?。！？][ )"”]*$/.test(words)
  let times = 0
  for (let at = flat.indexOf(` ${words} `); at !== -1; at = flat.indexOf(` ${words} `, at + 1)) {
    const startsWhole = lined[at] === '\n' || /[.!?。！？)"”]/.test(lined.charAt(at - 1))
    if (startsWhole && (endsItself || lined[at + words.length + 1] === '\n')) times++
  }
  return times
}
