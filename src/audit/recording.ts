import type { Statement } from '../document/language/statements'
import type { Invocation } from '../repository/project/project'
import type { AuditResult, RefusedAnswer } from '../report/audit-results'
import { groupBy } from '../support/collections'
import { collectFailure, Failure } from '../support/failure'
import { MOST_PROBES } from './probes/probe'
import { questionsIn } from './questions'
import { PRECEDENCE } from './record/record'
import type { RecordUpdate } from './record/update'
import { readReply, type GivenAnswer, type Reply } from './reply'
import { resultOf } from './result'
import { Secrets } from './secrets'
import { openAuditSession, save, type AuditSession, type OpenFile } from './session'
import type { Answered } from './subjects'
import { targetsOf, type AskedText } from './targets'
import { verify, type Verified } from './verify'

export interface Recording {
  verified: Verified[]
  refused: (RefusedAnswer & { asked?: Statement[]; isEdit?: true })[]
}

/** Verifies each answer against the repository as `session` sees it. */
export async function verifyReply(
  session: AuditSession,
  reply: Reply,
  asked: AskedText,
  secrets: Secrets,
): Promise<Recording> {
  const outcomes = [...targetsOf(session.project.tree, reply, asked)].map(async ([given, target]) => {
    const failures = target instanceof Failure ? [target] : []
    const isSafe = (await secrets.sourceOfAnyIn(wordsIn(given))) === undefined
    const verified =
      isSafe && !(target instanceof Failure) && (await collectFailure(failures, verify(session, given, target)))
    if (verified) return verified
    const message = failures.map((failure) => `${failure.message} ${failure.help}`).join()
    const refusal = await secrets.withoutSecrets({ path: given.path, line: given.line, message }, wordsIn(given))
    return { ...refusal, asked: target instanceof Failure ? undefined : target.statements }
  })
  const all = await Promise.all([...reply.malformed.map((each) => secrets.withoutSecrets(each)), ...outcomes])
  return { verified: all.filter((each) => 'answer' in each), refused: all.filter((each) => 'message' in each) }
}

/** What of an answer would be written to the record. */
export function wordsIn({ why, probes }: GivenAnswer): string[] {
  return [why ?? '', ...probes.flatMap((probe) => [...probe.in, probe.find ?? ''])]
}

/** The file's answers once this recording is saved: its own, and those in the record that it does not replace. */
export function answeredAfter(file: OpenFile, { verified }: Recording): Answered[] {
  const fresh = verified
    .filter((each) => each.file.realPath === file.realPath)
    .map(({ answer, asked }) => ({ answer, statements: asked }))
  const replaced = new Set(fresh.flatMap(({ statements }) => statements))
  return [...fresh, ...file.answered.filter(({ statements }) => !statements.some((each) => replaced.has(each)))]
}

export function updatesFor(verified: Verified[]): RecordUpdate[] {
  return [...groupBy(verified, ({ file }) => file)].map(([file, own]) => ({ file, answered: withoutRivals(own) }))
}

/** Leaves each statement one answer. Two with the same verdict pool their probes. */
export function withoutRivals(answered: Answered[]): Answered[] {
  const ranked = PRECEDENCE.flatMap((verdict) => answered.filter(({ answer }) => answer.verdict === verdict))
  const winners = new Map<Statement, Answered>()
  for (const { answer, statements } of ranked) {
    const free = statements.filter((statement) => !winners.has(statement))
    const rival = free.length === 0 ? statements.map((statement) => winners.get(statement))[0] : undefined
    if (rival?.answer.verdict === answer.verdict) {
      rival.answer = { ...rival.answer, probes: [...rival.answer.probes, ...answer.probes].slice(0, MOST_PROBES) }
    }
    const together = { answer, statements: free }
    for (const statement of free) {
      winners.set(statement, answer.verdict === 'skip' ? { answer, statements: [statement] } : together)
    }
  }
  return [...new Set(winners.values())]
}

/** Records a reply that an agent gave to a printed prompt. */
export async function recordAnswers(invocation: Invocation, text: string, dryRun: boolean): Promise<AuditResult> {
  const reply = readReply(text)
  if (!reply) {
    const help = 'Give JSON of the form `{"answers": […]}`, as the prompt of `statefresh audit` shows.'
    throw new Failure('unreadable-file', 'The text has no answers.', help)
  }
  const session = await openAuditSession(invocation)
  const [questions, secrets] = await Promise.all([questionsIn(session), Secrets.of(session.project, invocation.env)])
  const recording = await verifyReply(session, reply, { files: session.files, questions }, secrets)
  if (!dryRun) await save(session, updatesFor(recording.verified))
  return resultOf(session, recording, questions, dryRun)
}
