import type { Finding } from '../report/report'
import { isAboutALine } from '../report/verdict'
import type { Evidence } from '../support/remark'
import { markdownCode, markdownMessage, markdownText } from './escape'
import type { Links } from './links'
import { splitHelp } from './wording'

/** The lines that say what a finding is about, what proves it and what to do. */
export function findingBody(finding: Finding, links: Links): string[] {
  const { text, message, help, evidence = [] } = finding
  return [
    ...(text === undefined ? [] : [`**Says:** ${markdownCode(text)}`]),
    markdownMessage(message),
    ...(isAboutALine(finding) && evidence.length > 0 ? [`**Evidence:** ${linkedEvidence(evidence, links)}`] : []),
    `**Fix:** ${markdownMessage(splitHelp(help).advice)}`,
  ]
}

export function linkedEvidence(evidence: Evidence[], links: Links): string {
  const describe = ({ note, commit, path }: Evidence): string =>
    [commit && links.commit(commit), path && markdownCode(path), `(${markdownText(note)})`].filter(Boolean).join(' ')
  return evidence.map(describe).join('; ')
}
