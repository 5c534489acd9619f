import { Help } from 'commander'
import { closest } from 'fastest-levenshtein'
import { RULES, SUSPECT_KINDS } from '../rules/registry'
import { Failure } from '../support/failure'
import { installedPage, installedRuleLink } from '../support/manual'
import { code } from '../support/words'
import { COMMAND_NAMES } from './arguments'

const HELP_WIDTH = 80

export function programHelp(): string {
  return `
Exit codes:
  0  The check passed, or the command did its work
  1  A file failed the check, or the request was refused
  2  The command could not run, or its arguments are wrong

Manual: ${installedPage('README.md')}
Rules:  ${installedPage('docs/rules.md')}`
}

export function rulesHelp(): string {
  const names = new Help().boxWrap(RULES.map(({ id }) => id).join(', '), HELP_WIDTH)
  return `\nRules (\`statefresh help RULE\` explains one):\n${names}\n\nManual: ${installedPage('docs/rules.md')}`
}

export function ruleHelp(name: string): string {
  const rule = RULES.find(({ id }) => id === name)
  if (rule) return `${rule.id}: ${rule.summary}\nAn example and its fix: ${installedRuleLink(rule.id)}`
  const guess = SUSPECT_KINDS.find(({ id }) => id === name)
  if (guess) {
    return `${guess.id}: ${guess.summary}\nIt marks lines as suspect, and never gives a finding: ${installedPage('docs/results.md')}#suspects`
  }
  const topics = [...COMMAND_NAMES, ...[...RULES, ...SUSPECT_KINDS].map(({ id }) => id)]
  throw new Failure(
    'invalid-settings',
    `${code(name)} is neither a command nor a rule.`,
    `Did you mean ${code(closest(name, topics))}? \`statefresh check --help\` lists the rules.`,
  )
}
