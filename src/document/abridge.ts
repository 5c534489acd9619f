// remark is slow over inline content, and most paragraphs have none that is hard to read. So it gets such a paragraph
// with each line's words replaced by one character, and its tree is then fitted to the whole text.
import type { Nodes, Root, Text } from 'mdast'
import type { CodeSpan, Link, Placed, Span } from './outline'
import { countBefore, linesOf } from './spans'

/** The control character "private use one", which Markdown takes for a letter and no entity decodes to. */
const GAP = '\u0091'

/** No paragraph runs past a blank line, or into a bullet at the margin. */
const PARAGRAPH_BOUNDARY = /(?=\n[ \t\r]*\n|\n[-*+] \w)/
/** A code span or a link on one line, with nothing in it that Markdown would decode, trim or take for structure. */
const PLAIN_INLINE = /`(?! )([^`|>\r\n\0]+)`(?!`)|(?<!!)\[([^\\`<>&|[\]\r\n\0]*)\]\(([\w./#:?=%~+@-]+)\)/g
const NEEDS_THE_PARSER = /[\\`<&[\]\0]/
/** From a letter or an inline to the last one. That spares the line's markers, a row's pipes and the end of any HTML. */
const WORDS = /[A-Za-z\xa0-\uffff`[][^|>\r\n]*[A-Za-z\xa0-\uffff`)]/g

/** Where it stands in the abridged text. */
interface Gap extends Placed {
  words: string
  /** Where they stand in the whole text. */
  offset: number
}

export interface Parsed {
  /** Its offsets and lines are those of the whole text. Of its values, only those of text nodes are whole. */
  root: Root
  /** These two are in the tree as plain text. */
  codeSpans: CodeSpan[]
  links: Link[]
}

export function parseAbridged(text: string, parse: (text: string) => Root): Parsed {
  const { abridged, gaps } = text.includes(GAP) ? { abridged: text, gaps: [] } : abridge(text)
  const parsed = { root: parse(abridged), codeSpans: [], links: [] }
  if (gaps.length > 0) restore(parsed.root, gaps, parsed)
  return parsed
}

function abridge(text: string): { abridged: string; gaps: Gap[] } {
  const gaps: Gap[] = []
  let abridged = ''
  let copied = 0
  let line = 1
  for (const { start, end } of needlessWords(text)) {
    const kept = text.slice(copied, start)
    abridged += kept + GAP
    line += linesOf(kept).length - 1
    gaps.push({ start: abridged.length - 1, end: abridged.length, line, words: text.slice(start, end), offset: start })
    copied = end
  }
  return { abridged: abridged + text.slice(copied), gaps }
}

function needlessWords(text: string): Span[] {
  let end = 0
  return text.split(PARAGRAPH_BOUNDARY).flatMap((part) => {
    const start = end
    end += part.length
    if (NEEDS_THE_PARSER.test(part.replace(PLAIN_INLINE, ''))) return []
    return [...part.matchAll(WORDS)].map(({ 0: words, index }) => ({
      start: start + index,
      end: start + index + words.length,
    }))
  })
}

function restore(node: Nodes, gaps: Gap[], parsed: Parsed): void {
  if ('children' in node) for (const child of node.children) restore(child, gaps, parsed)
  else if (node.type === 'text') restoreText(node, gaps, parsed)
  if (!node.position) return
  const { start, end } = node.position
  start.offset = wholeOffset(start.offset ?? 0, gaps)
  end.offset = wholeOffset(end.offset ?? 0, gaps)
}

function restoreText(node: Text, gaps: Gap[], { codeSpans, links }: Parsed): void {
  let next = countBefore(gaps, node.position?.start.offset ?? 0)
  node.value = node.value.replaceAll(GAP, () => {
    const { words = '', offset = 0, line = 1 } = gaps[next++] ?? {}
    return words.replace(
      PLAIN_INLINE,
      (inline, code: string | undefined, label: string, url: string, index: number) => {
        const place = { start: offset + index, end: offset + index + inline.length, line }
        if (code === undefined) links.push({ ...place, url })
        else codeSpans.push({ ...place, text: code })
        return code ?? label
      },
    )
  })
}

function wholeOffset(offset: number, gaps: Gap[]): number {
  const gap = gaps[countBefore(gaps, offset) - 1]
  return gap ? gap.offset + gap.words.length + offset - gap.end : offset
}
