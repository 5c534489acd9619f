import { error, notice, warning } from '@actions/core'
import type { Annotation } from '../render/annotations'
import { logSafe } from '../render/escape'
import { plural, printable } from '../support/words'

const ANNOTATORS = { error, warning }

// GitHub shows this many of each level for a step, and drops the rest.
const SHOWN_PER_LEVEL = 10

export function annotate(annotations: Annotation[], notes: string[]): void {
  let hidden = 0
  for (const level of ['error', 'warning'] as const) {
    const ofLevel = annotations.filter((annotation) => annotation.level === level)
    hidden += ofLevel.slice(SHOWN_PER_LEVEL).filter(({ isOnCause }) => !isOnCause).length
    for (const { title, message, path, line, endLine } of ofLevel.slice(0, SHOWN_PER_LEVEL)) {
      ANNOTATORS[level](logSafe(message), { title, file: path && printable(path), startLine: line, endLine })
    }
  }
  const overflow =
    hidden > 0 ? [`The job summary has ${plural(hidden, 'more finding')} than GitHub shows as annotations.`] : []
  for (const note of [...overflow, ...notes].slice(0, SHOWN_PER_LEVEL)) notice(logSafe(note), { title: 'statefresh' })
}
