// A JSON document with only its most urgent list items, and a count of what it lacks. Every field stays, and so its schema holds.
import { truncate } from '../../support/words'
import { isObject } from '../config/json'
import { URGENCY, urgencyOf } from './urgency'

/** An element of a list, at any depth. */
interface Item {
  value: unknown
  isFalseLine: boolean
  /** Its own, or that of a false line or a doubt inside it. */
  urgency: number
  parent?: Item
}

export interface ExcerptLimits {
  /** How many of the most urgent items to show. The first of each list is shown regardless. */
  items: number
  /** The longest string. */
  data: number
  /** The same for the top-level strings that are written to be read whole. */
  prose: number
}

export interface Excerpt {
  document: Record<string, unknown>
  /** For each field, as in `files.lines`: how many items of the list, or characters of the string, are missing. */
  missing: Record<string, number>
  missingFalseLines: number
}

const PROSE = ['text', 'instructions']

export class Excerpts {
  private readonly lists = new Map<unknown[], Item[]>()
  private readonly totals = new Map<string, number>()
  private readonly ranked: Item[]
  private readonly falseLines: number

  constructor(private readonly whole: object) {
    const all: Item[] = []
    this.survey(whole, '', all)
    this.ranked = mostUrgentFirst(all)
    this.falseLines = all.filter(({ isFalseLine }) => isFalseLine).length
  }

  /** How many items are worth showing. */
  get mostItems(): number {
    return this.ranked.length
  }

  within({ items, data, prose }: ExcerptLimits): Excerpt {
    const chosen = new Set<Item>()
    for (const item of this.ranked.slice(0, items)) {
      for (let each: Item | undefined = item; each; each = each.parent) chosen.add(each)
    }
    const missing = new Map(this.totals)
    let missingFalseLines = this.falseLines
    const count = (field: string, more: number): unknown => missing.set(field, (missing.get(field) ?? 0) + more)

    const copy = (value: unknown, field: string): unknown => {
      if (typeof value === 'string') {
        const short = truncate(value, PROSE.includes(field) ? prose : data)
        if (short !== value) count(`${field} (characters)`, value.length - short.length + 1)
        return short
      }
      if (Array.isArray(value)) {
        // An empty list would say that there is nothing to report, so the first item always stays.
        const shown = (this.lists.get(value) ?? []).filter((item, index) => index === 0 || chosen.has(item))
        count(field, -shown.length)
        missingFalseLines -= shown.filter(({ isFalseLine }) => isFalseLine).length
        return shown.map((item) => copy(item.value, field))
      }
      return isObject(value) ? copyFields(value, field) : value
    }
    const copyFields = (value: object, field: string): Record<string, unknown> =>
      Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copy(inner, fieldIn(field, key))]))

    const document = copyFields(this.whole, '')
    return { document, missing: Object.fromEntries([...missing].filter(([, left]) => left > 0)), missingFalseLines }
  }

  private survey(value: unknown, field: string, all: Item[], parent?: Item): void {
    if (isObject(value)) {
      for (const [key, inner] of Object.entries(value)) this.survey(inner, fieldIn(field, key), all, parent)
    }
    if (!Array.isArray(value)) return

    const items = value.map((element: unknown): Item => {
      const urgency = urgencyOf(element, field.slice(field.lastIndexOf('.') + 1))
      const item = { value: element, urgency, isFalseLine: urgency === URGENCY.falseLine, parent }
      for (let outer = parent; outer && urgency < URGENCY.detail; outer = outer.parent) {
        outer.urgency = Math.min(outer.urgency, urgency)
      }
      all.push(item)
      this.survey(element, field, all, item)
      return item
    })
    this.lists.set(value, mostUrgentFirst(items))
    this.totals.set(field, (this.totals.get(field) ?? 0) + items.length)
  }
}

function mostUrgentFirst(items: Item[]): Item[] {
  return items.filter(({ urgency }) => urgency < URGENCY.routine).sort((left, right) => left.urgency - right.urgency)
}

function fieldIn(outer: string, key: string): string {
  return outer === '' ? key : `${outer}.${key}`
}
