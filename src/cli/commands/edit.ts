import { Option } from 'commander'
import { leftAfterSync, refuseToVouch } from '../../fix/false-lines-in-draft'
import { archiveSection } from '../../write/verbs/archive-section'
import { addItem, removeItem } from '../../write/verbs/entries'
import { advance, moveToPhase } from '../../write/verbs/gsd-verbs'
import { runVerb, type Verb, type VerbOptions } from '../../write/verbs/run-verb'
import { ship } from '../../write/verbs/ship'
import { sync } from '../../write/verbs/sync'
import { setField, touch } from '../../write/verbs/verbs'
import { openProject, type Invocation } from '../../repository/project/project'
import { renderWrite } from '../../render/write'
import type { WriteResult } from '../../report/results'
import type { Draft } from '../../write/draft'
import { readIntent } from '../../write/intent'
import { defineCommand, defineGroup, type AddCommand, type Context, type Definition } from '../command'

interface VerbDefinition<Flags> extends Omit<Definition<Flags>, 'run'> {
  schema: WriteResult['schema']
  verb: (operands: [string, string], context: Context<Flags>) => Verb | Promise<Verb>
  /** What the verb could not make true. */
  remaining?: (written: Draft, invocation: Invocation) => Promise<Partial<WriteResult>>
}

function defineVerb<Flags>({
  schema,
  verb,
  remaining,
  settings = [],
  options = [],
  ...about
}: VerbDefinition<Flags>): AddCommand {
  return defineCommand<Flags & VerbOptions>({
    ...about,
    settings: ['detect', 'profile', ...settings],
    options: [
      new Option('--path <file>', 'The state file. Default: the only one that `check` finds.'),
      new Option('--dry-run', 'Show the diff, and write nothing.').default(false),
      ...options,
    ],
    async run(context) {
      const [first = '', second = ''] = context.operands
      const chosen = await verb([first, second], context)
      const { after, ...result } = await runVerb(await openProject(context.invocation), chosen, context.flags)
      context.show({ schema, ...result, ...(await remaining?.(after, context.invocation)) }, renderWrite)
    },
  })
}

export const touchCommand = defineVerb<{ stamp?: boolean; force?: boolean }>({
  usage: 'touch [path]',
  description: 'Say "I read it and it still holds": set the date, and the `state_head` stamp of the commit.',
  options: [
    new Option('--stamp', 'Add a `state_head` stamp to a file that has none.'),
    new Option('--force', 'Stamp the file although it has false lines.'),
  ],
  schema: 'statefresh/touch/1',
  verb: (_, { flags, invocation }) =>
    touch(flags.stamp ?? false, flags.force ? undefined : (file): Promise<void> => refuseToVouch(file, invocation)),
})

export const syncCommand = defineVerb({
  usage: 'sync [path]',
  description: "Regenerate what machines know: Last Shipped from git, GSD's counters from the disk.",
  settings: ['max-shipped', 'scope', 'base'],
  schema: 'statefresh/sync/1',
  verb: () => sync,
  remaining: leftAfterSync,
})

export const editCommand = defineGroup('edit', 'Change one thing in the state file, and verify it on disk.', [
  defineVerb<{ section?: string }>({
    usage: 'set <field> <value>',
    description: 'Set a field wherever it lives, front matter and body together.',
    options: [new Option('--section <name>', 'The section to look in, and to insert a missing field in.')],
    schema: 'statefresh/edit-set/1',
    verb: ([name, value], { flags }) => setField(name, value, flags.section),
  }),
  defineVerb({
    usage: 'add <section> <text>',
    description: 'Add one list item, or one table row as `a | b | c`, last.',
    schema: 'statefresh/edit-add/1',
    verb: ([section, text]) => addItem(section, text),
  }),
  defineVerb({
    usage: 'remove <section> <text>',
    description: 'Remove the one list item or table row that matches.',
    schema: 'statefresh/edit-remove/1',
    verb: ([section, text]) => removeItem(section, text),
  }),
  defineVerb({
    usage: 'archive <section>',
    description: 'Move a section to the archive.',
    schema: 'statefresh/edit-archive/1',
    verb: ([section]) => archiveSection(section),
  }),
  defineVerb<{ where?: string }>({
    usage: 'ship <what>',
    description: 'Add one Last Shipped entry, and archive the surplus.',
    settings: ['max-shipped'],
    options: [new Option('--where <ref>', 'A pull request, commit or release.')],
    schema: 'statefresh/edit-ship/1',
    verb: ([what], { flags }) => ship(what, flags.where),
  }),
  defineVerb<{ name?: string }>({
    usage: 'phase <id>',
    description: 'Move a GSD file to a phase.',
    options: [new Option('--name <name>', "The phase's name. Default: the roadmap's.")],
    schema: 'statefresh/edit-phase/1',
    verb: ([id], { flags }) => moveToPhase(id, flags.name),
  }),
  defineVerb({
    usage: 'advance',
    description: "Set a GSD file's plan position from the plans on disk.",
    schema: 'statefresh/edit-advance/1',
    verb: () => advance,
  }),
  defineVerb({
    usage: 'apply <file>',
    description: 'Apply an intent given as JSON; `-` reads standard input.',
    schema: 'statefresh/edit-apply/1',
    async verb([file], { readInput }): Promise<Verb> {
      const intent = readIntent(await readInput(file))
      return () => intent
    },
  }),
])
