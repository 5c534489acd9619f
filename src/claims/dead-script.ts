import type { ClaimKind } from './claim'
import { goneSkill } from './references/gone-name'
import { goneScript } from './references/gone-script'
import { goneSubcommand } from './references/gone-subcommand'

export const deadScript: ClaimKind = {
  id: 'dead-script',
  summary: 'A script, target, subcommand or skill was removed while a line ran it.',
  findsLosses: true,
  forms: [goneScript, goneSubcommand, goneSkill],
}
