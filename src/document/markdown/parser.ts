import type { Root } from 'mdast'
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTable } from 'micromark-extension-gfm-table'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { StepMeter, type Overrun } from './step-meter'

// Emphasis stays as text: resolving it is the slowest part of the parser, and quadratic on hostile input.
const SYNTAX = [gfmTable(), { disable: { null: ['attention'] } }]

export function parseMarkdown(text: string): Root | Overrun {
  const meter = new StepMeter(text)
  try {
    return (
      meter.overrun ??
      unified()
        .use(remarkParse)
        .data('micromarkExtensions', [...SYNTAX, meter.extension()])
        .data('fromMarkdownExtensions', [gfmTableFromMarkdown()])
        .parse(text)
    )
  } catch (error) {
    if (meter.overrun) return meter.overrun
    throw error
  }
}
