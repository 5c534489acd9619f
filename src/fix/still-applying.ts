// Which of the kept edits can be made. The second run saw them all together, and the user may have gone on working.
import type { AuditSession, OpenFile } from '../audit/session'
import { auditedFileOf, subjectsOf, type AuditedFile } from '../audit/subjects'
import { corrected, placesOf, touches, type Place } from './correction'
import { objectionsTo } from './objections'
import type { Reviewed } from './review'

/** An edit, with its place in the file as it is by now. */
export interface PlacedCorrection extends Place {
  correction: Reviewed
}

export function isKept({ dropped }: Reviewed): boolean {
  return dropped === undefined
}

/** Drops each of a file's edits that was sound only with another, which has been dropped. */
export async function dropDependent(session: AuditSession, file: OpenFile, edits: Reviewed[]): Promise<void> {
  const kept = edits.filter(isKept)
  if (kept.length === edits.length) return
  const edited = await auditedFileOf(file, corrected(file.document.text, kept))
  for (const edit of kept) {
    if (!isWrittenIn(edited, edit)) edit.dropped = 'Another edit to the same statement was dropped.'
  }
  for (const [edit, objection] of await objectionsTo(session, kept.filter(isKept))) edit.dropped = objection
  if (!kept.every(isKept)) await dropDependent(session, file, edits)
}

/** An edit applies while its passage stands once, and it gives the statements that were reviewed. The others are dropped. */
export async function placedIn(text: string, file: OpenFile, edits: Reviewed[]): Promise<PlacedCorrection[]> {
  const kept = edits.filter(isKept)
  const [was, is] = [subjectsOf(file), subjectsOf(await auditedFileOf(file, text))]
  const placed = kept.flatMap((correction) => {
    const [place, other] = placesOf(text, correction)
    const isUnchanged = file.statements.every((each) => !touches(correction.edit, each) || is.has(was.of(each)))
    return place && !other && isUnchanged ? [{ ...place, correction }] : []
  })
  const edited = await auditedFileOf(file, corrected(text, placed))
  const sound = placed.map(({ correction }) => correction).filter((correction) => isWrittenIn(edited, correction))
  for (const edit of kept) if (!sound.includes(edit)) edit.dropped = 'The passage was changed while the agent ran.'
  return sound.length === placed.length ? placed : placedIn(text, file, edits)
}

function isWrittenIn(file: AuditedFile, { written }: Reviewed): boolean {
  return written.every((subject) => subjectsOf(file).has(subject))
}
