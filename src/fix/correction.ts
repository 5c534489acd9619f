// An agent's edit, and where in a file it applies.
import escapeRegExp from 'escape-string-regexp'
import { NTH_MARK } from '../audit/excerpt'
import type { OpenFile } from '../audit/session'
import type { Span } from '../document/markdown/spans'
import { slice, type TextEdit } from '../document/markdown/spans'
import { splitLines, withLineFeeds, withPlainSpaces } from '../support/text'
import { newlineAt } from '../write/line-edits'

const TOKEN = /\n|[ \t]+|[\p{L}\p{N}_]+|[^]/gu
const LINE_BREAK = String.raw`(?:\r\n|\r(?!\n)|(?<!\r)\n)`

/** An edit that applies to a file as the agent saw it. */
export interface Correction extends Replacement {
  file: OpenFile
  why: string
  /** Only the part of `old` that changes. */
  edit: TextEdit
  /** All of `old`. */
  passage: Span
}

export interface Replacement {
  old: string
  new: string
}

/**
 * Each place where the text has `old`, with the smallest edit that makes it `new`. So the bytes around that edit stay
 * as they are, whatever line ends and padding the agent wrote.
 */
export function placesOf(source: string, given: Replacement): Pick<Correction, 'edit' | 'passage'>[] {
  const text = withPlainSpaces(source)
  const asShown = { old: withoutPromptMarks(given.old), new: withoutPromptMarks(given.new) }
  for (const [replacement, isLoose] of [
    [given, false],
    [asShown, false],
    [asShown, true],
  ] as const) {
    const [old, next] = [tokensOf(replacement.old), tokensOf(replacement.new)]
    const before = sharedLength(old, next)
    const after = sharedLength(old.slice(before).reverse(), next.slice(before).reverse())
    const parts = [old.slice(0, before), old.slice(before, old.length - after), old.slice(old.length - after)]
    const groups = parts.map((tokens) => `(${tokens.map((token) => patternOf(token, isLoose)).join('')})`).join('')
    // A look-ahead also finds matches that overlap. A loose one must not start inside a run of spaces.
    const pattern = new RegExp(`${isLoose ? '(?!(?<=[ \\t])[ \\t])' : ''}(?=${groups})`, 'g')
    const places = [...text.matchAll(pattern)].map(({ index, 1: head = '', 2: middle = '', 3: tail = '' }) => {
      const [start, end] = [index + head.length, index + head.length + middle.length]
      const words = next
        .slice(before, next.length - after)
        .join('')
        .replaceAll('\n', newlineAt(source, start))
      return { edit: { start, end, text: words }, passage: { start: index, end: end + tail.length } }
    })
    if (places.length > 0) return places
  }
  return []
}

/** The passage before and after the edit, as the file spells it. */
export function spelledOut(source: string, { edit, passage }: Pick<Correction, 'edit' | 'passage'>): Replacement {
  const [head, tail] = [source.slice(passage.start, edit.start), source.slice(edit.end, passage.end)]
  return { old: slice(source, passage), new: head + edit.text + tail }
}

export function lineAt(text: string, offset: number): number {
  return splitLines(text.slice(0, offset)).length
}

export function overlaps(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end
}

/** A prompt numbers the statements of a line and escapes some signs, and an agent may copy that. */
function withoutPromptMarks(text: string): string {
  return text.replace(NTH_MARK, '').replaceAll('\\u0040', '@').replaceAll('\\u003c', '<')
}

function tokensOf(text: string): string[] {
  return withPlainSpaces(withLineFeeds(text)).match(TOKEN) ?? []
}

function sharedLength(one: string[], other: string[]): number {
  const index = one.findIndex((token, at) => token !== other[at])
  return index === -1 ? one.length : index
}

function patternOf(token: string, isLoose: boolean): string {
  if (token === '\n') return isLoose ? `[ \\t]*${LINE_BREAK}` : LINE_BREAK
  return isLoose && token.trim() === '' ? '[ \\t]+' : escapeRegExp(token)
}
