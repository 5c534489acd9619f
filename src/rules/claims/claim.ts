import type { FileAudit } from '../../audit/audit'
import type { Statement } from '../../document/language/statements'
import type { Span, TextEdit } from '../../document/markdown/spans'
import type { VerbFlags } from '../../document/state/advice'
import type { StateFile } from '../../document/state/state-file'
import type { Commit } from '../../repository/git/commits'
import type { Landed, MainLine } from '../../repository/history/main-line'
import type { Break, Lookup } from '../../repository/history/origin/breaking-commit'
import type { TextFile } from '../../repository/project/work-tree'
import type { Snapshot } from '../../repository/snapshot/snapshot'
import type { FileSettings } from '../../settings/resolve'
import { groupBy } from '../../support/collections'
import type { Failure } from '../../support/failure'
import type { Evidence, Remark } from '../../support/remark'

/** The file whose claims are checked. */
export interface CheckedFile extends StateFile, TextFile {
  path: string
  settings: FileSettings
  flags: VerbFlags
  /** Absent where the repository has no audit record. */
  audit?: FileAudit
  statements: Statement[]
}

/** Something that a statement says, and that could be checked. Its span is that of the thing that it mentions. */
export interface Claim extends Partial<Span> {
  statement: Statement
  /** Where in the statement it is said. By default, its first line. */
  line?: number
  /** What is claimed. It stays the same wherever, and in whatever sentence, that is said. */
  key: string
  /** The text to look for in older versions of the file, to learn when the claim was first made. By default, the whole statement. */
  mark?: string
  /** Its last line, where it runs on past the statement. */
  endLine?: number
  /** What to quote, where that is more than the statement. */
  text?: string
}

/** What a form may ask the engine. */
export interface ClaimContext {
  file: CheckedFile
  /** The snapshot that the file is checked against: the work tree, or the commit that this version of the file is from. */
  present: Snapshot
  mainLine: MainLine
  /** The repository without the change under review: at the fork point, and at the base's tip. */
  beforeChange: () => Promise<Snapshot[]>
  /** When the file first made a claim, and what has happened since. Undefined until the claim is committed. */
  since: (claim: Pick<Claim, 'statement' | 'mark'>) => Promise<ClaimAge | undefined>
  /** The file's text just before and after a commit. Without a commit, at HEAD and now. */
  textAround: (commit: string | undefined) => Promise<{ before?: string; after?: string }>
  /** The outcome of another claim, where that bears on this one. */
  judge: (form: Form, claim: Claim) => Promise<Outcome>
}

export interface ClaimAge {
  /** The commit that first made the claim, its age in days, its snapshot, and the main line's commits around it. */
  written: Commit
  days: number
  snapshot: () => Promise<Snapshot>
  landed: () => Promise<Landed>
}

/**
 * How sure a form is that a claim is false. Levels, counts, blame and the order of suspects all follow from it.
 * - `proved`: the repository contradicts the line. Only these count as false lines.
 * - `unsupported`: the line's evidence has changed, so it must be reread. By default this never fails a run.
 * - `shifted`: the same, but such a change is more often a refactoring. So no pull request is annotated for it.
 * - `aged`: the line is only old, so no change is blamed for it.
 * - A number from 0 to 1: a guess. It is no finding, and is shown only as a suspect to a reader who asks.
 */
export type Confidence = 'proved' | 'unsupported' | 'shifted' | 'aged' | number

/** The best of guesses: the repository contradicts the line, but there is an innocent reading. */
export const NEARLY_PROVED = 1

/** What speaks against a claim. */
export interface Disproof extends Remark {
  confidence: Confidence
  evidence: Evidence[]
  /** What happened, in a sentence that is the same for each line that it made false. */
  cause?: string
  /** Whether it was so before the change under review, where the form can tell that better than the file's earlier text. */
  wasThere?: boolean
  /** The edits that correct the line, where the right text is certain. */
  repair?: TextEdit[]
}

interface Unchecked {
  status: 'unchecked'
  /** What kept git from answering. */
  failure?: Failure
  /** For the report, where a reader would otherwise take the claim to have been checked. */
  note?: string
}

