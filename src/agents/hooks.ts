import { createHash } from 'node:crypto'
import { tmpdir } from 'node:os'
import { resolve } from 'node:path'
import { brief } from '../check/brief'
import type { Invocation } from '../project/project'
import { stopReason } from '../render/brief'
import { writeFiles } from '../write/executor'
import type { HookInput } from './hook-input'

export const HOOKS = ['session-start', 'stop'] as const
export type Hook = (typeof HOOKS)[number]

/** What to print for the host, if anything. */
export function answerHook(hook: Hook, invocation: Invocation, input: HookInput): Promise<object | undefined> {
  const inSession = { ...invocation, directory: resolve(invocation.directory, input.directory ?? '.') }
  return hook === 'stop' ? onStop(inSession, input) : onSessionStart(inSession)
}

async function onSessionStart(invocation: Invocation): Promise<object | undefined> {
  const {
    report,
    brief: { text },
  } = await brief(invocation)
  // A hook in the user's own settings also runs in folders that have nothing to do with statefresh.
  const isBesideThePoint =
    report.files.length === 0 &&
    (report.verdict === 'absent' || report.findings.some(({ rule }) => rule === 'no-repository'))
  return isBesideThePoint
    ? undefined
    : { hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: text } }
}

async function onStop(invocation: Invocation, { sessionId, isStopHookActive }: HookInput): Promise<object | undefined> {
  if (isStopHookActive || sessionId === undefined) return undefined
  const {
    report,
    gathered,
    brief: { text },
  } = await brief(invocation)
  const isStale = report.files.some(({ verdict }) => verdict === 'stale')
  if (!isStale || !(await isFirstAsk(`${gathered?.workspace?.tree.root ?? ''}\0${sessionId}`))) return undefined
  return { decision: 'block', reason: `${stopReason(report)}\n\n${text}` }
}

/** If the ask cannot be recorded it is not made, since it could then be made forever. */
async function isFirstAsk(key: string): Promise<boolean> {
  const path = `statefresh-asked-${createHash('sha256').update(key).digest('hex').slice(0, 32)}`
  return writeFiles(tmpdir(), [{ kind: 'create', path, content: '' }]).then(
    () => true,
    () => false,
  )
}
