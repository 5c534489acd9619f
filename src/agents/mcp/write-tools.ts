import * as v from 'valibot'
import auditSchema from '../../../schemas/audit.json' with { type: 'json' }
import fixSchema from '../../../schemas/fix.json' with { type: 'json' }
import writeSchema from '../../../schemas/write.json' with { type: 'json' }
import { recordAnswers } from '../../audit/recording'
import { leftAfterSync, refuseToVouch } from '../../fix/false-lines-in-draft'
import { fixFiles } from '../../fix/fix'
import { archiveSection } from '../../write/verbs/archive-section'
import { addItem, removeItem } from '../../write/verbs/entries'
import { advance, moveToPhase } from '../../write/verbs/gsd-verbs'
import { runVerb, type Verb } from '../../write/verbs/run-verb'
import { ship } from '../../write/verbs/ship'
import { sync } from '../../write/verbs/sync'
import { setField, touch } from '../../write/verbs/verbs'
import { openProject, type Invocation } from '../../repository/project/project'
import { Intent, readIntent } from '../../write/intent'
import { optional, required, Settings, tool, withSettings, type Tool } from './tool'

const DRY_RUN = optional(v.boolean(), 'Return the diff, and write nothing.')
const TARGET = { path: optional(v.string(), 'The state file. Default: the only one found.'), dry_run: DRY_RUN }
const SECTION = required(v.string(), "The section's heading.")

interface VerbInput {
  path?: string
  dry_run?: boolean
  stamp?: boolean
}

function verbTool<Input extends VerbInput>(
  name: string,
  description: string,
  schema: v.GenericSchema<unknown, Input>,
  verb: (input: Input, invocation: Invocation) => Verb,
): Tool {
  return tool({ name, description, output: writeSchema, writes: true }, schema, async (plain, input) => {
    const { path, dry_run: dryRun = false, stamp } = input
    const invocation = await withSettings(plain, { path })
    const { after, ...result } = await runVerb(await openProject(invocation), verb(input, invocation), {
      dryRun,
      stamp,
    })
    const remaining = name === 'sync' && (await leftAfterSync(after, invocation))
    return { schema: `statefresh/${name.replace('_', '-')}/1`, ...result, ...remaining }
  })
}

export const WRITE_TOOLS: Tool[] = [
  tool(
    {
      name: 'fix',
      description:
        'Follow certain renames in paths and links, correct their letter case, and list the false lines left.',
      output: fixSchema,
      writes: true,
    },
    v.strictObject({ ...Settings.entries, dry_run: DRY_RUN }),
    async (invocation, { dry_run: dryRun = false, ...settings }) =>
      fixFiles(await withSettings(invocation, settings), { dryRun }),
  ),
  tool(
    {
      name: 'audit_record',
      description: 'Verify the answers to an order of `audit`, and record those that stand.',
      output: auditSchema,
      writes: true,
    },
    v.strictObject({
      path: Settings.entries.path,
      order: optional(v.string(), "The order's id."),
      answers: required(v.array(v.unknown()), 'The answers, in the form that the order shows.'),
      dry_run: optional(v.boolean(), 'Verify them, and write nothing.'),
    }),
    async (invocation, { path, order, answers, dry_run: dryRun = false }) =>
      recordAnswers(await withSettings(invocation, { path }), JSON.stringify({ order, answers }), dryRun),
  ),
  verbTool(
    'touch',
    'Record that the state file was reread and still holds: set its date and stamp. It refuses while a line is false. Never call it without rereading.',
    v.strictObject({
      ...TARGET,
      stamp: optional(v.boolean(), 'Add a stamp to a file that has none.'),
      force: optional(v.boolean(), 'Stamp it although it has false lines. Only if the user says that they are true.'),
    }),
    ({ stamp = false, force }, invocation) =>
      touch(stamp, force ? undefined : (file): Promise<void> => refuseToVouch(file, invocation)),
  ),
  verbTool(
    'sync',
    "Regenerate Last Shipped from git, and GSD's counters from the disk.",
    v.strictObject(TARGET),
    () => sync,
  ),
  verbTool(
    'edit_set',
    'Set a field wherever it lives, front matter and body together.',
    v.strictObject({
      ...TARGET,
      field: required(v.string(), "The field's name."),
      value: required(v.string(), 'Its new value, on one line.'),
      section: optional(v.string(), 'The section to look in, and to insert a missing field in.'),
    }),
    ({ field, value, section }) => setField(field, value, section),
  ),
  verbTool(
    'edit_add',
    'Add one item to a section, last.',
    v.strictObject({ ...TARGET, section: SECTION, text: required(v.string(), 'The item, on one line.') }),
    ({ section, text }) => addItem(section, text),
  ),
  verbTool(
    'edit_remove',
    'Remove the one item of a section that matches.',
    v.strictObject({ ...TARGET, section: SECTION, text: required(v.string(), 'Text that only that item has.') }),
    ({ section, text }) => removeItem(section, text),
  ),
  verbTool(
    'edit_archive',
    'Move a section to the archive.',
    v.strictObject({ ...TARGET, section: SECTION }),
    ({ section }) => archiveSection(section),
  ),
  verbTool(
    'edit_ship',
    'Add one Last Shipped entry, and archive the surplus.',
    v.strictObject({
      ...TARGET,
      what: required(v.string(), 'What shipped.'),
      where: optional(v.string(), 'A pull request, commit or release.'),
    }),
    ({ what, where }) => ship(what, where),
  ),
  verbTool(
    'edit_phase',
    'Move a GSD file to a phase.',
    v.strictObject({
      ...TARGET,
      id: required(v.string(), "The phase's number."),
      name: optional(v.string(), "The phase's name. Default: the roadmap's."),
    }),
    ({ id, name }) => moveToPhase(id, name),
  ),
  verbTool(
    'edit_advance',
    "Set a GSD file's plan position from the plans on disk.",
    v.strictObject(TARGET),
    () => advance,
  ),
  verbTool(
    'edit_apply',
    'Make several assertions about the state file true at once, or none.',
    v.strictObject({ ...TARGET, intent: Intent }),
    ({ intent }) =>
      () =>
        readIntent(JSON.stringify(intent)),
  ),
]
