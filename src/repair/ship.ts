import { utcDay } from '../support/calendar'
import { entriesIn } from '../write/handlers/shipped'
import { requireOneLine } from '../write/refusals'
import type { Verb } from './repair'
import { entryFor } from './shipped-entry'

export function ship(what: string, where = ''): Verb {
  return ({ ours, project, settings }) => {
    requireOneLine(what + where)
    const entries = entriesIn(ours).map(({ source }) => source)
    const entry = entryFor(ours, { what: what.trim(), when: utcDay(project.now), where })
    const shipped = entries.includes(entry) ? entries : [entry, ...entries]
    return {
      assertions: [
        { kind: 'shipped', entries: shipped.slice(0, Math.max(1, settings.limits['max-shipped'] ?? Infinity)) },
      ],
    }
  }
}
