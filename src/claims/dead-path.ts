import { withForms } from './claim'
import { emptyGlob } from './references/empty-glob'
import { gonePath } from './references/gone-path'
import { linePastEnd } from './references/line-past-end'

export const deadPath = withForms(
  { id: 'dead-path', summary: 'A file or folder was deleted or moved after the line that names it was written.' },
  [gonePath, emptyGlob, linePastEnd],
)
