import type { Finding } from '../report/report'
import { isAboutALine } from '../report/verdict'
import type { Evidence } from '../support/remark'
import type { Background } from '../report/brief'
import { collapsed, fenced, markdownCode, markdownMessage, markdownText } from './markdown'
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

/** The two ways to fix false lines: a patch for the certain renames, and a prompt for an agent. */
export function repairBlocks({ patch, prompt }: Pick<Background, 'patch' | 'prompt'>): string[] {
  const howToApply = 'Save it and run `git apply` on it, or run `statefresh fix`.'
  return [
    ...(patch ? [collapsed('A patch for the renames', [howToApply, verbatimBlock(patch, 'diff')])] : []),
    ...(prompt ? [collapsed('A work order for your coding agent', [verbatimBlock(prompt, 'text')])] : []),
  ]
}

/** Tabs must survive, or the patch would not apply. Both texts are free of other control characters. */
function verbatimBlock(text: string, language: string): string {
  return fenced(text.replace(/\n$/, ''), language)
}
