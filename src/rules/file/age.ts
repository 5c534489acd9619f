import { isNearLimit } from '../../settings/schema'
import { code, listOf, plural, shortHash } from '../../support/words'
import { headerLine, type Observation, type Rule } from '../rule'
import type { Commit } from '../../repository/git/commits'
import { handKeptSections, recordAdvice } from '../../document/state/advice'
import { localDay } from '../../support/calendar'
import type { FileFacts } from '../facts'

export const maxCommits = ageRule(
  'commits',
  'landed',
  (commits) => `${plural(commits, 'commit has', 'commits have')} landed since the file last changed`,
)
export const maxDays = ageRule('days', 'passed', (days) => `The file last changed ${plural(days, 'day')} ago`)

function ageRule(unit: 'commits' | 'days', verb: string, describe: (age: number) => string): Rule {
  return {
    id: `max-${unit}`,
    summary: `More ${unit} have ${verb} since the file last changed than the limit allows.`,
    level: 'error',
    inFile(file): Observation[] {
      const { [unit]: age, lastChange } = file.age ?? {}
      const limit = file.settings.limits[`max-${unit}`]
      if (!lastChange || age === undefined || limit === undefined || age <= limit) return []
      const message = `${describe(age)} (${describeChange(lastChange)}); the limit is ${limit}.`
      const evidence = [{ note: 'the last change', commit: lastChange.id }]
      return [{ message, help: refreshAdvice(file, lastChange), evidence, line: headerLine(file) }]
    },
  }
}

export const nearingLimit: Rule = {
  id: 'nearing-limit',
  summary: 'The file has used 80% or more of `max-commits` or `max-days`.',
  level: 'warning',
  inFile(file) {
    const { age, settings } = file
    if (!age?.lastChange) return []
    const near = (['commits', 'days'] as const).flatMap((unit) => {
      const [value, limit] = [age[unit], settings.limits[`max-${unit}`]]
      const isNear = value && limit && isNearLimit(value, limit) && settings.rules[`max-${unit}`] !== 'off'
      return isNear ? [`${value} of ${limit} ${unit}`] : []
    })
    if (near.length === 0) return []
    const message = `The file is close to a limit: it has used ${listOf(near)}.`
    return [{ message, help: refreshAdvice(file, age.lastChange), line: headerLine(file) }]
  },
}

export const proseUnchanged: Rule = {
  id: 'prose-unchanged',
  summary:
    'Only the date, the stamp, Last Shipped or counters have changed; the rest is over `max-commits` or `max-days` old.',
  level: 'warning',
  inFile(file) {
    const prose = file.age?.prose
    const limitOf = (unit: 'commits' | 'days'): number => file.settings.limits[`max-${unit}`] ?? Infinity
    const unit = (['commits', 'days'] as const).find((name) => prose && prose[name] > limitOf(name))
    if (!prose || !unit) return []
    const message = `Apart from dates, the stamp, Last Shipped and counters, the file has not changed for ${plural(prose[unit], unit.slice(0, -1))} (${describeChange(prose.change)}); the limit is ${limitOf(unit)}.`
    const help = `${rereadAdvice(file, prose.change)} Only a new or reworded sentence ends this warning; a new date does not.`
    const evidence = [{ note: 'wrote the newest prose', commit: prose.change.id }]
    return [{ message, help, evidence, line: headerLine(file) }]
  },
}

export const historyUnverified: Rule = {
  id: 'history-unverified',
  summary: 'A partial clone lacks the older content, so the file may be older than reported.',
  level: 'warning',
  inFile(file) {
    const { lastChange, verified } = file.age ?? {}
    if (!lastChange || verified) return []
    const message = `The figures count from the last commit that touched the file (${describeChange(lastChange)}). This partial clone could not fetch the version before it, so that commit may have changed nothing but whitespace.`
    const help = 'Make the remote reachable, or clone without `filter`.'
    return [{ message, help, line: headerLine(file) }]
  },
}

function rereadAdvice(file: FileFacts, since: Commit): string {
  const sections = file.parsed ? handKeptSections(file.parsed.document) : []
  const { tip, commits, lastChange } = file.age ?? {}
  if (commits === 0 && since.id === lastChange?.id) {
    return `No commit has landed since, so check that ${listOf(sections) || 'the file'} still ${sections.length > 1 ? 'tell' : 'tells'} a reader where the project stands.`
  }
  const end = tip?.commit && tip.name !== 'HEAD' ? shortHash(tip.commit) : 'HEAD'
  const log = code(`git log --oneline ${shortHash(since.id)}..${end}`)
  return `Reread ${listOf(sections) || 'the file'} against what has landed since (${log}), and correct what no longer holds.`
}

function refreshAdvice(file: FileFacts, since: Commit): string {
  return `${rereadAdvice(file, since)} Then ${recordAdvice(file, file.parsed?.header)}.`
}

export function describeChange({ id, authoredAt }: Commit): string {
  return `${shortHash(id)}, ${localDay(authoredAt)}`
}
