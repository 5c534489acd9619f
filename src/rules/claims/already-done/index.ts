import type { ClaimKind } from '../claim'
import { phaseAhead } from './phase-ahead'
import { stoppedAt } from './session-behind'
import { absenceEnded } from './absence-ended'
import { pathArrived } from './path-arrived'
import { scriptArrived } from './script-arrived'

export const alreadyDone: ClaimKind = {
  id: 'already-done',
  summary: 'Work that the file shows as ahead is finished.',
  forms: [phaseAhead, stoppedAt, pathArrived, scriptArrived, absenceEnded],
}
