import { fieldKey, findBodyFields } from '../document/markdown/fields'
import { STAMP_KEY } from '../document/markdown/front-matter'
import { BOLD_LINE_DEPTH, type Heading } from '../document/markdown/outline'
import { contains, outside, slice, type Span } from '../document/markdown/spans'
import { allSections, isHeadingOf } from '../document/markdown/sections'
import { dateCandidates } from '../document/state/date/candidates'
import { splitLines } from '../support/text'
import type { Draft } from './draft'
import { dateSpan } from './handlers/date'
import { frontMatterFields } from './handlers/field'
import type { Scope } from './intent'
import { lineEnd, lineStart } from './line-edits'

/** A named piece of a file. Together, a file's parts hold every line of it that is not blank. */
export interface Part {
  kind: 'date' | 'field' | 'text'
  name: string
  /** The headings above it, outermost first. */
  headings: string[]
  /** Tells apart sub-sections of one name, so that removing one does not seem to change the next. */
  place?: string
  content: string
}

/** The parts that differ, found by reading both texts and without knowing what was edited. */
export function difference(before: Draft, after: Draft, fields: string[]): Part[] {
  const [old, next] = [keyed(partsOf(before, fields)), keyed(partsOf(after, fields))]
  const keys = new Set([...next.keys(), ...old.keys()])
  return [...keys].flatMap((key) =>
    old.get(key)?.content === next.get(key)?.content ? [] : (next.get(key) ?? old.get(key) ?? []),
  )
}

export function isInScope({ kind, name, headings }: Part, { fields = [], sections = [] }: Scope): boolean {
  const isNamed = [...fields, STAMP_KEY].some((field) =>
    [field, `progress.${field}`].map(fieldKey).includes(fieldKey(name)),
  )
  return kind === 'date' || (kind === 'field' && isNamed) || headingAmong(headings, sections) !== undefined
}

/** A change in a sub-section is reported under the name of the section that the write named. */
export function reportedName({ kind, name, headings }: Part, sections: string[]): string {
  return (kind === 'text' ? headingAmong(headings, sections) : undefined) ?? name
}

function headingAmong(headings: string[], sections: string[]): string | undefined {
  return headings.find((heading) => sections.some((section) => isHeadingOf(heading, section)))
}

function keyed(parts: Part[]): Map<string, Part> {
  const seen = new Map<string, number>()
  return new Map(
    parts.map((part) => {
      const key = `${part.kind} ${part.place ?? part.name}`
      seen.set(key, (seen.get(key) ?? 0) + 1)
      return [`${key} ${seen.get(key) ?? 0}`, part]
    }),
  )
}

/** Dates and the named fields are cut out first. What is left is the text of each section. */
function partsOf(draft: Draft, fieldNames: string[]): Part[] {
  const { source, document } = draft
  const { frontMatter } = document
  const wholeLines = ({ start, end }: Span): Span => ({ start: lineStart(source, start), end: lineEnd(source, end) })
  const dates = dateCandidates(document).map((date) => {
    const key = date.inFrontMatter
      ? frontMatter?.fields.findLast((field) => contains(field, date.start))?.key
      : undefined
    return {
      ...dateSpan(document.text, date),
      name: key ?? (date.kind === 'activity' ? 'Last activity' : 'Last updated'),
    }
  })
  const inFrontMatter = [...new Set([...fieldNames, STAMP_KEY].flatMap((name) => frontMatterFields(draft, name)))]
  const fields = [
    ...inFrontMatter.map((field) => ({ ...wholeLines(field), name: field.key })),
    ...findBodyFields(document, ...fieldNames).map((field) => ({ ...wholeLines(field), name: field.label })),
  ]

  const textOf = (span: Span, holes: Span[]): string => {
    const inside = holes.filter((hole) => hole.start < span.end && hole.end > span.start)
    // Adding a missing date adds this line too, which is not a change to the text around it.
    return splitLines(outside(source, inside, span).join(''))
      .filter((line) => !/^\s*(?:> Last updated: ?)?$/.test(line))
      .join('\n')
  }
  const holes = [...dates, ...fields]
  const sections = allSections(document).filter(
    ({ heading }) =>
      heading.depth < BOLD_LINE_DEPTH ||
      !holes.some((hole) => contains(hole, heading.start) || contains(heading, hole.start)),
  )
  const above = (offset: number): Heading[] =>
    sections.filter(({ heading, end }) => heading.start <= offset && offset < end).map(({ heading }) => heading)
  const headingsAt = (offset: number): string[] => above(offset).map(({ text }) => text)
  const nameOf = (heading: Heading): string =>
    dates.some((date) => contains(heading, date.start)) ? 'dated heading' : heading.text
  const bodyStart = frontMatter?.end ?? 0
  // Adding a key may add the `---` lines or a parent key, which are not changes of their own.
  const frontMatterText = splitLines(textOf({ start: 0, end: bodyStart }, holes)).filter(
    (line) => !/^(?:---|[\w-]+:)\s*$/.test(line),
  )

  return [
    ...dates.map((date): Part => ({ kind: 'date', name: date.name, headings: [], content: slice(source, date) })),
    ...fields.map((field): Part => ({
      kind: 'field',
      name: field.name,
      headings: headingsAt(field.start),
      content: textOf(field, dates),
    })),
    { kind: 'text', name: 'front matter', headings: [], content: frontMatterText.join('\n') },
    {
      kind: 'text',
      name: 'preamble',
      headings: [],
      content: textOf({ start: bodyStart, end: sections[0]?.heading.start ?? document.bounds.end }, holes),
    },
    ...sections.map(({ heading }, index): Part => ({
      kind: 'text',
      name: nameOf(heading),
      place: above(heading.start).map(nameOf).join('\n'),
      headings: headingsAt(heading.start),
      content: textOf({ start: heading.start, end: sections[index + 1]?.heading.start ?? document.bounds.end }, holes),
    })),
  ]
}
