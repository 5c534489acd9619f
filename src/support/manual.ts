import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

/** The plugin is the bundle's folder alone, so that folder holds a copy of the manual. */
export const PLUGIN_MANUAL = 'manual'

/** Gives the address of a rule's entry in the manual. */
export type RuleLink = (id: string) => string

/** The manual is installed beside the program, so it always describes this version. */
export function installedPage(name: string): string {
  const isPackage = existsSync(join(__dirname, '../docs/rules.md'))
  return pathToFileURL(join(__dirname, isPackage ? '..' : PLUGIN_MANUAL, name)).href
}

export const installedRuleLink: RuleLink = (id) => `${installedPage('docs/rules.md')}#${id}`
