import { trackedFindings, type IssueContent } from '../render/issue'
import type { Finding } from '../report/report'
import { isAboutALine } from '../report/verdict'
import { verdictOfRule } from '../rules/registry'
import { hashOf } from '../support/hash'

/**
 * Stands for the work that the issue asks for. Messages, the prompt and the commit examined are left out: they count
 * commits and days, and so differ from run to run while the work stays the same.
 */
export function digestOf({ report, background }: IssueContent): string {
  const essenceOf = (finding: Finding): unknown[] => {
    const { rule, path, line, text, help, evidence = [] } = finding
    if (isAboutALine(finding)) return [path, line, rule, text, help, evidence.flatMap((each) => each.path ?? [])]
    if (verdictOfRule(rule) !== 'stale') return [path, line, rule]
    // A file that passes its second limit is no more in need of rereading than before.
    return [path, 'stale', report.files.find((file) => file.path === path)?.last_change?.commit]
  }
  const findings = new Set(trackedFindings(report).map((finding) => JSON.stringify(essenceOf(finding))))
  // These lines decide whether the patch still applies. Those that it adds may hold today's date.
  const patched = background?.patch?.split('\n').filter((line) => /^[ -]/.test(line))
  return hashOf(JSON.stringify([[...findings].sort(), patched]), 16)
}
