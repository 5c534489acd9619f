// "I read it, and it holds": the answer becomes `true`, and its probes watch what is there now.
import escapeRegExp from 'escape-string-regexp'
import type { AuditResult } from '../report/audit-results'
import { uniqueBy } from '../support/collections'
import { Refusal } from '../support/failure'
import { code } from '../support/words'
import { Audit } from './audit'
import { questionsIn } from './order'
import { MOST_RESULTS, RecordedProbe } from './probe'
import type { Disturbance } from './prober'
import { resultOf, save } from './recording'
import type { OpenFile, Sitting } from './sitting'
import type { Verified } from './verify'

const LONGEST_WATCHED = 100

export async function acknowledgeLines(
  sitting: Sitting,
  places: { path: string; line: number }[],
  dryRun: boolean,
): Promise<AuditResult> {
  const verified = await Promise.all(places.map(({ path, line }) => settle(sitting, path, line)))
  const recording = { verified: uniqueBy(verified.flat(), ({ statements }) => statements[0]), refused: [] }
  const open = await questionsIn(sitting)
  if (!dryRun) await save(sitting, recording.verified)
  return resultOf(recording, open, dryRun)
}

async function settle(sitting: Sitting, path: string, line: number): Promise<Verified[]> {
  const file = sitting.files.find(({ realPath }) => realPath === sitting.project.tree.realPathOf(path))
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

  const { audit } = sitting
  const settled = onLine.map(async ({ answer, statements }): Promise<Verified[]> => {
    const runs = answer.probes.map((probe) =>
      audit.prober.disturbance(probe, audit.past.snapshots.workTree, file.audit.own),
    )
    const disturbances = await Promise.all(runs)
    if (answer.verdict === 'true' && !disturbances.some(Boolean)) return []

    const probes = await Promise.all(
      answer.probes.map(async (probe, index) => {
        const disturbance = disturbances[index]
        return disturbance ? watchingThePresent(audit, file, disturbance) : probe
      }),
    )
    const subjects = statements.map((statement) => audit.subjectsOf(file).of(statement))
    return [
      {
        file,
        statements,
        answer: { path: file.realPath, verdict: 'true', acknowledged: true, statements: subjects, probes },
      },
    ]
  })
  return (await Promise.all(settled)).flat()
}

async function watchingThePresent(
  { prober }: Audit,
  { audit }: OpenFile,
  disturbance: Disturbance,
): Promise<RecordedProbe> {
  const { probe } = disturbance
  const { path, successor } = await audit.describe(disturbance)
  if (probe.expect === 'some' && path !== undefined && successor !== undefined) {
    const words = escapeRegExp(successor.slice(0, LONGEST_WATCHED))
      .replaceAll('\\x2d', '-')
      .replaceAll(' ', String.raw`\s+`)
    const find = successor.length > LONGEST_WATCHED ? words : String.raw`${words}\s*$`
    const watching = await prober.record({ in: [path], find, expect: 'some' }, audit.own)
    if (watching.results.length > 0) return watching
  }

  const now = await prober.record({ ...probe, expect: 'same' }, audit.own)
  if (now.results.length > MOST_RESULTS) return prober.record({ ...probe, expect: 'some' }, audit.own)
  return now.results.length === 0 ? { ...now, expect: 'none' } : now
}
