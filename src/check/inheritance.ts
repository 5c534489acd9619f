import type { Base } from '../facts/base'
import { configAtFork, copiesWithoutChange } from '../facts/base-copy'
import type { Project } from '../facts/project'
import { isAmong, UNKNOWN_RULES } from '../settings/rule-ids'
import type { JudgedFile } from './build-report'
import { judgeFile, type Judgement } from './judge'

/** Marks the errors that would be there without this change, and that it has not made worse. */
export async function markInherited(project: Project, base: Base, judged: JudgedFile): Promise<JudgedFile> {
  if (!judged.findings.some(isWaivable)) return judged
  // A change that tightens a limit introduces the errors that follow. One that adopts statefresh does not.
  const config = (await configAtFork(project, base)) ?? project.settings.config
  const copies = await copiesWithoutChange(project, base, judged.facts, { given: project.settings.given, config })
  const earlier = copies.flatMap(judgeFile).filter(isWaivable)
  const isInherited = (finding: Judgement): boolean =>
    isWaivable(finding) && earlier.some((old) => covers(old, finding))
  return {
    ...judged,
    findings: judged.findings.map((finding) => (isInherited(finding) ? { ...finding, inherited: true } : finding)),
  }
}

function isWaivable({ rule, severity }: Judgement): boolean {
  return severity === 'error' && !isAmong(UNKNOWN_RULES, rule)
}

function covers(old: Judgement, { rule, extent = {} }: Judgement): boolean {
  return old.rule === rule && Object.entries(extent).every(([aspect, amount]) => amount <= (old.extent?.[aspect] ?? 0))
}
