import type { ClaimKind } from './claim'
import { phaseAhead } from './gsd/phase-ahead'
import { stoppedAt } from './gsd/session-behind'
import { absenceEnded } from './work/absence-ended'
import { pathArrived } from './work/path-arrived'
import { scriptArrived } from './work/script-arrived'

export const alreadyDone: ClaimKind = {
  id: 'already-done',
  summary: 'Work that the file shows as ahead is finished.',
  forms: [phaseAhead, stoppedAt, pathArrived, scriptArrived, absenceEnded],
}
