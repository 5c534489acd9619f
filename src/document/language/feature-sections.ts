// A heading such as "Sessions" or "Logs" may head a record of work, or describe a part of the program.
import { groupBy } from '../../support/collections'
import type { Passage } from '../markdown/passages'
import { says } from './says'

/** The lines under such a heading that describe the program. In doubt a line is a record, which is never reported. */
export function featureDescriptions(passages: readonly Passage[]): Set<Passage> {
  const depthOf = ({ headings }: Passage): number => headings.findIndex((heading) => says('feature-or-log', heading))
  const sections = groupBy(
    passages.filter((passage) => depthOf(passage) !== -1),
    (passage) => passage.headings.slice(0, depthOf(passage) + 1).join('\n'),
  )
  return new Set([...sections.values()].flatMap((section) => descriptionsIn(section, depthOf)))
}

/** None unless they outnumber the entries, since a log has a remark in the present tense here and there. */
function descriptionsIn(section: Passage[], depthOf: (passage: Passage) => number): Passage[] {
  const descriptions: Passage[] = []
  let entries = 0
  let isInProseEntry = false
  for (const passage of section) {
    const { kind, text, introductions, headings } = passage
    if (kind === 'heading') isInProseEntry = false
    if (isInProseEntry || [...introductions, ...headings.slice(depthOf(passage) + 1)].some(isEntry)) {
      if (kind === 'heading') entries++
    } else if (kind !== 'code' && kind !== 'heading' && isEntry(text)) {
      entries++
      // An item or a row ends by itself. An entry in prose may run on to the next heading.
      isInProseEntry = kind === 'sentence' || kind === 'field'
    } else if (kind === 'code' || says('present-tense', text) || (text.includes('`') && says('directions', text))) {
      descriptions.push(passage)
    }
  }
  return descriptions.length > entries ? descriptions : []
}

function isEntry(text: string): boolean {
  return says('log-entry', text) || says('likely-entry', text)
}
