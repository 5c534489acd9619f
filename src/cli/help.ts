import { RULES } from '../rules/registry'
import { installedPage, installedRuleLink } from '../support/manual'

export function programHelp(): string {
  return `
Start with:
  statefresh explain         Which lines are false, with the evidence
  statefresh check --detect  The gate, as a workflow runs it
  statefresh help <rule>     What a rule such as dead-path means

Exit codes:
  0  fresh, absent or done
  1  stale, nonconformant or refused
  2  cannot evaluate, or misuse

Manual: ${installedPage('README.md')}
Rules:  ${installedPage('docs/rules.md')}`
}

export function rulesHelp(): string {
  return ['', 'Rules, each with its example and its fix:', ...RULES.map(({ id }) => `  ${installedRuleLink(id)}`)].join(
    '\n',
  )
}

/** Undefined where there is no such rule. */
export function ruleHelp(name: string): string | undefined {
  const rule = RULES.find(({ id }) => id === name)
  return rule && `${rule.id}: ${rule.summary}\nAn example and its fix: ${installedRuleLink(rule.id)}`
}
