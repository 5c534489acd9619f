import { plural, printable, truncate } from '../support/words'

/** What the status line knows of a project. */
export interface StatuslineFacts {
  path?: string
  milestone?: string
  milestoneName?: string
  status?: string
  distance: Count | Silence
}

export interface Count {
  commits: number
  /** Why the count is from the file's last change. Absent where it is from the stamp. */
  fallback?: StampGap
}

export type StampGap = `${'no' | 'malformed' | 'unknown' | 'diverged'}-stamp`

/** Why no count can be given. */
export interface Silence {
  silent: keyof typeof REASONS
  detail?: string
}

const REASONS = {
  'no-file': 'there is no state file',
  'unreadable-file': 'the state file or the config cannot be read',
  'not-own-git': 'the project root does not own its .git, so any history around it is about something else',
  'sub-repos': "sub_repos is set, so this history is not the code's",
  rewound: 'history was rewound to before the stamp',
  shallow: 'the clone is shallow, and its boundary affects the count',
  uncommitted: 'the file was never committed',
  'git-failed': 'git is missing, failed or took too long',
  'no-stamp': 'there is no state_head stamp',
  'malformed-stamp': 'the stamp is not hexadecimal',
  'unknown-stamp': 'the stamp is not a commit in this repository',
  'diverged-stamp': 'the stamp is on another line of history, as after a squash merge',
}

export function markerOf({ distance }: StatuslineFacts, threshold: number): string {
  return 'commits' in distance && distance.commits >= threshold ? `state ~${distance.commits} commits back` : ''
}

export interface LineParts {
  model?: string
  folder: string
  marker: string
  compact?: boolean
}

export function renderStatusline(
  { milestone, milestoneName, status }: StatuslineFacts,
  { model = 'Claude', folder, marker, compact }: LineParts,
): string {
  const joined = (separator: string, parts: (string | undefined)[]): string => parts.filter(Boolean).join(separator)
  // GSD writes the word "milestone" where a milestone has no name.
  const name = compact || milestoneName === 'milestone' ? undefined : milestoneName
  const labels = [joined(' ', [milestone, name]), compact ? status?.split(/\s/, 1)[0] : status].map(
    (label) => label && truncate(label, compact ? 16 : 48),
  )
  return printable(joined(' │ ', [model, joined(' · ', [...labels, marker]), folder]))
}

export function explainStatusline({ path = '', distance }: StatuslineFacts, threshold: number): string {
  if ('silent' in distance) {
    return printable(
      `Could not look (${distance.silent}): ${REASONS[distance.silent]}. ${distance.detail ?? ''}`.trim(),
    )
  }
  const { commits, fallback } = distance
  const origin = fallback ? `its last change, because ${REASONS[fallback]}` : 'its stamp'
  return printable(
    `${commits < threshold ? 'Fine' : 'Behind'}: ${path} is ${plural(commits, 'commit')} back, counted from ${origin}. The threshold is ${threshold}; only \`check\` and \`brief\` also judge its age.`,
  )
}
