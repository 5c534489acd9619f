// What an agent printed, as answers. It may have wrapped them in prose or a fence, or got some of them wrong.
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser'
import * as v from 'valibot'
import type { RefusedAnswer } from '../report/audit-results'
import { code } from '../support/words'
import { MOST_PROBES, ProbeEntries } from './probe'

const START = /^\s*\{|\{\s*"(?:order|answers)"\s*:|(?<!"answers"\s{0,9}:\s{0,9})\[\s*\{\s*"(?:path|line|verdict)"\s*:/g
const MOST_STARTS = 20

/** Some programs must fill in every key, and write null for those that they leave out. */
function omissible<Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value | undefined> {
  return v.pipe(
    v.optional(v.unknown()),
    v.transform((value) => (value === null || value === false ? undefined : value)),
    v.optional(schema),
  )
}

const count = v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.integer(), v.minValue(1))

const GivenProbe = v.strictObject({
  in: v.pipe(
    v.union([v.string(), v.array(v.string())]),
    v.transform((globs) => [globs].flat()),
    ProbeEntries.in,
  ),
  find: omissible(ProbeEntries.find),
  multiline: omissible(ProbeEntries.multiline),
  expect: ProbeEntries.expect,
})

const GivenAnswer = v.object({
  path: v.string(),
  line: count,
  nth: omissible(count),
  verdict: v.pipe(
    v.union([v.string(), v.boolean()]),
    v.transform(String),
    v.toLowerCase(),
    v.picklist(['true', 'false', 'skip']),
  ),
  why: omissible(v.string()),
  probes: omissible(v.pipe(v.array(GivenProbe), v.maxLength(MOST_PROBES))),
})

export type GivenAnswer = v.InferOutput<typeof GivenAnswer>

export interface Reply {
  order?: string
  answers: GivenAnswer[]
  malformed: RefusedAnswer[]
}

/** Undefined where the text has no answers. Of several sets, the last counts. */
export function readReply(text: string): Reply | undefined {
  const starts = [...text.matchAll(START)].map(({ index }) => index).slice(-MOST_STARTS)
  for (const start of starts.reverse()) {
    const errors: ParseError[] = []
    const root = treeOf(text.slice(start), errors)
    const list = root?.type === 'object' ? findNodeAtLocation(root, ['answers']) : root
    if (!root || list?.type !== 'array') continue

    const order: unknown = findNodeAtLocation(root, ['order'])?.value
    const read = (list.children ?? []).map((node) => readAnswer(node, errors))
    return {
      order: typeof order === 'string' && order !== '' ? order : undefined,
      answers: read.flatMap((each) => ('message' in each ? [] : [each])),
      malformed: read.flatMap((each) => ('message' in each ? [each] : [])),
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

/** The parser mends what it can, so an answer with a mistake in it may not say what was meant. */
function readAnswer(node: Node, errors: ParseError[]): GivenAnswer | RefusedAnswer {
  const value: unknown = getNodeValue(node)
  const { path, line } = { ...(value as Partial<Record<string, unknown>>) }
  const place = { path: typeof path === 'string' ? path : '', line: Number(line) || 0 }
  const error = errors.find(({ offset }) => offset > node.offset && offset <= node.offset + node.length)
  if (error) {
    return {
      ...place,
      message: `It is not whole JSON (${printParseErrorCode(error.error)}). In a string, write each backslash twice.`,
    }
  }

  const result = v.safeParse(GivenAnswer, value, { abortEarly: true })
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
