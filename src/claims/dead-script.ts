import { withForms } from './claim'
import { goneScript } from './references/gone-script'
import { goneSubcommand } from './references/gone-subcommand'

export const deadScript = withForms(
  { id: 'dead-script', summary: 'A script, target or subcommand was removed after the line that runs it was written.' },
  [goneScript, goneSubcommand],
)
