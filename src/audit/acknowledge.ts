// "I read it, and it holds": the answer becomes `true`, and its probes watch what is there now.
import escapeRegExp from 'escape-string-regexp'
import type { AuditResult } from '../report/audit-results'
import { uniqueBy } from '../support/collections'
import { Refusal } from '../support/failure'
import { code } from '../support/words'
import type { Audit } from './audit'
import { questionsIn } from './order'
import type { Answer, RecordedAnswer } from './record'
import { LONGEST_PATTERN, MOST_RESULTS, type RecordedProbe } from './probe'
import type { ProbeChange } from './prober'
import { resultOf, save } from './recording'
import type { OpenFile, AuditSession } from './session'
import type { Verified } from './verify'

const LONGEST_WATCHED = 100

interface Settled {
  old: RecordedAnswer
  /** Absent where nothing is left to watch. The line must then be audited again, and not pass for checked. */
  next?: Verified
}

export async function acknowledgeLines(
  session: AuditSession,
  places: { path: string; line: number }[],
  dryRun: boolean,
): Promise<AuditResult> {
  const settled = await Promise.all(places.map(({ path, line }) => settle(session, path, line)))
  const unique = uniqueBy(settled.flat(), ({ old }) => old)
  const verified = unique.flatMap(({ next }) => next ?? [])
  const dropped = unique.flatMap(({ old, next }) => (next ? [] : [old]))
  const open = await questionsIn(session)
  if (!dryRun) await save(session, verified, dropped)
  return { ...resultOf({ verified, refused: [] }, open, dryRun), dropped: dropped.length }
}

async function settle(session: AuditSession, path: string, line: number): Promise<Settled[]> {
  const file = session.files.find(({ realPath }) => realPath === session.project.tree.realPathOf(path))
  const onLine = (file?.answered ?? []).filter(
    ({ answer, statements }) =>
      answer.verdict !== 'skip' && statements.some((each) => each.line <= line && line <= each.endLine),
  )
  if (!file || onLine.length === 0) {
    const message = `The record has no verdict on ${code(`${path}:${line}`)}, so there is nothing to acknowledge.`
    throw new Refusal(
      'not-audited',
      message,
      'Give the place as the finding does. An edited statement needs a new `statefresh audit`.',
      { path, line },
    )
  }

  const { audit } = session
  const rerun = await Promise.all(
    onLine.map(async (answered) => {
      const runs = answered.answer.probes.map((probe) =>
        audit.prober.probeChange(probe, audit.history.snapshots.workTree, file.audit.own),
      )
      return { ...answered, probeChanges: await Promise.all(runs) }
    }),
  )
  // Whoever settles a change has not thereby overruled a `false` on the sentence beside it.
  const disturbed = rerun.filter(({ probeChanges }) => probeChanges.some(Boolean))
  const meant = disturbed.length > 0 ? disturbed : rerun.filter(({ answer }) => answer.verdict === 'false')

  return Promise.all(
    meant.map(async ({ answer: old, statements, probeChanges }): Promise<Settled> => {
      const probes = await Promise.all(
        probeChanges.map(async (each, index) => (each ? watchingThePresent(audit, file, each) : old.probes[index])),
      )
      if (!probes.every((probe) => probe !== undefined)) return { old }
      const subjects = statements.map((statement) => audit.subjectsOf(file).of(statement))
      const answer: Answer = { path: file.realPath, verdict: 'true', acknowledged: true, statements: subjects, probes }
      return { old, next: { file, statements, asked: statements, answer } }
    }),
  )
}

async function watchingThePresent(
  { prober }: Audit,
  { audit }: OpenFile,
  probeChange: ProbeChange,
): Promise<RecordedProbe | undefined> {
  const { probe } = probeChange
  const { path, successor } = await audit.describe(probeChange)
  if (probe.expect === 'some' && path !== undefined && successor !== undefined) {
    const words = escapeRegExp(successor.slice(0, LONGEST_WATCHED))
      .replaceAll('\\x2d', '-')
      .replaceAll(' ', String.raw`\s+`)
    const find = successor.length > LONGEST_WATCHED ? words : String.raw`${words}\s*$`
    const watching = await prober.record({ in: [path], find, expect: 'some' }, audit.own)
    if (watching.results.length > 0) return watching
  }

  // Each further breach of a `none` matches the same text, so only its whole line tells it from the accepted one.
  const isWidened = probe.expect === 'none' && probe.find !== undefined
  const find = isWidened ? `.*(?:${probe.find}).*` : probe.find
  if ((find?.length ?? 0) > LONGEST_PATTERN) return undefined
  const now = await prober.record({ ...probe, find, expect: 'same' }, audit.own)
  return now.results.length > 0 && now.results.length <= MOST_RESULTS ? now : undefined
}
