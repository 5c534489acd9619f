import { resolve } from 'node:path'
import { brief } from '../explain/brief'
import { openWithoutGit, type Invocation } from '../repository/project/project'
import { ifPossible } from '../support/failure'
import { INSIDE_AUDIT } from '../audit/runner/agent-process'
import { ownHook } from './config/hook-entries'
import type { Hook, HookInput } from './hook-input'
import type { Agent, Host } from './hosts/host'
import { HOSTS } from './hosts/registry'
import { noteStart } from './session-start'
import { sendBack } from './stop'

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
  const outcome = await brief(invocation, { notesReads: sessionId !== undefined })
  const { report, run } = outcome
  if (run?.project && sessionId !== undefined) await ifPossible(noteStart(run.project, outcome, sessionId, isResumed))
  // A hook in the user's own settings also runs in folders that have nothing to do with statefresh.
  const isBesideThePoint =
    report.files.length === 0 &&
    (report.verdict === 'absent' || report.findings.some(({ rule }) => rule === 'no-repository'))
  return isBesideThePoint ? undefined : outcome.brief.text
}

async function onStop(invocation: Invocation, { sessionId, mustLetStop }: HookInput): Promise<string | undefined> {
  return mustLetStop || sessionId === undefined ? undefined : sendBack(invocation, sessionId)
}
