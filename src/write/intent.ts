/** What should be true of a state file afterwards. The executor works out the edits, and verifies them. */
export interface StateWriteIntent {
  /** For editors; it is ignored. */
  $schema?: string
  assertions: Assertion[]
  /** What may change, besides the date and the stamp. By default, what the assertions name. */
  scope?: Scope
  /** What must be true beforehand, or nothing is written. */
  expect?: Expectation[]
}

export interface Scope {
  fields?: string[]
  /** With their sub-sections. */
  sections?: string[]
}

export type Assertion = FieldAssertion | SectionAssertion | ItemAssertion | RowAssertion

interface Requirable {
  /** False makes it best-effort: if it cannot be met, it is listed under `skipped`. Default: true. */
  required?: boolean
}

export interface FieldAssertion extends Requirable {
  kind: 'field'
  /** A label, or a front matter key such as `progress.percent`. Case, `_` and `-` do not matter. */
  name: string
  value: string
  /** Default: wherever it lives. */
  in?: 'front-matter' | 'body'
  /** The section to look in, and to insert it in if it is missing. */
  section?: string
}

export interface SectionAssertion extends Requirable {
  kind: 'section'
  section: string
  /** Markdown. It replaces everything under the heading, sub-sections included. */
  body: string
}

export interface ItemAssertion extends Requirable {
  kind: 'item'
  section: string
  /** The item's whole text, without its marker or checkbox. */
  text: string
  /** Default: true. */
  present?: boolean
  /** The state of its checkbox. */
  checked?: boolean
}

export interface RowAssertion extends Requirable {
  kind: 'row'
  section: string
  /** One for each column. A new row goes first. */
  cells: string[]
  /** Default: true. */
  present?: boolean
}

export type Expectation =
  | Omit<FieldAssertion, 'required'>
  | Omit<SectionAssertion, 'required'>
  | Omit<ItemAssertion, 'required'>
  | Omit<RowAssertion, 'required'>

/** Last Shipped holds exactly these entries, as source text. Any other that it held goes to the archive. */
export interface ShippedAssertion extends Requirable {
  kind: 'shipped'
  entries: string[]
}

/** The file's own dates are the present, each in the form that it has. */
export interface DateAssertion extends Requirable {
  kind: 'date'
}

export type AnyAssertion = Assertion | ShippedAssertion | DateAssertion

/** What statefresh's own verbs may declare beyond the published format. */
export interface VerbIntent extends Omit<StateWriteIntent, 'assertions'> {
  assertions: AnyAssertion[]
  /** The file has no merge conflict, provided that the two sides have the same prose. */
  withoutConflicts?: boolean
}
