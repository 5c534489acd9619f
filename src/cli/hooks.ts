import { createHash } from 'node:crypto'
import { tmpdir } from 'node:os'
import { resolve } from 'node:path'
import { brief } from '../check/brief'
import type { Invocation } from '../facts/project'
import { narrateBrief, stopReason } from '../render/brief'
import { inertJson } from '../render/escape'
import { writeFiles } from '../write/executor'
import { readHookInput, type HookInput } from './hook-input'
import { print } from './output'

export const HOOKS = ['session-start', 'stop'] as const
export type Hook = (typeof HOOKS)[number]

export async function runHook(hook: Hook, invocation: Invocation): Promise<void> {
  const input = await readHookInput()
  const inSession = { ...invocation, directory: resolve(invocation.directory, input.directory ?? '.') }
  const answer = await (hook === 'stop' ? onStop(inSession, input) : onSessionStart(inSession))
  if (answer) print(inertJson(answer, 0))
}

async function onSessionStart(invocation: Invocation): Promise<object | undefined> {
  const {
    report,
    brief: { text },
  } = await brief(invocation, narrateBrief)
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
  } = await brief(invocation, narrateBrief)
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
