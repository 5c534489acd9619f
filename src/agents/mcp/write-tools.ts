import * as v from 'valibot'
import auditSchema from '../../../schemas/audit.json' with { type: 'json' }
import fixSchema from '../../../schemas/fix.json' with { type: 'json' }
import writeSchema from '../../../schemas/write.json' with { type: 'json' }
import { recordAnswers } from '../../audit/recording'
import { fixFiles } from '../../fix/fix'
import { Intent } from '../../write/intent'
import { callVerb, EDIT_VERBS, SYNC, TOUCH, type VerbDefinition } from '../../write/verbs/table'
import { described } from '../../support/read-json'
import { optional, SettingsInput, tool, withSettings, type Tool } from './tool'

const DRY_RUN = optional(v.boolean(), 'Return the diff, and write nothing.')

export const AUDIT_RECORD: Tool = tool({
  name: 'audit_record',
  description: 'Verify the answers to an order of `audit`, and record those that stand.',
  output: auditSchema,
  writes: true,
  input: v.strictObject({
    path: SettingsInput.entries.path,
    order: optional(v.string(), "The order's id."),
    answers: described(v.array(v.unknown()), 'The answers, in the form that the order shows.'),
    dry_run: optional(v.boolean(), 'Verify them, and write nothing.'),
  }),
  run: async (invocation, { path, order, answers, dry_run: dryRun = false }) =>
    recordAnswers(await withSettings(invocation, { path }), JSON.stringify({ order, answers }), dryRun),
})

export const WRITE_TOOLS: Tool[] = [
  tool({
    name: 'fix',
    description: 'Follow certain renames in paths and links, correct their letter case, and list the false lines left.',
    output: fixSchema,
    writes: true,
    input: v.strictObject({ ...SettingsInput.entries, dry_run: DRY_RUN }),
    run: async (invocation, { dry_run: dryRun = false, ...settings }) =>
      fixFiles(await withSettings(invocation, settings), { dryRun }),
  }),
  AUDIT_RECORD,
  ...[TOUCH, SYNC, ...EDIT_VERBS].map(verbTool),
]

function verbTool(verb: VerbDefinition): Tool {
  const { name, description, toolDescription = description, operands = {}, takesIntent, flags = {} } = verb
  const entries: v.ObjectEntries = {}
  for (const [operand, about] of Object.entries(operands)) entries[operand] = described(v.string(), about)
  if (takesIntent) entries.intent = Intent
  for (const [flag, about] of Object.entries(flags)) {
    entries[flag] = optional<unknown>(
      about.placeholder ? v.string() : v.boolean(),
      about.toolDescription ?? about.description,
    )
  }
  const path = optional(v.string(), 'The state file. Default: the only one found.')
  return tool<{ path?: string; dry_run?: boolean } & Record<string, unknown>>({
    name: name.replace('-', '_'),
    description: toolDescription,
    output: writeSchema,
    writes: true,
    input: v.strictObject({ path, dry_run: DRY_RUN, ...entries }),
    async run(invocation, { path, dry_run: dryRun = false, ...input }) {
      const given = takesIntent
        ? [JSON.stringify(input.intent)]
        : Object.keys(operands).map((key) => String(input[key]))
      return callVerb(verb, given, { ...input, dryRun }, await withSettings(invocation, { path }))
    },
  })
}
