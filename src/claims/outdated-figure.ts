import type { ClaimKind } from './claim'
import { changedValue } from './figures/changed-value'
import { treeCount } from './figures/counts'
import { headCommit } from './figures/head-commit'
import { pinnedVersion, taggedVersion } from './figures/versions'

export const outdatedFigure: ClaimKind = {
  id: 'outdated-figure',
  summary: 'A version, value, commit or count was once right, and has changed since.',
  forms: [pinnedVersion, taggedVersion, headCommit, treeCount, changedValue],
}
