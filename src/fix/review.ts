// The second run: a fresh agent keeps or drops each edit, and audits the text that the edits make.
import { askableUnits, openUnits } from '../audit/askable'
import type { Question } from '../audit/questions'
import type { Answer, Subject } from '../audit/record/record'
import { withoutRivals, wordsIn } from '../audit/recording'
import { readReply, replySchema, type Reply } from '../audit/reply'
import type { Agent } from '../audit/runner/agent'
import type { AuditSession, OpenFile } from '../audit/session'
import { auditedFileOf, subjectsOf, type Answered } from '../audit/subjects'
import { targetsOf } from '../audit/targets'
import { verifiedAnswer } from '../audit/verify'
import { saysSomething, type Statement } from '../document/language/statements'
import { byStart, withEdits } from '../document/markdown/spans'
import type { RefusedAnswer } from '../report/audit-results'
import { groupBy } from '../support/collections'
import { collectFailure, Failure } from '../support/failure'
import { overlaps, type Correction } from './correction'
import { reviewPrompt } from './prompts'
import { spanAfter, statementAfter } from './write-repairs'

const MOST_EDITS_AT_ONCE = 30

export interface Reviewed extends Correction {
  /** Why it is not made. */
  dropped?: string
  /** The statements that it writes. */
  written: Subject[]
  /** For those, and for any that shared an answer with the text that it replaces. */
  answers: Answer[]
}

/** A file with all its edits made, and for each edit the statements to ask about. */
interface Draft {
  file: OpenFile
  parts: { correction: Correction; written: Statement[]; beside: Statement[] }[]
}

/** `groups` are the statements that share one verdict. An edit to one of them leaves the others without it. */
export async function review(
  session: AuditSession,
  agent: Agent,
  corrections: Correction[],
  groups: Statement[][],
): Promise<Reviewed[]> {
  const batches: Draft[][] = []
  for (const [file, own] of groupBy(corrections, (correction) => correction.file)) {
    const [draft, last] = [await draftOf(file, own, groups), batches.at(-1)]
    if (last && [...last, draft].flatMap(({ parts }) => parts).length <= MOST_EDITS_AT_ONCE) last.push(draft)
    else batches.push([draft])
  }
  const reviewed: Reviewed[] = []
  await agent.forEach(batches, async (drafts) => void reviewed.push(...(await reviewBatch(session, agent, drafts))))
  return reviewed
}

async function draftOf(old: OpenFile, corrections: Correction[], groups: Statement[][]): Promise<Draft> {
  const edits = corrections.map(({ edit }) => edit)
  const file = { ...old, ...(await auditedFileOf(old, withEdits(old.document.text, edits))), answered: [] }
  const isNew = (statement: Statement): boolean => !subjectsOf(old).has(subjectsOf(file).of(statement))
  const parts = corrections
    .toSorted((left, right) => byStart(left.edit, right.edit))
    .map((correction) => {
      const span = spanAfter(correction.edit, edits)
      const around = { start: span.start - 1, end: span.end + 1 }
      const written = file.statements.filter(
        (statement) =>
          (statement.kind === 'heading' || saysSomething(statement)) &&
          overlaps(statement, around) &&
          (isNew(statement) || (span.start <= statement.start && statement.end <= span.end)),
      )
      const isTouched = (statement: Statement): boolean =>
        overlaps(statement, { start: correction.edit.start - 1, end: correction.edit.end + 1 })
      const beside = groups
        .filter((group) => old.statements.includes(group[0] as Statement) && group.some(isTouched))
        .flatMap((group) => group.filter((statement) => !isTouched(statement)))
        .flatMap((statement) => statementAfter(statement, edits, file) ?? [])
      return { correction, written, beside }
    })
  return { file, parts }
}

