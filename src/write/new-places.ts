import { BOLD_LINE_DEPTH } from '../document/outline'
import { sectionKey } from '../document/sections'
import type { Draft, Edit, WriteContext } from './draft'
import { appendBlock, insertBeforeLine } from './line-edits'
import { noSuchSection } from './refusals'

/** Only a section that the settings require is created: any other name is more likely a slip. */
export function createSection(draft: Draft, name: string, lines: string[], { requiredSections }: WriteContext): Edit {
  const heading = requiredSections.find((required) => sectionKey(required) === sectionKey(name))
  if (heading === undefined) throw noSuchSection(draft, name)
  const depth = draft.document.headings.slice(1).find((other) => other.depth < BOLD_LINE_DEPTH)?.depth ?? 2
  return appendBlock(draft.source, { start: 0, end: draft.source.length }, [
    `${'#'.repeat(depth)} ${heading}`,
    '',
    ...lines,
  ])
}

/** Under the title, or at the top of the body where there is none. */
export function insertUnderTitle({ source, document }: Draft, line: string): Edit {
  const [first] = document.headings
  const anchor = first?.depth === 1 ? first : document.frontMatter
  return anchor
    ? appendBlock(source, { start: anchor.end, end: anchor.end }, [line])
    : insertBeforeLine(source, 0, [line, ''])
}
