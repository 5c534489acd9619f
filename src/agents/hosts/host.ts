import type { ConfigFiles } from '../config/config-files'
import type { Hook, HookInput } from '../hook-input'
import type { Launcher } from '../launcher'

export const AGENTS = ['claude', 'codex', 'gemini', 'copilot', 'cursor'] as const
export type Agent = (typeof AGENTS)[number]

/** All that differs between the programs that run a coding agent. */
export interface Host {
  agent: Agent
  hooks: HookFile
  /** What each hook prints in order to say a text to the agent. */
  say: Record<Hook, (text: string, input: HookInput) => object>
  /** What it prints when it has nothing to say. Default: nothing. */
  silence?: object
  /** Only for a host that also runs Claude Code's hooks: whether this input is its own. */
  sent?: (input: HookInput) => boolean
  addServer: (files: ConfigFiles, launcher: Launcher) => Promise<void>
  /** What the user must still do before the host heeds its new files. */
  steps: string[]
}

export interface HookFile {
  path: string
  events: Record<Hook, string>
  /** One element of an event's list. */
  entry: (commands: Commands) => object
  commandsFor: (command: string) => Commands
  /** The top-level `version`, where the format has one. */
  version?: number
}

export const HOOK_SECONDS = 20

type Commands = Record<string, string>

/** A teammate may not have statefresh, and a host may take a hook's failure for a refusal to stop. PowerShell reads this too. */
export function neverFailing(command: string): Commands {
  return { command: `${command}; exit 0` }
}

export function groupedEntry(commands: Commands, timeout: number): object {
  return { hooks: [{ type: 'command', ...commands, timeout }] }
}

export function nestedContext(text: string): object {
  return { hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: text } }
}

export function block(reason: string): object {
  return { decision: 'block', reason }
}
