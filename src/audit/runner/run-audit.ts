import pLimit from 'p-limit'
import type { Statement } from '../../document/language/statements'
import type { Invocation } from '../../repository/project/project'
import type { AuditResult, RefusedAnswer } from '../../report/audit-results'
import { groupBy } from '../../support/collections'
import { Failure, ifPossible } from '../../support/failure'
import { plural } from '../../support/words'
import { auditPrompt } from '../prompt'
import { questionsIn, type Question, type Selection } from '../questions'
import type { RecordUpdate } from '../record/update'
import { updatesFor, verifyReply, type Recording } from '../recording'
import { readReply, replySchema, type Reply } from '../reply'
import { resultOf, stillOpen } from '../result'
import { openAuditSession, save, withoutPath, type AuditSession, type OpenFile } from '../session'
import { subjectsOf } from '../subjects'
import { withAgent, type RunningAgent, type AgentOptions } from './agent'
import { planFor, ProgressReporter } from './plan'

export interface AuditRequest extends AgentOptions, Selection {
  /** The most statements to ask about. */
  limit: number
  dryRun: boolean
}

/** What a run asks for besides answers. */
export interface Task {
  prompt: (questions: Question[], refused: RefusedAnswer[]) => Promise<string>
  schema: string
  /** Reads the rest of a reply, once its answers are recorded. It returns what it refuses, which goes back once. */
  onReply?: (reply: Reply, asked: Question[], recording: Recording, isRetry: boolean) => Promise<Recording['refused']>
}

export async function runAudit(invocation: Invocation, request: AuditRequest): Promise<AuditResult> {
  const session = await openAuditSession(invocation)
  const questions = await questionsIn(session, request)
  const { plan, prompts, refused } = await planFor(session, questions, request.limit)
  if (request.dryRun || prompts.length === 0) {
    return { ...(await resultOf(session, { verified: [], refused }, questions, request.dryRun)), plan }
  }

  return withAgent(session.project, invocation.env, request, async (agent) => {
    const task: Task = {
      prompt: (asked, again) => auditPrompt(session, asked, { refused: again, folder: agent.folder }),
      schema: replySchema(),
    }
    const recording = await askAndRecord(session, agent, task, new ProgressReporter(request, plan), prompts)
    if (agent.failure) throw withKept(agent.failure, recording)
    const total = { ...recording, refused: [...refused, ...recording.refused] }
    return { ...(await resultOf(session, total, questions, false)), plan, usage: agent.usage }
  })
}

export function withKept({ code, message, help }: Failure, { verified }: Recording): Failure {
  const kept = ` ${plural(verified.length, 'answer is', 'answers are')} recorded, and will not be asked for again.`
  return new Failure(code, verified.length > 0 ? message + kept : message, help)
}

/** Each reply is recorded as it comes, so a failure loses none. What was refused goes back once, with the reasons. */
export async function askAndRecord(
  session: AuditSession,
  agent: RunningAgent,
  task: Task,
  progress: ProgressReporter,
  prompts: Question[][],
): Promise<Recording> {
  const total: Recording = { verified: [], refused: [] }
  const inTurn = pLimit(1)

  const put = async (questions: Question[], refused: RefusedAnswer[]): Promise<Recording | undefined> => {
    const isRetry = refused.length > 0
    const reply = await agent.ask(await task.prompt(questions, refused), task.schema, readReply)
    if (!reply) return undefined
    return inTurn(async () => {
      const files = [...new Set(questions.map(({ file }) => file))]
      const now = await reopened(session, files)
      const recording = await verifyReply(now, { ...reply, order: undefined }, { files, questions }, agent.secrets)
      // A second reply may repeat what stood in the first.
      const [asked, done] = [questions, total.verified].map(statementsIn)
      recording.verified = recording.verified.filter(
        (each) => !isRetry || each.asked.some((one) => asked?.has(one) && !done?.has(one)),
      )
      const again = new Set(isRetry ? [] : sentBack(questions, recording).flatMap(({ statements }) => statements))
      const left = stillOpen(questions, [...total.verified, ...recording.verified])
      const missed = agent.failure ? [] : left.filter(({ statements }) => !statements.some((each) => again.has(each)))
      await save(now, withMissed(updatesFor(recording.verified), missed, now))
      total.verified.push(...recording.verified)
      recording.refused.push(...((await task.onReply?.(reply, questions, recording, isRetry)) ?? []))
      return recording
    })
  }

  await agent.forEach(prompts, async (questions) => {
    const first = await put(questions, [])
    if (!first) return
    const again = sentBack(questions, first)
    const second = again.length > 0 ? await put(again, first.refused) : undefined
    // A refusal counts unless the second reply made it good, or replaced it with another.
    const [settled, replaced] = [statementsIn(second?.verified ?? []), statementsIn(second?.refused ?? [])]
    const stands = ({ asked }: Recording['refused'][number]): boolean =>
      asked
        ? asked.some((each) => !settled.has(each) && !replaced.has(each))
        : stillOpen(again, total.verified).length > 0 || !second
    total.refused.push(...first.refused.filter(stands), ...(second?.refused ?? []))
    progress.finished(questions, agent.usage)
  })
  return total
}

function statementsIn(items: (Question | { asked?: Statement[] })[]): Set<Statement> {
  return new Set(items.flatMap((item) => ('missed' in item ? item.statements : (item.asked ?? []))))
}

/** The questions whose answer was refused. One that the reply left out is not sent again. */
function sentBack(questions: Question[], { verified, refused }: Recording): Question[] {
  const named = statementsIn(refused)
  const open = stillOpen(questions, verified)
  // Where an answer's place could not be read, it may have been meant for any that is still open.
  const hasStray = refused.some(({ asked }) => !asked)
  return questions.flatMap((question) => {
    const rest = open.find(({ statements }) => question.statements.includes(statements[0]))
    const isNamed = question.statements.some((statement) => named.has(statement))
    return isNamed || (hasStray && rest) ? [rest ?? question] : []
  })
}

/** The user may have gone on working. Only where a file has been moved are all the others read again. */
async function reopened({ invocation }: AuditSession, files: OpenFile[]): Promise<AuditSession> {
  const session = await ifPossible(openAuditSession(invocation, files))
  return session?.files.length === files.length
    ? session
    : openAuditSession({ ...invocation, given: withoutPath(invocation.given) })
}

function withMissed(updates: RecordUpdate[], missed: Question[], now: AuditSession): RecordUpdate[] {
  const byFile = new Map(updates.map((update) => [update.file, update]))
  for (const [then, own] of groupBy(missed, ({ file }) => file)) {
    const file = now.files.find(({ realPath }) => realPath === then.realPath)
    if (!file) continue
    const subjects = own.flatMap(({ statements }) => statements.map(subjectsOf(then).of))
    byFile.set(file, {
      file,
      answered: [],
      ...byFile.get(file),
      missed: subjects.flatMap((each) => subjectsOf(file).find(each) ?? []),
    })
  }
  return [...byFile.values()]
}
