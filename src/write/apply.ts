import { parseDocument as parseYaml } from 'yaml'
import { Refusal } from '../support/failure'
import { code, listOf } from '../support/words'
import { keysOfEditedLines } from './conservation'
import { difference, isInScope } from './difference'
import { applyEdits, type Draft, type Handler, type WriteContext } from './draft'
import { cannot } from './refusals'
import type { AnyAssertion, Scope, VerbIntent } from './intent'
import { LAST_SHIPPED } from '../document/state/shipped'
import { archived, section } from './handlers/section'
import { date } from './handlers/date'
import { field } from './handlers/field'
import { item } from './handlers/item'
import { passages } from './handlers/passage'
import { row } from './handlers/row'
import { shipped } from './handlers/shipped'

const HANDLERS: { [Kind in AnyAssertion['kind']]: Handler<Extract<AnyAssertion, { kind: Kind }>> } = {
  field,
  section,
  item,
  row,
  shipped,
  archived,
  passages,
  date,
}

function handlerOf(assertion: AnyAssertion): Handler<AnyAssertion> {
  return HANDLERS[assertion.kind] as Handler<AnyAssertion>
}

/** Whether the assertion may remove or replace text. The others only add text, or move it. */
export function overwrites(assertion: AnyAssertion): boolean {
  if (assertion.kind === 'item') return assertion.present === false || assertion.checked !== undefined
  return assertion.kind === 'row' ? assertion.present === false : !['shipped', 'archived'].includes(assertion.kind)
}

/** The field or section that an assertion is about. */
function subjectOf(assertion: AnyAssertion): string {
  if (assertion.kind === 'date') return 'Last updated'
  if (assertion.kind === 'passages') return 'The edited text'
  return assertion.kind === 'field' ? assertion.name : assertion.kind === 'shipped' ? LAST_SHIPPED : assertion.section
}

export function scopeOf(assertions: AnyAssertion[]): Required<Scope> {
  return {
    fields: assertions.filter(({ kind }) => kind === 'field').map(subjectOf),
    sections: assertions.filter(({ kind }) => kind !== 'field' && kind !== 'date').map(subjectOf),
  }
}

export interface Applied {
  draft: Draft
  /** The assertions that hold in it. */
  met: AnyAssertion[]
  skipped: { name: string; reason: string }[]
  /** The lines that those assertions were meant to remove or change, as keys for `requireNothingLost`. */
  removed: string[]
}

export function checkExpectations(draft: Draft, { expect = [] }: VerbIntent, context: WriteContext): void {
  const unmet = expect.find((expectation) => !handlerOf(expectation).holds(draft, expectation, context))
  if (!unmet) return
  const message = `${code(subjectOf(unmet))} in ${code(draft.path)} is not what the intent expects to find.`
  throw new Refusal('expectation-failed', message, 'Read the file again, and make a new intent from what it says now.')
}

/** Applies the assertions in turn. If one fails, the write ends, unless it is optional and so is skipped. */
export async function applyAssertions(
  start: Applied,
  assertions: AnyAssertion[],
  verify: Verifier,
  context: WriteContext,
): Promise<Applied> {
  let { draft, met, skipped, removed } = start
  for (const assertion of assertions) {
    try {
      if (!handlerOf(assertion).holds(draft, assertion, context)) {
        const edits = handlerOf(assertion).edits(draft, assertion, context)
        const next = await applyEdits(draft, edits)
        verify(next, [...met, assertion])
        if (overwrites(assertion)) removed = [...removed, ...keysOfEditedLines(draft, edits)]
        draft = next
      }
      met = [...met, assertion]
    } catch (error) {
      if (!(error instanceof Refusal) || assertion.required !== false) throw error
      skipped = [...skipped, { name: subjectOf(assertion), reason: error.message }]
    }
  }
  return { draft, met, skipped, removed }
}

/** Throws unless the assertions hold in the draft, and nothing outside the scope differs from the original. */
export type Verifier = (draft: Draft, assertions: AnyAssertion[]) => void

export function verifierFor(original: Draft, intent: VerbIntent, context: WriteContext): Verifier {
  const scope = intent.scope ?? scopeOf(intent.assertions)
  const wasYaml = hasValidYaml(original)
  return (draft, assertions) => {
    const unmet = assertions.findLast((assertion) => !handlerOf(assertion).holds(draft, assertion, context))
    if (unmet) {
      const help =
        'Leave out outer spaces and Markdown that would end the line, the item or the section, and any assertion that contradicts another.'
      throw cannot(`${code(subjectOf(unmet))} would not read back as it was given.`, help)
    }
    if (wasYaml && !hasValidYaml(draft)) {
      throw cannot('The front matter would no longer be valid YAML.', 'Edit the file itself.')
    }
    // Edits by offset are their own scope.
    if (intent.assertions.some(({ kind }) => kind === 'passages')) return
    const outOfScope = difference(original, draft, namedFields(intent)).filter((part) => !isInScope(part, scope))
    if (outOfScope.length === 0) return
    const message = `The write would change ${listOf(outOfScope.slice(0, 5).map(({ name }) => code(name)))}, outside its scope.`
    throw new Refusal(
      'out-of-scope',
      message,
      'Widen the scope, or leave out Markdown that opens a heading, a comment or a code block.',
    )
  }
}

export function namedFields({ assertions, scope }: VerbIntent): string[] {
  return [...scopeOf(assertions).fields, ...(scope?.fields ?? [])]
}

function hasValidYaml({ source, document: { frontMatter } }: Draft): boolean {
  return !frontMatter || parseYaml(source.slice(0, frontMatter.contentEnd), { logLevel: 'error' }).errors.length === 0
}
