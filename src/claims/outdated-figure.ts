import { withForms } from './claim'
import { treeCount } from './figures/counts'
import { headCommit } from './figures/head-commit'
import { pinnedVersion, taggedVersion } from './figures/versions'

export const outdatedFigure = withForms(
  {
    id: 'outdated-figure',
    summary: 'A version, commit or count was right when it was written, and has changed since.',
  },
  [pinnedVersion, taggedVersion, headCommit, treeCount],
)
