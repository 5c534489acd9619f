import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

/** Gives the address of a rule's entry in the manual. */
export type RuleLink = (id: string) => string

/** The manual is installed beside the program, so it always describes this version. */
export function installedPage(name: string): string {
  return pathToFileURL(join(__dirname, '..', name)).href
}

export const installedRuleLink: RuleLink = (id) => `${installedPage('docs/rules.md')}#${id}`
