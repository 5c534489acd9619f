import { resolve } from 'node:path'
import { brief, briefOf } from '../explain/brief'
import { check, withoutFetching } from '../check/check'
import { openProject, openWithoutGit, type Invocation } from '../repository/project/project'
import { introducedReason, stopReason } from '../render/brief'
import { ifPossible } from '../support/failure'
import { isFirstAsk } from './asked'
import { INSIDE_AUDIT } from '../audit/runner/agent-process'
import { ownHook } from './config/hook-entries'
import type { Hook, HookInput } from './hook-input'
import type { Agent, Host } from './hosts/host'
import { HOSTS } from './hosts/registry'
import { brokenBy, workSince } from './own-work'
import { noteStart, readNote, writeNote } from './session-note'

/** What to print for the host, if anything. */
export async function answerHook(
  hook: Hook,
  agent: Agent,
  invocation: Invocation,
  input: HookInput,
): Promise<object | undefined> {
  if (invocation.env[INSIDE_AUDIT]) return HOSTS[agent].silence
  const inSession = { ...invocation, directory: resolve(invocation.directory, input.directory ?? '.') }
  // Some hosts also run Claude Code's hooks. They are answered in their own form, unless their own hook will do so.
  const borrower = agent === 'claude' ? Object.values(HOSTS).find(({ sent }) => sent?.(input)) : undefined
  if (borrower && (await ifPossible(hasOwnHook(borrower, hook, inSession)))) return undefined
  const { say, silence } = borrower ?? HOSTS[agent]
  const text = await (hook === 'stop' ? onStop(inSession, input) : onSessionStart(inSession, input))
  return text === undefined ? silence : say[hook](text, input)
}

async function hasOwnHook({ hooks }: Host, hook: Hook, invocation: Invocation): Promise<boolean> {
  const workspace = await openWithoutGit(invocation)
  return ownHook(hooks, (await workspace?.tree.tryReadLocalText(hooks.path)) ?? '', hook) !== undefined
}

async function onSessionStart(
  invocation: Invocation,
  { sessionId, isResumed }: HookInput,
): Promise<string | undefined> {
  const outcome = await brief(invocation)
  const { report, run, findings = [] } = outcome
  if (run?.project && sessionId !== undefined && report.files.length > 0) {
    await ifPossible(noteStart(run.project, findings, sessionId, isResumed))
  }
  // A hook in the user's own settings also runs in folders that have nothing to do with statefresh.
  const isBesideThePoint =
    report.files.length === 0 &&
    (report.verdict === 'absent' || report.findings.some(({ rule }) => rule === 'no-repository'))
  return isBesideThePoint ? undefined : outcome.brief.text
}

async function onStop(invocation: Invocation, { sessionId, mustLetStop }: HookInput): Promise<string | undefined> {
  if (mustLetStop || sessionId === undefined) return undefined
  const project = await ifPossible(openProject(invocation))
  if (!project) return undefined
  const note = readNote(project, sessionId)
  const work = note && (await ifPossible(workSince(project, note)))
  const clear = async (isCleared: boolean): Promise<unknown> =>
    note && ifPossible(writeNote(project, sessionId, { ...note, isCleared }))
  // In a script, a reply to this hook would replace the agent's answer.
  if (work?.isEmpty) {
    await clear(true)
    return undefined
  }

  const outcome = await check(withoutFetching(invocation), { since: work?.base })
  const { report } = outcome
  const introduced = work ? brokenBy(work, note, outcome) : report.findings.filter((finding) => finding.introduced)
  await clear(introduced.length === 0)
  const isStale = report.files.some(({ verdict }) => verdict === 'stale')
  // Each subject has its own turn, or a file that was stale all along would use up the ask before the work began.
  const session = `${project.tree.root}\0${sessionId}`
  const asks = [
    ...(introduced.length > 0 && (await isFirstAsk(`${session}\0introduced`)) ? [introducedReason(introduced)] : []),
    ...(isStale && (await isFirstAsk(session)) ? [stopReason(report), (await briefOf(outcome)).text] : []),
  ]
  return asks.length > 0 ? asks.join('\n\n') : undefined
}
