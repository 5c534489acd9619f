import type { ClaimKind } from '../claim'
import { changedValue } from './changed-value'
import { treeCount } from './counts'
import { headCommit } from './head-commit'
import { pinnedVersion, taggedVersion } from './versions'

export const outdatedFigure: ClaimKind = {
  id: 'outdated-figure',
  summary: 'A version, value, commit or count was once right, and has changed since.',
  forms: [pinnedVersion, taggedVersion, headCommit, treeCount, changedValue],
}
