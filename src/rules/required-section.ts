import type { Document } from '../document/document'
import { isHeadingOf } from '../document/sections'
import { code, listOf } from '../support/words'
import { verbFor } from './advice'
import type { Rule } from './rule'

export const requiredSection: Rule = {
  id: 'required-section',
  summary: 'A required heading is missing.',
  level: 'error',
  inFile(file) {
    const { shape } = file
    const { sections, profile } = file.settings
    if (!shape) return []
    const { document } = shape
    const missing = sections.filter((name) => !document.headings.some((heading) => isHeadingOf(heading.text, name)))
    if (missing.length === 0) return []

    const subject = missing.length === 1 ? 'A required section is' : `${missing.length} required sections are`
    const cause = isWhollyCode(document) ? ' The whole file is inside a code block, where headings do not count.' : ''
    const alternative =
      profile === 'standard'
        ? 'If the file has a layout of its own, set `profile: freeform` instead.'
        : 'Or change the `sections` setting.'
    return [
      {
        message: `${subject} missing: ${listOf(missing.map(code))}.${cause}`,
        help: [
          `Add what is missing, empty or with ${verbFor(file, 'edit add <section> <text>')}. ${alternative}`,
          ...missing.map((name) => `## ${name}`),
        ].join('\n'),
        line: 1,
        extent: Object.fromEntries(missing.map((name) => [name, 1])),
      },
    ]
  },
}

function isWhollyCode({ lines, codeBlocks }: Document): boolean {
  return lines.length === 0 && codeBlocks.length > 0
}
