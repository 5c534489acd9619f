import type DataLoader from 'dataloader'
import { statementsOf, type Statement } from '../document/language/statements'
import type { MainLine } from '../repository/history/main-line'
import { findBreak, type Break, type Lookup, type Search } from '../repository/history/origin/breaking-commit'
import type { Origin } from '../repository/history/origin/claim-origins'
import { hasMark, hasStatementOf } from '../repository/history/origin/version-tests'
import type { RepositoryHistory } from '../repository/history/repository-history'
import type { Snapshot } from '../repository/snapshot/snapshot'
import {
  HOLDS,
  UNCHECKED,
  type CheckedClaim,
  type CheckedFile,
  type Claim,
  type ClaimKind,
  type ClaimContext,
  type Form,
  type HistoricalForm,
  type Outcome,
  type ClaimAge,
} from '../rules/claims/claim'
import { claimLevel } from '../rules/registry'
import { batched } from '../support/batch'
import { wholeDaysSince } from '../support/calendar'
import { uniqueBy } from '../support/collections'
import { collectFailure, ifPossible, type Failure } from '../support/failure'
import type { FileRecorder } from './noted-reads'

type ClaimText = Pick<Claim, 'statement' | 'mark'>

interface Moment {
  /** The commit whose version of the file this is. Absent for the work tree's. */
  at?: string
  present: Snapshot
  /** Notes what each form reads of `present`. */
  recorder?: FileRecorder
}

/** Checks one version of a file: it runs the forms, and finds in history when each claim was written and which commit broke it. */
export class ClaimChecker {
  readonly file: CheckedFile
  readonly context: ClaimContext
  private readonly origins: DataLoader<ClaimText, Origin | undefined, unknown>

  constructor(
    readonly history: RepositoryHistory,
    readonly mainLine: MainLine,
    parsed: Omit<CheckedFile, 'statements'>,
    private readonly moment: Moment = { present: history.snapshots.workTree },
  ) {
    this.file = { ...parsed, statements: statementsOf(parsed.document, parsed.settings.profile !== 'instructions') }
    this.context = this.contextOn(moment.present)
    const hasStatement = hasStatementOf(parsed.text)
    this.origins = batched(
      (claims: readonly ClaimText[]) => {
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
      .map(async ({ id, forms }) =>
        withoutRepeats(await Promise.all(forms.map((form) => this.run(id, form, isWanted)))),
      )
    return (await Promise.all(checked)).flat()
  }

  private contextOn(present: Snapshot): ClaimContext {
    const { history, file, mainLine } = this
    const context: ClaimContext = {
      file,
      present,
      mainLine,
      beforeChange: () => Promise.all(history.withoutChange.map((commit) => history.snapshots.at(commit))),
      since: this.since.bind(this),
      textAround: this.textAround.bind(this),
      judge: (form, claim) => this.judge(form, claim, context),
    }
    return context
  }

  private run(rule: string, form: Form, isWanted: (claim: Claim) => boolean): Promise<CheckedClaim[]> {
    const claims = form.find(this.file).filter(isWanted)
    const { recorder } = this.moment
    const context = recorder && claims.length > 0 ? this.contextOn(recorder.snapshotFor(form)) : this.context
    return Promise.all(
      claims.map(async (claim): Promise<CheckedClaim> => {
        const { statement, key, mark, text, start, end, endLine, line = statement.line } = claim
        const found = { rule, statement, key, mark, text, start, end, line, endLine }
        const outcome = await this.judge(form, claim, context)
        if ('status' in outcome) return { ...found, ...outcome }
        return { ...found, ...outcome, status: typeof outcome.confidence === 'number' ? 'suspect' : 'false' }
      }),
    )
  }

  async since(claim: ClaimText): Promise<ClaimAge | undefined> {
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

  /** A claim that git cannot answer for, as in a shallow clone, is unchecked and keeps the cause. */
  private async judge(form: Form, claim: Claim, context: ClaimContext): Promise<Outcome> {
    const failures: Failure[] = []
    const judged = async (): Promise<Outcome> =>
      form.type === 'direct' ? form.judge(claim, context) : this.judgeByHistory(form, claim, context, failures)
    const outcome = (await collectFailure(failures, judged())) ?? UNCHECKED
    if (failures.length > 0) this.moment.recorder?.snapshotFor(form).markIncomplete()
    return outcome === UNCHECKED ? { status: 'unchecked', failure: failures[0] } : outcome
  }

  private async judgeByHistory(
    form: HistoricalForm,
    claim: Claim,
    context: ClaimContext,
    failures: Failure[],
  ): Promise<Outcome> {
    const now = await lookUpNow(form, claim, context)
    if (!now || now.holds) return now ? HOLDS : UNCHECKED

    // The snapshot of HEAD is the work tree's own where nothing is uncommitted.
    const look = async (snapshot: Snapshot): Promise<Lookup | undefined> =>
      snapshot === this.moment.present ? now : form.holdsIn(claim, snapshot, context)
    const broken = await collectFailure(failures, this.breakOf(claim, { present: context.present, now, look }))
    if (!broken) return form.ifNeverHeld?.(claim, now, context) ?? UNCHECKED
    const hasExcuse = await form.isExcused?.(claim, broken, context)
    return hasExcuse ? UNCHECKED : form.describe(claim, { ...broken, now }, context)
  }

  private async textAround(commit: string | undefined): ReturnType<ClaimContext['textAround']> {
    const textAt = (at: string): Promise<string | undefined> =>
      ifPossible(this.history.repository.blobs.textAt(at, this.file.realPath))
    return commit === undefined
      ? { before: await textAt('HEAD'), after: this.file.text }
      : { before: await textAt(`${commit}^`), after: await textAt(commit) }
  }

  private async breakOf(
    claim: Claim,
    search: Pick<Search<Lookup>, 'present' | 'now' | 'look'>,
  ): Promise<Break | undefined> {
    const { at: tip = this.history.repository.head } = this.moment
    if (tip === undefined || this.mainLine.tip === undefined) return undefined
    const origin = await this.originOf(claim)
    const fork = this.moment.at === undefined ? this.history.fork : undefined
    const broken = await findBreak(this.history, { ...search, origin, fork, tip })
    // It may have held in the history that is missing.
    if (!broken && origin?.cut) throw origin.cut
    return broken
  }

  private async originOf(claim: ClaimText): Promise<Origin | undefined> {
    return this.mainLine.tip === undefined ? undefined : this.origins.load(claim)
  }
}

/** What the form sees of the claim in the context's present. */
export async function lookUpNow(
  form: HistoricalForm,
  claim: Claim,
  context: ClaimContext,
): Promise<Lookup | undefined> {
  return form.holdsNow ? form.holdsNow(claim, context) : form.holdsIn(claim, context.present, context)
}

/** Once one form of a rule has found a statement false, what later forms say about it is dropped. */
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
