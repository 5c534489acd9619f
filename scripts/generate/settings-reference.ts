import { readFileSync } from 'node:fs'
import { ACTION_INPUTS, ACTION_OUTPUTS } from './action-interface'
import { SETTINGS, type Setting } from '../../src/settings/schema'

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

const TABLES: Record<string, string> = {
  settings: table(
    ['Setting', 'Value', 'Default', 'Per file', 'Meaning'],
    Object.entries<Setting<unknown>>(SETTINGS).map(([name, { kind, shownDefault, perFile, description }]) => [
      `\`${name}\``,
      kind.expected,
      shownDefault,
      perFile ? 'yes' : '',
      description,
    ]),
  ),
  inputs: table(
    ['Input', 'Meaning'],
    Object.entries(ACTION_INPUTS).map(([name, { description }]) => [`\`${name}\``, description]),
  ),
  outputs: table(
    ['Output', 'Meaning'],
    Object.entries(ACTION_OUTPUTS).map(([name, description]) => [`\`${name}\``, description]),
  ),
}

/** docs/settings.md, with its marked tables made anew. */
export function settingsReference(): string {
  return readFileSync('docs/settings.md', 'utf8').replace(
    /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_, opening: string, name: string, closing: string) => [opening, TABLES[name], closing].join('\n\n'),
  )
}
