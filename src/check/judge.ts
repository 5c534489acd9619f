import type { FileFacts, RunFacts } from '../facts/facts'
import type { Finding } from '../report/report'
import { RULES } from '../rules'
import type { Observation, Rule } from '../rules/rule'
import { fileSettings, type FileSettings, type Settings } from '../settings/resolve'

/** A finding, with what `only-new` needs in order to compare it. */
export type ComparableFinding = Finding & Pick<Observation, 'extent' | 'restsOn'>

export function judgeFile(file: FileFacts): ComparableFinding[] {
  return RULES.flatMap((rule) =>
    (rule.inFile?.(file) ?? []).flatMap((seen) =>
      toFindings(rule, { ...seen, path: seen.path ?? file.path }, file.settings),
    ),
  )
}

export function judgeRun(run: RunFacts, settings: Settings): ComparableFinding[] {
  return RULES.flatMap((rule) =>
    (rule.inRun?.(run) ?? []).flatMap((seen) => toFindings(rule, seen, fileSettings(settings, seen.path ?? '', false))),
  )
}

function toFindings(rule: Rule, seen: Observation, settings: FileSettings): ComparableFinding[] {
  const level = settings.rules[rule.id] ?? (typeof rule.level === 'function' ? rule.level(settings) : rule.level)
  return level === 'off' ? [] : [{ rule: rule.id, severity: level, ...seen }]
}
