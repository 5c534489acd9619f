// The last check before a write. It compares only the texts: every line must still be somewhere, and mean the same.
import { definitionsIn, destinationsIn, labelUsesIn, unpairedTags } from '../document/markdown/cross-references'
import { hasAnchor, linkedPath, resolveFrom } from '../document/markdown/links'
import {
  byStart,
  editedSlice,
  linesOf,
  slice,
  within,
  type Placed,
  type Span,
  type TextEdit,
} from '../document/markdown/spans'
import { isPlaceholder } from '../document/markdown/placeholders'
import { sum } from '../support/collections'
import { Refusal } from '../support/failure'
import { collapse } from '../support/text'
import { code, truncate } from '../support/words'
import type { Draft } from './draft'
import { cannot } from './refusals'

/** A line, with a key that stands for its meaning. */
export interface KeyedLine extends Placed {
  /** Its kind, its words and its resolved link targets, so it is the same in the state file and in the archive. */
  key: string
}

/** The state file, and the archive if the write has a part in it. */
export interface Files {
  state: Draft
  archive?: Draft
}

/** Throws unless every line of `before` is in `after`, except for those whose keys are in `removed`. */
export function requireNothingLost(before: Files, after: Files, removed: ReadonlySet<string>): void {
  const keysOf = (draft: Draft | undefined, files: Files): string[] =>
    draft ? keyedLines(draft, files).map(({ key }) => key) : []
  const inArchive = new Set(keysOf(after.archive, after))
  const anywhere = new Set([...keysOf(after.state, after), ...inArchive, ...removed])

  for (const [draft, kept] of [
    [before.state, anywhere],
    [before.archive, inArchive],
  ] as const) {
    const lost = draft && keyedLines(draft, before).find(({ key }) => !kept.has(key))
    if (!draft || !lost) continue
    throw new Refusal(
      'text-lost',
      `The write would lose line ${lost.line} of ${code(draft.path)}, or change how it reads or where it links: ${code(truncate(slice(draft.source, lost), 80))}.`,
      'Make this change by hand, or first fix the link, the label or the open code block that the line depends on.',
      { path: draft.path, line: lost.line },
    )
  }

  const unpaired = ({ state, archive }: Files): number =>
    sum(archive ? [state, archive] : [], ({ document }) => unpairedTags(document).length)
  if (unpaired(after) > unpaired(before)) {
    throw cannot(
      'The move would part an HTML tag from its closing tag.',
      'Move the tag out of that text, then try again.',
    )
  }
}

/** The keys of the lines that the edits rewrite. */
export function keysOfEditedLines(draft: Draft, edits: TextEdit[]): string[] {
  return keyedLines(draft, { state: draft })
    .filter((line) => edits.some(({ start, end }) => start <= line.end && line.start <= end))
    .map(({ key }) => key)
}

function keyedLines(draft: Draft, files: Files): KeyedLine[] {
  const { document } = draft
  const { text, lines, codeBlocks, links } = document
  const definitions = new Map(definitionsIn(document).map((definition) => [definition.label, definition]))
  const destinations = destinationsIn(document).map((own) => ({ ...own, text: targetOf(own.url, draft, files) }))
  const wordsIn = (span: Span, edits: TextEdit[]): string =>
    collapse(editedSlice(text, span, edits)).replace(/^\[\^[^\]]*\]:/, '')
  const uses = labelUsesIn(document).map((use) => {
    const definition = definitions.get(use.label)
    const note = definition && wordsIn(definition, within(destinations, definition)).replace(/\]\[[^\]]*\]/g, ']')
    return {
      ...use,
      text: `(${definition?.url === undefined ? (note ?? use.label) : targetOf(definition.url, draft, files)})`,
    }
  })
  const pointers = [...destinations, ...uses].sort(byStart)

  const isPlaceholderLine = (line: Span): boolean =>
    within(links, line).length === 0 && slice(text, line).split('|').every(isPlaceholder)
  return [
    ...lines.filter((line) => !isPlaceholderLine(line)),
    ...codeBlocks.flatMap((block) => linesOf(text, block)).map((line) => ({ ...line, place: 'code' })),
  ].map(({ place, ...line }) => ({
    ...line,
    key: `${place} ${wordsIn(line, within(pointers, { ...line, end: line.end + 1 }))}`,
  }))
}

/** A link's target from the root. A heading counts as the same target in the state file and in the archive. */
function targetOf(url: string, from: Draft, { state, archive }: Files): string {
  const path = linkedPath(url)
  if (path === undefined && !url.startsWith('#')) return url
  const placeOf = (draft: Draft): string => draft.realPath ?? draft.path
  const file = path === undefined ? placeOf(from) : resolveFrom(placeOf(from), path)
  const rest = /[?#].*/.exec(url)?.[0] ?? ''
  const page = [state, archive].find((draft) => draft && placeOf(draft) === file)
  return page && hasAnchor(page.document, rest) ? rest : file + rest
}
