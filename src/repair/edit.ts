import { within } from '../document/spans'
import { collapse } from '../support/text'
import { code } from '../support/words'
import { itemText } from '../write/handlers/item'
import { cannot, noSuchSection, soleSection } from '../write/refusals'
import type { Verb } from './repair'

export const touch: Verb = () => ({ assertions: [{ kind: 'date' }] })

export function setField(name: string, value: string, section: string | undefined): Verb {
  return () => ({ assertions: [{ kind: 'field', name, value, section }] })
}

export function addItem(section: string, text: string): Verb {
  return () => ({ assertions: [{ kind: 'item', section, text }] })
}

/** The text is a whole item, or whole words of exactly one: `03-1` does not find `03-10`. */
export function removeItem(section: string, text: string): Verb {
  return ({ ours }) => {
    const found = soleSection(ours, section)
    if (!found) throw noSuchSection(ours, section)
    const items = within(ours.document.items, found).map((item) => itemText(ours.document, item))
    const wanted = collapse(text)
    const asWords = new RegExp(
      `(?:^|[\\s([*\`"])${wanted.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')}[.,;:!?)\\]*\`"]*(?:\\s|$)`,
    )
    const matches = items.includes(wanted)
      ? items.filter((item) => item === wanted)
      : items.filter((item) => wanted !== '' && asWords.test(item))
    const [match] = matches
    if (match === undefined || matches.length > 1) {
      throw cannot(
        `${code(text)} matches ${matches.length} items in ${code(found.heading.text)}; it must match exactly one.`,
        "Give the item's whole text.",
      )
    }
    return { assertions: [{ kind: 'item', section, text: match, present: false }] }
  }
}
