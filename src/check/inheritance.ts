import type { Base } from '../facts/base'
import { configAtFork, copiesWithoutChange } from '../facts/base-copy'
import type { FileFacts } from '../facts/facts'
import type { Project } from '../facts/project'
import { changesBetween, WORK_TREE } from '../git/changes'
import { fileSettings, type Settings } from '../settings/resolve'
import { isAmong, RULE_IDS, UNKNOWN_RULES } from '../settings/rule-ids'
import { isAtOrUnder } from '../support/paths'
import { collapse, splitLines } from '../support/text'
import { judgeFile, type ComparableFinding } from './judge'

/** Marks the errors that would be there without this change, and that it has not made worse. */
export async function markInherited(
  project: Project,
  base: Base,
  findings: ComparableFinding[],
  file?: FileFacts,
): Promise<ComparableFinding[]> {
  if (!findings.some(isWaivable)) return findings
  // A change that tightens a limit introduces the errors that follow. One that adopts statefresh does not.
  const settings = {
    given: project.settings.given,
    config: (await configAtFork(project, base)) ?? project.settings.config,
  }
  const copies = file ? await copiesWithoutChange(project, base, file, settings) : []
  const earlier = copies.flatMap(judgeFile).filter(isWaivable)
  const changes = findings.some(({ restsOn }) => restsOn)
    ? await changesBetween(project.repository.git, base.forkPoint, WORK_TREE)
    : []

  const isInherited = (finding: ComparableFinding): boolean => {
    const { restsOn } = finding
    if (!restsOn) return earlier.some((old) => covers(old, finding))
    const isUntouched = !changes.some(({ path }) => restsOn.some((cause) => isAtOrUnder(path, cause)))
    return (
      isUntouched && wasAnError(finding, settings) && (!file || copies.some((copy) => hasSameLine(copy, file, finding)))
    )
  }
  return findings.map((finding) =>
    isWaivable(finding) && isInherited(finding) ? { ...finding, inherited: true } : finding,
  )
}

function isWaivable({ rule, severity }: ComparableFinding): boolean {
  return severity === 'error' && !isAmong(UNKNOWN_RULES, rule)
}

function covers(old: ComparableFinding, { rule, extent = {} }: ComparableFinding): boolean {
  return old.rule === rule && Object.entries(extent).every(([aspect, amount]) => amount <= (old.extent?.[aspect] ?? 0))
}

function wasAnError({ rule, path = '' }: ComparableFinding, settings: Settings): boolean {
  return isAmong(RULE_IDS, rule) && fileSettings(settings, path, false).rules[rule] === 'error'
}

function hasSameLine(copy: FileFacts, file: FileFacts, { line = 1 }: ComparableFinding): boolean {
  const linesOf = ({ shape }: FileFacts): string[] => splitLines(shape?.document.text ?? '').map(collapse)
  return linesOf(copy).includes(linesOf(file)[line - 1] ?? '')
}
