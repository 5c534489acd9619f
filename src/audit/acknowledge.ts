// "I read it, and it holds": the answer becomes `true`, and its probes watch what is there now.
import escapeRegExp from 'escape-string-regexp'
import type { AuditResult } from '../report/audit-results'
import { uniqueBy } from '../support/collections'
import { ifPossible, Refusal } from '../support/failure'
import { code } from '../support/words'
import { LONGEST_PATTERN, MOST_RESULTS, type Probe, type RecordedProbe } from './probes/probe'
import type { ProbeChange } from './probes/prober'
import { verifyProbe } from './probes/verify-probe'
import { questionsIn } from './questions'
import { whyNotRecordable } from './recordable'
import { updatesFor } from './recording'
import { resultOf } from './result'
import { probeChangesOf, save, type AuditSession, type OpenFile } from './session'
import type { Verified } from './verify'

const LONGEST_WATCHED = 100

export async function acknowledgeLines(
  session: AuditSession,
  places: { path: string; line: number }[],
  dryRun: boolean,
): Promise<AuditResult> {
  const settled = await Promise.all(places.map(({ path, line }) => settle(session, path, line)))
  const verified = uniqueBy(settled.flat(), ({ statements }) => statements)
  const open = await questionsIn(session)
  if (!dryRun) await save(session, updatesFor(verified))
  const dropped = verified.filter(({ answer }) => answer.probes.length === 0).length
  return { ...(await resultOf(session, { verified, refused: [] }, open, dryRun)), dropped }
}

async function settle(session: AuditSession, path: string, line: number): Promise<Verified[]> {
  const file = session.files.find(({ realPath }) => realPath === session.project.tree.realPathOf(path))
  const onLine = (file?.answered ?? []).filter(
    ({ answer, statements }) =>
      answer.verdict !== 'skip' && statements.some((each) => each.line <= line && line <= each.endLine),
  )
  if (!file || onLine.length === 0) {
    const message = `The record has no verdict on ${code(`${path}:${line}`)}, so there is nothing to acknowledge.`
    const help = 'Give the place as the finding does. An edited statement needs a new `statefresh audit`.'
    throw new Refusal('not-audited', message, help, { path, line })
  }
  const problem = await whyNotRecordable(session.project.tree, file)
  if (problem) throw new Refusal('not-audited', problem.message, problem.help, { path, line })

  const rerun = await Promise.all(
    onLine.map(async (each) => ({ ...each, changes: await probeChangesOf(session, file, each) })),
  )
  // Whoever settles a change has not thereby overruled a `false` on the sentence beside it.
  const changed = rerun.filter(({ changes, drift }) => changes.length > 0 || drift === 'edited')
  const meant = changed.length > 0 ? changed : rerun.filter(({ answer }) => answer.verdict === 'false')

  return Promise.all(
    meant.map(async ({ answer: old, statements, changes }): Promise<Verified> => {
      const repointed = old.probes.map(async (probe) => {
        const change = changes.find(({ recorded }) => recorded === probe)
        return change ? watchingThePresent(session, file, change) : probe
      })
      const probes = (await Promise.all(repointed)).filter((probe) => probe !== undefined)
      // The line holds, but part of it is no longer watched. So the next audit looks for new evidence.
      const recheck = probes.length < old.probes.length || probes.length === 0 ? true : undefined
      const answer = {
        verdict: 'true',
        acknowledged: true,
        recheck,
        statements: [],
        probes,
      } satisfies Verified['answer']
      return { file, statements, asked: statements, answer }
    }),
  )
}

/** Undefined where nothing has taken the place of what the probe found. */
async function watchingThePresent(
  session: AuditSession,
  file: OpenFile,
  change: ProbeChange,
): Promise<RecordedProbe | undefined> {
  for (const probe of await successorsOf(session, file, change)) {
    const isAllowed = (probe.find?.length ?? 0) <= LONGEST_PATTERN
    const recorded =
      isAllowed && (await ifPossible(verifyProbe(session.audit.prober, session.project.tree, probe, file.audit.own)))
    if (recorded && recorded.results.length <= MOST_RESULTS) return recorded
  }
  return undefined
}

/** The probes that could take a changed one's place, the best first. */
async function successorsOf({ audit }: AuditSession, file: OpenFile, change: ProbeChange): Promise<Probe[]> {
  const { in: globs, find, multiline, expect } = change.probe
  if (expect !== 'some') {
    // Each further breach of a `none` matches the same text, so only its whole line tells it from the accepted one.
    const widened = expect === 'none' && find !== undefined ? [`.*(?:${find}).*`] : []
    return [...widened, find].map((pattern) => ({ in: globs, find: pattern, multiline, expect: 'same' }))
  }

  const { path = '', successor = '' } = await file.audit.describe(change)
  const words = escapeRegExp(successor.slice(0, LONGEST_WATCHED))
    .replaceAll('\\x2d', '-')
    .replaceAll(' ', String.raw`\s+`)
  const line = successor.length > LONGEST_WATCHED ? words : String.raw`${words}\s*$`
  const { history } = audit
  const move =
    path === '' || history.snapshots.workTree.has(path) ? undefined : await ifPossible(history.renames.whereIs(path))
  const place = move?.to ?? move?.splitInto
  return [
    ...(successor === '' ? [] : [{ in: [path], find: line, expect }]),
    ...(place === undefined ? [] : [{ in: [place], find, multiline, expect }]),
  ]
}
