// The second run: a fresh agent keeps or drops each edit, and audits the text that the edits make.
import { askableUnits, openUnits } from '../audit/askable'
import type { Question } from '../audit/questions'
import type { Answer, Subject } from '../audit/record/record'
import { withoutRivals, type Recording } from '../audit/recording'
import { readReply, replySchema, type Reply } from '../audit/reply'
import type { RunningAgent } from '../audit/runner/agent'
import type { AuditSession } from '../audit/session'
import { subjectsOf, type Answered } from '../audit/subjects'
import type { Statement } from '../document/language/statements'
import type { RefusedAnswer } from '../report/audit-results'
import { groupBy } from '../support/collections'
import type { Correction } from './correction'
import { editsUnderReview, type EditUnderReview } from './edited-statements'
import { reviewPrompt } from './prompts'
import { verifiedReview, type ReviewAnswers } from './review-answers'

const MOST_EDITS_AT_ONCE = 30

/** It ends the old verdict on a statement beside an edit, and has the next audit read that. */
const UNANSWERED: Answer = { verdict: 'skip', recheck: true, statements: [], probes: [] }

export interface Reviewed extends Correction {
  /** Why it is not made. */
  dropped?: string
  /** The statements that it writes. */
  written: Subject[]
  /** For those, and for any that shared an answer with the text that it replaces. */
  answers: Answer[]
}

/** `recording` is that of the first run. Where the agent fails, its edits are missing from the result. */
export async function review(
  session: AuditSession,
  agent: RunningAgent,
  corrections: Correction[],
  recording: Recording,
): Promise<Reviewed[]> {
  // A file's edits stay together, since one prompt shows the text that they all make.
  const batches: EditUnderReview[][] = []
  for (const [file, own] of groupBy(corrections, (correction) => correction.file)) {
    const [edits, last] = [await editsUnderReview(file, own, recording), batches.at(-1)]
    if (last && last.length + edits.length <= MOST_EDITS_AT_ONCE) last.push(...edits)
    else batches.push(edits)
  }
  const reviewed = new Map<EditUnderReview[], Reviewed[]>()
  await agent.forEach(batches, async (edits) => void reviewed.set(edits, await reviewBatch(session, agent, edits)))
  return batches.flatMap((edits) => reviewed.get(edits) ?? [])
}

async function reviewBatch(session: AuditSession, agent: RunningAgent, edits: EditUnderReview[]): Promise<Reviewed[]> {
  const corrections = edits.map(({ correction }) => correction)
  const ask = async (asked: Question[], refused?: RefusedAnswer[]): Promise<(Reply & ReviewAnswers) | undefined> => {
    const prompt = await reviewPrompt(session, corrections, asked, { folder: agent.folder, refused })
    const reply = await agent.ask(prompt, replySchema('keep'), readReply)
    return reply && { ...reply, ...(await verifiedReview(session, agent.secrets, reply, asked)) }
  }

  const questions = questionsOn(edits)
  const first = await ask(questions)
  if (!first) return []
  const kept = edits.filter((_, index) => first.keep.includes(index + 1))

  // A slip in a probe should not cost a good edit. But a doubt is not sent back, to be talked out of.
  const slips = kept
    .filter(({ written }) => !written.some((statement) => first.doubts.has(statement)))
    .flatMap(({ written }) => written.filter((statement) => first.unproved.has(statement)))
  const again = questions.filter(({ statements }) => statements.some((statement) => slips.includes(statement)))
  const second = again.length > 0 ? await ask(again, first.refused) : undefined
  if (again.length > 0 && !second) return []

  const answered = withoutRivals([...first.answered, ...(second?.answered ?? [])])
  const doubts = new Map([...first.doubts, ...(second?.doubts ?? [])])
  const answerTo = new Map(answered.flatMap((each) => each.statements.map((statement) => [statement, each])))
  return edits.map((edit) => ({
    ...withAnswers(edit, answerTo),
    dropped: kept.includes(edit) ? whyUnconfirmed(edit, answerTo, doubts) : 'A second run did not agree with the edit.',
  }))
}

function questionsOn(edits: EditUnderReview[]): Question[] {
  return [...groupBy(edits, (edit) => edit.file)].flatMap(([file, own]) => {
    const wanted = new Set(own.flatMap(({ written, beside }) => [...written, ...beside]))
    const units = openUnits(askableUnits(file), (statement) => wanted.has(statement))
    // What an audit leaves to the rules, such as a line that is only a path, needs an answer too once an agent wrote it.
    const inUnits = new Set(units.flat())
    const alone = [...wanted].filter((each) => !inUnits.has(each)).map((each): Question['statements'] => [each])
    return [...units, ...alone].map((statements) => ({ file, statements, missed: 0 }))
  })
}

function whyUnconfirmed(
  { written }: EditUnderReview,
  answerTo: Map<Statement, Answered>,
  doubts: Map<Statement, string>,
): string | undefined {
  const doubt = written.map((statement) => doubts.get(statement)).find((why) => why !== undefined)
  if (doubt !== undefined) return `A second run found the new text false too${doubt === '' ? '.' : `: ${doubt}`}`
  return written.every((each) => answerTo.has(each)) ? undefined : 'A second run did not confirm the new text.'
}

function withAnswers(
  { correction, file, written, beside }: EditUnderReview,
  answerTo: Map<Statement, Answered>,
): Reviewed {
  const { of: subjectOf } = subjectsOf(file)
  const own = [...new Set([...written, ...beside])].map(
    (statement): Answered => answerTo.get(statement) ?? { answer: UNANSWERED, statements: [statement] },
  )
  const answers = [...new Set(own)].map(({ answer, statements }) => ({
    ...answer,
    statements: statements.map(subjectOf),
  }))
  return { ...correction, written: written.map(subjectOf), answers }
}