type Undisputed = { status: 'holds' } | Unchecked
export type Outcome = Disproof | Undisputed

export const HOLDS: Outcome = { status: 'holds' }
/** The answer whenever a form cannot tell. */
export const UNCHECKED: Outcome = { status: 'unchecked' }

/** A claim with its outcome. A disproof has the status `suspect` if it is a guess, and `false` if it is a finding. */
export type CheckedClaim = (Undisputed | (Disproof & { status: 'false' | 'suspect' })) &
  Claim & {
    rule: string
    line: number
  }

type Awaitable<Value> = Value | Promise<Value>

/** For a claim that is false if it held at some commit since it was written, and does not now. The engine finds the commit that broke it. */
export interface HistoricalForm<Found extends Claim = Claim, Seen extends Lookup = Lookup> {
  find(file: CheckedFile): Found[]
  /** Whether the claim holds in a snapshot. Undefined where that cannot be told. */
  holdsIn(claim: Found, snapshot: Snapshot, context: ClaimContext): Awaitable<Seen | undefined>
  /** Replaces `holdsIn` for the present, where it takes more to show that a thing is gone than that it was there. */
  holdsNow?(claim: Found, context: ClaimContext): Awaitable<Seen | undefined>
  /** Whether the line may be right although its claim broke. If so, it stays unchecked. */
  isExcused?(claim: NoInfer<Found>, broken: Break, context: ClaimContext): Awaitable<boolean>
  describe(claim: Found, broken: Break<Seen> & { now: Seen }, context: ClaimContext): Awaitable<Outcome>
  /** For a claim that does not hold now, and is not known to have ever held. By default, it stays unchecked. */
  ifNeverHeld?(claim: Found, now: Seen, context: ClaimContext): Awaitable<Outcome>
}

/** For a claim that needs no search through history, such as a link to a heading that is not there. */
export interface DirectForm<Found extends Claim = Claim> {
  find(file: CheckedFile): Found[]
  judge(claim: Found, context: ClaimContext): Awaitable<Outcome>
}

/** One way in which a rule's claims are written, and how to check them. `find` reads only the file. */
export type Form = ({ type: 'historical' } & HistoricalForm) | ({ type: 'direct' } & DirectForm)

export function historicalForm<Found extends Claim, Seen extends Lookup>(form: HistoricalForm<Found, Seen>): Form {
  return { type: 'historical', ...form }
}

export function directForm<Found extends Claim>(form: DirectForm<Found>): Form {
  return { type: 'direct', ...form }
}

/** A rule about what a line says. */
export interface ClaimKind {
  id: string
  /** What it detects, in one sentence. */
  summary: string
  /** The confidence that its forms give their findings, if not `proved`. */
  confidence?: 'unsupported' | 'aged'
  /** Of those that find a statement false, only the first reports it. */
  forms: Form[]
}

export const FINISHED_ADVICE = 'Remove it from the open work, or say what is left of it.'

/** The key for a claim that consists of its whole statement. */
export function keyOfWords({ text }: Statement): string {
  return text.replace(/[\s>*_]+/g, ' ').trim()
}

/** The statement that a line belongs to. */
export function statementOn({ statements }: CheckedFile, line: number | undefined): Statement | undefined {
  return statements.find((statement) => line !== undefined && statement.line <= line && line <= statement.endLine)
}

/** The rules that git could not answer, as in a shallow clone, grouped by cause. */
export function couldNotRun(claims: readonly CheckedClaim[]): { rules: string[]; cause: Failure }[] {
  const failed = claims.flatMap((claim) =>
    claim.status === 'unchecked' && claim.failure ? [{ rule: claim.rule, cause: claim.failure }] : [],
  )
  return [...groupBy(failed, ({ cause }) => cause.message).values()].flatMap((alike) =>
    alike.slice(0, 1).map(({ cause }) => ({ cause, rules: [...new Set(alike.map(({ rule }) => rule))].reverse() })),
  )
}
