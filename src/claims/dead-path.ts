import type { ClaimKind } from './claim'
import { driftedLine } from './references/drifted-line'
import { emptyGlob } from './references/empty-glob'
import { gonePath } from './references/gone-path'
import { linePastEnd } from './references/line-past-end'

export const deadPath: ClaimKind = {
  id: 'dead-path',
  summary: 'A file or folder was deleted or moved while a line named it.',
  findsLosses: true,
  forms: [gonePath, emptyGlob, linePastEnd, driftedLine],
}
