import { DiffTree } from '../git/diff-tree'
import type { Git } from '../git/git'
import { readLog, type LogEntry } from '../git/commits'

/** A commit on the main line. For a merge or a squash, the title and number are those of the pull request. */
export interface Landing {
  commit: string
  committedAt: string
  author: string
  title: string
  pullRequest?: number
}

/** Recognises the subjects that GitHub writes for a merge commit and for a squash. */
export function toLanding({ id: commit, committedAt, author, subject, body }: LogEntry): Landing {
  const landing = { commit, committedAt, author, title: subject }
  const [, merged, branch] = /^Merge pull request #(\d{1,9})(?: from (\S+))?/.exec(subject) ?? []
  if (merged) {
    const title = body.split('\n').find((line) => line.trim() !== '') ?? branch ?? subject
    return { ...landing, title: title.trim(), pullRequest: Number(merged) }
  }
  const [suffix, squashed] = / ?\(#(\d{1,9})\)$/.exec(subject) ?? []
  if (suffix === undefined) return landing
  return { ...landing, title: subject.slice(0, -suffix.length) || subject, pullRequest: Number(squashed) }
}

const BOTS = 'dependabot|renovate|depfu|greenkeeper|snyk|pyup|scala-steward|pre-commit-ci'
const BOT_AUTHOR = new RegExp(`^(?:(?:${BOTS})(?:-preview)?(?:\\[bot\\]|[ -]?bot)?|mend renovate|scala steward)$`, 'i')
// A merge commit's author is whoever pressed the button, so there only the branch tells.
const BOT_MERGE =
  /^Merge (?:pull request #\d+ from [^/\s]+\/|(?:remote-tracking )?branch '(?:origin\/)?)(?:(?:dependabot|renovate|depfu|greenkeeper)\/|snyk-(?:fix|upgrade)-|pyup-(?:scheduled-)?update-|pre-commit-ci-update-config)/
// A coding agent commits under an app's account too, but its commits are real work.
const OTHER_BOT = /^github.actions$|^(?!claude|copilot|codex|cursor|devin|google-labs-jules).*(?:\[bot\]|[ -]bot)$/i

/** It goes by author or branch, and not by title: a person's "Bump React to 19" is real work. */
export function isDependencyBump({ author, subject }: Pick<LogEntry, 'author' | 'subject'>): boolean {
  return BOT_AUTHOR.test(author) || BOT_MERGE.test(subject)
}

export function isByBot(entry: Pick<LogEntry, 'author' | 'subject'>): boolean {
  return isDependencyBump(entry) || OTHER_BOT.test(entry.author)
}

const COMMITS_READ = 300

/**
 * What belongs under Last Shipped, newest first: merged pull requests, or plain commits where there are none.
 * Commits that touched nothing but `bookkeeping` are left out, or each update of the state file would list the one before it.
 * So are dependency bots' bumps, which would crowd out the work.
 */
export async function shippedWork(git: Git, tip: string, scope: string[], bookkeeping: string[]): Promise<Landing[]> {
  const log = await readLog(git, ['--first-parent', `--max-count=${COMMITS_READ}`, tip, '--', ...scope])
  const changes = await new DiffTree(git).changesOf(log)
  const isBookkeeping = (commit: string): boolean => {
    const own = changes.get(commit) ?? []
    return own.length > 0 && own.every(({ path }) => bookkeeping.includes(path))
  }
  const landings = log.filter((entry) => !isBookkeeping(entry.id) && !isDependencyBump(entry)).map(toLanding)
  const pullRequests = landings.filter(({ pullRequest }) => pullRequest !== undefined)
  return pullRequests.length > 0 ? pullRequests : landings
}
