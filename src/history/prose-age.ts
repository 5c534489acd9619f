import type { Commit } from '../git/commits'
import type { Document } from '../markdown/document'
import { outside } from '../markdown/spans'
import type { Project } from '../project/project'
import type { FileSettings } from '../settings/resolve'
import { bookkeepingSpans } from '../state/bookkeeping'
import type { StateFile } from '../state/state-file'
import { splitLines } from '../support/text'
import { withoutLayout, wordsOf } from './change'
import { commitsSince } from './distance'
import { findOrigin, type Said } from './last-change'
import type { TipCopy } from './tip-copy'

/** The last change to anything but the date, the stamp, Last Shipped and counters. */
export interface ProseAge {
  change: Commit
  commits: number
}

/** Undefined where the prose has a pending change, or nobody asks. */
export async function proseAge(
  { repository }: Project,
  { tip, version }: TipCopy,
  { parsed, settings }: { parsed?: StateFile; settings: FileSettings },
): Promise<ProseAge | undefined> {
  const isWanted = settings.limits['max-commits'] !== undefined && settings.rules['prose-unchanged'] !== 'off'
  if (!parsed || !version || !isWanted) return undefined
  const prose = proseOf(parsed.document, settings.profile === 'gsd')
  const hasAllProse: Said = ({ text }) => {
    const words = ` ${wordsOf(withoutLayout(text))} `
    return prose.every((piece) => words.includes(` ${piece} `))
  }
  if (!hasAllProse(version)) return undefined
  const change = await findOrigin(repository, version, settings.counting.firstParent, hasAllProse)
  return { change: change.commit, commits: await commitsSince(repository, change, tip, settings.counting) }
}

/** The words of each line that people keep. */
export function proseOf(document: Document, isGsd: boolean): string[] {
  return outside(withoutLayout(document.text), bookkeepingSpans(document, isGsd))
    .flatMap(splitLines)
    .map(wordsOf)
    .filter(Boolean)
}
