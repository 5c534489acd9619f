// A tool's result as the client gets it, cut to a size that leaves the agent room to work.
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { inertJson } from '../../render/escape'
import { plural } from '../../support/words'
import { Excerpts, type ExcerptLimits } from './excerpt'

/** Leaves room under 10,000 bytes for the protocol's own fields. */
const MOST_BYTES = 9_800

/** Each is tried only if the one before leaves no room for the first item of each list. */
const STRING_LIMITS: Omit<ExcerptLimits, 'items'>[] = [
  { data: 600, prose: Infinity },
  { data: 200, prose: Infinity },
  { data: 200, prose: 600 },
]
const SHORTEST_STRINGS = { data: 40, prose: 40 }

export const HOW_TO_GET_THE_REST = {
  read: 'Ask about less, such as one file, or pass `full: true` for all of it.',
  written: 'The whole change was written, so do not repeat the call: `git diff`, `check` and `audit` show the rest.',
}

export const CUT_SCHEMA = {
  type: 'object',
  description: 'Present where the reply was cut. Its lists then hold their most urgent items, false lines first.',
  properties: {
    note: { type: 'string' },
    false_lines: { type: 'number', description: 'How many reports of a false line are not shown.' },
    missing: {
      type: 'object',
      description: 'For each field, how many items or characters are not shown.',
      additionalProperties: { type: 'number' },
    },
  },
  required: ['note', 'false_lines', 'missing'],
}

/** Some clients give the model only the text, and others only the structured content, so each has everything. */
export function resultOf(document: object): CallToolResult {
  return { content: [{ type: 'text', text: inertJson(document, 0) }], structuredContent: { ...document } }
}

/** The document itself if its result is small enough, or else as much of it as is. */
export function cutToFit<Document extends object>(document: Document, advice = HOW_TO_GET_THE_REST.read): Document {
  if (fits(document)) return document

  const excerpts = new Excerpts(document)
  const cut = (limits: ExcerptLimits): Document => {
    const { document: shown, missing, missingFalseLines: count } = excerpts.within(limits)
    const lacks = count > 0 ? `leaves out ${plural(count, 'false line')}, and` : 'leaves out'
    const note = `This reply ${lacks} what \`missing\` counts. ${advice}`
    return { cut: { note, false_lines: count, missing }, ...shown } as Document
  }
  const strings = STRING_LIMITS.find((limits) => fits(cut({ ...limits, items: 0 }))) ?? SHORTEST_STRINGS
  let items = 0
  while (items < excerpts.mostItems && fits(cut({ ...strings, items: items + 1 }))) items++
  return cut({ ...strings, items })
}

function fits(document: object): boolean {
  return Buffer.byteLength(JSON.stringify(resultOf(document))) <= MOST_BYTES
}
