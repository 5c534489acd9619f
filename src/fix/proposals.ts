// Gathers the edits of the first run's replies, and keeps those that pass the mechanical checks.
import type { Question } from '../audit/questions'
import type { Recording } from '../audit/recording'
import type { Reply } from '../audit/reply'
import type { Secrets } from '../audit/secrets'
import type { AuditSession } from '../audit/session'
import { fileMeant } from '../audit/targets'
import type { Statement } from '../document/language/statements'
import { auditFalse } from '../rules/claims/audit-false'
import { groupBy, uniqueBy } from '../support/collections'
import { Failure } from '../support/failure'
import { lineAt, overlaps, type Correction } from './correction'
import { checkedEdit, sectionsOf, type RefusedEdit } from './edit-checks'
import { isEditable } from './editable'
import type { KnownFalse } from './false-lines'
import { objectionsTo } from './objections'

type Refusal = Recording['refused'][number]

export class Proposals {
  readonly accepted: Correction[] = []
  /** Why the edit for a statement was refused. */
  readonly refusals = new Map<Statement, string>()
  private readonly refused: RefusedEdit[] = []
  private readonly judgedFalse: Set<Statement>
  /** A rule's finding stands whatever the agent says. */
  private readonly disproved: Set<Statement>

  constructor(
    private readonly session: AuditSession,
    private readonly secrets: Secrets,
    known: KnownFalse[],
  ) {
    this.judgedFalse = new Set(known.map(({ statement }) => statement))
    this.disproved = new Set(known.flatMap(({ rule, statement }) => (rule === auditFalse.id ? [] : [statement])))
  }

  /** Returns the refusals, each with the statements to ask about again. */
  async add(reply: Reply, asked: Question[], recording: Recording, isRetry: boolean): Promise<Refusal[]> {
    this.noteVerdicts(recording)
    const checked = (await Promise.all(reply.edits.map((given) => this.check(given, asked))))
      .filter((each) => each !== undefined)
      .filter((each) => !isRetry || this.wasSentBack(each, asked))
    const refused = checked.filter((each) => 'message' in each)
    const sound = checked.filter((each) => 'edit' in each)
    for (const own of groupBy(sound, ({ file }) => file).values()) refused.push(...(await this.accept(own)))
    this.refused.push(...refused)
    return Promise.all(refused.map((each) => this.refusalOf(each, asked)))
  }

  private noteVerdicts({ verified }: Recording): void {
    const judged = (verdict: string): Statement[] =>
      verified.flatMap(({ answer, asked }) => (answer.verdict === verdict ? asked : []))
    for (const statement of judged('true')) if (!this.disproved.has(statement)) this.judgedFalse.delete(statement)
    for (const statement of judged('false')) this.judgedFalse.add(statement)
  }

  /** Undefined for an edit to a file that is only audited. */
  private async check(given: Reply['edits'][number], asked: Question[]): Promise<Correction | RefusedEdit | undefined> {
    if ('message' in given) return given
    const { session, secrets, judgedFalse } = this
    const file = fileMeant([...new Set(asked.map((question) => question.file))], session.project.tree, given.path)
    if (file instanceof Failure) return { path: given.path, message: `${file.message} ${file.help}` }
    return isEditable(session, file) ? checkedEdit(given, file, { secrets, judgedFalse }) : undefined
  }

  /** A second reply is read only for the statements that it was asked about, and the passages that were refused. */
  private wasSentBack({ file, passage }: Correction | RefusedEdit, asked: Question[]): boolean {
    const spans = [
      ...asked.flatMap((question) => (question.file === file ? question.statements : [])),
      ...this.refused.flatMap((earlier) => (earlier.file === file ? (earlier.passage ?? []) : [])),
    ]
    return !passage || spans.some((span) => overlaps(span, passage))
  }

  /** Takes those of one file's edits that go together, and with the ones taken before. Returns the others. */
  private async accept(corrections: Correction[]): Promise<RefusedEdit[]> {
    const earlier = this.accepted.filter(({ file }) => file === corrections[0]?.file)
    const all = uniqueBy([...earlier, ...corrections], ({ edit }) => [edit.start, edit.end, edit.text].join())
    const fresh = all.filter((each) => !earlier.includes(each))
    const overlapping = fresh.filter((one) =>
      all.some((other) => other !== one && overlaps(one.passage, other.passage)),
    )
    const apart = fresh.filter((each) => !overlapping.includes(each))
    const objections = await objectionsTo(this.session, apart, earlier)
    this.accepted.push(...apart.filter((each) => !objections.has(each)))
    return [...overlapping.map((each) => [each, 'It overlaps another edit.'] as const), ...objections].map(
      ([{ file, passage }, message]) => ({ path: file.path, file, passage, message }),
    )
  }

  private async refusalOf(edit: RefusedEdit, asked: Question[]): Promise<Refusal> {
    const { path, message, file, passage, words } = edit
    const statements = this.statementsMeant(edit, asked)
    const line = file && passage ? lineAt(file.document.text, passage.start) : (statements[0]?.line ?? 1)
    const refusal = await this.secrets.withoutSecrets({ path, line, message: `An edit is refused. ${message}` }, words)
    for (const statement of statements) this.refusals.set(statement, refusal.message)
    return { ...refusal, asked: statements, isEdit: true }
  }

  /** Those in its passage. Where there are none, it may have been for any false one nearby that has no edit yet. */
  private statementsMeant({ file, passage }: RefusedEdit, asked: Question[]): Statement[] {
    const own = asked.filter((question) => (file ? question.file === file : isEditable(this.session, question.file)))
    const inPassage = own.flatMap(({ statements }) => statements.filter((each) => passage && overlaps(each, passage)))
    if (inPassage.length > 0) return inPassage

    const sections = file && passage && sectionsOf(file, passage)
    return own.flatMap((question) =>
      question.statements.filter(
        (statement) =>
          this.judgedFalse.has(statement) &&
          (sections?.some((section) => overlaps(statement, section)) ?? true) &&
          !this.accepted.some((other) => other.file === question.file && overlaps(statement, other.passage)),
      ),
    )
  }
}
