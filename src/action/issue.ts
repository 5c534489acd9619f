import * as v from 'valibot'
import { issueTitle, renderIssue, renderResolvedIssue, trackedFindings, type IssueContent } from '../render/issue'
import { isAboutALine, lineKeyOf } from '../report/verdict'
import type { Finding } from '../report/report'
import { verdictOfRule } from '../rules/registry'
import { hashOf } from '../support/hash'
import { isOpen, listPulls, settledBy } from './auto-fix/pulls'
import { BODY_BYTES, MOST_ATTEMPTS, problemOf, type GitHub } from './github-client'
import { isOwnPost, markerFor, Post, readList } from './find-posts'

// Stop searching closed issues here. The worst outcome is a new issue instead of a reopened one.
const MOST_CLOSED = 1000

interface Change {
  body?: string
  state?: 'open' | 'closed'
  state_reason?: 'completed' | 'duplicate' | 'reopened'
}

/** Keeps one issue open for as long as there is something to fix. Its title, labels and assignees are the team's. */
export async function syncIssue(github: GitHub, id: string | undefined, whole: IssueContent): Promise<void> {
  // A run that could not evaluate the files neither opens the issue nor closes it.
  if (whole.report.verdict === 'unknown') return

  const content = await withoutCorrected(github, whole)
  const { report } = content
  const { octokit, repository } = github
  const marker = markerFor(id)
  const digest = `<!-- content: ${digestOf(content)} -->`
  const body = `${marker}\n${digest}\n\n${renderIssue(content, BODY_BYTES)}`
  const isCurrent = (issue: Issue): boolean => issue.body?.split(/\r?\n/, 2)[1] === digest
  const update = async ({ number }: Issue, change: Change): Promise<void> => {
    await octokit.rest.issues.update({ ...repository, issue_number: number, ...change })
  }

  // A POST that ended in a 5xx may have been carried out, so each new attempt looks for the issue first.
  for (let attempt = 1; ; attempt++) {
    const [open, ...duplicates] = await findOpenIssues(github, marker)
    for (const duplicate of duplicates) await update(duplicate, { state: 'closed', state_reason: 'duplicate' })
    // A run that checked only part of a file must not remove findings from the issue.
    if (open && report.files.some(({ incomplete }) => incomplete)) return
    if (open && trackedFindings(whole.report).length === 0) {
      const resolved = `${marker}\n\n${renderResolvedIssue(content)}`
      return update(open, { body: resolved, state: 'closed', state_reason: 'completed' })
    }
    if (open) return isCurrent(open) ? undefined : update(open, { body })
    if (report.verdict !== 'stale' && !report.findings.some(isAboutALine)) return

    const closed = await findClosedIssue(github, marker)
    // Someone closed the issue as not planned, and the findings have not changed since.
    if (closed?.state_reason === 'not_planned' && isCurrent(closed)) return
    if (closed) return update(closed, { body, state: 'open', state_reason: 'reopened' })
    try {
      await octokit.rest.issues.create({ ...repository, title: issueTitle(id), body })
      return
    } catch (error) {
      if (problemOf(error).kind !== 'server' || attempt >= MOST_ATTEMPTS) throw error
    }
  }
}

/** Leaves out what statefresh's open pull request settles. A token that cannot list pull requests gets the whole report. */
async function withoutCorrected(github: GitHub, content: IssueContent): Promise<IssueContent> {
  const { report } = content
  const pulls = report.findings.some(isAboutALine) ? await listPulls(github, 'open').catch(() => []) : []
  const pull = pulls.find(isOpen)
  if (!pull) return content
  const settled = settledBy(pull)
  const findings = report.findings.filter((finding) => !settled.has(lineKeyOf(finding)))
  const correcting = { number: pull.number, findings: report.findings.length - findings.length }
  // The patch and the prompt would repeat the pull request's lines.
  return correcting.findings > 0
    ? { ...content, report: { ...report, findings }, background: undefined, correcting }
    : content
}

/**
 * A hash of the work that the issue asks for. Messages, the prompt and the commit examined are left out: they count
 * commits and days, and so differ from run to run while the work stays the same.
 */
function digestOf({ report, background, correcting }: IssueContent): string {
  const stablePartOf = (finding: Finding): unknown[] => {
    const { rule, path, line, text, help, evidence = [] } = finding
    if (isAboutALine(finding)) return [path, line, rule, text, help, evidence.flatMap((each) => each.path ?? [])]
    if (verdictOfRule(rule) !== 'stale') return [path, line, rule]
    // Going over both age limits asks for the same work as going over one, so it gives the same hash.
    return [path, 'stale', report.files.find((file) => file.path === path)?.last_change?.commit]
  }
  const findings = new Set(trackedFindings(report).map((finding) => JSON.stringify(stablePartOf(finding))))
  // These lines decide whether the patch still applies. Those that it adds may hold today's date.
  const patched = background?.patch?.split('\n').filter((line) => /^[ -]/.test(line))
  return hashOf(JSON.stringify([[...findings].sort(), patched, ...(correcting ? [correcting.number] : [])]), 16)
}

const Issue = v.object({
  ...Post.entries,
  number: v.number(),
  state: v.string(),
  state_reason: v.nullish(v.string()),
  pull_request: v.optional(v.unknown()),
})
type Issue = v.InferOutput<typeof Issue>

/** Oldest first. There are several only where two runs raced. */
async function findOpenIssues(github: GitHub, marker: string): Promise<Issue[]> {
  const own = new Map<number, Issue>()
  for await (const issue of listIssues(github, 'open')) {
    // By number, since an issue opened meanwhile shifts another onto the next page as well.
    if (issue.state === 'open' && (await isOwnIssue(github, issue, marker))) own.set(issue.number, issue)
  }
  return [...own.values()].sort((left, right) => left.number - right.number)
}

async function findClosedIssue(github: GitHub, marker: string): Promise<Issue | undefined> {
  let count = 0
  for await (const issue of listIssues(github, 'closed')) {
    if (issue.state_reason !== 'duplicate' && (await isOwnIssue(github, issue, marker))) return issue
    if (++count >= MOST_CLOSED) break
  }
  return undefined
}

async function isOwnIssue(github: GitHub, issue: Issue, marker: string): Promise<boolean> {
  return !issue.pull_request && (await isOwnPost(github, issue, marker))
}

/** The search API lags, so all issues are listed. No filter by creator: an app's token cannot look up its name. */
function listIssues(github: GitHub, state: 'open' | 'closed'): AsyncGenerator<Issue> {
  // Sorted by update, an open issue could jump to a page that was already read.
  const sort = state === 'open' ? 'created' : 'updated'
  return readList(github, {
    name: 'issues',
    entry: Issue,
    route: '/repos/{owner}/{repo}/issues',
    parameters: { state, sort },
  })
}
