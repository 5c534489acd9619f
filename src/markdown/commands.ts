import { posix } from 'node:path'
import type { Document } from './document'
import type { Placed } from './outline'
import { partAt, within } from './spans'
import type { Statement } from './statements'

/** One command of a code span or a line of code, split into words. */
export interface ShellCommand extends Placed {
  program: string
  args: string[]
  /** Where a `cd` before it, in the same span or block, has led. */
  folder?: string
}

const PREFIX = /^(?:[$>%]|\w+=\S*|sudo|time|env|npx|bunx|uvx|exec)$/
const RUNNER = /^(?:(?:uv|poetry|pipenv|pdm|hatch) run|bundle exec|python3? -m) /

export function commandsIn(document: Document, statements: readonly Statement[]): Map<Statement, ShellCommand[]> {
  let block: Placed | undefined
  let folder: string | undefined
  const read = (text: string, place: Placed): ShellCommand[] =>
    text
      .replace(/(?:^|\s)#.*/, '')
      .split(/&&|\|\|?|;/)
      .flatMap((part) => {
        const words = part
          .trim()
          .replace(/^\(|\)$/g, '')
          .replace(RUNNER, '')
          .split(/\s+/)
          .map((word) => word.replace(/^["']|["']$/g, ''))
        const [program, ...args] = words.slice(
          Math.max(
            0,
            words.findIndex((word) => !PREFIX.test(word)),
          ),
        )
        if (program === 'cd') folder = args[0]?.startsWith('..') ? posix.join(folder ?? '.', args[0]) : args[0]
        return program && args.length > 0
          ? [{ start: place.start, end: place.end, line: place.line, program, args, folder }]
          : []
      })
  return new Map(
    statements.map((statement) => {
      const own = partAt(document.codeBlocks, statement.start)
      if (own !== block || !own) folder = undefined
      block = own
      const commands = own
        ? read(statement.text, statement)
        : within(document.codeSpans, statement).flatMap((span) => read(span.text, span))
      return [statement, commands]
    }),
  )
}
