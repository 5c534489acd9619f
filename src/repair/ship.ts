import { utcDay } from '../support/calendar'
import { entriesIn } from '../write/handlers/shipped'
import { requireOneLine } from '../write/refusals'
import type { Verb } from './repair'
import { entryFor } from './shipped-entry'
import { orderOf } from './shipped-order'

export function ship(what: string, where = ''): Verb {
  return ({ ours, project, settings }) => {
    requireOneLine(what + where)
    const entries = entriesIn(ours).map(({ source }) => source)
    const entry = entryFor(ours, { what: what.trim(), when: utcDay(project.now), where })
    const turn = orderOf(entries)
    const newestFirst = entries.includes(entry) ? turn(entries) : [entry, ...turn(entries)]
    const limit = Math.max(1, settings.limits['max-shipped'] ?? Infinity)
    return { assertions: [{ kind: 'shipped', entries: turn(newestFirst.slice(0, limit)) }] }
  }
}
