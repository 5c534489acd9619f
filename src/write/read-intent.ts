import * as v from 'valibot'
import { Failure } from '../support/failure'
import { readJson } from '../support/read-json'
import type { StateWriteIntent } from './intent'

const name = v.pipe(v.string(), v.trim(), v.nonEmpty('Expected a name'))
const flag = v.optional(v.boolean())

const FIELD = {
  kind: v.literal('field'),
  name,
  value: v.string(),
  in: v.optional(v.picklist(['front-matter', 'body'])),
  section: v.optional(name),
}
const SECTION = { kind: v.literal('section'), section: name, body: v.string() }
const ITEM = { kind: v.literal('item'), section: name, text: v.string(), present: flag, checked: flag }
const ROW = { kind: v.literal('row'), section: name, cells: v.array(v.string()), present: flag }

const Intent: v.GenericSchema<unknown, StateWriteIntent> = v.strictObject({
  $schema: v.optional(v.string()),
  assertions: v.array(
    v.variant('kind', [
      v.strictObject({ ...FIELD, required: flag }),
      v.strictObject({ ...SECTION, required: flag }),
      v.strictObject({ ...ITEM, required: flag }),
      v.strictObject({ ...ROW, required: flag }),
    ]),
  ),
  scope: v.optional(v.strictObject({ fields: v.optional(v.array(name)), sections: v.optional(v.array(name)) })),
  expect: v.optional(
    v.array(
      v.variant('kind', [v.strictObject(FIELD), v.strictObject(SECTION), v.strictObject(ITEM), v.strictObject(ROW)]),
    ),
  ),
})

export function readIntent(json: string): StateWriteIntent {
  return readJson(
    Intent,
    json,
    (problem) =>
      new Failure('invalid-intent', `The intent ${problem}.`, 'Write it as `schemas/intent.json` describes.'),
  )
}
