import { posix } from 'node:path'
import { anchorsLinkedTo } from '../../repository/git/files'
import { definitionsIn, labelUsesIn, unpairedTags } from '../../document/markdown/cross-references'
import type { Document } from '../../document/markdown/document'
import { anchorKey } from '../../document/markdown/links'
import type { Heading } from '../../document/markdown/outline'
import { contains, linesOf, slice, within, type Span } from '../../document/markdown/spans'
import { isHeadingOf, titleHeading, type Section } from '../../document/markdown/sections'
import { isReadByGsd } from '../../document/gsd/position'
import { headerDate } from '../../document/state/date/ownership'
import { LAST_SHIPPED, shippedEntries } from '../../document/state/shipped'
import { splitLines } from '../../support/text'
import { code } from '../../support/words'
import { ARCHIVE_PATH } from '../archive'
import type { Draft } from '../draft'
import { cannot, requireSection } from '../refusals'
import { lineStart } from '../line-edits'
import type { Verb } from './run-verb'

const POINTER = /^Earlier entries are in \[the archive\]\(\S+\)\.$/
const RULE_OR_BLANK = /^(?:-{3,}|\*{3,}|_{3,})?\s*$/

export function archiveSection(name: string): Verb {
  return async ({ ours, realPath, settings, project }) => {
    const { document, source } = ours
    if (realPath === ARCHIVE_PATH) throw cannot(`${code(realPath)} is the archive.`, 'Name a state file with `--path`.')
    const found = requireSection(ours, name)
    const { heading } = found
    // Last Shipped is archived entry by entry, so that `sync` finds them in the archive and does not list them again.
    if (isHeadingOf(heading.text, LAST_SHIPPED) && shippedEntries(document)?.length) {
      return { assertions: [{ kind: 'shipped', entries: [] }] }
    }

    const isGsd = settings.profile === 'gsd'
    const body = withinOwnTags(document, withoutFooter(document, found, isGsd))
    const whole = { start: lineStart(source, heading.start), end: body.end }
    const anchors = [
      ...document.links.flatMap(({ url, start }) => (url.startsWith('#') && !contains(whole, start) ? [url] : [])),
      ...(await anchorsLinkedTo(project.repository.git, realPath)),
    ]
    const isLinkedTo = ({ text }: Heading): boolean => anchors.some((anchor) => anchorKey(anchor) === anchorKey(text))
    refuseIfNeeded(ours, body, settings.sections, isGsd, isLinkedTo)
    const sharedDefinitions = definitionsUsedOutside(ours, whole)
    const hasFooter = source.slice(body.end, found.end).trim() !== ''
    // The heading stays if GSD appends under it, or if what is left behind would otherwise join the section above.
    const keepsHeading =
      isGsd ||
      hasFooter ||
      sharedDefinitions.length > 0 ||
      settings.sections.some((required) => isHeadingOf(heading.text, required)) ||
      isLinkedTo(heading)
    const isAlreadyArchived = splitLines(slice(source, body)).every(
      (line) => line === '' || POINTER.test(line) || sharedDefinitions.includes(line),
    )
    if (keepsHeading && isAlreadyArchived) return { assertions: [] }

    const pointer = `Earlier entries are in [the archive](${posix.relative(posix.dirname(realPath), ARCHIVE_PATH)}).`
    const stub = [
      source.slice(whole.start, heading.end),
      '',
      pointer,
      ...(sharedDefinitions.length > 0 ? ['', ...sharedDefinitions] : []),
    ]
    const moved = { section: heading.text, start: whole.start, text: slice(source, whole) }
    return { assertions: [{ kind: 'archived', ...moved, remains: keepsHeading ? stub : [] }] }
  }
}

/** A date at the foot of the file belongs to the file, and not to its last section. */
function withoutFooter(document: Document, section: Section, isGsd: boolean): Section {
  const { text } = document
  const date = headerDate(document, isGsd)
  const lines = linesOf(text, { ...section, line: section.heading.line })
  const dated = date && section.end === document.bounds.end ? lines.findIndex((line) => contains(line, date.start)) : -1
  const isGap = (line: Span): boolean => RULE_OR_BLANK.test(slice(text, line))
  const footer = lines.findLastIndex((line, index) => index < dated && isGap(line))
  const isFooter = footer !== -1 && lines.slice(footer).filter((line) => !isGap(line)).length <= 3
  const last = isFooter
    ? lines.slice(0, footer).findLast((line) => !isGap(line))
    : lines.findLast((line) => slice(text, line).trim() !== '')
  return { ...section, end: last?.end ?? section.start }
}

function refuseIfNeeded(
  { document }: Draft,
  body: Section,
  required: string[],
  isGsd: boolean,
  isLinkedTo: (heading: Heading) => boolean,
): void {
  const { heading } = body
  const refuse = (reason: string, help = 'Archive one of its sub-sections, or shorten it by hand.'): never => {
    throw cannot(`${code(heading.text)} cannot be archived: ${reason}.`, help)
  }
  const whole = { start: heading.start, end: body.end }
  const inner = within(document.headings, body)
  if (heading === titleHeading(document)) refuse('it is the title')
  const needed =
    inner.find(({ text }) => required.some((name) => isHeadingOf(text, name))) ??
    [heading, ...inner].find(({ text }) => isGsd && isReadByGsd(text))
  if (needed) refuse(`the file needs ${needed === heading ? 'it' : code(needed.text)}`)
  const date = headerDate(document, isGsd)
  if (date && contains(whole, date.start)) {
    refuse(`line ${date.line} holds the file's date`, 'Move that line under the title, then try again.')
  }
  // Markers that a code block only shows would be taken for a real merge conflict in the archive.
  if (splitLines(slice(document.text, body)).some((line) => line.startsWith('<<<<<<<'))) {
    refuse('it shows conflict markers')
  }
  const linked = inner.find(isLinkedTo)
  if (linked) refuse(`a link elsewhere leads to ${code(linked.text)}`, 'Remove that link, then try again.')
}

/** Ends the section before an HTML tag whose partner lies outside it, so that the pair is not split. */
function withinOwnTags(document: Document, section: Section): Section {
  const [tag] = unpairedTags(document, section)
  if (tag === undefined) return section
  const own = document.text.slice(section.start, lineStart(document.text, tag))
  return { ...section, end: section.start + own.trimEnd().length }
}

/** The lines of the span's link definitions and footnotes that the rest of the file uses. */
function definitionsUsedOutside({ document, source }: Draft, span: Span): string[] {
  const used = labelUsesIn(document).filter(({ end }) => !contains(span, end - 1))
  return within(definitionsIn(document), span)
    .filter(({ label }) => used.some((use) => use.label === label))
    .flatMap((definition) => splitLines(slice(source, definition)))
}
