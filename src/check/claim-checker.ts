import type DataLoader from 'dataloader'
import {
  HOLDS,
  UNCHECKED,
  type CheckedClaim,
  type CheckedFile,
  type Claim,
  type ClaimKind,
  type Context,
  type Form,
  type Outcome,
  type Since,
} from '../rules/claims/claim'
import type { MainLine } from '../repository/history/main-line'
import type { RepositoryHistory } from '../repository/history/repository-history'
import { hasMark, hasStatementOf } from '../repository/history/origin/version-tests'
import type { Origin } from '../repository/history/origin/claim-origins'
import { findBreak, type Break, type Search, type Lookup } from '../repository/history/origin/breaking-commit'
import { statementsOf, type Statement } from '../document/language/statements'
import { claimLevel } from '../settings/resolve'
import type { Snapshot } from '../repository/snapshot/snapshot'
import { batched } from '../support/batch'
import { wholeDaysSince } from '../support/calendar'
import { remember, uniqueBy } from '../support/collections'
import { collectFailure, ifPossible, type Failure } from '../support/failure'
import { admitsLoss } from './admitted-loss'
import { handsOver } from './moved-to-other-repository'
import { unlessUnmeant, doubtingBareNames } from './unmeant-mentions'

type Dated = Pick<Claim, 'statement' | 'mark'>

/** A file at one moment, and the engine that judges its claims there. It alone knows since when each was made, and what broke it. */
export class ClaimChecker {
  readonly file: CheckedFile
  private readonly context: Context
  private readonly handovers = new Map<string | undefined, Promise<boolean | undefined>>()
  private readonly origins: DataLoader<Dated, Origin | undefined, unknown>

  /** `at` is the commit whose version of the file this is, and `present` that commit's snapshot. */
  constructor(
    readonly history: RepositoryHistory,
    readonly mainLine: MainLine,
    parsed: Omit<CheckedFile, 'statements'>,
    private readonly moment: { present: Snapshot; at?: string } = { present: history.snapshots.workTree },
  ) {
    this.file = { ...parsed, statements: statementsOf(parsed.document, parsed.settings.profile !== 'instructions') }
    this.context = { file: this.file, present: moment.present, mainLine, since: this.since.bind(this) }
    const hasStatement = hasStatementOf(parsed.text)
    this.origins = batched(
      (claims: readonly Dated[]) => {
        const tests = claims.map(({ statement, mark }) =>
          mark === undefined ? hasStatement(statement) : hasMark(mark),
        )
        return history.origins.load({ copy: { ...parsed, at: moment.at }, things: tests })
      },
      ({ statement, mark }) => mark ?? statement,
    )
  }

  /** Runs each kind of claim that the file's settings leave on. */
  async check(kinds: readonly ClaimKind[], isWanted: (claim: Claim) => boolean = () => true): Promise<CheckedClaim[]> {
    const checked = kinds
      .filter(({ id }) => claimLevel(this.file.settings, id) !== 'off')
      .map(async ({ id: rule, forms, findsLosses = false }) => {
        const byForm = forms.map((form) =>
          Promise.all(
            form
              .find(this.file)
              .filter(isWanted)
              .map(async (claim): Promise<CheckedClaim> => {
                const { statement, key, mark, text, isBare, line = statement.line } = claim
                const outcome = unlessUnmeant(await this.judge(form, claim, findsLosses), claim, this.file)
                return { rule, statement, key, mark, text, isBare, line, ...outcome }
              }),
          ),
        )
        return withoutRepeats((await Promise.all(byForm)).map(doubtingBareNames))
      })
    return (await Promise.all(checked)).flat()
  }

  async since(claim: Dated): Promise<Since | undefined> {
    const origin = await this.originOf(claim)
    if (!origin) return undefined
    if (origin.cut) throw origin.cut
    return {
      written: origin.commit,
      days: wholeDaysSince(origin.commit.authoredAt, this.history.project.now),
      snapshot: () => this.history.snapshots.at(origin.id),
      landed: () => this.mainLine.landedAround(origin.commit),
    }
  }

  private async judge(form: Form, claim: Claim, isLoss: boolean): Promise<Outcome> {
    const failures: Failure[] = []
    const look = async (snapshot: Snapshot): Promise<Lookup | undefined> => form.holdsIn(claim, snapshot, this.context)
    const now = await collectFailure(failures, look(this.moment.present))
    if (now?.holds) return HOLDS

    const broken = now && form.describe && (await collectFailure(failures, this.breakOf(claim, now, look)))
    if (broken && (await this.isHandedOver(broken.commit))) return UNCHECKED
    if (broken && isLoss && (await ifPossible(admitsLoss(this.history.repository, this.file, claim, broken.commit)))) {
      return UNCHECKED
    }
    const outcome =
      now &&
      (broken ? form.describe?.(claim, { ...broken, now }, this.file) : form.ifNeverHeld?.(claim, now, this.file))
    return outcome && outcome.status !== 'unchecked' ? outcome : { status: 'unchecked', failure: failures[0] }
  }

  private isHandedOver(commit: string | undefined): Promise<boolean | undefined> {
    return remember(this.handovers, commit, () => ifPossible(handsOver(this.history.repository, this.file, commit)))
  }

  private async breakOf(claim: Claim, now: Lookup, look: Search<Lookup>['look']): Promise<Break | undefined> {
    const { present, at: tip = this.history.repository.head } = this.moment
    if (tip === undefined || this.mainLine.tip === undefined) return undefined
    const origin = await this.originOf(claim)
    const fork = this.moment.at === undefined ? this.history.fork : undefined
    const broken = await findBreak(this.history, { origin, fork, tip, present, now, look })
    // It may have held in the history that is missing.
    if (!broken && origin?.cut) throw origin.cut
    return broken
  }

  private async originOf(claim: Dated): Promise<Origin | undefined> {
    return this.mainLine.tip === undefined ? undefined : this.origins.load(claim)
  }
}

function withoutRepeats(byForm: CheckedClaim[][]): CheckedClaim[] {
  const disproved = new Set<Statement>()
  return byForm.flatMap((claims) => {
    const fresh = uniqueBy(
      claims.filter(({ statement }) => !disproved.has(statement)),
      // A line that names one thing twice is reported once.
      (claim) => (claim.status === 'false' && !claim.repair?.length ? `${claim.line} ${claim.message}` : claim),
    )
    for (const { status, statement } of fresh) if (status === 'false') disproved.add(statement)
    return fresh
  })
}
