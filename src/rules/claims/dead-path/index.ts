import type { ClaimKind } from '../claim'
import { driftedLine } from './drifted-line'
import { emptyGlob } from './empty-glob'
import { gonePath } from './gone-path'
import { linePastEnd } from './line-past-end'

export const deadPath: ClaimKind = {
  id: 'dead-path',
  summary: 'A file or folder was deleted or moved while a line named it.',
  findsLosses: true,
  forms: [gonePath, emptyGlob, linePastEnd, driftedLine],
}
