import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { orderOf, questionsIn, splitIntoOrders, type Question } from '../audit/order'
import { placeOf, recordReply, resultOf, stillOpen, type Recording } from '../audit/recording'
import { readReply } from '../audit/reply'
import { openSitting } from '../audit/sitting'
import type { Verified } from '../audit/verify'
import { openProject, type Invocation } from '../project/project'
import { changedBetween, workStateOf } from '../project/work-state'
import { renderOrder } from '../render/audit-order'
import { locationOf } from '../render/wording'
import type { AuditOrder, AuditResult, RefusedAnswer } from '../report/audit-results'
import { groupBy, uniqueBy } from '../support/collections'
import { Failure } from '../support/failure'
import { hashOf } from '../support/hash'
import { code, plural, shellWord, someOf } from '../support/words'
import { writeFiles } from '../write/executor'
import { ask, whyFailed, type Auditor, type Run } from './auditor'

export interface AuditRequest extends Omit<Run, 'cwd' | 'env'> {
  auditor: Auditor
  all: boolean
  dryRun: boolean
  tell: (progress: string) => void
}

/** Asks about one order after another, and records each one's answers before the next. */
export async function runAudit(invocation: Invocation, request: AuditRequest): Promise<AuditResult> {
  const { auditor, all, dryRun, tell } = request
  const questions = await questionsIn(await openSitting(invocation), all)
  const orders = splitIntoOrders(questions)
  const total: Recording = { verified: [], refused: [] }
  if (orders.length > 0) {
    const counts = [...groupBy(questions, ({ file }) => file.path)].map(([path, { length }]) => `${path} (${length})`)
    tell(
      `Asking ${code(auditor.command)} about ${plural(questions.length, 'statement')}, in ${plural(orders.length, 'order')}: ${counts.join(', ')}.`,
    )
  }

  const put = async (asked: Question[], refused: RefusedAnswer[]): Promise<Recording> => {
    const { recording, failure } = await hear(invocation, request, orderOf(asked, 0), refused)
    // An agent may repeat in its second reply what stood in the first.
    const startOf = ({ file, statements: [first] }: Verified): string => placeOf(file, first)
    const repeated = new Set(recording.verified.map(startOf))
    total.verified = [...total.verified.filter((each) => !repeated.has(startOf(each))), ...recording.verified]
    if (!failure) return recording
    const kept =
      dryRun || total.verified.length === 0
        ? ''
        : ` ${plural(total.verified.length, 'answer is', 'answers are')} recorded, and will not be asked for again.`
    throw new Failure(failure.code, failure.message + kept, failure.help)
  }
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
  return resultOf(total, questions, dryRun)
}

async function hear(
  invocation: Invocation,
  { auditor, dryRun, ...run }: AuditRequest,
  order: AuditOrder,
  refused: RefusedAnswer[],
): Promise<{ recording: Recording; failure?: Failure }> {
  const project = await openProject(invocation)
  const before = await workStateOf(project)
  const { output, failure } = await ask(auditor, renderOrder(order, refused), {
    ...run,
    cwd: project.tree.root,
    env: invocation.env,
  })
  const nothing = { verified: [], refused: [] }

  const changed = changedBetween(before, await workStateOf(await openProject(invocation)))
  if (changed.length > 0) return { recording: nothing, failure: await treeChanged(changed, output) }
  const reply = readReply(output)
  if (!reply) return { recording: nothing, failure: failure ?? whyFailed(auditor, 0, output) }
  return {
    recording: await recordReply(await openSitting(invocation), { ...reply, order: order.order }, dryRun),
    failure,
  }
}

/** The agent may have planted its own evidence. Or the user went on working, and should not have to pay again. */
async function treeChanged(changed: string[], output: string): Promise<Failure> {
  const path = `statefresh-answers-${hashOf(output)}.txt`
  await writeFiles(tmpdir(), [{ kind: 'replace', path, content: output }])
  return new Failure(
    'agent-failed',
    `The work tree changed while the agent ran (${someOf(changed.map(code))}), so these answers were not recorded.`,
    `Look at \`git status\`. If the changes are your own, record them with ${code(`statefresh audit --answers ${shellWord(join(tmpdir(), path))}`)}.`,
  )
}
