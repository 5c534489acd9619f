import { EVERY_COMMIT, readLog, type LogEntry } from '../repository/git/commits'
import { saysSomething } from '../document/language/statements'
import type { Invocation, Project } from '../repository/project/project'
import type { Explained, ExplainedFile, ExplainedLine } from '../report/explained'
import { EXIT, verdictOf, type ExitCode } from '../report/verdict'
import { groupBy } from '../support/collections'
import { ifPossible } from '../support/failure'
import { check, type CheckOutcome } from '../check/check'
import { answersTo, confirmedByAudit } from '../check/coverage'
import { doubtedLine, doubtsAbout, plainLine } from './suspects'
import type { RunFile } from '../check/load-file'
import type { ClaimChecker } from '../check/claim-checker'
import { toLanding } from '../repository/history/landings'
import type { LandedWork } from '../report/report'
import type { FileFacts } from '../rules/facts'

const MOST_LANDED = 30

/** Each statement with its age, status and evidence. */
export async function explainFiles(invocation: Invocation): Promise<{ explained: Explained; exitCode: ExitCode }> {
  const outcome = await check(invocation)
  return {
    explained: await explainOutcome(outcome),
    exitCode: outcome.report.verdict === 'unknown' ? EXIT.cannotEvaluate : EXIT.ok,
  }
}

/** `isWanted` chooses among the files that were checked. */
export async function explainOutcome(
  { report, run }: CheckOutcome,
  isWanted?: (path: string) => boolean,
): Promise<Explained> {
  const project = run?.project
  const files = await Promise.all(
    (run?.files ?? [])
      .filter(({ path }) => isWanted?.(path) ?? true)
      .map(async (file): Promise<ExplainedFile> => {
        const wantsLandings = project && file.settings.profile !== 'instructions'
        const [lines, landed] = await Promise.all([
          linesOfFile(file),
          wantsLandings ? ifPossible(landedSince(project, file, MOST_LANDED)) : undefined,
        ])
        return { path: file.path, profile: file.settings.profile, lines, landed }
      }),
  )
  const broken = new Set<string | undefined>(run?.loading?.brokenSymlinks.map(({ path }) => path))
  const problems = report.findings.filter((finding) => verdictOf(finding) === 'unknown' || broken.has(finding.path))
  return {
    schema: 'statefresh/explain/1',
    commit: report.commit,
    files,
    problems: problems.length > 0 ? problems : undefined,
    notes: report.notes,
  }
}

async function linesOfFile(facts: RunFile): Promise<ExplainedLine[]> {
  if (!facts.checker) return []
  const { file } = facts.checker
  const [doubts, ages] = await Promise.all([doubtsAbout(facts), agesOf(facts.checker)])
  const doubted = groupBy(doubts, ({ statement }) => statement)
  const checked = groupBy(facts.claims ?? [], ({ statement }) => statement)
  const [answers, confirmed] = [answersTo(file), confirmedByAudit(file, facts.claims ?? [])]

  return file.statements.flatMap((statement, index) => {
    const byLine = [...groupBy(doubted.get(statement) ?? [], ({ line }) => line).values()]
    const lines = byLine.flatMap(([first, ...others]) => (first ? [doubtedLine([first, ...others])] : []))
    const holds = confirmed.has(statement) || checked.get(statement)?.every(({ status }) => status === 'holds')
    if (lines.length === 0 && saysSomething(statement)) lines.push(plainLine(statement, holds ? 'holds' : 'unchecked'))
    const audited = answers.has(statement) || undefined
    return lines.sort((left, right) => left.line - right.line).map((line) => ({ ...line, audited, ...ages[index] }))
  })
}

function agesOf(checker: ClaimChecker): Promise<Pick<ExplainedLine, 'written' | 'commits_since'>[]> {
  const { graph, head } = checker.history.repository
  return Promise.all(
    checker.file.statements.map(async (statement) => {
      const { written } = (await ifPossible(checker.since({ statement }))) ?? {}
      if (!written || !head) return {}
      return {
        written: { commit: written.id, date: written.authoredAt },
        commits_since: await ifPossible(graph.count(written.id, head, EVERY_COMMIT)),
      }
    }),
  )
}

export async function landedSince(
  { repository }: Project,
  { age, settings }: FileFacts,
  most: number,
  isWanted: (entry: LogEntry) => boolean = () => true,
): Promise<LandedWork[]> {
  if (!age?.lastChange || !age.tip.commit || age.commits === 0) return []
  const range = `${age.lastChange.id}..${age.tip.commit}`
  const log = await readLog(repository.git, [
    '--first-parent',
    `--max-count=${most}`,
    range,
    '--',
    ...settings.counting.scope,
  ])
  return log
    .filter(isWanted)
    .map(toLanding)
    .map(({ pullRequest, committedAt, ...rest }) => ({ ...rest, committed_at: committedAt, pull_request: pullRequest }))
}
