import type { FileAudit } from '../../audit/audit'
import type { Commit } from '../../repository/git/commits'
import type { MainLine, Landed } from '../../repository/history/main-line'
import type { Break, Lookup } from '../../repository/history/origin/breaking-commit'
import type { Statement } from '../../document/language/statements'
import type { Span } from '../../document/markdown/outline'
import type { Edit } from '../../document/markdown/spans'
import type { TextFile } from '../../repository/project/work-tree'
import type { FileSettings } from '../../settings/resolve'
import type { Snapshot } from '../../repository/snapshot/snapshot'
import type { VerbFlags } from '../../document/state/advice'
import type { StateFile } from '../../document/state/state-file'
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
  /** The text by which the claim is known in older versions of the file. By default, the whole statement. */
  mark?: string
  /** A bare name could be made up. It proves little beside another that the repository is not known to have had. */
  isBare?: boolean
  /** What to quote, where that is more than the statement. */
  text?: string
}

/** What the engine tells a claim besides the snapshot. */
export interface Context {
  file: CheckedFile
  /** The snapshot that the file is being judged against. An earlier one is read in its light. */
  present: Snapshot
  mainLine: MainLine
  /** What has happened since the file first made a claim. Undefined until that is committed. */
  since: (claim: Pick<Claim, 'statement' | 'mark'>) => Promise<Since | undefined>
}

export interface Since {
  written: Commit
  days: number
  snapshot: () => Promise<Snapshot>
  landed: () => Promise<Landed>
}

export interface Disproof extends Remark {
  /** A suspect is a good guess. It is shown to a reader who asks, and never annotates, counts or fails. */
  status: 'false' | 'suspect'
  /** How good a guess is, from 0 to 1. Without it, a suspect is nearly proved. */
  strength?: number
  evidence: Evidence[]
  /** What happened, in a sentence that is the same for each line that it made false. */
  cause?: string
  /** The name that took the place of the one that went. */
  successor?: string
  /** Where the right text is certain. */
  repair?: Edit[]
}

/** `unchecked` is the answer whenever there is doubt. */
export type Outcome = Disproof | { status: 'holds' } | { status: 'unchecked'; failure?: Failure }

export const HOLDS: Outcome = { status: 'holds' }
export const UNCHECKED: Outcome = { status: 'unchecked' }

export type CheckedClaim = Outcome &
  Claim & {
    rule: string
    line: number
  }

type Awaitable<Value> = Value | Promise<Value>

/** One way in which a kind of claim is made. A claim is false if it held at some commit since it was made, and does not now. */
export interface Form<Found extends Claim = Claim, Seen extends Lookup = Lookup> {
  /** Pure. */
  find(file: CheckedFile): Found[]
  /** Undefined where it cannot tell. It knows nothing of history. */
  holdsIn(claim: Found, snapshot: Snapshot, context: Context): Awaitable<Seen | undefined>
  /** Pure: the message, the next step and the evidence. Without it, history is not asked. */
  describe?(claim: Found, broken: Break<Seen> & { now: Seen }, file: CheckedFile): Outcome
  /** For one that is not known to have ever held. By default, it is unchecked. */
  ifNeverHeld?(claim: Found, now: Seen, file: CheckedFile): Outcome
}

export interface ClaimKind {
  id: string
  /** What it detects, in one sentence. */
  summary: string
  /** Set where a finding shows that a statement is old, and not that it is false. */
  onlyDoubts?: true
  /** Set where a finding says that something has gone, which a line may itself have been reworded to say. */
  findsLosses?: true
  /** Starts each message. A kind that only doubts is blamed on a change only if it has words for that. */
  opening?: (isIntroduced: boolean) => string
  /** Of those that find a statement false, only the first reports it. */
  forms: Form[]
}

export function defineForm<Found extends Claim, Seen extends Lookup>(form: Form<Found, Seen>): Form {
  return form
}

/** A form that the present disproves by itself, whether it ever held or not. */
export function defineSelfEvident<Found extends Claim>(form: {
  find: (file: CheckedFile) => Found[]
  judge: (claim: Found, snapshot: Snapshot, context: Context) => Awaitable<Outcome>
}): Form {
  return defineForm({
    find: form.find,
    holdsIn: async (...question) => ({ holds: false, outcome: await form.judge(...question) }),
    ifNeverHeld: (_, { outcome }) => outcome,
  })
}

/** The key of a claim that is nothing less than its whole statement. */
export function keyOfWords({ text }: Statement): string {
  return text.replace(/[\s>*_]+/g, ' ').trim()
}

/** The statement that a line belongs to. */
export function statementOn({ statements }: CheckedFile, line: number | undefined): Statement | undefined {
  return statements.find((statement) => line !== undefined && statement.line <= line && line <= statement.endLine)
}

/** The rules that had something to look up and could not, by cause. */
export function couldNotRun(claims: readonly CheckedClaim[]): { rules: string[]; cause: Failure }[] {
  const failed = claims.flatMap((claim) =>
    claim.status === 'unchecked' && claim.failure ? [{ rule: claim.rule, cause: claim.failure }] : [],
  )
  return [...groupBy(failed, ({ cause }) => cause.message).values()].flatMap((alike) =>
    alike.slice(0, 1).map(({ cause }) => ({ cause, rules: [...new Set(alike.map(({ rule }) => rule))].reverse() })),
  )
}
