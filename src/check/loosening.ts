import { isGsdFile } from '../gsd/layout'
import { resolveBase, wantedBase, type Trigger } from '../project/base'
import { levelOf, RULES } from '../rules/registry'
import { CONFIG_PATH, EMPTY_CONFIG, type Config } from '../settings/config'
import { fileSettings, runSettings, type FileSettings, type RunSettings } from '../settings/resolve'
import { LIMIT_NAMES, type RuleLevel } from '../settings/schema'
import { ifPossible } from '../support/failure'
import { code } from '../support/words'
import type { Gathered } from './gather'
import { configAtFork } from './inheritance'

/** Settings come from the change itself, so its reviewer should hear when it moves the goalposts. */
export async function looseningNotes(gathered: Gathered, trigger: Trigger): Promise<string[]> {
  const { project, facts } = gathered
  if (!project) return []
  // The file being compared must not choose what it is compared with.
  const { given, config } = project.settings
  const wanted =
    config.options.base === undefined
      ? undefined
      : await ifPossible(wantedBase(project.repository, given.base, trigger))
  const base = wanted ? await ifPossible(resolveBase(project.repository, wanted)) : gathered.base
  if (!base) return []
  const files = facts.files.map(({ path, parsed }) => ({ path, isGsd: isGsdFile(path, parsed?.document.frontMatter) }))
  const changes = loosenings((await configAtFork(project, base)) ?? EMPTY_CONFIG, config, files)
  return changes.length > 0 ? [`This change loosens ${code(CONFIG_PATH)}: ${changes.join('; ')}.`] : []
}

const STRICTNESS: Record<RuleLevel, number> = { off: 0, warning: 1, error: 2 }

/** Each way in which the new config lets more through than the old, for the given files. */
function loosenings(old: Config, next: Config, files: { path: string; isGsd: boolean }[]): string[] {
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
  const rules = RULES.map((rule) => {
    const [old, next] = [levelOf(rule, before), levelOf(rule, after)]
    const isChosen = before.rules[rule.id] !== after.rules[rule.id]
    return isChosen && STRICTNESS[next] < STRICTNESS[old] && `the rule ${code(rule.id)} is lowered to ${next}`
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
