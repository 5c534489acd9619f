import { statusWordFor } from '../../document/gsd/position'
import { fieldKey, findBodyFields } from '../../document/markdown/fields'
import { slice, within, type Span } from '../../document/markdown/spans'
import { sectionKey } from '../../document/markdown/sections'
import { soleSection, type Draft } from '../draft'
import { frontMatterFields } from '../handlers/front-matter-field'
import type { AssertionOf } from '../intent'
import type { Verb } from './run-verb'

export function setField(name: string, value: string, section: string | undefined): Verb {
  return ({ ours, settings }) => {
    const field = { kind: 'field', name, value, section } as const
    if (settings.profile === 'gsd') {
      return { assertions: fieldKey(name) === 'status' ? statusAssertions(ours, field) : [field] }
    }
    return {
      assertions: [
        section === undefined && namesOnlyAParagraph(ours, name)
          ? { kind: 'section', section: name, body: value }
          : field,
      ],
    }
  }
}

/** GSD reads the front matter's status as one of a few words, so prose goes into the body alone. */
function statusAssertions(draft: Draft, field: AssertionOf<'field'>): AssertionOf<'field'>[] {
  const word = statusWordFor(field.value)
  if (word === field.value || frontMatterFields(draft, 'status').length === 0) return [field]
  const inFrontMatter =
    word === undefined ? [] : [{ kind: 'field', name: 'status', value: word, in: 'front-matter' } as const]
  const hasBodyField = findBodyFields(draft.document, 'Status').length > 0
  return [...inFrontMatter, ...(hasBodyField || word === undefined ? [{ ...field, in: 'body' } as const] : [])]
}

/** A section of one paragraph, such as Current Focus, serves as a field where none has its name. */
function namesOnlyAParagraph(draft: Draft, name: string): boolean {
  const { document } = draft
  if (findBodyFields(document, name).length > 0 || frontMatterFields(draft, name).length > 0) return false
  const section = soleSection(draft, name)
  if (!section || sectionKey(section.heading.text) !== sectionKey(name)) return false
  const { headings, items, tables, codeBlocks, comments, text } = document
  const structure = [headings, items, tables, codeBlocks, comments].flatMap((parts) => within<Span>(parts, section))
  return structure.length === 0 && !/\n\s*\n/.test(slice(text, section).trim())
}
