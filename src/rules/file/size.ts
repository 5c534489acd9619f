import { verbFor } from '../../document/state/advice'
import { isReadByGsd } from '../../document/gsd/position'
import { code, plural } from '../../support/words'
import { errorWhereAgreed, type Observation, type Rule } from '../rule'
import { allSections } from '../../document/markdown/sections'
import { slice } from '../../document/markdown/spans'
import { sizeOf } from '../../support/text'
import type { FileFacts } from '../facts'

export const maxShipped: Rule = {
  id: 'max-shipped',
  summary: 'Last Shipped has more entries than the limit allows.',
  level: errorWhereAgreed('max-shipped'),
  inFile(file) {
    const { parsed, settings } = file
    const limit = settings.limits['max-shipped']
    const entries = parsed?.shipped ?? []
    if (limit === undefined || entries.length <= limit) return []
    const message = `Last Shipped has ${plural(entries.length, 'entry', 'entries')}; the limit is ${limit}.`
    const help = `Run ${verbFor(file, 'sync')}, which keeps the newest ${limit} and moves the rest to an archive.`
    return [{ message, help, line: entries[limit]?.line, extent: { entries: entries.length } }]
  },
}

export const maxLines = sizeRule('lines')
export const maxBytes = sizeRule('bytes')

function sizeRule(unit: 'lines' | 'bytes'): Rule {
  const noun = unit.slice(0, -1)
  return {
    id: `max-${unit}`,
    summary: `The file has more ${unit} than the limit allows.`,
    level: errorWhereAgreed(`max-${unit}`),
    inFile(file): Observation[] {
      const [size, limit] = [file.size?.[unit], file.settings.limits[`max-${unit}`]]
      if (size === undefined || limit === undefined || size <= limit) return []
      const message = `The file has ${plural(size, noun)}; the limit is ${limit}.`
      const help = `Cut ${plural(size - limit, noun)}: ${slimmingAdvice(file)}`
      return [{ message, help, line: unit === 'lines' ? limit + 1 : 1, extent: { [unit]: size } }]
    },
  }
}

function slimmingAdvice(file: FileFacts): string {
  const hasSurplus = (file.parsed?.shipped?.length ?? 0) > (file.settings.limits['max-shipped'] ?? Infinity)
  const largest = longestSection(file)
  const start = hasSurplus ? ` Start with ${verbFor(file, 'sync')}, which archives the surplus of Last Shipped.` : ''
  const means = largest === '' ? '' : ` with ${verbFor(file, 'edit archive <section>')}`
  return `keep what is true now, link to detail, and move history out${means}.${start || largest}`
}

/** Names the largest section without advising to archive it: only a reader can tell whether it is history. */
function longestSection({ parsed, settings }: FileFacts): string {
  if (!parsed) return ''
  const [longest] = allSections(parsed.document)
    .filter(({ heading }) => heading.depth > 1)
    .sort((left, right) => right.end - right.start - (left.end - left.start))
  if (!longest) return ''
  const { lines } = sizeOf(slice(parsed.document.text, longest))
  const { text } = longest.heading
  const mustStay = settings.profile === 'gsd' && isReadByGsd(text)
  return ` The largest section is ${code(text)}, with ${plural(lines, 'line')}${mustStay ? '; GSD needs that one, so shorten it by hand' : ''}.`
}
