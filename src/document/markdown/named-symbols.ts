import { uniqueBy } from '../../support/collections'
import { outerLinksIn } from './cross-references'
import type { Document } from './document'
import { linesOf, partAt, slice, within, type Placed, type Span } from './spans'
import type { Passage } from './passages'

export interface NamedSymbol extends Placed {
  name: string
}

const IDENTIFIER =
  /(?<![\w/\\-]|(?<!\w)<)(?!(?:snake_case|camelCase|PascalCase|SCREAMING_SNAKE(?:_CASE)?)\b)[A-Za-z_]\w{3,80}(?![\w/*<{-]|\.(?:md|[cm]?[jt]sx?|py|rs|go|json|ya?ml|toml|sh)\b)/g
// Only camelCase, PascalCase and snake_case words are taken for identifiers. A plain word could be prose.
const COMPOUND = /^_*[A-Za-z]\d*[a-z][a-z\d]*[A-Z]|^[A-Z]{2,}[a-z]{3}|[A-Za-z\d]_[A-Za-z]/
const QUOTED_PROSE = /(?:\b[\w-]+,? ){8}/
// A declaration is an example, so its name need not exist in the repository.
const DECLARATION = /^(?:type|const|let|var) \w+ \S/
const BOLD_NAME = /\*\*\w+(?:\(\))?\*\*/g

/** The identifiers and environment variables in a statement's code spans, and those that it sets in bold. */
export function symbolsNamedIn(document: Document, statement: Passage): NamedSymbol[] {
  const { text, codeSpans } = document
  const bold = [...statement.text.matchAll(BOLD_NAME)].map(({ 0: name, index }) => ({
    start: statement.start + index + 2,
    end: statement.start + index + name.length - 2,
  }))
  const parts: Span[] = [
    ...within(codeSpans, statement).filter((span) => !QUOTED_PROSE.test(span.text) && !DECLARATION.test(span.text)),
    ...bold,
  ]
  const lines = linesOf(text, statement)
  const symbols = parts.flatMap((part) =>
    [...slice(text, part).matchAll(IDENTIFIER)].flatMap(({ 0: name, index }) => {
      const start = part.start + index
      const isCall = text.startsWith('()', start + name.length)
      const { line } = partAt(lines, start) ?? statement
      // A name inside a link to another site belongs to another project.
      const isElsewhere = partAt(outerLinksIn(document), start)?.url.includes('://')
      return !isElsewhere && (COMPOUND.test(name) || isCall) ? [{ name, start, end: start + name.length, line }] : []
    }),
  )
  return uniqueBy(symbols, ({ name }) => name)
}
