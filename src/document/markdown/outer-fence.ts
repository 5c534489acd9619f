// A file that was pasted from a chat can stand whole in a `markdown` fence, and its readers take it as prose.
import { blank, splitLines } from '../../support/text'
import { readFrontMatter } from './front-matter'
import type { Span } from './spans'

const OPENING = /^\s*(`{3,}|~{3,})(?:markdown|md)[ \t]*(?:\r\n?|\n)/
const FENCE = /^ {0,3}(`{3,}|~{3,})([^`]*)$/

/** The whole text, or the lines inside a fence that holds all but the front matter. */
export function insideOuterFence(text: string): Span {
  const whole = { start: 0, end: text.length }
  const content = text.trimEnd()
  if (!/[`~]/.test(content.slice(-1))) return whole
  const top = readFrontMatter(text)?.end ?? 0
  const [opening, fence] = OPENING.exec(text.slice(top)) ?? []
  if (opening === undefined || fence === undefined || !content.endsWith(`\n${fence}`)) return whole
  const inside = { start: top + opening.length, end: content.length - fence.length }
  return staysOpen(fence, splitLines(text.slice(inside.start, inside.end))) ? inside : whole
}

/** The fence becomes spaces, so every offset stays. */
export function withoutOuterFence(text: string, { start, end }: Span = insideOuterFence(text)): string {
  return text.slice(0, start).replace(/[`~]+\w+\s*$/, blank) + text.slice(start, end) + blank(text.slice(end))
}

/** Whether the fences among the lines pair up as blocks of their own, so that none closes the outer one. */
function staysOpen(outer: string, lines: string[]): boolean {
  let inner: string | undefined
  for (const [index, line] of lines.entries()) {
    const [, fence = '', language = ''] = FENCE.exec(line.trimEnd()) ?? []
    if (!fence.startsWith(inner ?? outer)) continue
    // A fence without a language opens a block only if it is set off from the text above, and not from that below.
    const opens = language !== '' || (/^\s*$|:\W*$/.test(lines[index - 1] ?? '') && /\S/.test(lines[index + 1] ?? ''))
    if (inner === undefined ? !opens : language !== '') return false
    inner = inner === undefined ? fence : undefined
  }
  return inner === undefined
}
