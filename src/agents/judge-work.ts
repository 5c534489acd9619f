// What to ask of an agent about its work.
import { check, type CheckOutcome } from '../check/check'
import { briefOf } from '../explain/brief'
import { brokenReason, staleReason, writtenReason, type WrittenLine } from '../render/stop'
import type { Finding } from '../report/report'
import type { Invocation } from '../repository/project/project'
import { uniqueBy } from '../support/collections'
import { hashOf } from '../support/hash'
import { brokenBy, writtenBy, type Ask } from './own-lines'
import type { EarlierWork, OwnWork } from './own-work'

const STALE = 'stale'

export interface Judgement {
  reason: string
  /** Hashes of what the reason asks about. Empty where there is nothing new to ask. */
  marks: string[]
  isCleared: boolean
  hasFailed: boolean
}

/** The lines that one part of the work answers for, and the check that found them. */
interface OwnLines {
  broken: Ask<Finding>[]
  written: Ask<WrittenLine>[]
  outcome: CheckOutcome
}

export async function judgeWork(
  invocation: Invocation,
  work: OwnWork | undefined,
  asked: string[],
): Promise<Judgement> {
  const latest = await linesOf(invocation, work)
  const parts = [latest]
  if (work) for (const earlier of work.earlier) parts.push(await linesOfEarlier(invocation, work, earlier))

  const known = new Set(asked)
  const newAmong = <Subject extends { line?: number }>(asks: Ask<Subject>[]): Ask<Subject>[] =>
    uniqueBy(asks, ({ subject, marks }) => [subject.line, ...marks].join()).filter(
      ({ marks }) => !marks.some((mark) => known.has(hashOf(mark))),
    )
  const broken = newAmong(parts.flatMap((part) => part.broken))
  const written = newAmong(parts.flatMap((part) => part.written))
  const { report } = latest.outcome
  const isStale = report.files.some(({ verdict }) => verdict === 'stale') && !known.has(hashOf(STALE))
  const reasons = [
    broken.length > 0 && brokenReason(broken.map(({ subject }) => subject)),
    written.length > 0 &&
      writtenReason(
        written.map(({ subject }) => subject),
        parts.findLast((part) => part.written.length > 0)?.outcome.run?.history?.fork,
      ),
    // The brief lists older false lines too, which the narrowed check leaves out.
    isStale && `${staleReason(report)}\n\n${(await briefOf(await check(invocation, { since: work?.since }))).text}`,
  ]
  const marks = [...[...broken, ...written].flatMap((ask) => ask.marks), ...(isStale ? [STALE] : [])]
  return {
    reason: reasons.filter(Boolean).join('\n\n'),
    marks: marks.map((mark) => hashOf(mark)),
    isCleared: parts.every((part) => part.broken.length === 0),
    hasFailed: parts.some(({ outcome }) => outcome.report.findings.some(({ rule }) => rule === 'git-failed')),
  }
}

async function linesOf(invocation: Invocation, work: OwnWork | undefined): Promise<OwnLines> {
  const since = work?.since
  // Where every commit is the agent's own, so is every false line.
  const outcome = await check(invocation, { since, isNarrowed: since?.length !== 0 })
  const [broken, written] = await Promise.all([brokenBy(work, outcome), writtenBy(work, outcome)])
  return { broken, written, outcome }
}

/** The lines that a buried run of commits answers for: those that changed since its base, but not since its tip. */
async function linesOfEarlier(invocation: Invocation, work: OwnWork, earlier: EarlierWork): Promise<OwnLines> {
  const { since, paths, tip } = earlier
  const all = await linesOf(invocation, { ...work, since, paths })
  if (all.broken.length + all.written.length === 0) return all
  const later = await linesOf(invocation, { ...work, since: [...since, tip], paths })
  const laterMarks = new Set([...later.broken, ...later.written].map(({ marks }) => marks.join()))
  const isEarlier = ({ marks }: Ask<unknown>): boolean => !laterMarks.has(marks.join())
  return { ...all, broken: all.broken.filter(isEarlier), written: all.written.filter(isEarlier) }
}
