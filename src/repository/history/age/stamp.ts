import { isCommitId } from '../../../support/words'
import { gitFailure, type Git } from '../../git/git'

export type StampReading =
  | { kind: 'behind'; commits: number }
  /** The tip is older than the stamp. */
  | { kind: 'rewound' }
  /** On another line of history, as after a squash merge. */
  | { kind: 'diverged' }
  | { kind: 'unknown' }
  | { kind: 'malformed' }

/** How the commit in a GSD file's `state_head` field relates to the tip. */
export async function readStamp(git: Git, stamp: string, tip: string): Promise<StampReading> {
  if (!isCommitId(stamp)) return { kind: 'malformed' }
  const args = ['rev-list', '--left-right', '--count', `${stamp}...${tip}`, '--']
  const { exitCode, stdout, stderr } = await git.attempt(args)
  if (exitCode !== 0 && /bad revision|invalid symmetric difference|ambiguous|not a commit/i.test(stderr)) {
    return { kind: 'unknown' }
  }
  const [, ahead, behind] = /^(\d+)\t(\d+)$/m.exec(stdout.toString()) ?? []
  if (exitCode !== 0 || behind === undefined) throw gitFailure(args, stderr)
  if (ahead === '0') return { kind: 'behind', commits: Number(behind) }
  return { kind: behind === '0' ? 'rewound' : 'diverged' }
}
