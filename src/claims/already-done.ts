import { withForms } from './claim'
import { phaseAhead } from './gsd/phase-ahead'
import { stoppedAt, todoDone } from './gsd/session-behind'

export const alreadyDone = withForms(
  { id: 'already-done', summary: 'Work that the file shows as ahead is finished.' },
  [phaseAhead, stoppedAt, todoDone],
)
