import { utcDay } from '../support/calendar'
import { entriesIn } from '../write/handlers/shipped'
import { cannot, requireOneLine } from '../write/refusals'
import type { Verb } from './repair'
import { entryFor } from './shipped-entry'
import { newestFirst } from './shipped-order'

export function ship(what: string, where = ''): Verb {
  return ({ ours, project, settings }) => {
    if (what.trim() === '') throw cannot('The entry is empty.', 'Say what was shipped.')
    requireOneLine(what, where)
    const listed = newestFirst(entriesIn(ours).map(({ source }) => source))
    const entry = entryFor(ours, { what: what.trim(), when: utcDay(project.now), where })
    const entries = listed.includes(entry) ? listed : [entry, ...listed]
    const limit = Math.max(1, settings.limits['max-shipped'] ?? Infinity)
    return { assertions: [{ kind: 'shipped', entries: entries.slice(0, limit) }] }
  }
}
