import { Option } from 'commander'
import { renderWrite } from '../../render/write'
import { callVerb, EDIT_VERBS, SYNC, TOUCH, type VerbArguments, type VerbDefinition } from '../../write/verbs/table'
import { defineCommand, defineGroup, type AddCommand } from '../command'

export const touchCommand = verbCommand(TOUCH)
export const syncCommand = verbCommand(SYNC)
export const editCommand = defineGroup(
  'edit',
  'Change one thing in the state file, and read the file back to verify the change.',
  EDIT_VERBS.map(verbCommand),
)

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
