import { withForms } from './claim'
import { phaseAhead } from './gsd/phase-ahead'
import { stoppedAt, todoDone } from './gsd/session-behind'
import { pathArrived } from './work/path-arrived'
import { tagCut } from './work/tag-cut'

export const alreadyDone = withForms(
  { id: 'already-done', summary: 'Work that the file shows as ahead is finished.' },
  [phaseAhead, stoppedAt, todoDone, pathArrived, tagCut],
)
