// What an agent printed, as answers. It may have wrapped them in prose or a fence, or got some of them wrong.
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser'
import { toJsonSchema } from '@valibot/to-json-schema'
import * as v from 'valibot'
import type { RefusedAnswer } from '../report/audit-results'
import { code } from '../support/words'
import { MOST_PROBES, ProbeEntries } from './probes/probe'

const START =
  /^\s*\{|\{\s*"(?:order|answers|edits|keep)"\s*:|(?<!"(?:answers|edits)"\s{0,9}:\s{0,9})\[\s*\{\s*"(?:path|line|verdict)"\s*:/g
const MOST_STARTS = 20
export const LONGEST_PASSAGE = 8000

// Codex wants every key of a schema to be required, so null stands for a key that is left out.
const count = v.pipe(v.number(), v.integer(), v.minValue(1))

const GivenProbe = v.strictObject({
  in: ProbeEntries.in,
  find: v.nullable(v.unwrap(ProbeEntries.find)),
  multiline: v.nullable(v.boolean()),
  expect: ProbeEntries.expect,
})

const GivenAnswer = v.strictObject({
  path: v.string(),
  line: count,
  end_line: v.nullable(count),
  nth: v.nullable(count),
  verdict: v.picklist(['true', 'false', 'skip']),
  why: v.nullable(v.string()),
  probes: v.pipe(v.array(GivenProbe), v.maxLength(MOST_PROBES)),
})

export type GivenAnswer = v.InferOutput<typeof GivenAnswer>

const GivenEdit = v.object({
  path: v.string(),
  old: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_PASSAGE)),
  new: v.pipe(v.string(), v.maxLength(LONGEST_PASSAGE)),
  why: v.string(),
})

export type GivenEdit = v.InferOutput<typeof GivenEdit>

/** What each kind of prompt asks for besides answers. */
const EXTRA_KEYS = { order: v.string(), edits: v.array(v.strictObject(GivenEdit.entries)), keep: v.array(count) }

/** For programs that can hold their model to a JSON Schema. Not every model's API takes limits on lengths or values. */
export function replySchema(extra: keyof typeof EXTRA_KEYS = 'order'): string {
  const reply = v.strictObject({ answers: v.array(GivenAnswer), [extra]: EXTRA_KEYS[extra] })
  const schema = toJsonSchema(reply, { ignoreActions: ['non_empty', 'max_length', 'min_value'] })
  return JSON.stringify({ ...schema, $schema: undefined })
}

export interface Reply {
  order?: string
  answers: GivenAnswer[]
  malformed: RefusedAnswer[]
  /** Only `fix` reads these: the edits of its first run, and the numbers of those that its second run keeps. */
  edits: (GivenEdit | RefusedAnswer)[]
  keep: number[]
}

/** Undefined where the text has no reply. Of several, the last counts. */
export function readReply(text: string): Reply | undefined {
  const starts = [...text.matchAll(START)].map(({ index }) => index).slice(-MOST_STARTS)
  for (const start of starts.reverse()) {
    const errors: ParseError[] = []
    const root = treeOf(text.slice(start), errors)
    const listAt = (key: string): Node[] | undefined => {
      const node = root?.type === 'array' && key === 'answers' ? root : root && findNodeAtLocation(root, [key])
      return node?.type === 'array' ? node.children : undefined
    }
    const [answers, edits, keep] = ['answers', 'edits', 'keep'].map(listAt)
    if (!root || !(answers ?? edits ?? keep)) continue

    const order: unknown = findNodeAtLocation(root, ['order'])?.value
    const read = (answers ?? []).map((node) => readItem(node, errors, GivenAnswer, inSchemaForm))
    return {
      order: typeof order === 'string' && order !== '' ? order : undefined,
      answers: read.flatMap((each) => ('message' in each ? [] : [each])),
      malformed: read.flatMap((each) => ('message' in each ? [each] : [])),
      edits: (edits ?? []).map((node) => readItem(node, errors, GivenEdit, fieldsOf)),
      keep: (keep ?? []).map((node) => Number(node.type === 'boolean' ? undefined : node.value)),
    }
  }
  return undefined
}

function treeOf(text: string, errors: ParseError[]): Node | undefined {
  try {
    return parseTree(text, errors, { allowTrailingComma: true })
  } catch {
    // Nested so deeply that the stack overflowed.
    return undefined
  }
}

function fieldsOf(value: unknown): Partial<Record<string, unknown>> {
  return typeof value === 'object' ? { ...value } : {}
}

/** A model that is held to no schema leaves keys out, quotes numbers, and gives one glob without a list. */
function inSchemaForm(value: unknown): object {
  const { path, line, end_line: last, nth, verdict, why = null, probes } = fieldsOf(value)
  const numberOf = (given: unknown): unknown => (typeof given === 'string' ? Number(given) : given)
  const probeOf = (given: unknown): object => {
    const probe = fieldsOf(given)
    return { find: null, multiline: null, ...probe, in: typeof probe.in === 'string' ? [probe.in] : probe.in }
  }
  return {
    ...{ path, line: numberOf(line), end_line: numberOf(last) ?? null, nth: numberOf(nth) ?? null, why },
    verdict: typeof verdict === 'string' || typeof verdict === 'boolean' ? String(verdict).toLowerCase() : verdict,
    probes: Array.isArray(probes) ? probes.map(probeOf) : (probes ?? []),
  }
}

/** The parser repairs what it can, so an answer with a syntax error in it may not say what was meant. */
function readItem<Item>(
  node: Node,
  errors: ParseError[],
  schema: v.GenericSchema<unknown, Item>,
  tidied: (value: unknown) => object,
): Item | RefusedAnswer {
  const value: unknown = getNodeValue(node)
  const { path, line } = fieldsOf(value)
  const place = { path: typeof path === 'string' ? path : '', line: Number(line) || 0 }
  const error = errors.find(({ offset }) => offset > node.offset && offset <= node.offset + node.length)
  if (error) {
    return {
      ...place,
      message: `It is not whole JSON (${printParseErrorCode(error.error)}). In a string, write each backslash twice.`,
    }
  }

  const result = v.safeParse(schema, tidied(value), { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const key = code(v.getDotPath(issue) ?? 'The answer')
  const problem =
    issue.expected === 'never'
      ? 'is unknown: a probe has `in`, `find`, `multiline` and `expect`'
      : issue.input === undefined
        ? 'is missing'
        : `is malformed: ${code(issue.message)}`
  return { ...place, message: `${key} ${problem}.` }
}
