import type { Finding } from '../report/report'
import { disproves } from '../rules/registry'
import type { Evidence } from '../support/remark'
import { markdownCode, markdownMessage, markdownText } from './escape'
import type { Links } from './links'
import { splitHelp } from './wording'

/** The lines that say what a finding is about, what proves it and what to do. */
export function findingBody({ rule, text, message, help, evidence = [] }: Finding, links: Links): string[] {
  return [
    ...(text === undefined ? [] : [`**Says:** ${markdownCode(text)}`]),
    markdownMessage(message),
    ...(disproves(rule) && evidence.length > 0 ? [`**Evidence:** ${linkedEvidence(evidence, links)}`] : []),
    `**Fix:** ${markdownMessage(splitHelp(help).advice)}`,
  ]
}

export function linkedEvidence(evidence: Evidence[], links: Links): string {
  const describe = ({ note, commit, path }: Evidence): string =>
    [commit && links.commit(commit), path && markdownCode(path), `(${markdownText(note)})`].filter(Boolean).join(' ')
  return evidence.map(describe).join('; ')
}
