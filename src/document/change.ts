// The one definition of change: a difference in what a reader is told. It needs no parser, so that the status line can
// afford it, and so can a walk through hundreds of versions.
import { blank, splitLines, withPlainSpaces } from '../support/text'
import { readFrontMatter } from './markdown/front-matter'
import { withoutOuterFence } from './markdown/outer-fence'
import { findDate } from './state/date/value'

const MARGIN = String.raw`[ \t>]{0,80}`
const BULLET = String.raw`(?:[-*+]|\d{1,9}[.)])[ \t]{1,9}`
const NO_BLANK_LINE = String.raw`(?!\n[ \t\r]*\n)`

/** The first four alternatives match code, comments and link targets, whose content is kept. The rest are layout. */
const SYNTAX = new RegExp(
  [
    String.raw`^(?<opening>${MARGIN}(?:${BULLET})?(?<fence>\`{3,}(?=[^\`\r\n]*$)|~{3,}))(?<block>[^]*?)(?<closing>^${MARGIN}\k<fence>[\`~]*[ \t]*$|(?![^]))`,
    String.raw`(?<![\`\\])(?<ticks>\`{1,9})(?!\`)(?<span>(?:.|\r?\n(?!${MARGIN}(?:${BULLET}|[#|]|$))){1,1000}?)(?<!\`)\k<ticks>(?!\`)`,
    String.raw`(?<comment>^\[(?://|comment)\]: *(?:#|<>).*|(?<=^${MARGIN})<!--(?:(?!<!--)[^])*?-->|<!--(?:(?!<!--)${NO_BLANK_LINE}[^])*?-->)`,
    String.raw`(?<target>\]\([^()\r\n]{0,2000}\)|<https?:[^\s<>]{1,2000}>)`,
    // A rule, the underline of a heading, or the one under a table's header.
    String.raw`^[-=*_|:> \t]+$`,
    String.raw`^(?:[ \t>]{1,80}|${BULLET}|#{1,6}(?=[ \t])){1,20}`,
    String.raw`(?<=[ \t])#{1,6}[ \t]{0,9}$`,
    // A cell's border matters only where it moves a later cell into another column.
    String.raw`\|(?![ \t]{0,400}\|[ \t|]{0,400}[^\s|])`,
    String.raw`&nbsp;|(?<=&)amp;|[*_]+|\\(?=[!-/:-@[-\`{-~]|$)`,
  ]
    .join('|')
    .replaceAll('\\`', '`'),
  'gm',
)
const LEADING_COMMENTS = /^(?:\s*<!--[^]*?-->)*/
const YAML_SYNTAX = /^[ \t]*(?:#.*|---|\.\.\.)$|(?<=: )[|>][+-]?$|^[ \t]*-(?= )|,(?=\s{0,80}[\]}])|["'\\]/gm
export const SPACE_IN_CODE = '\u2423'
/** A word in a script that has spaces, or any other character alone. */
const TOKEN = /[A-Za-z\dÀ-ɏЀ-ӿḀ-ỿ]+|\S/g

/** The text with everything that tells a reader nothing turned into spaces. Every offset stays. */
export function withoutLayout(source: string): string {
  const text = withoutOuterFence(withPlainSpaces(source))
  // Tools that add licence headers put their comment even above the front matter.
  const start = LEADING_COMMENTS.exec(text)?.[0].length ?? 0
  const end = start + (readFrontMatter(text.slice(start))?.end ?? 0)
  const frontMatter = text.slice(start, end).replace(YAML_SYNTAX, blankUnlessDated)
  return withoutMarkup(text.slice(0, start)) + frontMatter + withoutMarkup(text.slice(end))
}

/** The words and signs of text that has lost its layout, one space apart. */
export function wordsOf(plainText: string): string {
  return plainText.normalize().match(TOKEN)?.join(' ') ?? ''
}

/** What each line of a text says, leaving out those that say nothing. */
export function linesSaid(text: string): string[] {
  return splitLines(withoutLayout(text)).map(wordsOf).filter(Boolean)
}

/** Tests whether another text tells a reader the same as this one. */
export function saysTheSameAs(text: string): (other: string) => boolean {
  let words: string | undefined
  return (other) => other === text || wordsOf(withoutLayout(other)) === (words ??= wordsOf(withoutLayout(text)))
}

export function saysTheSame(left: string, right: string): boolean {
  return saysTheSameAs(left)(right)
}

function withoutMarkup(markdown: string): string {
  return markdown.replace(/(?<=\[)X(?=\] )/g, 'x').replace(SYNTAX, (match: string, ...rest: unknown[]) => {
    const groups = rest.at(-1) as Partial<Record<string, string>>
    const { opening, block = '', closing = '', ticks, span = '', comment, target } = groups
    if (opening !== undefined) return blank(opening) + markSpaces(block, /(?<=[^\s>])[ \t]+(?=\S)/g) + blank(closing)
    if (ticks !== undefined) {
      return blank(ticks) + markSpaces(span, /(?<=\S)(?:\s*\n[ \t>]*|[ \t]+)(?=\S)/g) + blank(ticks)
    }
    if (comment !== undefined) return blankUnlessDated(comment)
    return target === undefined ? blank(match) : target.replace(/[<>"']/g, ' ')
  })
}

/** Spaces in code are kept as a visible mark, because `rm / tmp` is not `rm /tmp`. */
function markSpaces(code: string, gaps: RegExp): string {
  return code.replace(gaps, (gap) => SPACE_IN_CODE.padEnd(gap.length))
}

/** A comment may hold the file's date, which a reader of the source does see. */
function blankUnlessDated(comment: string): string {
  return /\d{4}/.test(comment) && findDate(comment) ? comment : blank(comment)
}
