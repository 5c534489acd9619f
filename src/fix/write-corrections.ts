// Makes the edits that were kept, in each file as it is by now.
import type { RecordUpdate } from '../audit/record/update'
import { withoutRivals } from '../audit/recording'
import { openAuditSession, save, type AuditSession, type OpenFile } from '../audit/session'
import { auditedFileOf, openAuditedFile, subjectsOf, type AuditedFile } from '../audit/subjects'
import { withEdits } from '../document/markdown/spans'
import { filesAtOrUnder } from '../repository/discovery/discovery'
import { homeFolder, isInstructionFile } from '../repository/discovery/places'
import { openProject } from '../repository/project/project'
import { runSettings } from '../settings/resolve'
import { Failure, ifPossible } from '../support/failure'
import { typedFrom } from '../support/paths'
import { withLineFeeds } from '../support/text'
import { ARCHIVE_PATH } from '../write/archive'
import { savingText } from '../write/replace-text'
import { runVerb } from '../write/verbs/run-verb'
import { sync } from '../write/verbs/sync'
import { lineAt, placesOf, spelledOut, type Correction, type Replacement } from './correction'
import type { Reviewed } from './review'
import type { TextsBefore } from './texts-before'

/** An edit that was made, as the file spelled it. */
export interface MadeEdit extends Replacement {
  correction: Reviewed
  path: string
  line: number
}

type Placed = Pick<Correction, 'edit' | 'passage'> & { correction: Reviewed }

const CHANGED_MEANWHILE = 'The passage was changed while the agent ran.'

/** An edit that cannot be made is marked as dropped. The text is written before the record, so a crash leaves at worst an unread line. */
export async function writeCorrections(
  start: AuditSession,
  file: OpenFile,
  kept: Reviewed[],
  texts: TextsBefore,
): Promise<MadeEdit[]> {
  try {
    const session = await openAuditSession(start.invocation, [])
    const source = await session.project.tree.read(file.path)
    const placed = source ? await stillApplying(file, source.text, kept) : []
    for (const correction of kept)
      if (!placed.some((each) => each.correction === correction)) correction.dropped = CHANGED_MEANWHILE
    if (!source || placed.length === 0) return []

    const made = (path: string): MadeEdit[] =>
      placed.map((each) => ({
        ...spelledOut(source.text, each),
        correction: each.correction,
        path,
        line: lineAt(source.text, each.edit.start),
      }))
    if (file.isState) {
      await texts.note([file.realPath, ARCHIVE_PATH])
      await writeStateFile(session, file, made(file.path))
      return made(file.path)
    }

    const after = withEdits(
      source.text,
      placed.map(({ edit }) => edit),
    )
    const copies = await copiesOf(session, file, source.text)
    const rewritten = copies.map(({ path, bytes, text }) => {
      const edits = placed.flatMap(({ correction }) => placesOf(text, correction).map(({ edit }) => edit))
      return savingText(path, bytes, withEdits(text, edits))
    })
    const update = updateFor(await auditedFileOf(file, after), kept)
    await texts.note([file.realPath, ...copies.map(({ path }) => path)])
    await save(session, [update], [savingText(source.realPath, source.bytes, after), ...rewritten])
    return [file, ...copies].flatMap(({ path }) => made(path))
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    for (const correction of kept) correction.dropped = `${error.message} ${error.help}`
    return []
  }
}

/** An edit applies while its passage stands once, and it gives exactly the statements that were reviewed. */
async function stillApplying(file: OpenFile, text: string, corrections: Reviewed[]): Promise<Placed[]> {
  const placed = corrections.flatMap((correction) => {
    const [place, other] = placesOf(text, correction)
    return place && !other ? [{ ...place, correction }] : []
  })
  const subjects = subjectsOf(
    await auditedFileOf(
      file,
      withEdits(
        text,
        placed.map(({ edit }) => edit),
      ),
    ),
  )
  const [was, is] = [subjectsOf(file), subjectsOf(await auditedFileOf(file, text))]
  const isUntouched = ({ edit }: Reviewed): boolean =>
    file.statements.every((each) => each.end < edit.start || edit.end < each.start || is.has(was.of(each)))
  const sound = placed.filter(
    ({ correction }) => isUntouched(correction) && correction.written.every((each) => subjects.has(each)),
  )
  return sound.length === placed.length
    ? placed
    : stillApplying(
        file,
        text,
        sound.map(({ correction }) => correction),
      )
}

function updateFor(file: AuditedFile, corrections: Reviewed[]): RecordUpdate {
  const answered = corrections
    .filter(({ dropped }) => dropped === undefined)
    .flatMap(({ answers }) => answers)
    .map((answer) => ({
      answer,
      statements: answer.statements.flatMap((subject) => subjectsOf(file).find(subject) ?? []),
    }))
  return { file, answered: withoutRivals(answered) }
}

/** As for any write to a state file, the date moves, what is removed goes to the archive, and `sync` follows. */
async function writeStateFile({ invocation, project }: AuditSession, file: OpenFile, edits: MadeEdit[]): Promise<void> {
  const named = {
    ...invocation,
    given: { ...invocation.given, path: [typedFrom(project.repository.prefix, file.path)] },
  }
  const assertions = edits.map(({ old, new: text }) => ({ kind: 'passage' as const, old, text }))
  await runVerb(await openProject(named), () => ({ assertions }), { dryRun: false })
  await ifPossible(runVerb(await openProject(named), sync, { dryRun: false }))

  const session = await openAuditSession(invocation, [])
  const written = await openAuditedFile(session.project.tree, file.path)
  if (written)
    await save(session, [
      updateFor(
        written,
        edits.map(({ correction }) => correction),
      ),
    ])
}

/** The other instruction files for the same folder that say the same, but for those that `exclude` names. */
async function copiesOf(
  { project, audit }: AuditSession,
  file: OpenFile,
  text: string,
): Promise<{ path: string; bytes: Buffer; text: string }[]> {
  const { tree, settings } = project
  const excluded = await filesAtOrUnder(audit.history.snapshots.workTree, runSettings(settings).exclude)
  const isBeside = (path: string): boolean =>
    isInstructionFile(path) &&
    homeFolder(path) === homeFolder(file.path) &&
    path !== file.realPath &&
    tree.isRegularFile(path) &&
    !excluded.includes(path)
  const others = await Promise.all([...tree.tracked.keys()].filter(isBeside).map((path) => ifPossible(tree.read(path))))
  return others.flatMap((other) =>
    other && withLineFeeds(other.text) === withLineFeeds(text) ? [{ ...other, path: other.realPath }] : [],
  )
}
