import { conflictMarkers as findMarkers } from '../../document/markdown/conflicts'
import type { Document } from '../../document/markdown/document'
import { isHeadingOf } from '../../document/markdown/sections'
import { verbFor } from '../../document/state/advice'
import { isEmpty } from '../../document/state/emptiness'
import { code, listOf, plural, shellWord, shortHash, truncate } from '../../support/words'
import type { FileFacts } from '../facts'
import { errorWhereAgreed, headerLine, type Observation, type Rule } from '../rule'
import { slice } from '../../document/markdown/spans'
import type { DateProblem } from '../../document/state/date/value'

export const requiredSection: Rule = {
  id: 'required-section',
  summary: 'A required heading is missing, or a state file is empty.',
  level: 'error',
  inFile(file) {
    const { parsed } = file
    const { sections, profile } = file.settings
    if (!parsed) return []
    const { document } = parsed
    // Where sections are required, naming them says more.
    if (profile !== 'instructions' && sections.length === 0 && isEmpty(document)) {
      return [emptyFile(file)]
    }
    const missing = sections.filter((name) => !document.headings.some((heading) => isHeadingOf(heading.text, name)))
    if (missing.length === 0) return []

    const subject = missing.length === 1 ? 'A required section is' : `${missing.length} required sections are`
    const cause = isWhollyCode(document) ? ' The whole file is inside a code block, where headings do not count.' : ''
    const alternative =
      profile === 'standard'
        ? `If the file has a layout of its own, set \`profile: freeform\` instead.`
        : 'Or change the `sections` setting.'
    const message = `${subject} missing: ${listOf(missing.map(code))}.${cause}`
    const help = [`Add what is missing; a section may be empty. ${alternative}`, ...missing.map((name) => `## ${name}`)]
    return [{ message, help: help.join('\n'), line: 1, extent: Object.fromEntries(missing.map((name) => [name, 1])) }]
  },
}

function emptyFile({ path, settings, age }: FileFacts): Observation {
  const write = settings.profile === 'gsd' ? 'Have GSD write it again' : 'Write the current focus and the next steps'
  const restore = `bring the old text back with ${code(`git restore --source=<commit> ${shellWord(path)}`)}`
  return {
    message: 'The file is empty or has only headings, so it does not say where the project stands.',
    help: `${write}, or ${age?.replaced?.trim() ? restore : 'delete the file'}.`,
    line: 1,
    extent: { everything: 1 },
  }
}

function isWhollyCode({ lines, codeBlocks }: Document): boolean {
  return lines.length === 0 && codeBlocks.length > 0
}

export const conflictMarkers: Rule = {
  id: 'conflict-markers',
  summary: 'The file holds the markers of an unresolved merge conflict.',
  level: 'error',
  inFile(file) {
    const { parsed } = file
    const markers = parsed ? findMarkers(parsed.document) : []
    if (markers.length === 0) return []
    const message = 'The file has an unresolved merge conflict.'
    const help = `Keep what is true from each side, and delete the marker lines. ${verbFor(file, 'sync')} does that for you where the sides differ only in the date, the stamp, Last Shipped or added items.`
    return [{ message, help, line: markers[0]?.line, extent: { markers: markers.length } }]
  },
}

export const lastUpdatedMissing: Rule = {
  id: 'last-updated-missing',
  summary: 'The file does not say when it was last updated.',
  level: ({ profile }) => (profile === 'standard' ? 'error' : 'off'),
  inFile(file) {
    const { parsed } = file
    if (!parsed || parsed.header) return []
    const message = 'The file has no `Last updated` date.'
    const help = `Run ${verbFor(file, file.settings.profile === 'standard' && file.flags.profile === undefined ? 'touch' : `edit set 'Last updated' ${file.flags.today}`)}, or add this line under the title:\n> Last updated: YYYY-MM-DD`
    return [{ message, help, line: 1 }]
  },
}

const CAUSES: Record<DateProblem, string> = {
  impossible: 'is impossible: the calendar has no such day',
  ambiguous: 'is ambiguous: day, month and year can be read in more than one order',
  incomplete: 'is ambiguous: it does not give a day, a month and a year',
  placeholder: 'is a placeholder',
  unrecognised: 'is not a date that statefresh can read',
}

export const unreadableDate: Rule = {
  id: 'unreadable-date',
  summary: "The header's date is impossible, ambiguous or a placeholder.",
  level: (settings) => (settings.profile === 'instructions' ? 'off' : errorWhereAgreed()(settings)),
  inFile(file) {
    const { parsed } = file
    const date = parsed?.unreadableDate
    if (!date) return []
    const written = slice(parsed.document.text, date)
    const canBeSet = date.problem !== 'unrecognised' && date.start === parsed.header?.start
    const message = written ? `The date ${code(truncate(written, 60))} ${CAUSES[date.problem]}.` : 'The date is empty.'
    const help = `Write the date as YYYY-MM-DD${canBeSet ? `, or set it to today with ${verbFor(file, 'touch')}` : ''}.`
    return [{ message, help, line: date.line }]
  },
}

export const lastUpdatedMismatch: Rule = {
  id: 'last-updated-mismatch',
  summary: "The header's date disagrees with the day on which git says that the file changed.",
  level: errorWhereAgreed(),
  inFile(file) {
    if (!file.age?.mismatch) return []
    const { headerDay, gap, side, day, allowed, commit } = file.age.mismatch
    const change = commit ? `its last change (${shortHash(commit)}, ${day})` : `the pending change (${day})`
    const message = `The file is dated ${headerDay}, ${plural(gap, 'day')} ${side} ${change}; they may differ by at most ${plural(allowed, 'day')}.`
    const help = `Check that the file still holds, then set its date to today with ${verbFor(file, 'touch')}.`
    const evidence = commit ? [{ note: 'the last change', commit }] : undefined
    return [{ message, help, evidence, line: headerLine(file) }]
  },
}
