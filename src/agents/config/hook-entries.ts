import type { JSONPath } from 'jsonc-parser'
import { code } from '../../support/words'
import type { Hook } from '../hook-input'
import type { Agent, HookFile, Host } from '../hosts/host'
import type { Launcher } from '../launcher'
import { unusable, type ConfigFiles } from './config-files'
import { isObject, valueAt, withDefault, withValue } from './json'

/** Adds our hook, or updates one that an earlier release wrote. */
export function addHook(files: ConfigFiles, { agent, hooks }: Host, hook: Hook, launcher: Launcher): Promise<void> {
  const { path, events, commandsFor, entry, version } = hooks
  const command = hookCommand(launcher, hook, agent)
  return files.change(path, (text) => {
    const own = ownHook(hooks, text, hook)
    if (own) {
      const updated = /\bexit\b/.test(own.command) ? [] : Object.entries(commandsFor(own.command))
      return updated.reduce((earlier, [key, value]) => withValue(earlier, [...own.keys, key], value), text)
    }
    const versioned = version === undefined ? text : withDefault(path, text, ['version'], version)
    return withValue(versioned, ['hooks', events[hook], -1], entry(commandsFor(command)))
  })
}

export function hookCommand({ line }: Launcher, hook: Hook, agent: Agent): string {
  return `${line} brief --hook ${hook}${agent === 'claude' ? '' : ` --agent ${agent}`}`
}

/** Where the text runs this hook of ours, however statefresh is started and whatever other flags it has. */
export function ownHook(
  { path, events }: HookFile,
  text: string,
  hook: Hook,
): { keys: JSONPath; command: string } | undefined {
  const entries = valueAt(path, text, ['hooks', events[hook]])
  if (entries === undefined) return undefined
  if (!Array.isArray(entries)) throw unusable(path, `has no list at ${code(`hooks.${events[hook]}`)}`)

  const ours = new RegExp(` brief\\b.* --hook[ =]${hook}\\b`)
  const handlersIn = (list: unknown, keys: JSONPath): { keys: JSONPath; command: string }[] =>
    (Array.isArray(list) ? list : []).flatMap((entry: unknown, index) => {
      if (!isObject(entry)) return []
      const command = entry.command ?? entry.bash
      return typeof command === 'string'
        ? [{ keys: [...keys, index], command }]
        : handlersIn(entry.hooks, [...keys, index, 'hooks'])
    })
  return handlersIn(entries, ['hooks', events[hook]]).find(({ command }) => ours.test(command))
}
