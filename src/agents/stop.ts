// The stop hook: whether to send the agent back, and with what words.
import { check, withoutFetching, type CheckOutcome } from '../check/check'
import { briefOf } from '../explain/brief'
import { brokenReason, staleReason, writtenReason } from '../render/stop'
import { everyRef } from '../repository/git/refs'
import { openProject, type Invocation, type Project } from '../repository/project/project'
import { workStateOf, type WorkState } from '../repository/project/work-state'
import { CONFIG_PATH } from '../settings/config'
import { utcDay } from '../support/calendar'
import { ifPossible } from '../support/failure'
import { hashOf } from '../support/hash'
import { BUILD } from '../support/version'
import { isFirstAsk } from './asked'
import { brokenBy, writtenBy, type Ask } from './own-lines'
import { workSince, type OwnWork } from './own-work'
import { readNote, writeNote } from './session-note'

const STALE = 'stale'

/** Undefined where the agent may stop. */
export async function sendBack(invocation: Invocation, sessionId: string): Promise<string | undefined> {
  const project = await ifPossible(openProject(invocation))
  if (!project) return undefined
  const note = readNote(project, sessionId)
  const state = await ifPossible(workStateOf(project))
  const inputs = state && (await ifPossible(inputsOf(project, state)))
  // The last stop has asked all that there is to ask.
  if (inputs !== undefined && inputs === note.lastStop?.inputs) return undefined

  const work = note.start && state && (await ifPossible(workSince(project, note.start, state)))
  // In a script, a reply to this hook would replace the agent's answer.
  if (work?.isEmpty) {
    await writeNote(project, sessionId, { ...note, lastStop: { inputs, isCleared: true } })
    return undefined
  }

  const { reason, marks, isCleared, hasFailed } = await judgeWork(withoutFetching(invocation), work, note.asked)
  // Two hooks may run for one stop, such as a plugin's and the project's own.
  const isFirst = marks.length > 0 && (await isFirstAsk([project.tree.root, sessionId, ...marks].join('\0')))
  const lastStop = { inputs: hasFailed ? undefined : inputs, isCleared }
  await writeNote(project, sessionId, { ...note, asked: [...note.asked, ...marks], lastStop })
  return isFirst ? reason : undefined
}

interface Judgement {
  reason: string
  /** Hashes of what the reason asks about. Empty where there is nothing new to ask. */
  marks: string[]
  isCleared: boolean
  hasFailed: boolean
}

async function judgeWork(invocation: Invocation, work: OwnWork | undefined, asked: string[]): Promise<Judgement> {
  const since = work?.since
  // Where every commit is the agent's own, so is every false line.
  const outcome = await check(invocation, { since, isNarrowed: since?.length !== 0 })
  const known = new Set(asked)
  const isNew = ({ marks }: Ask<unknown>): boolean => !marks.some((mark) => known.has(hashOf(mark)))

  const [allBroken, allWritten] = await Promise.all([brokenBy(work, outcome), writtenBy(work, outcome)])
  const [broken, written] = [allBroken.filter(isNew), allWritten.filter(isNew)]
  const isStale = outcome.report.files.some(({ verdict }) => verdict === 'stale') && !known.has(hashOf(STALE))
  const reasons = [
    broken.length > 0 && brokenReason(broken.map(({ subject }) => subject)),
    written.length > 0 &&
      writtenReason(
        written.map(({ subject }) => subject),
        outcome.run?.history?.fork,
      ),
    // The brief lists older false lines too, which the narrowed check leaves out.
    isStale && `${staleReason(outcome.report)}\n\n${(await briefOf(await check(invocation, { since }))).text}`,
  ]
  const marks = [...[...broken, ...written].flatMap((ask) => ask.marks), ...(isStale ? [STALE] : [])]
  return {
    reason: reasons.filter(Boolean).join('\n\n'),
    marks: marks.map((mark) => hashOf(mark)),
    isCleared: allBroken.length === 0,
    hasFailed: hasFailed(outcome),
  }
}

function hasFailed({ report }: CheckOutcome): boolean {
  return report.findings.some(({ rule }) => rule === 'git-failed')
}

/** A hash of all that a check reads. The config file may be one that git ignores, and only tracked files are discovered. */
async function inputsOf({ tree, repository, settings, now }: Project, state: WorkState): Promise<string> {
  const [refs, config, untracked] = await Promise.all([
    everyRef(repository.git),
    tree.tryReadLocalText(CONFIG_PATH),
    tree.untracked(),
  ])
  const { isShallow } = repository
  return hashOf(
    JSON.stringify([BUILD, utcDay(now), settings.given, config, refs, isShallow, state, [...untracked]]),
    32,
  )
}
