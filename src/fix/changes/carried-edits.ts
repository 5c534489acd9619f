// Makes a change set's edits again. Each passes the checks that it passed when an agent proposed it, since anyone may have written it.
import { Secrets } from '../../audit/secrets'
import { openAuditSession, type AuditSession, type OpenFile } from '../../audit/session'
import { subjectsOf } from '../../audit/subjects'
import type { Statement } from '../../document/language/statements'
import type { Invocation } from '../../repository/project/project'
import { check, withoutFetching } from '../../check/check'
import { groupBy } from '../../support/collections'
import { overlaps, placesOf, touches, type Correction } from '../correction'
import { checkedEdit } from '../edit-checks'
import { isEditable, type IsDeclined } from '../editable'
import { editsUnderReview } from '../edited-statements'
import { knownFalseIn } from '../false-lines'
import { objectionsTo } from '../objections'
import { TextsBefore } from '../texts-before'
import { writeCorrections } from '../write-corrections'
import { CarriedAnswers, stillHold } from './carried-answers'
import type { ChangeSet, ProposedEdit } from './change-set'
import { idsOf } from './proposed-edits'

export interface CarriedEdit extends Correction {
  proposed: ProposedEdit
  /** The files that bear the new text out. */
  evidence: string[]
  /** The files that it was made in: its own, and any copies. */
  paths: string[]
}

interface Round {
  session: AuditSession
  answers: CarriedAnswers
  secrets: Secrets
  knownFalse: Statement[]
  isDeclined: IsDeclined
}

/** Returns those that it made. An edit may rest on the text of an earlier one, so the rest are tried again while any succeeds. */
export async function carryEdits(
  invocation: Invocation,
  set: ChangeSet,
  isDeclined: IsDeclined,
): Promise<CarriedEdit[]> {
  const edits = set.edits.filter(({ why }) => why !== undefined)
  if (edits.length === 0) return []
  const session = await openAuditSession(invocation)
  const round: Round = {
    session,
    answers: await CarriedAnswers.of(session, set),
    secrets: await Secrets.of(session.project, {}),
    knownFalse: knownFalseIn(session, await check(withoutFetching(invocation))).map(({ statement }) => statement),
    isDeclined,
  }

  const sound: CarriedEdit[] = []
  for (const [path, own] of groupBy(edits, (edit) => edit.path)) {
    const file = session.files.find((each) => each.path === path)
    if (file && isEditable(session, file)) sound.push(...(await soundEdits(round, file, own)))
  }
  const reviewed = sound.map((edit) => ({ ...edit, written: [], answers: [] }))
  const written = await writeCorrections(session, reviewed, new TextsBefore(session.project.tree, []))
  const made = reviewed.flatMap((edit) => {
    const paths = written.flatMap(({ path, correction }) =>
      correction === edit ? session.project.tree.realPathOf(path) : [],
    )
    return paths.length > 0 ? [{ ...edit, paths }] : []
  })
  if (made.length === 0) return []
  const rest = edits.filter((edit) => !made.some(({ proposed }) => proposed === edit))
  return [...made, ...(await carryEdits(invocation, { ...set, edits: rest }, isDeclined))]
}

async function soundEdits(round: Round, file: OpenFile, edits: ProposedEdit[]): Promise<CarriedEdit[]> {
  const placed: CarriedEdit[] = []
  for (const proposed of edits) {
    const correction = await stillDue(round, file, proposed)
    if (correction && !placed.some(({ passage }) => overlaps(passage, correction.passage))) {
      placed.push({ ...correction, proposed, evidence: [], paths: [] })
    }
  }
  const confirmed = await withConfirmedText(round, file, placed)
  const objections = await objectionsTo(round.session, confirmed)
  return confirmed.filter((edit) => !objections.has(edit))
}

/** Whether the edit has not been made, and neither its statements nor its evidence have changed. */
export async function isStillOpen(session: AuditSession, file: OpenFile, edit: ProposedEdit): Promise<boolean> {
  const { from, to, why, statements: ids, probes } = edit
  // An agent's edit that only adds text leaves its statements as they were.
  const isMade = why !== undefined && to.includes(from) && placesOf(file.document.text, { old: to, new: '' }).length > 0
  const present = new Set(idsOf(file, file.statements))
  return !isMade && ids.every((id) => present.has(id)) && stillHold(session, file, probes)
}

/** Undefined unless it is still open, within the limits, and nobody has objected to it. */
async function stillDue(round: Round, file: OpenFile, proposed: ProposedEdit): Promise<Correction | undefined> {
  const { session, answers, secrets, knownFalse, isDeclined } = round
  const { path, from, to, why = '' } = proposed
  if (!(await isStillOpen(session, file, proposed))) return undefined

  const judged = file.statements.filter((statement) =>
    proposed.judged_false.includes(subjectsOf(file).of(statement).id),
  )
  const judgedFalse = new Set([...knownFalse, ...judged])
  const correction = await checkedEdit({ path, old: from, new: to, why }, file, { secrets, judgedFalse })
  if ('message' in correction) return undefined

  const vouchedFor = answers
    .answeredSince(file)
    .flatMap((each) => (each.answer.verdict === 'true' ? each.statements : []))
  const isContested = (statement: Statement): boolean =>
    isDeclined(file, statement) || (judged.includes(statement) && vouchedFor.includes(statement))
  return file.statements.some((each) => touches(correction.edit, each) && isContested(each)) ? undefined : correction
}

/** The edits whose new text has an answer, other than `false`, that still holds. */
async function withConfirmedText(round: Round, file: OpenFile, edits: CarriedEdit[]): Promise<CarriedEdit[]> {
  const underReview = await editsUnderReview(file, edits, { verified: [], refused: [] })
  const holding = await round.answers.holdingIn(file, underReview[0]?.file)
  const confirmed = edits.flatMap((edit) => {
    const written = underReview.find(({ correction }) => correction === edit)?.written ?? []
    const answers = written.map((each) => holding.find(({ statements }) => statements.includes(each))?.answer)
    if (answers.some((answer) => !answer || answer.verdict === 'false')) return []
    const probes = [...answers.flatMap((answer) => answer?.probes ?? []), ...edit.proposed.probes]
    const paths = probes.flatMap(({ results }) => results.map(({ path }) => path))
    return [{ ...edit, evidence: [...new Set(paths)].filter((path) => round.session.project.tree.has(path)) }]
  })
  // Without a dropped edit, another one to the same statement makes a text that nobody has read.
  return confirmed.length === edits.length ? confirmed : withConfirmedText(round, file, confirmed)
}
