// The stop hook: whether to send the agent back, and with what words.
import { withoutFetching } from '../check/check'
import { everyRef } from '../repository/git/refs'
import { openProject, type Invocation, type Project } from '../repository/project/project'
import { workStateOf, type WorkState } from '../repository/project/work-state'
import { CONFIG_PATH } from '../settings/config'
import { utcDay } from '../support/calendar'
import { ifPossible } from '../support/failure'
import { hashOf } from '../support/hash'
import { BUILD } from '../support/version'
import { isFirstAsk } from './asked'
import { judgeWork } from './judge-work'
import { workSince } from './own-work'
import { readNote, writeNote } from './session-note'
import { startOfNewWorkTree } from './session-start'

/** Undefined where the agent may stop. */
export async function sendBack(invocation: Invocation, sessionId: string): Promise<string | undefined> {
  const project = await ifPossible(openProject(invocation))
  if (!project) return undefined
  const note = readNote(project.tree.root, sessionId)
  const state = await ifPossible(workStateOf(project))
  const inputs = state && (await ifPossible(inputsOf(project, state)))
  // The last stop has asked all that there is to ask.
  if (inputs !== undefined && inputs === note.lastStop?.inputs) return undefined

  note.start ??= await ifPossible(startOfNewWorkTree(project, sessionId))
  const work = note.start && state && (await ifPossible(workSince(project, note.start, state, note.judged)))
  // In a script, a reply to this hook would replace the agent's answer.
  if (work?.isEmpty) {
    await writeNote(project.tree.root, sessionId, { ...note, lastStop: { inputs, isCleared: true } })
    return undefined
  }

  const { reason, marks, isCleared, hasFailed } = await judgeWork(withoutFetching(invocation), work, note.asked)
  // Two hooks may run for one stop, such as a plugin's and the project's own.
  const isFirst = marks.length > 0 && (await isFirstAsk([project.tree.root, sessionId, ...marks].join('\0')))
  const lastStop = { inputs: hasFailed ? undefined : inputs, isCleared }
  const judged = work && !hasFailed ? work.commits : note.judged
  await writeNote(project.tree.root, sessionId, { ...note, asked: [...note.asked, ...marks], judged, lastStop })
  return isFirst ? reason : undefined
}

/**
 * A hash of all that a check reads. Only tracked files are discovered, so it matters which are untracked. An ignored file
 * can keep a folder in existence, and the config file may be ignored too.
 */
async function inputsOf({ tree, repository, settings, now }: Project, state: WorkState): Promise<string> {
  const [refs, config, untracked, ignored] = await Promise.all([
    everyRef(repository.git),
    tree.tryReadLocalText(CONFIG_PATH),
    tree.untracked(),
    tree.ignored(),
  ])
  const { isShallow } = repository
  return hashOf(
    JSON.stringify([BUILD, utcDay(now), settings.given, config, refs, isShallow, state, [...untracked], ignored]),
    32,
  )
}
