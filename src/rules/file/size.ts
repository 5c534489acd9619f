import { verbFor } from '../../document/state/advice'
import { plural } from '../../support/words'
import { errorWhereAgreed, type Observation, type Rule } from '../rule'
import { slimmingAdvice } from './advice'

export const maxShipped: Rule = {
  id: 'max-shipped',
  summary: 'Last Shipped has grown into a journal.',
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
