import type { Commit } from '../git/commits'
import type { Lookups } from '../history/lookups'
import type { Edit } from '../markdown/spans'
import type { Statement } from '../markdown/statements'
import type { TextFile, WorkTree } from '../project/work-tree'
import type { FileSettings } from '../settings/resolve'
import type { VerbFlags } from '../state/advice'
import type { StateFile } from '../state/state-file'
import { uniqueBy } from '../support/collections'
import type { Evidence } from '../support/evidence'
import { Failure } from '../support/failure'

/** The file whose claims are checked. */
export interface CheckedFile extends StateFile, TextFile {
  path: string
  settings: FileSettings
  flags: VerbFlags
  statements: Statement[]
}

/** What a claim may be checked against. */
export interface Sources {
  tree: WorkTree
  history: Lookups
  now: Date
  /** The commit that wrote a statement of this file. Undefined until it is committed. */
  whenWritten: (statement: Statement) => Promise<Commit | undefined>
  /** The commit since which this file has had a name in it, however the words around it have changed. */
  whenNamed: (name: string) => Promise<Commit | undefined>
}

/** Something that a statement says, and that could be checked. */
export interface Claim {
  statement: Statement
  /** Where in the statement it is said. By default, its first line. */
  line?: number
}

export interface Disproof {
  /** A suspect is a good guess. It is shown to a reader who asks, and never annotates, counts or fails. */
  status: 'false' | 'suspect'
  /** How good a guess is, from 0 to 1. Without it, a suspect is nearly proved. */
  strength?: number
  /** What is said, and what is so. */
  message: string
  /** The next step. */
  help: string
  evidence: Evidence[]
  /** The other paths that it depends on. Under `only-new`, a change to any of them answers for it. */
  restsOn?: string[]
  /** Where the right text is certain. */
  repair?: Edit[]
}

/** `unchecked` is the answer whenever there is doubt. */
export type Outcome = Disproof | { status: 'holds' } | { status: 'unchecked'; cause?: Failure }

export const HOLDS: Outcome = { status: 'holds' }
export const UNCHECKED: Outcome = { status: 'unchecked' }

export type CheckedClaim = Outcome & Required<Claim> & { rule: string }

interface About {
  id: string
  /** What it detects, in one sentence. */
  summary: string
  /** Set where a finding shows that a statement is old, and not that it is false. */
  onlyDoubts?: true
}

interface Steps<Found extends Claim, Facts> {
  /** Pure. */
  find: (file: CheckedFile) => Found[]
  /** All of a run's claims are looked up at once, and `sources` turns their questions into a few git calls. */
  lookUp: (claim: Found, sources: Sources, file: CheckedFile) => Facts | Promise<Facts>
  /** Pure. */
  judge: (claim: Found, facts: Facts, file: CheckedFile) => Outcome
}

export interface ClaimKind extends About {
  check: (file: CheckedFile, sources: Sources) => Promise<CheckedClaim[]>
}

export function defineClaim<Found extends Claim, Facts>({
  find,
  lookUp,
  judge,
  ...about
}: About & Steps<Found, Facts>): ClaimKind {
  return withForms(about, [defineForm({ find, lookUp, judge })])
}

/** One way in which a kind of claim is made. */
export type Form = (rule: string, file: CheckedFile, sources: Sources) => Promise<CheckedClaim[]>

export function defineForm<Found extends Claim, Facts>({ find, lookUp, judge }: Steps<Found, Facts>): Form {
  return (rule, file, sources) =>
    Promise.all(
      find(file).map(async (claim): Promise<CheckedClaim> => {
        const { statement, line = statement.line } = claim
        try {
          return { rule, statement, line, ...judge(claim, await lookUp(claim, sources, file), file) }
        } catch (cause) {
          if (cause instanceof Failure) return { rule, statement, line, status: 'unchecked', cause }
          throw cause
        }
      }),
    )
}

/** A kind of claim that has several forms. Of those that find a statement false, only the first reports it. */
export function withForms(about: About, forms: Form[]): ClaimKind {
  async function check(file: CheckedFile, sources: Sources): Promise<CheckedClaim[]> {
    const disproved = new Set<Statement>()
    return (await Promise.all(forms.map((form) => form(about.id, file, sources)))).flatMap((claims) => {
      const fresh = uniqueBy(
        claims.filter(({ statement }) => !disproved.has(statement)),
        // A line that names one thing twice is reported once.
        (claim) => (claim.status === 'false' && !claim.repair?.length ? `${claim.line} ${claim.message}` : claim),
      )
      for (const { status, statement } of fresh) if (status === 'false') disproved.add(statement)
      return fresh
    })
  }
  return { ...about, check }
}

/** The statement that a line belongs to. */
export function statementOn({ statements }: CheckedFile, line: number | undefined): Statement | undefined {
  return statements.find((statement) => line !== undefined && statement.line <= line && line <= statement.endLine)
}
