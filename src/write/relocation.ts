import { posix } from 'node:path'
import { definitionsIn, destinationsIn, labelUsesIn, type Destination } from '../document/markdown/cross-references'
import { anchorKey, hasAnchor, linkedPath, pathAsUrl } from '../document/markdown/links'
import { contains, editedSlice, slice, within, type Span, type TextEdit } from '../document/markdown/spans'
import { isOutside, typedFrom } from '../support/paths'
import { collapse, splitLines } from '../support/text'
import type { Draft } from './draft'

/** Rewrites parts of state files so that, at the end of the archive, their links and footnotes lead where they did. */
export class Relocation {
  /** The URL or footnote text that each label is defined as in the archive. */
  private readonly meanings: Map<string, string>
  private readonly unwritten: string[] = []

  constructor(private readonly archive: Draft) {
    const definitions = definitionsIn(archive.document)
    this.meanings = new Map(definitions.map((own) => [own.label, meaningOf(slice(archive.source, own))]))
  }

  /** The span's text, with its relative links and any clashing labels rewritten for the archive. */
  move(from: Draft, span: Span): string {
    const { document, source } = from
    const [uses, definitions] = [labelUsesIn(document), definitionsIn(document)]
    const edits = destinationsIn(document).map((destination) => this.rebased(from, span, destination))
    const textOf = (part: Span): string => {
      const own = edits.filter(({ start }) => part.start <= start && start <= part.end)
      return editedSlice(source, part, own)
    }

    // A footnote's text may refer to further labels, so each definition that is found is searched too.
    const needed = new Set(within(definitions, span))
    const parts = new Set<Span>([span])
    for (const part of parts) {
      const labels = uses.filter(({ end }) => contains(part, end - 1)).map(({ label }) => label)
      for (const definition of definitions.filter(({ label }) => labels.includes(label))) {
        needed.add(definition)
        parts.add(definition)
      }
    }

    const borrowed = [...needed].filter((definition) => {
      const meaning = meaningOf(textOf(definition))
      const label = this.freeLabel(definition.label, meaning, (other) => definitions.some((own) => own.label === other))
      const isNew = !this.meanings.has(label)
      this.meanings.set(label, meaning)
      if (label !== definition.label) {
        const own = { start: definition.start, end: source.indexOf(']:', definition.start) + 1 }
        const places = [own, ...uses.filter((use) => use.label === definition.label)]
        edits.push(...places.map(({ start, end }) => ({ start, end, text: `[${label}]` })))
      }
      return isNew && !contains(span, definition.start)
    })
    this.unwritten.push(...borrowed.map(textOf))
    return textOf(span)
  }

  /** The lines that define the labels which were moved since the last call, to be appended below that text. */
  takeDefinitions(): string[] {
    return this.unwritten.splice(0).flatMap(splitLines)
  }

  private freeLabel(wanted: string, meaning: string, isInSource: (label: string) => boolean): string {
    for (let label = wanted, number = 2; ; label = `${wanted}-${number++}`) {
      if ((this.meanings.get(label) ?? meaning) === meaning && (label === wanted || !isInSource(label))) return label
    }
  }

  private rebased(
    { path: shown, realPath: path = shown, source, document }: Draft,
    moving: Span,
    { url, start }: Destination,
  ): TextEdit {
    const archiveFolder = posix.dirname(this.archive.path)
    if (url.startsWith('#')) {
      const heading = document.headings.find(({ text }) => anchorKey(text) === anchorKey(url))
      // If the archive already has a heading of that name, the anchor would lead there instead.
      const movesAlong = heading && contains(moving, heading.start) && !hasAnchor(this.archive.document, url)
      return { start, end: start, text: movesAlong ? '' : pathAsUrl(typedFrom(archiveFolder, path)) }
    }
    if (linkedPath(url) === undefined || url.startsWith('/')) return { start, end: start, text: '' }

    // Only the leading `./` and `../` are replaced, so that the rest of the URL keeps its escapes.
    const climb = /^(?:\.\.?\/)*/.exec(source.slice(start, start + 300))?.[0] ?? ''
    const base = posix.join(posix.dirname(path), climb).replace(/\/$/, '')
    const folder = isOutside(base) ? posix.join(typedFrom(archiveFolder, ''), base) : typedFrom(archiveFolder, base)
    return { start, end: start + climb.length, text: folder === '' ? './' : `${pathAsUrl(folder)}/` }
  }
}

function meaningOf(definition: string): string {
  return collapse(definition.slice(definition.indexOf(']:')))
}
