import { code } from '../../support/words'
import type { Hook } from '../hook-input'
import type { HookFile, Host } from '../hosts/host'
import type { Launcher } from '../launcher'
import { unusable, type ConfigFiles } from './config-files'
import { valueAt, withDefault, withValue } from './json'

export function addHook(files: ConfigFiles, { agent, hooks }: Host, hook: Hook, { line }: Launcher): Promise<void> {
  const { path, events, entry, version } = hooks
  const command = `${line} brief --hook ${hook}${agent === 'claude' ? '' : ` --agent ${agent}`}`
  return files.change(path, (text) => {
    if (hasHook(hooks, text, hook)) return text
    const versioned = version === undefined ? text : withDefault(path, text, ['version'], version)
    return withValue(versioned, ['hooks', events[hook], -1], entry(command))
  })
}

/** Whether the text runs this hook of ours, however statefresh is started and whatever other flags it has. */
export function hasHook({ path, events }: HookFile, text: string, hook: Hook): boolean {
  const entries = valueAt(path, text, ['hooks', events[hook]])
  if (entries === undefined) return false
  if (!Array.isArray(entries)) throw unusable(path, `has no list at ${code(`hooks.${events[hook]}`)}`)
  const ours = new RegExp(` brief\\b.* --hook[ =]${hook}\\b`)
  return entries.some((entry) => ours.test(JSON.stringify(entry)))
}
