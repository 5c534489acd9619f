import { saysSomething, type Statement } from '../language/statements'
import { quotationOf } from '../markdown/quotation'
import type { AuditResult, RefusedAnswer } from '../report/audit-results'
import { RECORD_PATH } from '../settings/config'
import { groupBy } from '../support/collections'
import { collectFailure, Failure } from '../support/failure'
import { withLock, type FileIntent } from '../write/executor'
import { questionsIn, type Question } from './order'
import { MOST_PROBES } from './probe'
import { fileFor, serialise, type Answer, type RecordedAnswer } from './record'
import { readReply, type Reply } from './reply'
import type { OpenFile, Sitting } from './sitting'
import { verify, type Verified } from './verify'

/** Verifies each answer, and records those that stand. */
export async function recordReply(sitting: Sitting, reply: Reply, dryRun: boolean): Promise<Recording> {
  const refused = [...reply.malformed]
  const outcomes = await Promise.all(
    reply.answers.map(async (given) => {
      const failures: Failure[] = []
      const verified = await collectFailure(failures, verify(sitting, given, reply.order))
      const refusals = failures.map(({ message, help }) => ({
        path: given.path,
        line: given.line,
        message: `${message} ${help}`,
      }))
      return { verified, refusals }
    }),
  )
  const verified = outcomes.flatMap((outcome) => outcome.verified ?? [])
  refused.push(...outcomes.flatMap(({ refusals }) => refusals))
  if (!dryRun) await save(sitting, verified)
  return { verified, refused }
}

export interface Recording {
  verified: Verified[]
  refused: RefusedAnswer[]
}

export async function save({ project }: Sitting, verified: Verified[], dropped: RecordedAnswer[] = []): Promise<void> {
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

/** Stands for a statement in any sitting. */
export function placeOf(file: OpenFile, statement: Statement | undefined): string {
  return `${String(statement?.start)} ${file.path}`
}

export function stillOpen(questions: Question[], verified: Verified[]): Question[] {
  const done = new Set(verified.flatMap(({ file, statements }) => statements.map((each) => placeOf(file, each))))
  return questions.filter(({ file, statement }) => !done.has(placeOf(file, statement)))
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

export async function recordAnswers(sitting: Sitting, text: string, dryRun: boolean): Promise<AuditResult> {
  const reply = readReply(text)
  if (!reply) {
    throw new Failure(
      'unreadable-file',
      'The text has no answers.',
      'Give JSON of the form `{"answers": […]}`, as the order of `statefresh audit` shows.',
    )
  }
  const open = await questionsIn(sitting)
  return resultOf(await recordReply(sitting, reply, dryRun), open, dryRun)
}
