// The second run's answers are about text that is not on disk yet, so they are verified here and recorded with the edit.
import type { Question } from '../audit/questions'
import { wordsIn } from '../audit/recording'
import type { Reply } from '../audit/reply'
import type { Secrets } from '../audit/secrets'
import { openAuditSession, type AuditSession } from '../audit/session'
import type { Answered } from '../audit/subjects'
import { targetsOf } from '../audit/targets'
import { verifiedAnswer } from '../audit/verify'
import type { Statement } from '../document/language/statements'
import type { RefusedAnswer } from '../report/audit-results'
import { collectFailure, Failure } from '../support/failure'

export interface ReviewAnswers {
  answered: Answered[]
  /** The statements that were called false, whatever the evidence. Only a verified answer gives its reason. */
  doubts: Map<Statement, string>
  /** The statements whose answer was refused. */
  unproved: Set<Statement>
  refused: RefusedAnswer[]
}

export async function verifiedReview(
  { invocation }: AuditSession,
  secrets: Secrets,
  reply: Reply,
  questions: Question[],
): Promise<ReviewAnswers> {
  // The user may have changed the code since the run began.
  const now = await openAuditSession(invocation, [])
  const files = [...new Set(questions.map(({ file }) => file))]
  const asked = new Set(questions.flatMap(({ statements }) => statements))
  const result: ReviewAnswers = { answered: [], doubts: new Map(), unproved: new Set(), refused: [] }

  for (const [given, target] of targetsOf(now.project.tree, { ...reply, order: undefined }, { files, questions })) {
    const statements = target instanceof Failure ? [] : target.statements.filter((statement) => asked.has(statement))
    if (target instanceof Failure || statements.length === 0) continue
    const failures: Failure[] = []
    const isSafe = (await secrets.sourceOfAnyIn(wordsIn(given))) === undefined
    const answer = isSafe ? await collectFailure(failures, verifiedAnswer(now, target.file, given)) : undefined
    if (answer) result.answered.push({ answer, statements })
    if (given.verdict === 'false') for (const each of statements) result.doubts.set(each, answer?.why ?? '')
    else if (!answer) {
      const message = failures.map((failure) => `${failure.message} ${failure.help}`).join()
      result.refused.push(await secrets.withoutSecrets({ path: given.path, line: given.line, message }, wordsIn(given)))
      for (const each of statements) result.unproved.add(each)
    }
  }
  return result
}
