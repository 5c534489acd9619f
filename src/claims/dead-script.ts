import type { ClaimKind } from './claim'
import { goneScript } from './references/gone-script'
import { goneSubcommand } from './references/gone-subcommand'

export const deadScript: ClaimKind = {
  id: 'dead-script',
  summary: 'A script, target or subcommand was removed while a line ran it.',
  forms: [goneScript, goneSubcommand],
}
