// Corrections that wait for a merge. They are kept as data and not as a diff, so that they can be made again on a later commit.
import * as v from 'valibot'
import { RecordedProbe } from '../../audit/probes/probe'
import type { DocumentRecord } from '../../audit/record/record'
import { parseVersion2, serialise } from '../../audit/record/version-2'
import { LONGEST_PASSAGE } from '../../audit/reply'
import type { AgentUsage } from '../../report/audit-results'
import { Failure } from '../../support/failure'
import { readJson } from '../../support/read-json'
import { code } from '../../support/words'

const SCHEMA = 'statefresh/changes/1'

const passage = v.pipe(v.string(), v.maxLength(LONGEST_PASSAGE))
const amount = v.pipe(v.number(), v.minValue(0))

const ProposedEdit = v.object({
  path: v.string(),
  from: v.pipe(passage, v.nonEmpty()),
  to: passage,
  /** The agent's reason. A certain edit has none, and is found again by the rules. */
  why: v.optional(v.string()),
  /** The ids of the statements that it changes, or is made for. */
  statements: v.array(v.string()),
  /** The ids of the statements in its sections that were judged false. */
  judged_false: v.array(v.string()),
  /** What showed the old text to be false. */
  probes: v.array(RecordedProbe),
})
export type ProposedEdit = v.InferOutput<typeof ProposedEdit>

export const EditsAndUsage = v.object({
  edits: v.array(ProposedEdit),
  usage: v.optional(v.object({ input_tokens: amount, output_tokens: amount, cost_usd: v.optional(amount) })),
})

const ChangesFile = v.strictObject({
  schema: v.literal(SCHEMA),
  base: v.pipe(v.string(), v.regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/)),
  ...EditsAndUsage.entries,
  records: v.array(v.string()),
})

export interface ChangeSet {
  /** The commit that it was made on. */
  base: string
  edits: ProposedEdit[]
  /** The whole audit record, once the edits are made. */
  records: DocumentRecord[]
  /** What the agent has used for it, over all runs. */
  usage?: AgentUsage
}

export function changesFileOf({ base, edits, usage, records }: ChangeSet): string {
  return `${JSON.stringify({ schema: SCHEMA, base, edits, usage, records: records.map(serialise) }, undefined, 2)}\n`
}

export function parseChangesFile(name: string, text: string): ChangeSet {
  const { records, ...rest } = readJson(ChangesFile, text, (problem) => refusedChanges(`${code(name)} ${problem}.`))
  try {
    return { ...rest, records: records.map((record) => parseVersion2(name, record)) }
  } catch (error) {
    throw error instanceof Failure ? refusedChanges(error.message) : error
  }
}

export function refusedChanges(message: string): Failure {
  const help =
    'Nothing was pushed. Pass `changes-file` unchanged from a step with `agent`, in the same version of statefresh.'
  return new Failure('unreadable-file', message, help)
}
