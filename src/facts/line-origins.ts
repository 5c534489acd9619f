import { blameLines, type LineOrigin } from '../git/blame'
import type { LastChange } from '../git/last-change'
import type { Repository } from '../git/repository'
import { Failure, recording } from '../support/failure'
import { splitLines, squeeze } from '../support/text'
import { shallowClone } from './history-obstacles'

export interface Origins {
  origins: Map<number, LineOrigin>
  /** Why some or all are missing. */
  whyNot?: Failure
}

export interface Traceable {
  path: string
  text: string
  /** The file's last change, if it gave the file exactly this text. */
  lastChange?: LastChange
}

/** When each of the lines was written. */
export async function lineOrigins(repository: Repository, file: Traceable, lines: number[]): Promise<Origins> {
  const none = new Map<number, LineOrigin>()
  if (repository.isPartial) {
    const cause = 'This partial clone would have to fetch each old version of it.'
    return { origins: none, whyNot: new Failure('git-failed', cause, 'Clone without `filter`.') }
  }
  const failures: Failure[] = []
  const origins = [
    ...(fromLastChange(file, lines) ??
      (await recording(failures, blameLines(repository.git, file.path, lines))) ??
      none),
  ]
  const proven = origins.filter(([, { commit = '' }]) => !repository.shallowCommits.has(commit))
  const whyNot =
    proven.length < origins.length
      ? new Failure('shallow-clone', 'Some lines are older than this shallow clone.', shallowClone().help)
      : failures[0]
  return { origins: new Map(proven), whyNot }
}

/** Lines that the last change brought need no `git blame`. */
function fromLastChange({ text, lastChange }: Traceable, lines: number[]): Map<number, LineOrigin> | undefined {
  if (!lastChange) return undefined

  const [present, earlier] = [splitLines(text), lastChange.replaced.map((version) => squeeze(version.text))]
  if (lines.some((line) => earlier.some((old) => old.includes(squeeze(present[line - 1] ?? ''))))) return undefined
  const origin = { commit: lastChange.commit.id, authoredAt: new Date(lastChange.commit.authoredAt) }
  return new Map(lines.map((line) => [line, origin]))
}
