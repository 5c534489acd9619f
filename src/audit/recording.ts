import { saysSomething, type Statement } from '../document/language/statements'
import { quotationOf } from '../document/markdown/passages'
import type { Invocation } from '../repository/project/project'
import type { AuditResult, RefusedAnswer } from '../report/audit-results'
import { RECORD_PATH } from '../settings/config'
import { groupBy } from '../support/collections'
import { collectFailure, Failure } from '../support/failure'
import { withLock, type FileIntent } from '../write/executor'
import { questionsIn, type Question } from './order'
import { MOST_PROBES } from './probe'
import { fileFor, serialise, type Answer, type RecordedAnswer } from './record'
import { readReply, type Reply } from './reply'
import { Secrets } from './secrets'
import { openAuditSession, type AuditSession, type OpenFile } from './session'
import { verify, type Verified } from './verify'

export interface RecordingRequest {
  /** The files as they were when the agent was asked. The answers' lines count in these. */
  files: OpenFile[]
  secrets: Secrets
  dryRun: boolean
}

function hasSecret(source: string): string {
  return `It has a value from ${source}, which may be secret and must not be committed. Say it without that value.`
}

/** Verifies each answer, and records those that stand. */
export async function recordReply(session: AuditSession, reply: Reply, request: RecordingRequest): Promise<Recording> {
  const { files, secrets, dryRun } = request
  const refusal = async ({ path, line, message }: RefusedAnswer, words: string[] = []): Promise<RefusedAnswer> => {
    const source = await secrets.sourceOfAnyIn([...words, message])
    return { path: await secrets.masked(path), line, message: source === undefined ? message : hasSecret(source) }
  }
  const outcomes = await Promise.all(
    reply.answers.map(async (given): Promise<Verified | RefusedAnswer> => {
      const { path, line, why, probes } = given
      const words = [why ?? '', ...probes.flatMap((probe) => [...probe.in, probe.find ?? ''])]
      if (await secrets.sourceOfAnyIn(words)) return refusal({ path, line, message: '' }, words)
      const failures: Failure[] = []
      const verified = await collectFailure(failures, verify(session, given, { files, order: reply.order }))
      return verified ?? refusal({ path, line, message: failures.map((each) => `${each.message} ${each.help}`).join() })
    }),
  )
  const verified = outcomes.filter((outcome) => 'answer' in outcome)
  const malformed = await Promise.all(reply.malformed.map((answer) => refusal(answer)))
  if (!dryRun) await save(session, verified)
  return { verified, refused: [...malformed, ...outcomes.filter((outcome) => 'message' in outcome)] }
}

export interface Recording {
  verified: Verified[]
  refused: RefusedAnswer[]
}

export async function save(
  { project }: AuditSession,
  verified: Verified[],
  dropped: RecordedAnswer[] = [],
): Promise<void> {
  const intents = [
    ...[...groupBy(verified, ({ file }) => file)].flatMap(([file, own]) => intentsFor(file, withoutRivals(own))),
    ...dropped.map(({ file: path }): FileIntent => ({ kind: 'remove', path })),
  ]
  if (intents.length > 0) await withLock(project.tree.root, RECORD_PATH, (commit) => commit(intents))
}

/** Of several answers to one statement, a `false` counts before a `true`, and that before a `skip`. */
function withoutRivals(verified: Verified[]): Verified[] {
  const ranked = ['false', 'true', 'skip'].flatMap((verdict) =>
    verified.filter(({ answer }) => answer.verdict === verdict),
  )
  const winners = new Map<Statement, Verified>()
  for (const each of ranked) {
    const rival = each.statements.map((statement) => winners.get(statement)).find(Boolean)
    if (!rival) for (const statement of each.statements) winners.set(statement, each)
    else if (rival.answer.verdict === each.answer.verdict) {
      rival.answer.probes = [...rival.answer.probes, ...each.answer.probes].slice(0, MOST_PROBES)
    }
  }
  return [...new Set(winners.values())]
}

function intentsFor(file: OpenFile, verified: Verified[]): FileIntent[] {
  const skips = verified.filter(({ answer }) => answer.verdict === 'skip')
  const verdicts = verified.filter(({ answer }) => answer.verdict !== 'skip')
  const judged = new Set(verdicts.flatMap(({ statements }) => statements))
  const skipped = new Set(skips.flatMap(({ statements }) => statements))

  const kept = file.answered.filter(({ answer, statements }) =>
    answer.verdict === 'skip'
      ? statements.some((each) => !judged.has(each))
      : !statements.some((each) => judged.has(each) || skipped.has(each)),
  )
  const standing = new Set(kept.flatMap(({ statements }) => statements))
  const newlySkipped = skips
    .filter(({ statements }) => !statements.every((each) => standing.has(each)))
    .flatMap(({ answer }) => answer.statements)
  const answers: Answer[] = [
    ...verdicts.map(({ answer }) => answer),
    ...(newlySkipped.length > 0
      ? [{ path: file.realPath, verdict: 'skip' as const, statements: newlySkipped, probes: [] }]
      : []),
  ]
  const written = new Map(answers.map((answer) => [fileFor(answer), serialise(answer)]))

  // An answer whose statement is gone waits until the file is done, or every branch that audits a little would remove it.
  const isDone = file.statements
    .filter(saysSomething)
    .every((each) => judged.has(each) || skipped.has(each) || standing.has(each))
  const live = new Set(kept.map(({ answer }) => answer))
  const obsolete = (isDone ? file.audit.answers : file.answered.map(({ answer }) => answer)).filter(
    (answer) => !live.has(answer) && !written.has(answer.file),
  )
  return [
    ...[...written].map(([path, content]): FileIntent => ({ kind: 'replace', path, content })),
    ...obsolete.map(({ file: path }): FileIntent => ({ kind: 'remove', path })),
  ]
}

export function stillOpen(questions: Question[], verified: Verified[]): Question[] {
  const done = new Set(verified.flatMap(({ asked }) => asked))
  return questions.filter(({ statement }) => !done.has(statement))
}

/** `open` are the statements that waited for an answer before. */
export function resultOf({ verified, refused }: Recording, open: Question[], dryRun: boolean): AuditResult {
  return {
    schema: 'statefresh/audit/1',
    dry_run: dryRun,
    recorded: verified.length,
    refused,
    found_false: verified.flatMap(({ file, statements: [first], answer: { why } }) =>
      first && why !== undefined ? [{ path: file.path, line: first.line, text: quotationOf(first), why }] : [],
    ),
    remaining: stillOpen(open, verified).length,
  }
}

export async function recordAnswers(invocation: Invocation, text: string, dryRun: boolean): Promise<AuditResult> {
  const reply = readReply(text)
  if (!reply) {
    throw new Failure(
      'unreadable-file',
      'The text has no answers.',
      'Give JSON of the form `{"answers": […]}`, as the order of `statefresh audit` shows.',
    )
  }
  const session = await openAuditSession(invocation)
  const [open, secrets] = await Promise.all([questionsIn(session), Secrets.of(session.project, invocation.env)])
  return resultOf(await recordReply(session, reply, { files: session.files, secrets, dryRun }), open, dryRun)
}
