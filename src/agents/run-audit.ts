import { orderOf, questionsIn, splitIntoOrders, type Question } from '../audit/order'
import { recordReply, resultOf, stillOpen, type Recording } from '../audit/recording'
import { readReply } from '../audit/reply'
import { Secrets } from '../audit/secrets'
import { openAuditSession } from '../audit/session'
import { whyNotRecordable, type Verified } from '../audit/verify'
import type { Invocation } from '../repository/project/project'
import { renderOrder } from '../render/audit-order'
import { locationOf } from '../render/wording'
import type { AuditResult, RefusedAnswer } from '../report/audit-results'
import { groupBy, uniqueBy } from '../support/collections'
import { Failure } from '../support/failure'
import { code, plural } from '../support/words'
import { whyFailed, withAuditor, type Auditor, type RunLimits, type Output } from './auditor'
import { filesForAgent } from './copied-files'

export interface AuditRequest extends RunLimits {
  auditor: Auditor
  all: boolean
  dryRun: boolean
  tell: (progress: string) => void
}

/** Asks about one order after another, and records each one's answers before the next. */
export async function runAudit(invocation: Invocation, request: AuditRequest): Promise<AuditResult> {
  const { auditor, all, dryRun, tell } = request
  const start = await openAuditSession(invocation)
  const questions = await questionsIn(start, all)
  const total: Recording = { verified: [], refused: [] }
  const askable: Question[] = []
  for (const [file, own] of groupBy(questions, (question) => question.file)) {
    const problem = await whyNotRecordable(start.project.tree, file)
    if (!problem) askable.push(...own)
    else total.refused.push({ path: file.path, line: 1, message: `${problem.message} ${problem.help}` })
  }
  const orders = splitIntoOrders(askable)
  if (orders.length === 0) return resultOf(total, questions, dryRun)

  const counts = [...groupBy(askable, ({ file }) => file.path)].map(([path, { length }]) => `${path} (${length})`)
  tell(
    `Asking ${code(auditor.command)} about ${plural(askable.length, 'statement')}, in ${plural(orders.length, 'order')}: ${counts.join(', ')}.`,
  )
  const secrets = await Secrets.of(start.project, invocation.env)

  const record = async (asked: Question[], { stdout, stderr, exitCode, stopped }: Output): Promise<Recording> => {
    const reply = readReply(stdout)
    const files = [...new Set(asked.map(({ file }) => file))]
    const recording = reply
      ? await recordReply(
          await openAuditSession(invocation),
          { ...reply, order: undefined },
          { files, secrets, dryRun },
        )
      : { verified: [], refused: [] }
    // An agent may repeat in its second reply what stood in the first.
    const repeated = new Set(recording.verified.map((each: Verified) => each.asked[0]))
    total.verified = [...total.verified.filter((each) => !repeated.has(each.asked[0])), ...recording.verified]
    if (reply && exitCode === 0) return recording

    const failure = stopped ?? whyFailed(auditor, exitCode, await secrets.masked(stdout + stderr))
    const kept =
      dryRun || total.verified.length === 0
        ? ''
        : ` ${plural(total.verified.length, 'answer is', 'answers are')} recorded, and will not be asked for again.`
    throw new Failure(failure.code, failure.message + kept, failure.help)
  }

  const workplace = { ...request, env: invocation.env, files: await filesForAgent(start.project.tree) }
  await withAuditor(auditor, workplace, async (ask, folder) => {
    const put = async (asked: Question[], refused: RefusedAnswer[]): Promise<Recording> =>
      record(asked, await ask(renderOrder(orderOf(asked, 0), { refused, folder })))
    for (const [index, asked] of orders.entries()) {
      tell(`Order ${index + 1} of ${orders.length}: ${plural(asked.length, 'statement')}.`)
      const first = await put(asked, [])
      const open = stillOpen(asked, first.verified)
      const isRetried = first.refused.length > 0 && open.length > 0
      if (isRetried) tell(`Sending ${plural(open.length, 'statement')} back, with the reasons.`)
      const second = isRetried ? await put(open, first.refused) : undefined
      const unanswered = stillOpen(open, second?.verified ?? [])
      const isUnmended = ({ path, line }: RefusedAnswer): boolean =>
        unanswered.some(({ ordered }) => ordered.path === path && ordered.line === line)
      total.refused.push(
        ...(second ? uniqueBy([...second.refused, ...first.refused.filter(isUnmended)], locationOf) : first.refused),
      )
    }
  })
  return resultOf(total, questions, dryRun)
}
