import type { Document } from '../../document/markdown/document'
import { countBefore, linesOf, partAt, slice } from '../../document/markdown/spans'

const DIRECTIVE = /^<!--\s*statefresh-ignore\s+([\w\s,-]+?)\s*(?:(?::|\s--\s)[^]*)?-->$/

/** Whether a `<!-- statefresh-ignore rule-id -->` stands above the line or its list item, or after its text. */
export function isSilenced(document: Document, rule: string, line: number): boolean {
  const { text, comments, lines, items } = document
  return comments.some((comment) => {
    const rules = DIRECTIVE.exec(slice(text, comment).slice(0, 500))?.[1]?.split(/[\s,]+/)
    if (!rules?.includes(rule)) return false
    const own = partAt(lines, comment.start)
    if (own && own.start < comment.start) return line === own.line
    const next = lines.slice(countBefore(lines, comment.end)).find(({ place }) => place !== 'comment')
    if (!next) return false
    const item = items.find((candidate) => candidate.line === next.line)
    return line >= next.line && line <= (item ? (linesOf(text, item).at(-1)?.line ?? next.line) : next.line)
  })
}
