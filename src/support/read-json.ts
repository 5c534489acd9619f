import * as v from 'valibot'
import { messageOf, type Failure } from './failure'
import { code } from './words'

/** Parses and validates JSON. `refuse` turns a phrase such as "is not JSON: …" into a failure that names the source. */
export function readJson<Value>(
  schema: v.GenericSchema<unknown, Value>,
  json: string,
  refuse: (problem: string) => Failure,
): Value {
  let parsed: unknown
  try {
    parsed = JSON.parse(json)
  } catch (error) {
    throw refuse(`is not JSON: ${code(messageOf(error))}`)
  }
  const result = v.safeParse(schema, parsed, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const place = code(v.getDotPath(issue) ?? 'its top level')
  throw refuse(
    issue.expected === 'never' ? `has the unknown key ${place}` : `is malformed at ${place}: ${code(issue.message)}`,
  )
}

/** The schema with a description, which its JSON Schema then shows. */
export function described<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.SchemaWithPipe<readonly [Schema, v.DescriptionAction<v.InferOutput<Schema>, string>]> {
  return v.pipe(schema, v.description<v.InferOutput<Schema>, string>(text))
}
