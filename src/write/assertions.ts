import { LAST_SHIPPED } from '../document/state/shipped'
import type { Handler } from './draft'
import { archived, section } from './handlers/section'
import { date } from './handlers/date'
import { field } from './handlers/field'
import { item } from './handlers/item'
import { passage } from './handlers/passage'
import { row } from './handlers/row'
import { shipped } from './handlers/shipped'
import type { AnyAssertion, Scope } from './intent'

const HANDLERS: { [Kind in AnyAssertion['kind']]: Handler<Extract<AnyAssertion, { kind: Kind }>> } = {
  field,
  section,
  item,
  row,
  shipped,
  archived,
  passage,
  date,
}

export function handlerOf(assertion: AnyAssertion): Handler<AnyAssertion> {
  return HANDLERS[assertion.kind] as Handler<AnyAssertion>
}

/** Whether the assertion may remove or replace text. The others only add text, or move it. */
export function overwrites(assertion: AnyAssertion): boolean {
  if (assertion.kind === 'item') return assertion.present === false || assertion.checked !== undefined
  return assertion.kind === 'row' ? assertion.present === false : !['shipped', 'archived'].includes(assertion.kind)
}

/** The field or section that an assertion is about. */
export function subjectOf(assertion: AnyAssertion): string {
  if (assertion.kind === 'date') return 'Last updated'
  if (assertion.kind === 'passage') return assertion.old
  return assertion.kind === 'field' ? assertion.name : assertion.kind === 'shipped' ? LAST_SHIPPED : assertion.section
}

export function scopeOf(assertions: AnyAssertion[]): Required<Scope> {
  return {
    fields: assertions.filter(({ kind }) => kind === 'field').map(subjectOf),
    sections: assertions.filter(({ kind }) => kind !== 'field' && kind !== 'date').map(subjectOf),
  }
}
