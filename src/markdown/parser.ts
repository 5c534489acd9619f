import type { Root } from 'mdast'
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTable } from 'micromark-extension-gfm-table'
import remarkParse from 'remark-parse'
import { unified } from 'unified'

const processor = unified()
  .use(remarkParse)
  // Emphasis stays as text: resolving it is the slowest part of the parser, and quadratic on hostile input.
  .data('micromarkExtensions', [gfmTable(), { disable: { null: ['attention'] } }])
  .data('fromMarkdownExtensions', [gfmTableFromMarkdown()])

export function parseMarkdown(text: string): Root {
  return processor.parse(text)
}
