import { conflictMarkers as findMarkers } from '../../document/markdown/conflicts'
import type { Document } from '../../document/markdown/document'
import { isHeadingOf } from '../../document/markdown/sections'
import { verbFor } from '../../document/state/advice'
import { code, listOf, shellWord } from '../../support/words'
import type { Rule } from '../rule'

export const requiredSection: Rule = {
  id: 'required-section',
  summary: 'A required heading is missing.',
  level: 'error',
  inFile(file) {
    const { parsed } = file
    const { sections, profile } = file.settings
    if (!parsed) return []
    const { document } = parsed
    if (profile === 'gsd' && isEmptied(document, file.age?.replaced)) {
      const help = `Bring it back with ${code(`git restore --source=<commit> ${shellWord(file.path)}`)}, or have GSD write it again.`
      const message = 'The file is empty, so it does not say where the project stands.'
      return [{ message, help, line: 1, extent: { everything: 1 } }]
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

/** Blank, or cut down to its headings. */
function isEmptied({ lines, codeBlocks, frontMatter, text }: Document, replaced = ''): boolean {
  const hasContent =
    Boolean(frontMatter?.fields.length) ||
    codeBlocks.length > 0 ||
    lines.some(({ place }) => place === 'paragraph' || place === 'row')
  return !hasContent && (text.trim() === '' || /^[^#\s]/m.test(replaced))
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
