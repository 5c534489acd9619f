// What should be true of a state file afterwards. The executor works out the edits, and verifies them.
import * as v from 'valibot'
import type { TextEdit } from '../document/markdown/spans'
import { Failure } from '../support/failure'
import { described, readJson } from '../support/read-json'

// The file is parsed again after each assertion and all earlier ones are rechecked, so the work is quadratic.
const MOST_ENTRIES = 100
const MOST_BYTES = 256 * 1024

function boundedList<Entry extends v.GenericSchema>(
  entry: Entry,
): v.GenericSchema<v.InferInput<Entry>[], v.InferOutput<Entry>[]> {
  return v.pipe(v.array(entry), v.maxLength(MOST_ENTRIES, `Expected at most ${MOST_ENTRIES} entries`))
}

const name = v.pipe(v.string(), v.trim(), v.nonEmpty('Expected a name'))
const present = v.optional(described(v.boolean(), 'Default: true.'))
const required = v.optional(
  described(
    v.boolean(),
    'False makes it best-effort: if it cannot be met, it is listed under `skipped`. Default: true.',
  ),
)

const FIELD = {
  kind: v.literal('field'),
  name: described(name, 'A label, or a front matter key such as `progress.percent`. Case, `_` and `-` do not matter.'),
  value: v.string(),
  in: v.optional(described(v.picklist(['front-matter', 'body']), 'Default: wherever it lives.')),
  section: v.optional(described(name, 'The section to look in, and to insert it in if it is missing.')),
}
const SECTION = {
  kind: v.literal('section'),
  section: name,
  body: described(v.string(), 'Markdown. It replaces everything under the heading, sub-sections included.'),
}
const ITEM = {
  kind: v.literal('item'),
  section: name,
  text: described(v.string(), "The item's whole text, without its marker or checkbox."),
  present,
  checked: v.optional(described(v.boolean(), 'The state of its checkbox.')),
}
const ROW = {
  kind: v.literal('row'),
  section: name,
  cells: described(boundedList(v.string()), 'One for each column. A new row goes first.'),
  present,
}

const Assertion = v.variant('kind', [
  v.strictObject({ ...FIELD, required }),
  v.strictObject({ ...SECTION, required }),
  v.strictObject({ ...ITEM, required }),
  v.strictObject({ ...ROW, required }),
])
const Expectation = v.variant('kind', [
  v.strictObject(FIELD),
  v.strictObject(SECTION),
  v.strictObject(ITEM),
  v.strictObject(ROW),
])
const Scope = v.strictObject({
  fields: v.optional(boundedList(name)),
  sections: v.optional(described(boundedList(name), 'With their sub-sections.')),
})

/** The published format, from which `schemas/intent.json` is made. */
export const Intent = v.strictObject({
  $schema: v.optional(described(v.string(), 'For editors; it is ignored.')),
  assertions: boundedList(Assertion),
  scope: v.optional(
    described(Scope, 'What may change, besides the date and the stamp. By default, what the assertions name.'),
  ),
  expect: v.optional(described(boundedList(Expectation), 'What must be true beforehand, or nothing is written.')),
})

export type Scope = v.InferOutput<typeof Scope>

/** Users can write only the first kind. The others are for statefresh's own verbs. */
export type AnyAssertion =
  | v.InferOutput<typeof Assertion>
  /** A row that, if it is new, goes last in the section's own table. */
  | (Extract<v.InferOutput<typeof Assertion>, { kind: 'row' }> & { goesLast: true })
  /** An item of the section itself, and not one that is nested in another. */
  | (Extract<v.InferOutput<typeof Assertion>, { kind: 'item' }> & { isOwnEntry: true })
  /** The section's `text`, at `start`, has moved to the archive. */
  | {
      kind: 'archived'
      section: string
      start: number
      text: string
      /** The lines that take its place. */
      remains: string[]
      required?: boolean
    }
  /** These edits to `source`, the file's text, are made. The lines that lose words to them go to the archive. */
  | { kind: 'passages'; source: string; edits: TextEdit[]; required?: boolean }
  /** Last Shipped holds exactly these entries, as source text. Any other that it held goes to the archive. */
  | { kind: 'shipped'; entries: string[]; required?: boolean }
  /** The file's own dates are today's, each in the format that it has. */
  | { kind: 'date'; required?: boolean; keepsEventDates?: boolean }

export type AssertionOf<Kind extends AnyAssertion['kind']> = Extract<AnyAssertion, { kind: Kind }>

export interface VerbIntent extends Omit<v.InferOutput<typeof Intent>, 'assertions'> {
  assertions: AnyAssertion[]
  /** Resolve a merge conflict, if the sides differ only in dates, the stamp, counters and added entries. */
  withoutConflicts?: boolean
}

export function readIntent(json: string): VerbIntent {
  if (Buffer.byteLength(json) > MOST_BYTES) {
    throw new Failure('invalid-intent', 'The intent is over 256 KiB.', 'Split it into several smaller intents.')
  }
  const help = 'Write it as `schemas/intent.json` describes, and split one that is too long.'
  return readJson(Intent, json, (problem) => new Failure('invalid-intent', `The intent ${problem}.`, help))
}
