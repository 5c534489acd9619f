import { Option } from 'commander'
import { renderFix, renderWrite } from '../../render/write'
import { callVerb, EDIT_VERBS, SYNC, TOUCH, type VerbArguments, type VerbDefinition } from '../../write/verbs/table'
import { defineCommand, defineGroup, type AddCommand } from '../command'
import { fixFiles } from '../../fix/fix'

export const touchCommand = verbCommand(TOUCH)
export const syncCommand = verbCommand(SYNC)
export const editCommand = defineGroup(
  'edit',
  'Change one thing in the state file, and verify it on disk.',
  EDIT_VERBS.map(verbCommand),
)

export const fixCommand = defineCommand<{ dryRun: boolean }>({
  usage: 'fix [path...]',
  description: 'Follow certain renames in paths and links, and correct their letter case.',
  settings: ['path', 'detect', 'include', 'exclude', 'profile', 'base', 'deepen'],
  options: [new Option('--dry-run', 'Show the diff, and write nothing.').default(false)],
  async run({ invocation, flags, show }) {
    show(await fixFiles(invocation, flags), renderFix)
  },
})

function verbCommand(verb: VerbDefinition): AddCommand {
  const { name, description, operands = {}, takesIntent, flags = {}, settings = [] } = verb
  const required = (takesIntent ? ['file'] : Object.keys(operands)).map((operand) => ` <${operand}>`).join('')
  return defineCommand<VerbArguments>({
    usage: name.startsWith('edit-') ? name.replace('edit-', '') + required : `${name} [path]`,
    description,
    settings: ['detect', 'profile', ...settings],
    options: [
      new Option('--path <file>', 'The state file. Default: the only one that `check` finds.'),
      new Option('--dry-run', 'Show the diff, and write nothing.').default(false),
      ...Object.entries(flags).map(
        ([flag, about]) =>
          new Option(`--${flag}${about.placeholder ? ` <${about.placeholder}>` : ''}`, about.description),
      ),
    ],
    async run(context) {
      const given = takesIntent ? await Promise.all(context.operands.map(context.readInput)) : context.operands
      context.show(await callVerb(verb, given, context.flags, context.invocation), renderWrite)
    },
  })
}