async function reviewBatch(session: AuditSession, agent: Agent, drafts: Draft[]): Promise<Reviewed[]> {
  const parts = drafts.flatMap(({ file, parts: own }) => own.map((part) => ({ ...part, file })))
  const corrections = parts.map(({ correction }) => correction)
  const ask = async (questions: Question[], refused?: RefusedAnswer[]): Promise<Reply | undefined> => {
    const prompt = await reviewPrompt(session, corrections, questions, { folder: agent.folder, refused })
    return agent.ask(prompt, replySchema('keep'), readReply)
  }

  const questions = drafts.flatMap(questionsOf)
  const reply = await ask(questions)
  if (!reply) return []
  const first = await verifyAll(session, agent, reply, questions)
  // A slip in a probe should not cost a good edit.
  const isKept = (index: number): boolean => reply.keep.includes(index + 1)
  const wanted = new Set(parts.flatMap(({ written }, index) => (isKept(index) ? written : [])))
  const again = questions.filter(({ statements }) =>
    statements.some((each) => wanted.has(each) && first.unproved.has(each)),
  )
  const retry = again.length > 0 ? await ask(again, first.refused) : undefined
  const answered = withoutRivals([
    ...first.answered,
    ...(retry ? (await verifyAll(session, agent, retry, again)).answered : []),
  ])
  const answerTo = new Map(answered.flatMap((each) => each.statements.map((statement) => [statement, each])))

  return parts.map(({ correction, file, written, beside }, index): Reviewed => {
    const subjects = subjectsOf(file)
    const verdicts = written.map((statement) => answerTo.get(statement)?.answer)
    const refuted = verdicts.find((answer) => answer?.verdict === 'false')
    const dropped = !isKept(index)
      ? 'A second run did not agree with the edit.'
      : refuted
        ? `A second run found the new text false too: ${refuted.why ?? ''}`
        : verdicts.includes(undefined)
          ? 'A second run did not confirm the new text.'
          : undefined
    const own = [...written, ...beside].map(
      (statement): Answered => answerTo.get(statement) ?? { answer: UNANSWERED, statements: [statement] },
    )
    const answers = [...new Set(own)].map(({ answer, statements }) => ({
      ...answer,
      statements: statements.map(subjects.of),
    }))
    return { ...correction, dropped, written: written.map(subjects.of), answers }
  })
}

/** It ends the old verdict on a statement beside an edit, and has the next audit read that. */
const UNANSWERED: Answer = { verdict: 'skip', recheck: true, statements: [], probes: [] }

function questionsOf({ file, parts }: Draft): Question[] {
  const wanted = new Set(parts.flatMap(({ written, beside }) => [...written, ...beside]))
  const units = openUnits(askableUnits(file), (statement) => wanted.has(statement))
  const inUnits = new Set(units.flat())
  const alone = [...wanted]
    .filter((statement) => !inUnits.has(statement))
    .map((statement): Question['statements'] => [statement])
  return [...units, ...alone].map((statements) => ({ file, statements, missed: 0 }))
}

async function verifyAll(
  session: AuditSession,
  { secrets }: Agent,
  reply: Reply,
  questions: Question[],
): Promise<{ answered: Answered[]; refused: RefusedAnswer[]; unproved: Set<Statement> }> {
  const files = [...new Set(questions.map(({ file }) => file))]
  const asked = new Set(questions.flatMap(({ statements }) => statements))
  const outcome = { answered: [] as Answered[], refused: [] as RefusedAnswer[], unproved: new Set<Statement>() }
  for (const [given, target] of targetsOf(session.project.tree, { ...reply, order: undefined }, { files, questions })) {
    const statements = target instanceof Failure ? [] : target.statements.filter((statement) => asked.has(statement))
    if (target instanceof Failure || statements.length === 0) continue
    const failures: Failure[] = []
    const isSafe = (await secrets.sourceOfAnyIn(wordsIn(given))) === undefined
    const answer = isSafe && (await collectFailure(failures, verifiedAnswer(session, target.file, given)))
    if (answer) outcome.answered.push({ answer, statements })
    // Whatever its evidence, a doubt about the new text is not sent back to be talked out of.
    else if (given.verdict !== 'false') {
      const message = failures.map((failure) => `${failure.message} ${failure.help}`).join()
      outcome.refused.push(
        await secrets.withoutSecrets({ path: given.path, line: given.line, message }, wordsIn(given)),
      )
      for (const statement of statements) outcome.unproved.add(statement)
    }
  }
  return outcome
}
