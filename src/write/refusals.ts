import { findSections, sectionKey, type Section } from '../document/markdown/sections'
import { Refusal } from '../support/failure'
import { code } from '../support/words'
import type { Draft } from './draft'

export function cannot(message: string, help: string): Refusal {
  return new Refusal('assertion-failed', message, help)
}

export function requireOneLine(...texts: string[]): void {
  const broken = texts.find((text) => /[\r\n\u2028\u2029]/.test(text))
  if (broken !== undefined) {
    throw cannot(`${code(broken)} has a line break, which this place cannot hold.`, 'Write it on one line.')
  }
}

/** The section of that name, if any. Several matches are refused, unless just one has exactly that name. */
export function soleSection({ document, path }: Draft, name: string): Section | undefined {
  const sections = findSections(document, name)
  const exact = sections.filter(({ heading }) => sectionKey(heading.text) === sectionKey(name))
  const [section, other] = exact.length > 0 ? exact : sections
  if (!section || !other) return section
  const message = `${code(path)} has several sections ${code(name)}, on lines ${section.heading.line} and ${other.heading.line}.`
  throw cannot(message, 'Give the whole heading, or make the headings differ.')
}

export function requireSection(draft: Draft, name: string): Section {
  const section = soleSection(draft, name)
  if (!section) throw noSuchSection(draft, name)
  return section
}

export function noSuchSection({ path }: Draft, name: string): Refusal {
  return cannot(
    `${code(path)} has no section ${code(name)}.`,
    'Add that heading to the file, or check how it is spelt there.',
  )
}
