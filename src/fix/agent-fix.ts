// `fix --agent`: judge, propose, check, review, write.
import { questionsIn, type Question } from '../audit/questions'
import type { Recording } from '../audit/recording'
import { replySchema } from '../audit/reply'
import { resultOf } from '../audit/result'
import { withAgent, type Agent } from '../audit/runner/agent'
import { planFor, Progress } from '../audit/runner/plan'
import { askAndRecord, withKept, type AuditRequest } from '../audit/runner/run-audit'
import { openAuditSession, save, type AuditSession, type OpenFile } from '../audit/session'
import { subjectsOf } from '../audit/subjects'
import { check, withoutFetching } from '../check/check'
import type { Statement } from '../document/language/statements'
import { handKeptSections } from '../document/state/advice'
import type { Invocation } from '../repository/project/project'
import type { FixedText, FixResult } from '../report/fix-result'
import { groupBy, uniqueBy } from '../support/collections'
import { code, plural, shellWord } from '../support/words'
import { overlaps } from './correction'
import { knownFalseIn, withFalseLines } from './false-lines'
import { fixCertain, leftIn } from './fix'
import { fixPrompt } from './prompts'
import { Proposals } from './proposals'
import { review, type Reviewed } from './review'
import { TextsBefore } from './texts-before'
import { writeCorrections, type MadeEdit } from './write-corrections'

export async function fixWithAgent(invocation: Invocation, request: AuditRequest): Promise<FixResult> {
  const { outcome, repairs, result } = await fixCertain(invocation, request)
  const assumedFiles = request.dryRun ? new Map(repairs.map(({ path, after }) => [path, after])) : undefined
  const session = await openAuditSession({ ...invocation, assumedFiles })
  const isNamed = invocation.given.path !== undefined
  const isEditable = ({ isState }: OpenFile): boolean => isNamed || !isState

  const withAdvice = (left: FixResult['left']): FixResult['left'] =>
    left.map((line) => {
      const file = session.files.find(({ path }) => path === line.path)
      const reason = `An agent edits a state file only if you name it: add ${code(shellWord(line.path ?? ''))} to the command.`
      return file && !isEditable(file) ? { ...line, reason } : line
    })

  const known = knownFalseIn(session, outcome)
  const questions = withFalseLines(await questionsIn(session, request), await worthAsking())
  const { plan, prompts, refused } = await planFor(session, questions, request.limit)
  if (request.dryRun || prompts.length === 0)
    return { ...result, left: withAdvice(result.left), plan, refused, remaining: questions.length }

  const texts = new TextsBefore(session.project.tree, repairs)
  return withAgent(session.project, invocation.env, request, async (agent) => {
    const proposals = new Proposals(
      session,
      agent.secrets,
      new Set(known.map(({ statement }) => statement)),
      isEditable,
    )
    const recording = await propose(session, agent, proposals, {
      prompts,
      isEditable,
      progress: new Progress(request, plan),
    })

    const { accepted } = proposals
    if (accepted.length > 0 && !agent.failure)
      request.tell(`Asking a second run about ${plural(accepted.length, 'edit')}.`)
    const reviewed = await review(session, agent, accepted, sharedVerdicts(session, recording))
    const made: MadeEdit[] = []
    for (const [file, kept] of groupBy(
      reviewed.filter(({ dropped }) => dropped === undefined),
      (each) => each.file,
    )) {
      made.push(...(await writeCorrections(session, file, kept, texts)))
    }
    if (agent.failure) throw withKept(agent.failure, recording)

    await leaveForAPerson(
      session,
      prompts.flat().filter(({ file }) => isEditable(file)),
      proposals,
      reviewed,
    )
    const audit = await resultOf(
      session,
      { ...recording, refused: [...refused, ...recording.refused.filter(({ isEdit }) => !isEdit)] },
      questions,
      false,
    )
    const after = await check(withoutFetching(invocation))
    const stateFiles = uniqueBy(
      made.map(({ correction }) => correction.file).filter(({ isState }) => isState),
      ({ path }) => path,
    )
    return {
      ...result,
      fixed: [...result.fixed, ...made.map(asFixed)],
      left: withAdvice(leftIn(after)),
      diff: await texts.diff(),
      reread:
        stateFiles.length > 0
          ? stateFiles.map(({ path, document }) => ({ path, sections: sectionsToReread(document) }))
          : undefined,
      ...{ plan, usage: agent.usage, recorded: audit.recorded, refused: audit.refused },
      ...{ overruled: audit.overruled, remaining: audit.remaining, notes: audit.notes },
    }
  })

  /** A line that an earlier run left for a person is not paid for again, unless the command names its file. */
  async function worthAsking(): Promise<typeof known> {
    const left = new Set(
      session.files.flatMap(({ answered }) =>
        answered.flatMap(({ answer, statements }) => (answer.left === undefined ? [] : statements)),
      ),
    )
    const isRecent =
      request.since === undefined
        ? undefined
        : new Set((await questionsIn(session, { ...request, all: true })).flatMap(({ statements }) => statements))
    return known.filter(
      ({ file, statement }) =>
        isEditable(file) && (isNamed || !left.has(statement)) && (isRecent?.has(statement) ?? true),
    )
  }
}

