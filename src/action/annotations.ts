import * as core from '@actions/core'
import { logSafe } from '../render/escape'
import { renderAnnotations } from '../render/annotations'
import type { CheckOutcome } from '../check/check'
import { plural } from '../support/words'

// GitHub shows this many of each level for a step, and drops the rest.
const SHOWN_PER_LEVEL = 10

export function annotate({ report, exitCode }: CheckOutcome): void {
  const annotations = renderAnnotations(report, exitCode)
  let hidden = 0
  for (const level of ['error', 'warning'] as const) {
    const ofLevel = annotations.filter((annotation) => annotation.level === level)
    hidden += Math.max(0, ofLevel.length - SHOWN_PER_LEVEL)
    for (const { title, message, path, line } of ofLevel.slice(0, SHOWN_PER_LEVEL)) {
      core[level](logSafe(message), { title, file: path, startLine: line })
    }
  }
  const overflow =
    hidden > 0 ? [`The job summary has ${plural(hidden, 'more finding')} than GitHub shows as annotations.`] : []
  for (const note of [...(report.notes ?? []), ...overflow]) core.notice(logSafe(note), { title: 'statefresh' })
}
