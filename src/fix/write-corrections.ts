// Makes the edits that were kept. Each text is written before its record, so a crash leaves at worst an unread line.
import type { RecordUpdate } from '../audit/record/update'
import { withoutRivals } from '../audit/recording'
import { openAuditSession, save, type AuditSession, type OpenFile } from '../audit/session'
import { auditedFileOf, subjectsOf, type AuditedFile } from '../audit/subjects'
import { openProject, type Project } from '../repository/project/project'
import { groupBy } from '../support/collections'
import { collectFailure, ifPossible, Refusal, type Failure } from '../support/failure'
import { typedFrom } from '../support/paths'
import { ARCHIVE_PATH } from '../write/archive'
import { savingText } from '../write/replace-text'
import { runVerb, type Verb } from '../write/verbs/run-verb'
import { sync } from '../write/verbs/sync'
import { copiesOf } from './copies'
import { corrected, lineAt, placesOf, spelledOut, type Replacement } from './correction'
import type { Reviewed } from './review'
import { dropDependent, isKept, placedIn, type PlacedCorrection } from './still-applying'
import type { TextsBefore } from './texts-before'

const RACES = ['changed-meanwhile', 'locked']

/** An edit that was made, as the file spelled it. */
export interface MadeEdit extends Replacement {
  correction: Reviewed
  path: string
  line: number
}

/** An edit that cannot be made is marked as dropped. A file that cannot be written does not stop the others. */
export async function writeCorrections(
  session: AuditSession,
  reviewed: Reviewed[],
  texts: TextsBefore,
): Promise<MadeEdit[]> {
  const made: MadeEdit[] = []
  const failures: Failure[] = []
  for (const [file, edits] of groupBy(reviewed, (each) => each.file)) {
    made.push(...((await collectFailure(failures, writeFile(session, file, edits, texts))) ?? []))
  }
  if (failures[0]) throw failures[0]
  return made
}

async function writeFile(
  session: AuditSession,
  file: OpenFile,
  edits: Reviewed[],
  texts: TextsBefore,
): Promise<MadeEdit[]> {
  await dropDependent(session, file, edits)
  if (!edits.some(isKept)) return []
  try {
    return await (file.isState ? writeStateFile : writeInstructions)(session, file, edits, texts)
  } catch (error) {
    // Only what another run would meet again is left for a person. After a full disk or a race, that run tries anew.
    if (!(error instanceof Refusal) || RACES.includes(error.code)) throw error
    for (const edit of edits) edit.dropped ??= `${error.message} ${error.help}`
    return []
  }
}

/** The file, its copies and its record are one write, which a failure undoes. */
async function writeInstructions(
  { invocation }: AuditSession,
  file: OpenFile,
  edits: Reviewed[],
  texts: TextsBefore,
): Promise<MadeEdit[]> {
  const session = await openAuditSession(invocation, [])
  const source = await session.project.tree.read(file.path)
  const placed = await placedIn(source?.text ?? '', file, edits)
  if (!source || placed.length === 0) return []

  // A copy may have other line ends, and so other offsets.
  const versions = [source, ...(await copiesOf(session, file, source.text))].map((version) => ({
    ...version,
    places: placed.flatMap(({ correction }) => placesOf(version.text, correction).map((at) => ({ ...at, correction }))),
  }))
  const intents = versions.map(({ realPath, bytes, text, places }) =>
    savingText(realPath, bytes, corrected(text, places)),
  )
  await texts.note(versions.map(({ realPath }) => realPath))
  await save(session, [updateFor(await auditedFileOf(file, corrected(source.text, placed)), edits)], intents)
  return versions.flatMap(({ realPath, text, places }) =>
    madeIn(realPath === file.realPath ? file.path : realPath, text, places),
  )
}

/** As for any write to a state file, the date moves, what is removed goes to the archive, and `sync` follows. */
async function writeStateFile(
  session: AuditSession,
  file: OpenFile,
  edits: Reviewed[],
  texts: TextsBefore,
): Promise<MadeEdit[]> {
  let made: MadeEdit[] = []
  const replacePassages: Verb = async ({ ours: { source } }) => {
    const placed = await placedIn(source, file, edits)
    made = madeIn(file.path, source, placed)
    return {
      assertions: placed.length > 0 ? [{ kind: 'passages', source, edits: placed.map(({ edit }) => edit) }] : [],
    }
  }
  await texts.note([file.realPath, ARCHIVE_PATH])
  const written = await runVerb(await projectOf(session, file), replacePassages, { dryRun: false })
  if (made.length === 0) return []

  const synced = await ifPossible(runVerb(await projectOf(session, file), sync, { dryRun: false }))
  const update = updateFor(await auditedFileOf(file, (synced ?? written).after.source), edits)
  await save(await openAuditSession(session.invocation, []), [update])
  return made
}

/** The project as it is by now, with this for its one state file. */
function projectOf({ invocation, project }: AuditSession, { path }: OpenFile): Promise<Project> {
  return openProject({
    ...invocation,
    given: { ...invocation.given, path: [typedFrom(project.repository.prefix, path)] },
  })
}

function madeIn(path: string, text: string, places: PlacedCorrection[]): MadeEdit[] {
  return places.map((place) => ({
    ...spelledOut(text, place),
    correction: place.correction,
    path,
    line: lineAt(text, place.edit.start),
  }))
}

/** `file` has the edits made. */
function updateFor(file: AuditedFile, edits: Reviewed[]): RecordUpdate {
  const answered = edits
    .filter(isKept)
    .flatMap(({ answers }) => answers)
    .map((answer) => ({ answer, statements: answer.statements.flatMap((each) => subjectsOf(file).find(each) ?? []) }))
  return { file, answered: withoutRivals(answered) }
}
