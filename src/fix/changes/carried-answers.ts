// Takes the answers that a change set added to its base's record over to a later commit.
import { Audit } from '../../audit/audit'
import type { RecordedProbe } from '../../audit/probes/probe'
import { MOST_MISSES } from '../../audit/questions'
import { readRecords } from '../../audit/record/read'
import type { Answer } from '../../audit/record/record'
import { whyNotRecordable } from '../../audit/recordable'
import type { AuditSession, OpenFile } from '../../audit/session'
import type { Answered, AuditedFile } from '../../audit/subjects'
import { verifiedAnswer } from '../../audit/verify'
import type { Statement } from '../../document/language/statements'
import { ifPossible } from '../../support/failure'
import type { ChangeSet } from './change-set'

export class CarriedAnswers {
  private constructor(
    private readonly session: AuditSession,
    private readonly proposed: Audit,
    private readonly atBase: Set<string>,
  ) {}

  static async of(session: AuditSession, { base, records }: ChangeSet): Promise<CarriedAnswers> {
    const { history } = session.audit
    // A force push may have taken the base away.
    const old = (await ifPossible(history.snapshots.at(base).then(readRecords))) ?? session.audit.records
    const atBase = new Set(old.flatMap(({ answers }) => answers.map((answer) => identityOf(answer, true))))
    return new CarriedAnswers(session, new Audit(history, records), atBase)
  }

  /** The statements that someone else has answered since the base. Theirs is the later word. */
  answeredSince(file: OpenFile): Answered[] {
    return file.answered.filter(({ answer }) => !this.atBase.has(identityOf(answer, true)))
  }

  /** The answers that still hold, for the file or for an edited `version` of it. */
  async holdingIn(file: OpenFile, version: AuditedFile = file): Promise<Answered[]> {
    const bound = (await this.proposed.of(file)).answeredIn(version).filter(({ drift }) => !drift)
    const hold = await Promise.all(bound.map(({ answer }) => stillHold(this.session, file, answer.probes)))
    return bound.filter((_, index) => hold[index])
  }

  /** The set's own answers that still hold. Each is verified as an agent's reply is, since anyone may have written it. */
  async addedTo(file: OpenFile): Promise<Answered[]> {
    if (await whyNotRecordable(this.session.project.tree, file)) return []
    const taken = new Set(this.answeredSince(file).flatMap(({ statements }) => statements))
    const added = (await this.holdingIn(file))
      .filter(({ answer }) => !this.atBase.has(identityOf(answer, true)))
      .filter(({ statements }) => !statements.some((statement) => taken.has(statement)))
      .map(async ({ answer, statements }): Promise<Answered[]> => {
        const probes = answer.probes.map(({ in: globs, find, multiline, expect }) => ({
          ...{ in: globs, expect },
          ...{ find: find ?? null, multiline: multiline ?? null },
        }))
        const given = { verdict: answer.verdict, why: answer.why ?? null, probes }
        const verified = await ifPossible(verifiedAnswer(this.session, file, given))
        return verified ? [{ answer: { ...verified, recheck: answer.recheck, left: answer.left }, statements }] : []
      })
    return (await Promise.all(added)).flat()
  }

  /** Each statement, once for every further run that has left it unanswered. */
  async missedIn(file: OpenFile): Promise<Statement[]> {
    const proposed = await this.proposed.of(file)
    return file.statements.flatMap((statement) => {
      const further = Math.min(proposed.missesOf(statement), MOST_MISSES) - file.audit.missesOf(statement)
      return Array.from({ length: further }, () => statement)
    })
  }
}

/** A probe that cannot be run does not hold. */
export async function stillHold({ audit }: AuditSession, file: OpenFile, probes: RecordedProbe[]): Promise<boolean> {
  const answer: Answer = { verdict: 'true', statements: [], probes }
  return (await ifPossible(file.audit.probeChanges(answer, audit.history.snapshots.workTree)))?.length === 0
}

/** The same for two answers that say the same of the same words, wherever those stand. */
export function identityOf({ statements, probes, ...answer }: Answer, withResults: boolean): string {
  return JSON.stringify([
    [answer.verdict, answer.acknowledged, answer.recheck, answer.left],
    statements.map(({ id }) => id),
    probes.map((probe) => [probe.in, probe.find, probe.expect, withResults && probe.results]),
  ])
}
