import type { Finding } from '../report/report'
import type { FileFacts, RunFacts } from '../rules/facts'
import { CLAIM_KINDS, levelOf, RULES } from '../rules/registry'
import type { Observation, Rule } from '../rules/rule'
import { fileSettings, type FileSettings, type Settings } from '../settings/resolve'

/** A finding, with what it takes to compare it with those from before a change. */
export type JudgedFinding = Finding & Pick<Observation, 'extent' | 'restsOn' | 'wasThere' | 'claim' | 'ifIntroduced'>

export function judgeFile(file: FileFacts): JudgedFinding[] {
  return (
    file.isExtra ? RULES.filter(({ id, isFixed }) => isFixed || CLAIM_KINDS.some((kind) => kind.id === id)) : RULES
  ).flatMap((rule) =>
    (rule.inFile?.(file) ?? []).flatMap((seen) =>
      toFindings(rule, { ...seen, path: seen.path ?? file.path }, file.settings),
    ),
  )
}

export function judgeRun(run: RunFacts, settings: Settings): JudgedFinding[] {
  return RULES.flatMap((rule) =>
    (rule.inRun?.(run) ?? []).flatMap((seen) => toFindings(rule, seen, fileSettings(settings, seen.path ?? ''))),
  )
}

function toFindings(rule: Rule, seen: Observation, settings: FileSettings): JudgedFinding[] {
  const level = levelOf(rule, settings)
  return level === 'off' ? [] : [{ rule: rule.id, severity: level, ...seen }]
}
