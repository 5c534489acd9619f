import { STAMP_KEY } from '../document/markdown/front-matter'
import { decodeText } from '../support/encoding'
import { Failure, Refusal } from '../support/failure'
import { toRepositoryPath } from '../support/paths'
import { code } from '../support/words'
import { applyAssertions, checkExpectations, namedFields, scopeOf, verifierFor, type Applied } from './apply'
import { ARCHIVE_PATH, openArchive, retiredEntries, withArchived, type ToArchive } from './archive'
import { sidesOf, type Sides } from './conflict'
import { requireNothingLost } from './conservation'
import { difference, reportedName } from './difference'
import { draftOf, type Draft, type WriteContext } from './draft'
import { savingText } from './replace-text'
import { removedBy } from './handlers/passage'
import { withLock, type CommitFiles, type FileIntent } from './executor'
import type { AnyAssertion, VerbIntent } from './intent'
import { readIfPresent, realTarget } from './target'

export interface StateWrite {
  root: string
  path: string
  dryRun: boolean
  context: WriteContext
  /** Called under the lock, with the file as it then is. Returns what should be true of it afterwards. */
  intentFor: (file: Sides) => VerbIntent | Promise<VerbIntent>
  /** In a merge, the text that both sides started from. */
  readAncestor?: () => Promise<string | undefined>
  /** Throws where git would not keep the archive as it keeps the file, or another file links to what leaves. */
  checkMove: (before: Draft, after: Draft) => Promise<void>
  /** The commit to stamp the file with, if it takes a stamp. */
  stampFor: (file: Draft) => string | undefined
  /** The stamp was asked for, so the write fails without it. */
  needsStamp: boolean
}

export interface Written {
  before: Draft
  /** As read back from the disk, or on a dry run as it would be. */
  after: Draft
  updated: string[]
  skipped: Applied['skipped']
  archived: string[]
}

export function writeState(write: StateWrite): Promise<Written> {
  return write.dryRun ? execute(write, undefined) : withLock(write.root, write.path, (commit) => execute(write, commit))
}

async function execute(write: StateWrite, commit: CommitFiles | undefined): Promise<Written> {
  const { root, path, context } = write
  const { bytes, text } = readState(root, path)
  const before = { ...(await draftOf(path, text)), realPath: toRepositoryPath(root, realTarget(root, path)) }
  const sides = await sidesOf(before, context.isGsd, async () => write.readAncestor?.())
  const intent = await write.intentFor(sides)
  if (sides.theirs && !intent.withoutConflicts) {
    throw new Refusal(
      'conflict-markers',
      `${code(path)} has a merge conflict.`,
      'Resolve it first: `statefresh sync` can.',
      { path },
    )
  }

  checkExpectations(sides.ours, intent, context)
  const verify = verifierFor(sides.ours, intent, context)
  const unchanged = { draft: sides.ours, met: [], skipped: [], removed: [] }
  let applied = await applyAssertions(unchanged, intent.assertions, verify, context)
  const touches = intent.assertions.some(({ kind }) => kind === 'date')
  if (touches || applied.draft.source !== text) {
    applied = await applyAssertions(
      applied,
      dateAndStamp(write.stampFor(sides.ours), write.needsStamp),
      verify,
      context,
    )
  }
  const { draft, met, skipped } = applied
  if (draft.source === text) return { before, after: before, updated: [], skipped, archived: [] }

  const archives = intent.assertions.some(({ kind }) => kind === 'shipped')
  const earlier = [sides.ours, ...(sides.theirs ? [sides.theirs] : [])]
  const retired = archives ? retiredEntries(earlier, draft) : []
  const moved = intent.assertions.filter((assertion) => assertion.kind === 'archived')
  const sections = moved.map(({ section, start, text }) => ({
    from: sides.ours,
    name: section,
    start,
    end: start + text.length,
  }))
  for (const edit of intent.assertions.flatMap((each) => (each.kind === 'passages' ? each.edits : []))) {
    const removed = removedBy(sides.ours, edit)
    if (removed) sections.push({ from: sides.ours, ...removed })
  }
  const replacement = savingText(path, bytes, draft.source)
  await commitWithArchive(write, commit, { sides, applied, toArchive: { retired, sections }, replacement })
  const after = commit ? await draftOf(path, readState(root, path).text) : draft
  verify(after, met)
  const updated = earlier
    .flatMap((side) => difference(side, after, namedFields(intent)))
    .map((part) => reportedName(part, scopeOf(intent.assertions).sections))
  // If the intent set the date itself, moving it to today was skipped, which is not worth reporting.
  const missed = skipped.filter(({ name }) => !updated.includes(name))
  return {
    before,
    after,
    updated: [...new Set(updated)],
    skipped: missed,
    archived: [...retired.map(({ source }) => source), ...moved.map((section) => section.text)],
  }
}

interface Planned {
  sides: Sides
  applied: Applied
  toArchive: ToArchive
  replacement: FileIntent
}

/** Writes the archive first, so that a crash loses no entry. This also resolves a merge conflict in the archive. */
async function commitWithArchive(
  { root, path, checkMove }: StateWrite,
  commit: CommitFiles | undefined,
  { sides, applied, toArchive, replacement }: Planned,
): Promise<void> {
  const [before, after] = [{ state: sides.ours }, { state: applied.draft }]
  const removed = new Set(applied.removed)
  const readArchive = (): Buffer | undefined => readIfPresent(realTarget(root, ARCHIVE_PATH))
  const isMoving = toArchive.retired.length + toArchive.sections.length > 0
  if (!isMoving && !(sides.theirs && readArchive())) {
    requireNothingLost(before, after, removed)
    commit?.([replacement])
    return
  }

  const commitBoth = async (): Promise<void> => {
    const bytes = readArchive()
    const old = await openArchive(toRepositoryPath(root, realTarget(root, ARCHIVE_PATH)), bytes)
    const archive = await withArchived(old, path, toArchive)
    requireNothingLost({ ...before, archive: old }, { ...after, archive }, removed)
    const saving = savingText(ARCHIVE_PATH, bytes, archive.source)
    commit?.([saving, replacement])
  }
  if (isMoving) await checkMove(before.state, after.state)
  // Several state files share the archive, so it has a lock of its own.
  await (commit ? withLock(root, ARCHIVE_PATH, commitBoth) : commitBoth())
}

/** Both are optional by default: a file need not have a date, and the intent may have set either on purpose. */
function dateAndStamp(stamp: string | undefined, needsStamp: boolean): AnyAssertion[] {
  const date = { kind: 'date', required: false, keepsEventDates: true } as const
  return stamp === undefined
    ? [date]
    : [date, { kind: 'field', name: STAMP_KEY, value: stamp, in: 'front-matter', required: needsStamp }]
}

function readState(root: string, path: string): { bytes: Buffer; text: string } {
  const bytes = readIfPresent(realTarget(root, path))
  const text = bytes && decodeText(bytes)
  if (bytes && text !== undefined) return { bytes, text }
  throw new Failure(
    'unreadable-file',
    `${code(path)} ${bytes ? 'is not text' : 'is not on disk'}.`,
    'Restore it, or check it out, then try again.',
    { path },
  )
}
