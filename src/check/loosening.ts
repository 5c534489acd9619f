import { posix } from 'node:path'
import { sectionKey } from '../document/markdown/sections'
import { resolveBase, wantedBase, type Trigger } from '../repository/project/base'
import { configAtFork, settingsFor } from '../repository/project/project'
import { detectFiles } from '../repository/discovery/detection'
import { levelOf, RULES } from '../rules/registry'
import { CONFIG_PATH, EMPTY_CONFIG, type Config } from '../settings/config'
import { runSettings, type FileSettings, type RunSettings } from '../settings/resolve'
import { LIMIT_NAMES, type LimitName, type RuleLevel } from '../settings/schema'
import { ifPossible, type Failure } from '../support/failure'
import { isAtOrUnder } from '../support/paths'
import { code } from '../support/words'
import type { Run } from './load-run'

const STRICTNESS: Record<RuleLevel, number> = { off: 0, warning: 1, error: 2 }

const ruleOf = (limit: LimitName): string => (limit === 'date-tolerance' ? 'last-updated-mismatch' : limit)

/** Settings come from the change itself, so its reviewer should hear when it moves the goalposts. */
export async function looseningNotes(run: Run, trigger: Trigger): Promise<string[]> {
  const { project } = run
  if (!project) return []
  // The file being compared must not choose what it is compared with.
  const { given, config } = project.settings
  const wanted =
    config.options.base === undefined
      ? undefined
      : await ifPossible(wantedBase(project.repository, given.base, trigger))
  const base = wanted ? await ifPossible(resolveBase(project.repository, wanted)) : run.base
  if (!base) return []
  const before = { given, config: (await configAtFork(project, base)) ?? EMPTY_CONFIG }
  if (before.config === config) return []

  const found = await detectFiles({ ...project, settings: before }, project.repository)
  const checked = new Map(run.files.map((file) => [file.path, file]))
  const perFile = found.files.flatMap((path) => {
    const { settings, parsed, fitted, realPath = path } = checked.get(path) ?? {}
    const file = parsed && { text: parsed.document.text, realPath }
    return settings ? ofFile(settingsFor(before, path, file, fitted), settings) : [`${code(path)} is no longer checked`]
  })
  const ofRemoved = (run.removedFiles ?? []).flatMap((path) =>
    ofFile(settingsFor(before, path), settingsFor(project.settings, path)),
  )
  const dangles = (obstacles: Failure[]): boolean => obstacles.some(({ code }) => code === 'dangling-pointer')
  const changes = new Set([
    ...ofRun(runSettings(before), runSettings(project.settings)),
    ...(dangles(found.obstacles) && !dangles(run.obstacles) ? ['a dangling pointer is no longer followed'] : []),
    ...dropped('reviews', reviewGlobs(before.config), reviewGlobs(config)),
    ...perFile,
    ...ofRemoved,
  ])
  return changes.size > 0 ? [`This change loosens ${code(CONFIG_PATH)}: ${[...changes].join('; ')}.`] : []
}

function reviewGlobs({ reviews }: Config): string[] {
  return reviews.flatMap(({ documents, against }) => [...documents.globs, ...against.globs])
}

function ofRun(before: RunSettings, after: RunSettings): string[] {
  return [
    !before.warnOnly && after.warnOnly && '`warn-only` is turned on',
    !before.onlyNew && after.onlyNew && '`only-new` is turned on',
    before.base !== after.base && after.base !== undefined && `\`base\` is now ${code(after.base)}`,
  ].filter((change) => change !== false)
}

/** Compares what takes effect. A setting is of no account where its rule was off, or the other way round. */
function ofFile(before: FileSettings, after: FileSettings): string[] {
  const wasOn = (id: string): boolean => {
    const limit = LIMIT_NAMES.find((name) => ruleOf(name) === id)
    const hasSubject =
      id === 'required-section' ? before.sections.length > 0 : !limit || before.limits[limit] !== undefined
    return hasSubject && RULES.some((rule) => rule.id === id && levelOf(rule, before) !== 'off')
  }
  const limits = LIMIT_NAMES.filter(
    (name) =>
      wasOn(ruleOf(name)) &&
      (before.profile === after.profile || after.chosenLimits.includes(name) || before.chosenLimits.includes(name)) &&
      (after.limits[name] ?? Infinity) > (before.limits[name] ?? 0),
  )
  const lowered = RULES.filter(
    (rule) => wasOn(rule.id) && STRICTNESS[levelOf(rule, after)] < STRICTNESS[levelOf(rule, before)],
  )
  const kept = after.sections.map(sectionKey)
  const sections = wasOn('required-section') ? before.sections.filter((name) => !kept.includes(sectionKey(name))) : []

  // What follows from another profile is said once, as that.
  const byProfile =
    before.profile === after.profile ? [] : lowered.filter(({ id }) => before.rules[id] === after.rules[id])
  const isByProfile =
    before.profile !== after.profile &&
    (before.profile === 'gsd' || after.profile === 'instructions' || byProfile.length + sections.length > 0)
  const countsCommits = wasOn('max-commits')
  return [
    ...limits.map((name) => `${code(name)} goes from ${before.limits[name] ?? ''} to ${after.limits[name] ?? 'off'}`),
    ...lowered
      .filter((rule) => !byProfile.includes(rule))
      .map((rule) => `the rule ${code(rule.id)} is lowered to ${levelOf(rule, after)}`),
    ...(isByProfile ? [`\`profile\` is now ${after.profile}`] : dropped('sections', sections, [])),
    !before.counting.firstParent && after.counting.firstParent && '`count` is now first-parent',
    countsCommits &&
      isNarrower(after.counting.scope, before.counting.scope) &&
      `\`scope\` is now ${code(after.counting.scope.join(', '))}`,
  ].filter((change) => change !== false)
}

function isNarrower(scope: string[], old: string[]): boolean {
  const [was, is] = [pathspecsOf(old), pathspecsOf(scope)]
  const covers = (places: string[], path: string): boolean =>
    places.some((place) => place === '.' || isAtOrUnder(path, place))
  return (
    !was.included.every((path) => covers(is.included, path)) || !is.excluded.every((path) => covers(was.excluded, path))
  )
}

function pathspecsOf(scope: string[]): { included: string[]; excluded: string[] } {
  const EXCLUSION = /^:(?:[!^]|\(exclude\))/
  const paths = (specs: string[]): string[] =>
    specs.map((spec) => posix.normalize(spec.replace(EXCLUSION, '')).replace(/\/(?:\*\*?)?$/, ''))
  const included = paths(scope.filter((spec) => !EXCLUSION.test(spec)))
  return {
    included: included.length > 0 ? included : ['.'],
    excluded: paths(scope.filter((spec) => EXCLUSION.test(spec))),
  }
}

function dropped(setting: string, before: string[], after: string[]): string[] {
  return before.filter((item) => !after.includes(item)).map((item) => `${code(setting)} drops ${code(item)}`)
}
