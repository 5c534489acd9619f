import type { LogEntry } from './log'

/** A commit on the main line, as the piece of work that it brought. */
export interface Landing {
  commit: string
  committedAt: string
  author: string
  title: string
  pullRequest?: number
}

/** Recognises the subjects that GitHub writes for a merge commit and for a squash. */
export function toLanding({ id: commit, committedAt, author, subject, body }: LogEntry): Landing {
  const [, merged, branch] = /^Merge pull request #(\d{1,9})(?: from (\S+))?/.exec(subject) ?? []
  if (merged) {
    const title = body.split('\n').find((line) => line.trim() !== '') ?? branch ?? subject
    return { commit, committedAt, author, title: title.trim(), pullRequest: Number(merged) }
  }
  const [suffix, squashed] = / ?\(#(\d{1,9})\)$/.exec(subject) ?? []
  if (suffix === undefined) return { commit, committedAt, author, title: subject }
  return {
    commit,
    committedAt,
    author,
    title: subject.slice(0, -suffix.length) || subject,
    pullRequest: Number(squashed),
  }
}
