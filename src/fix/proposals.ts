// The mechanical checks on an agent's edits, which come before any second opinion.
import type { Question } from '../audit/questions'
import type { Recording } from '../audit/recording'
import type { GivenEdit, Reply } from '../audit/reply'
import type { Secrets } from '../audit/secrets'
import type { AuditSession, OpenFile } from '../audit/session'
import { fileMeant } from '../audit/targets'
import type { Statement } from '../document/language/statements'
import { tryParseDocument } from '../document/markdown/document'
import type { Span } from '../document/markdown/spans'
import { withEdits } from '../document/markdown/spans'
import { groupBy } from '../support/collections'
import { Failure } from '../support/failure'
import { collapse } from '../support/text'
import { truncate } from '../support/words'
import { lineAt, overlaps, placesOf, type Correction } from './correction'
import { whyBeyondLimits } from './edit-limits'
import { objectionsTo } from './new-findings'

const LONGEST_REASON = 240

type Refusal = Recording['refused'][number]

/** Gathers the edits of a run's replies, and keeps those that pass. */
export class Proposals {
  readonly accepted: Correction[] = []
  /** Why the edit for a false statement was refused. */
  readonly reasons = new Map<Statement, string>()

  constructor(
    private readonly session: AuditSession,
    private readonly secrets: Secrets,
    /** What the rules and the record call false. This run's verdicts are added. */
    readonly judgedFalse: Set<Statement>,
    private readonly isEditable: (file: OpenFile) => boolean,
  ) {}

  /** Returns the refusals. A second reply is read only for the sections that it was asked about again. */
  async add(reply: Reply, asked: Question[], { verified }: Recording, isRetry: boolean): Promise<Refusal[]> {
    for (const { answer, asked: statements } of verified) {
      for (const statement of statements) if (answer.verdict === 'false') this.judgedFalse.add(statement)
    }
    const files = [...new Set(asked.map(({ file }) => file))]
    const refused: Refusal[] = []
    const candidates: Correction[] = []
    const refuse = async (
      path: string,
      message: string,
      place?: { file: OpenFile; span?: Span },
      words?: string[],
    ): Promise<void> => {
      const own = asked.filter(({ file }) => !place || file === place.file).flatMap(({ statements }) => statements)
      const statements = own.filter((statement) => this.isMeant(statement, place?.file, place?.span))
      const line = place?.span ? lineAt(place.file.document.text, place.span.start) : (statements[0]?.line ?? 1)
      const refusal = await this.secrets.withoutSecrets(
        { path, line, message: `An edit is refused. ${message}` },
        words,
      )
      refused.push({ ...refusal, asked: statements, isEdit: true })
      for (const statement of statements) this.reasons.set(statement, refusal.message)
    }

    for (const given of reply.edits) {
      if ('message' in given) {
        await refuse(given.path, given.message)
        continue
      }
      const file = fileMeant(files, this.session.project.tree, given.path)
      if (file instanceof Failure) await refuse(given.path, `${file.message} ${file.help}`)
      else if (this.isEditable(file)) {
        const places = placesOf(file.document.text, given)
        const correction =
          places.length === 1 && places[0] ? { ...given, ...places[0], file, why: reasonOf(given) } : undefined
        const others = [...this.accepted, ...candidates].filter((other) => other.file === file)
        if (correction && (isRepeat(correction, others) || (isRetry && !isAskedAbout(correction, asked)))) continue
        const problem = correction ? await this.whyRefused(correction, others) : notOnce(places.length)
        if (problem === undefined && correction) candidates.push(correction)
        else await refuse(given.path, problem ?? '', { file, span: correction?.passage }, [given.new, given.why])
      }
    }

    for (const [file, own] of groupBy(candidates, (correction) => correction.file)) {
      const objections = await objectionsTo(
        this.session,
        file,
        own,
        this.accepted.filter((other) => other.file === file),
      )
      this.accepted.push(...own.filter((correction) => !objections.has(correction)))
      for (const [{ passage }, objection] of objections) await refuse(file.path, objection, { file, span: passage })
    }
    return refused
  }

  private async whyRefused(
    { file, edit, passage, why, new: next }: Correction,
    others: Correction[],
  ): Promise<string | undefined> {
    const { document, statements, isState } = file
    if (await this.secrets.sourceOfAnyIn([next, why])) return 'It has a secret.'
    if (edit.start === edit.end && edit.text === '') return 'It changes nothing.'
    if (why === '') return 'It needs a `why`.'
    if (others.some((other) => overlaps(other.passage, passage))) return 'It overlaps another edit. Join the two.'

    const falseOnes = statements.filter((statement) => this.judgedFalse.has(statement))
    const hasFalse = (section: Span): boolean => falseOnes.some((statement) => overlaps(statement, section))
    if (!sectionsOf(file, edit, passage).every(hasFalse)) return 'It lies in a section that has no false statement.'
    const after = await tryParseDocument(withEdits(document.text, [edit]))
    const isJudgedFalse = (line: number): boolean => falseOnes.some((each) => each.line <= line && line <= each.endLine)
    return after ? whyBeyondLimits(document, after, { isJudgedFalse, isState }) : 'The result could not be parsed.'
  }

  /** Whether a refused edit was for this statement. Where its place is unknown, it may be for any false one that has no edit. */
  private isMeant(statement: Statement, file: OpenFile | undefined, span: Span | undefined): boolean {
    if (span && overlaps(statement, span)) return true
    const isCovered = this.accepted.some(
      (other) => other.file.statements.includes(statement) && overlaps(statement, other.passage),
    )
    const isNear = !span || !file || sectionsOf(file, span, span).some((section) => overlaps(statement, section))
    return this.judgedFalse.has(statement) && !isCovered && isNear
  }
}

/** The sections that a change reaches into, each up to the next heading of any level. */
function sectionsOf({ document }: OpenFile, change: Span, passage: Span): Span[] {
  const starts = [0, ...document.headings.map(({ start }) => start)]
  const sections = starts.map((start, index) => ({ start, end: starts[index + 1] ?? Infinity }))
  // Text that is only added belongs to the passage that it was added to.
  const reach =
    change.start < change.end
      ? change
      : { start: Math.max(passage.start, change.start - 1), end: Math.max(passage.start + 1, change.start) }
  return sections.filter((section) => overlaps(section, reach))
}

function isAskedAbout({ file, edit, passage }: Correction, asked: Question[]): boolean {
  const sections = sectionsOf(file, edit, passage)
  return asked.some(
    (question) => question.file === file && sections.some((section) => overlaps(question.statements[0], section)),
  )
}

function isRepeat({ edit }: Correction, others: Correction[]): boolean {
  return others.some(
    (other) => other.edit.start === edit.start && other.edit.end === edit.end && other.edit.text === edit.text,
  )
}

function notOnce(times: number): string {
  return times === 0
    ? 'Its `old` is not in the file. Copy it from the file itself.'
    : `Its \`old\` is in the file ${times} times. Take in more of the text around it.`
}

function reasonOf({ why }: GivenEdit): string {
  return truncate(collapse(why), LONGEST_REASON)
}
