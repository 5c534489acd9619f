// Nothing that an agent says is recorded until it has been run.
import type { Statement } from '../document/language/statements'
import { collapse } from '../support/text'
import { code, truncate } from '../support/words'
import { badProbe, type Probe } from './probes/probe'
import { verifyProbe } from './probes/verify-probe'
import { LONGEST_WHY, type Answer } from './record/record'
import { whyNotRecordable } from './recordable'
import type { GivenAnswer } from './reply'
import type { AuditSession, OpenFile } from './session'
import { subjectsOf, type Answered } from './subjects'
import type { Target } from './targets'

/** An answer that stands, with its statements in the file as it is now. */
export interface Verified extends Answered {
  file: OpenFile
  /** The same statements, in the text that the agent was asked about. */
  asked: Statement[]
}

/** Throws with what to correct. */
export async function verify(session: AuditSession, given: GivenAnswer, target: Target): Promise<Verified> {
  const { file, statements } = whereNow(session, target)
  const problem = await whyNotRecordable(session.project.tree, file)
  if (problem) throw problem

  const judgedFalse = new Set(file.answered.flatMap((each) => (each.answer.verdict === 'false' ? each.statements : [])))
  const isCovered = statements.map((statement) => given.verdict !== 'skip' || !judgedFalse.has(statement))
  if (!isCovered.includes(true)) {
    throw badProbe('It was judged false, and a `skip` does not settle that.', 'Answer `true` or `false`, with a probe.')
  }
  const covered = (list: Statement[]): Statement[] => list.filter((_, index) => isCovered[index])
  const answer = await verifiedAnswer(session, file, given)
  return { file, answer, statements: covered(statements), asked: covered(target.statements) }
}

/** The answer with its probes' results, and as yet no statements. */
export async function verifiedAnswer(
  { audit, project }: AuditSession,
  file: OpenFile,
  given: Pick<GivenAnswer, 'verdict' | 'why' | 'probes'>,
): Promise<Answer> {
  const { verdict } = given
  const why = verdict === 'false' ? truncate(firstSentence(given.why ?? ''), LONGEST_WHY) : undefined
  if (why === '') throw badProbe('A `false` needs a `why`.', 'Say in one sentence what is true instead.')
  if (verdict !== 'skip' && given.probes.length === 0) {
    throw badProbe(`A ${code(verdict)} needs a probe.`, 'Add one that shows it, or answer `skip`.')
  }
  const probes = (verdict === 'skip' ? [] : given.probes).map(({ find, multiline, ...rest }) => {
    const probe: Probe = { ...rest, find: find ?? undefined, multiline: multiline === true ? true : undefined }
    return verifyProbe(audit.prober, project.tree, probe, file.audit.own)
  })
  return { verdict, why, statements: [], probes: await Promise.all(probes) }
}

/** The user may have gone on working while the agent ran. */
function whereNow({ files }: AuditSession, target: Target): Target {
  const subjects = target.statements.map(subjectsOf(target.file).of)
  const isSame = ({ realPath }: OpenFile): boolean => realPath === target.file.realPath
  const hasAll = (file: OpenFile): boolean => subjects.every((subject) => subjectsOf(file).find(subject))
  const file = files.find(isSame) ?? files.find(hasAll)
  if (file && hasAll(file)) return { file, statements: subjects.flatMap((each) => subjectsOf(file).find(each) ?? []) }
  throw badProbe('The statement was edited while the agent ran.', 'The next audit asks about it.')
}

function firstSentence(why: string): string {
  return collapse(why)
    .split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs)\.) (?=[A-Z])/, 1)
    .join('')
}
