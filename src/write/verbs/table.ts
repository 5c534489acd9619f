// Every write verb, declared once. The CLI's commands and the MCP server's tools are both built from this table.
import type { WriteResult } from '../../report/results'
import { openProject, type Invocation } from '../../repository/project/project'
import type { SettingName } from '../../settings/schema'
import { readIntent } from '../intent'
import { archiveSection } from './archive-section'
import { addItem, removeItem, setField } from './entries'
import { leftAfterSync, refuseIfFalse } from './false-lines'
import { advance, moveToPhase } from './gsd-verbs'
import { runVerb, type Verb } from './run-verb'
import { ship } from './ship'
import { sync } from './sync'

type VerbName = WriteResult['schema'] extends `statefresh/${infer Name}/1` ? Name : never

/** The flags of all verbs. Each verb is given only those that it declares. */
export interface VerbArguments {
  dryRun: boolean
  stamp?: boolean
  force?: boolean
  section?: string
  where?: string
  name?: string
}

interface Help {
  description: string
  /** For an agent, where it differs from what `--help` says. */
  toolDescription?: string
}

export interface VerbDefinition extends Help {
  /** `edit-set` is the command `edit set`, and the tool `edit_set`. */
  name: VerbName
  /** The required arguments in order, each with its description. */
  operands?: Record<string, string>
  /** Its one operand is an intent as JSON text, which the CLI reads from a file and MCP takes as an object. */
  takesIntent?: true
  /** A flag without a `placeholder` for its value is a switch. */
  flags?: Partial<Record<keyof VerbArguments, Help & { placeholder?: string }>>
  settings?: SettingName[]
  verb: (operands: [string, string], flags: VerbArguments, invocation: Invocation) => Verb
  /** What the result also says of the file once it is written. */
  afterwards?: typeof leftAfterSync
}

const SECTION = "The section's heading."

export const TOUCH: VerbDefinition = {
  name: 'touch',
  description:
    'Record that you reread the state file and it is still true: update its date and its `state_head` stamp.',
  toolDescription:
    'Record that the state file was reread and still holds: set its date and stamp. It refuses while a line is false. Never call it without rereading.',
  flags: {
    stamp: {
      description: 'Add a `state_head` stamp to a file that has none.',
      toolDescription: 'Add a stamp to a file that has none.',
    },
    force: {
      description: 'Stamp the file although it has false lines.',
      toolDescription: 'Stamp it although it has false lines. Only if the user says that they are true.',
    },
  },
  verb: (_, flags, invocation) => async (target) => {
    if (!flags.force) await refuseIfFalse(target.ours, invocation)
    // A stamp is enough to record that the file was reread, so with one it need not have a date.
    return { assertions: [{ kind: 'date', required: !flags.stamp }] }
  },
}

export const SYNC: VerbDefinition = {
  name: 'sync',
  description: "Update Last Shipped from git, and a GSD file's counters from its plans.",
  toolDescription: "Regenerate Last Shipped from git, and GSD's counters from the disk.",
  settings: ['max-shipped', 'scope', 'base'],
  verb: () => sync,
  afterwards: leftAfterSync,
}

export const EDIT_VERBS: VerbDefinition[] = [
  {
    name: 'edit-set',
    description: 'Set a field, in both the front matter and the body.',
    operands: { field: "The field's name.", value: 'Its new value, on one line.' },
    flags: {
      section: { placeholder: 'name', description: 'The section to look in, and to insert a missing field in.' },
    },
    verb: ([name, value], { section }) => setField(name, value, section),
  },
  {
    name: 'edit-add',
    description: 'Add a list item, or a table row such as `a | b | c`, at the end of a section.',
    toolDescription: 'Add one item to a section, last.',
    operands: { section: SECTION, text: 'The item, on one line.' },
    verb: ([section, text]) => addItem(section, text),
  },
  {
    name: 'edit-remove',
    description: 'Remove the one list item or table row that matches.',
    toolDescription: 'Remove the one item of a section that matches.',
    operands: { section: SECTION, text: 'Text that only that item has.' },
    verb: ([section, text]) => removeItem(section, text),
  },
  {
    name: 'edit-archive',
    description: 'Move a section to the archive.',
    operands: { section: SECTION },
    verb: ([section]) => archiveSection(section),
  },
  {
    name: 'edit-ship',
    description: 'Add a Last Shipped entry, and archive the entries beyond `max-shipped`.',
    operands: { what: 'What shipped.' },
    flags: { where: { placeholder: 'ref', description: 'A pull request, commit or release.' } },
    settings: ['max-shipped'],
    verb: ([what], { where }) => ship(what, where),
  },
  {
    name: 'edit-phase',
    description: 'Move a GSD file to a phase.',
    operands: { id: "The phase's number." },
    flags: { name: { placeholder: 'name', description: "The phase's name. Default: the roadmap's." } },
    verb: ([id], { name }) => moveToPhase(id, name),
  },
  { name: 'edit-advance', description: "Set a GSD file's plan position from the plans on disk.", verb: () => advance },
  {
    name: 'edit-apply',
    description: 'Make several edits at once, from a JSON file; `-` reads standard input.',
    toolDescription: 'Make several assertions about the state file true at once, or none.',
    takesIntent: true,
    verb([json]) {
      const intent = readIntent(json)
      return () => intent
    },
  },
]

export async function callVerb(
  { name, verb, afterwards }: VerbDefinition,
  [first = '', second = '']: string[],
  flags: VerbArguments,
  invocation: Invocation,
): Promise<WriteResult> {
  const chosen = verb([first, second], flags, invocation)
  const { after, ...result } = await runVerb(await openProject(invocation), chosen, flags)
  return { schema: `statefresh/${name}/1`, ...result, ...(await afterwards?.(after, invocation)) }
}
