import { isNearLimit } from '../settings/schema'
import { listOf } from '../support/words'
import { rereadAdvice } from './advice'
import { headerLine, type Rule } from './rule'

export const nearingLimit: Rule = {
  id: 'nearing-limit',
  summary: 'The file has used 80% or more of `max-commits` or `max-days`.',
  level: 'warning',
  inFile(file) {
    const { history, settings } = file
    if (!history?.lastChange) return []
    const near = (['commits', 'days'] as const).flatMap((unit) => {
      const [value, limit] = [history[unit], settings.limits[`max-${unit}`]]
      const isNear = value && limit && isNearLimit(value, limit) && settings.rules[`max-${unit}`] !== 'off'
      return isNear ? [`${value} of ${limit} ${unit}`] : []
    })
    if (near.length === 0) return []
    const message = `The file is close to a limit: it has used ${listOf(near)}.`
    return [{ message, help: rereadAdvice(file, history.lastChange), line: headerLine(file) }]
  },
}
