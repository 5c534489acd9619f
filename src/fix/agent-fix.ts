// `fix --agent`: judge, propose, check, review, write.
import type { Question } from '../audit/questions'
import type { Recording } from '../audit/recording'
import { replySchema } from '../audit/reply'
import { resultOf } from '../audit/result'
import { withAgent, type RunningAgent } from '../audit/runner/agent'
import { planFor, ProgressReporter } from '../audit/runner/plan'
import { askAndRecord, withKept, type AuditRequest, type Task } from '../audit/runner/run-audit'
import { openAuditSession, type AuditSession } from '../audit/session'
import { handKeptSections } from '../document/state/advice'
import type { Invocation } from '../repository/project/project'
import type { AgentUsage } from '../report/audit-results'
import type { FixedText, FixResult } from '../report/fix-result'
import { sum } from '../support/collections'
import { Failure } from '../support/failure'
import { code, plural, someOf } from '../support/words'
import { isEditable, withAdviceToName, type IsDeclined } from './editable'
import { knownFalseIn, questionsToFix, type KnownFalse } from './false-lines'
import { fixCertain } from './fix'
import { leaveForAPerson } from './left-lines'
import { fixPrompt } from './prompts'
import { Proposals } from './proposals'
import { review } from './review'
import { TextsBefore } from './texts-before'
import { writeCorrections, type MadeEdit } from './write-corrections'

const MOST_EVIDENCE = 3

export interface FixRequest extends AuditRequest {
  /** Such a statement is neither asked about nor edited. */
  isDeclined?: IsDeclined
  /** Hears what the agent's runs have come to, also where one of them failed. */
  onWritten?: (work: { made: MadeEdit[]; recording: Recording; usage?: AgentUsage }) => void
}

/** What is settled before the agent starts. */
interface Run {
  session: AuditSession
  request: FixRequest
  known: KnownFalse[]
  questions: Question[]
  planned: Awaited<ReturnType<typeof planFor>>
  texts: TextsBefore
}

export async function fixWithAgent(invocation: Invocation, request: FixRequest): Promise<FixResult> {
  const { outcome, repairs, result: certain } = await fixCertain(invocation, request)
  const assumedFiles = request.dryRun ? new Map(repairs.map(({ path, after }) => [path, after])) : undefined
  const session = await openAuditSession({ ...invocation, assumedFiles })
  const known = knownFalseIn(session, outcome)
  const questions = (await questionsToFix(session, request, known)).filter(
    ({ file, statements }) => !statements.some((statement) => request.isDeclined?.(file, statement)),
  )
  const planned = await planFor(session, questions, request.limit)
  const { plan, prompts, refused } = planned
  if (request.dryRun || prompts.length === 0) {
    return { ...certain, left: withAdviceToName(session, certain.left), plan, refused, remaining: questions.length }
  }

  const texts = new TextsBefore(session.project.tree, repairs)
  const run = { session, request, known, questions, planned, texts }
  try {
    return await withAgent(session.project, invocation.env, request, (agent) => correct(run, agent, certain))
  } catch (error) {
    throw error instanceof Failure ? withEdited(error, await texts.changedPaths()) : error
  }
}

async function correct(run: Run, agent: RunningAgent, certain: FixResult): Promise<FixResult> {
  const { session, request, known, questions, planned, texts } = run
  const proposals = new Proposals(session, agent.secrets, known)
  const recording = await propose(run, agent, proposals)

  const { accepted } = proposals
  if (accepted.length > 0 && !agent.failure) {
    request.tell(`Asking a second run about ${plural(accepted.length, 'edit')}.`)
  }
  const reviewed = await review(session, agent, accepted, recording)
  const made = await writeCorrections(session, reviewed, texts)
  request.onWritten?.({ made, recording, usage: agent.usage })
  if (agent.failure) throw withKept(agent.failure, recording)

  const asked = planned.prompts.flat()
  const left = await leaveForAPerson(session, { asked, refusals: proposals.refusals, reviewed })
  // Why an edit was refused is told with the line that it leaves false.
  const refusals = [...planned.refused, ...recording.refused.filter(({ isEdit }) => !isEdit)]
  const audit = await resultOf(session, { ...recording, refused: refusals }, questions, false)
  return {
    ...certain,
    fixed: [...certain.fixed, ...made.map(asFixed)],
    left: withAdviceToName(session, left),
    diff: await texts.diff(),
    reread: toReread(made),
    plan: planned.plan,
    usage: agent.usage,
    recorded: audit.recorded + sum(reviewed, ({ dropped, answers }) => (dropped === undefined ? answers.length : 0)),
    refused: audit.refused,
    overruled: audit.overruled,
    remaining: audit.remaining,
    notes: audit.notes,
  }
}

/** The first run: an audit whose replies may have edits. */
function propose({ session, request, planned }: Run, agent: RunningAgent, proposals: Proposals): Promise<Recording> {
  const readOnly = (asked: Question[]): string[] => [
    ...new Set(asked.flatMap(({ file }) => (isEditable(session, file) ? [] : [file.path]))),
  ]
  const task: Task = {
    prompt: (asked, refused) => fixPrompt(session, asked, readOnly(asked), { refused, folder: agent.folder }),
    schema: replySchema('edits'),
    onReply: (...reply) => proposals.add(...reply),
  }
  return askAndRecord(session, agent, task, new ProgressReporter(request, planned.plan), planned.prompts)
}

function asFixed({ path, line, old, new: next, correction }: MadeEdit): FixedText {
  const results = correction.answers.flatMap(({ probes }) => probes.flatMap((probe) => probe.results))
  const evidence = [...new Set(results.map((each) => each.path))].slice(0, MOST_EVIDENCE)
  return { path, line, from: old, to: next, why: correction.why, evidence }
}

/** Committing an edit counts as updating the whole state file, so a person should reread what only they can judge. */
function toReread(made: MadeEdit[]): FixResult['reread'] {
  const files = [...new Set(made.map(({ correction }) => correction.file))].filter(({ isState }) => isState)
  const reread = files.map(({ path, document }) => {
    const handKept = handKeptSections(document)
    const all = document.headings.filter(({ depth }) => depth === 2).map(({ text }) => text)
    return { path, sections: handKept.length > 0 ? handKept : all }
  })
  return reread.length > 0 ? reread : undefined
}

/** A run that fails shows no diff, so its message must say what it has written. */
function withEdited(failure: Failure, paths: string[]): Failure {
  if (paths.length === 0) return failure
  const edited = `The edits already made to ${someOf(paths.map(code))} stay; \`git diff\` shows them.`
  return new Failure(failure.code, `${failure.message} ${edited}`, failure.help)
}
