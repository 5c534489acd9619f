// An agent's edit, and where in a file it applies.
import escapeRegExp from 'escape-string-regexp'
import { NTH_MARK } from '../audit/excerpt'
import type { OpenFile } from '../audit/session'
import { slice, withEdits, type Span, type TextEdit } from '../document/markdown/spans'
import { splitLines, withLineFeeds, withPlainSpaces } from '../support/text'
import { newlineAt } from '../write/line-edits'

const TOKEN = /\n|[ \t]+|[\p{L}\p{N}_]+|[^]/gu
const LINE_BREAK = String.raw`(?:\r\n|\r(?!\n)|(?<!\r)\n)`

/** An edit that applies to a file as the agent saw it. */
export interface Correction extends Replacement, Place {
  file: OpenFile
  why: string
}

export interface Place {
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
export function placesOf(source: string, given: Replacement): Place[] {
  const asShown = { old: withoutPromptMarks(given.old), new: withoutPromptMarks(given.new) }
  const readings = [matchesOf(source, given, false), matchesOf(source, asShown, false)]
  return readings.find((places) => places.length > 0) ?? matchesOf(source, asShown, true)
}

/** With `isLoose`, any run of spaces matches any other. */
function matchesOf(source: string, replacement: Replacement, isLoose: boolean): Place[] {
  const [old, next] = [tokensOf(replacement.old), tokensOf(replacement.new)]
  const [before, after] = sharedEnds(old, next)
  const parts = [old.slice(0, before), old.slice(before, old.length - after), old.slice(old.length - after)]
  const groups = parts.map((tokens) => `(${tokens.map((token) => patternOf(token, isLoose)).join('')})`).join('')
  // A look-ahead also finds matches that overlap. A loose one must not start inside a run of spaces.
  const pattern = new RegExp(`${isLoose ? '(?!(?<=[ \\t])[ \\t])' : ''}(?=${groups})`, 'g')
  const words = next.slice(before, next.length - after).join('')
  return [...withPlainSpaces(source).matchAll(pattern)].map(({ index, 1: head = '', 2: middle = '', 3: tail = '' }) => {
    const [start, end] = [index + head.length, index + head.length + middle.length]
    const text = words.replaceAll('\n', newlineAt(source, start))
    return { edit: { start, end, text }, passage: { start: index, end: end + tail.length } }
  })
}

/** How many tokens both start with, and end with. Where only whole lines go, the next line keeps its own bullet. */
function sharedEnds(old: string[], next: string[]): [before: number, after: number] {
  const endAfter = (start: number): number => sharedLength(old.slice(start).reverse(), next.slice(start).reverse())
  const before = sharedLength(old, next)
  const lineStart = old.slice(0, before).lastIndexOf('\n') + 1
  return lineStart + endAfter(lineStart) === next.length ? [lineStart, endAfter(lineStart)] : [before, endAfter(before)]
}

export function corrected(source: string, places: Place[]): string {
  const edits = places.map(({ edit }) => edit)
  return withEdits(source, edits)
}

/** The passage before and after the edit, as the file spells it. */
export function spelledOut(source: string, { edit, passage }: Place): Replacement {
  const [head, tail] = [source.slice(passage.start, edit.start), source.slice(edit.end, passage.end)]
  return { old: slice(source, passage), new: head + edit.text + tail }
}

export function lineAt(text: string, offset: number): number {
  return splitLines(text.slice(0, offset)).length
}

export function overlaps(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end
}

/** Whether the edit changes the span, or only adds text at its edge. */
export function touches(edit: Span, span: Span): boolean {
  return edit.start < edit.end ? overlaps(edit, span) : span.start <= edit.start && edit.start <= span.end + 1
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
