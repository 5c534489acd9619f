import { code } from '../support/words'
import type { Config } from './config'
import { fileSettings, runSettings, type FileSettings, type RunSettings } from './resolve'
import { isAmong, RULE_IDS, WARNING_RULES } from './rule-ids'
import { LIMIT_NAMES, type RuleLevel } from './schema'

const STRICTNESS: Record<RuleLevel, number> = { off: 0, warning: 1, error: 2 }

/** Each way in which the new config lets more through than the old, for the given files. */
export function loosenings(old: Config, next: Config, files: { path: string; isGsd: boolean }[]): string[] {
  const [before, after] = [
    { given: {}, config: old },
    { given: {}, config: next },
  ]
  const perFile = files.flatMap(({ path, isGsd }) =>
    ofFile(fileSettings(before, path, isGsd), fileSettings(after, path, isGsd)),
  )
  return [
    ...new Set([
      ...ofRun(runSettings(before), runSettings(after), files),
      ...dropped('reviews', reviewGlobs(old), reviewGlobs(next)),
      ...perFile,
    ]),
  ]
}

function reviewGlobs({ reviews }: Config): string[] {
  return reviews.flatMap(({ documents, against }) => [...documents.globs, ...against.globs])
}

function ofRun(before: RunSettings, after: RunSettings, files: { path: string }[]): string[] {
  const stillChecked = [...after.paths, ...files.map(({ path }) => path)]
  const replacesDiscovery = before.paths.length === 0 && after.paths.length > 0
  return [
    !before.warnOnly && after.warnOnly && '`warn-only` is turned on',
    !before.onlyNew && after.onlyNew && '`only-new` is turned on',
    before.base !== after.base && after.base !== undefined && `\`base\` is now ${code(after.base)}`,
    replacesDiscovery && '`path` now replaces discovery',
    ...dropped('path', before.paths, stillChecked),
    ...dropped('pointer-files', before.pointerFiles, after.pointerFiles),
  ].filter((change) => change !== false)
}

function ofFile(before: FileSettings, after: FileSettings): string[] {
  const limits = LIMIT_NAMES.map((name) => {
    const [old = Infinity, next = Infinity] = [before.limits[name], after.limits[name]]
    if (next > old) return `${code(name)} goes from ${old} to ${after.limits[name] ?? 'off'}`
    const wasAgreed = /^max-(?:shipped|lines|bytes)$/.test(name) && before.chosenLimits.includes(name) && old < Infinity
    return (
      wasAgreed &&
      after.profile !== 'standard' &&
      !after.chosenLimits.includes(name) &&
      `${code(name)} is now only a warning`
    )
  })
  const rules = RULE_IDS.map((id) => {
    const usual = isAmong(WARNING_RULES, id) ? 'warning' : 'error'
    const [old = usual, next = usual] = [before.rules[id], after.rules[id]]
    return STRICTNESS[next] < STRICTNESS[old] && `the rule ${code(id)} is lowered to ${next}`
  })
  const leavesStandard = before.profile === 'standard' && after.profile !== 'standard'
  const [oldScope, scope] = [before.counting.scope, after.counting.scope]
  const onlyWidens =
    oldScope.length > 0 &&
    oldScope.every((spec) => scope.includes(spec)) &&
    !scope.some((spec) => spec.startsWith(':') && !oldScope.includes(spec))
  return [
    ...limits,
    ...rules,
    ...(leavesStandard
      ? [`\`profile\` is now ${after.profile}`]
      : dropped('sections', before.sections, after.sections)),
    !before.counting.firstParent && after.counting.firstParent && '`count` is now first-parent',
    scope.length > 0 && !onlyWidens && `\`scope\` is now ${code(scope.join(', '))}`,
  ].filter((change) => change !== false)
}

function dropped(setting: string, before: string[], after: string[]): string[] {
  return before.filter((item) => !after.includes(item)).map((item) => `${code(setting)} drops ${code(item)}`)
}