function propose(
  session: AuditSession,
  agent: Agent,
  proposals: Proposals,
  {
    prompts,
    isEditable,
    progress,
  }: { prompts: Question[][]; isEditable: (file: OpenFile) => boolean; progress: Progress },
): Promise<Recording> {
  const prompt = (asked: Question[], refused: Recording['refused']): Promise<string> => {
    const readOnly = new Set(asked.flatMap(({ file }) => (isEditable(file) ? [] : [file.path])))
    return fixPrompt(session, asked, [...readOnly], { refused, folder: agent.folder })
  }
  const task = { prompt, schema: replySchema('edits'), onReply: proposals.add.bind(proposals) }
  return askAndRecord(session, agent, task, progress, prompts)
}

function sharedVerdicts({ files }: AuditSession, { verified }: Recording): Statement[][] {
  const fresh = new Set(verified.flatMap(({ asked }) => asked))
  const earlier = files
    .flatMap(({ answered }) => answered)
    .filter(({ statements }) => !statements.some((each) => fresh.has(each)))
  return [...earlier, ...verified.map(({ answer, asked }) => ({ answer, statements: asked }))]
    .filter(({ answer, statements }) => answer.verdict !== 'skip' && statements.length > 1)
    .map(({ statements }) => statements)
}

/** Records why each false line that was asked about is still there. */
async function leaveForAPerson(
  start: AuditSession,
  asked: Question[],
  proposals: Proposals,
  reviewed: Reviewed[],
): Promise<void> {
  const falseOnes = asked.flatMap(({ file, statements }) =>
    statements.filter((each) => proposals.judgedFalse.has(each)).map((statement) => ({ file, statement })),
  )
  const byFile = groupBy(falseOnes, ({ file }) => file)
  const session = await openAuditSession(start.invocation, [...byFile.keys()])
  const updates = [...byFile].flatMap(([then, own]) => {
    const file = session.files.find(({ realPath }) => realPath === then.realPath)
    if (!file) return []
    const now = new Map(own.map(({ statement }) => [subjectsOf(file).find(subjectsOf(then).of(statement)), statement]))
    const answered = file.answered.flatMap(({ answer, statements, drift }) => {
      const statement = statements.map((each) => now.get(each)).find(Boolean)
      if (!statement || drift) return []
      const dropped = reviewed.find((each) => each.file === then && overlaps(each.passage, statement))?.dropped
      const unedited =
        answer.verdict === 'false' ? 'The agent proposed no edit for it.' : 'The agent did not find it false.'
      return [{ answer: { ...answer, left: dropped ?? proposals.reasons.get(statement) ?? unedited }, statements }]
    })
    return answered.length > 0 ? [{ file, answered }] : []
  })
  await save(session, updates)
}

function asFixed({ path, line, old, new: next, correction }: MadeEdit): FixedText {
  const results = correction.answers.flatMap(({ probes }) => probes.flatMap((probe) => probe.results))
  const evidence = [...new Set(results.map((each) => each.path))].slice(0, 3)
  return { path, line, from: old, to: next, why: correction.why, evidence }
}

/** Committing an edit counts as updating the whole file, so a person should reread what only they can judge. */
function sectionsToReread(document: OpenFile['document']): string[] {
  const standard = handKeptSections(document)
  return standard.length > 0 ? standard : document.headings.filter(({ depth }) => depth === 2).map(({ text }) => text)
}
