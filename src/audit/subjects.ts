// Which statements an answer is about: those with the same words, under the same heading.
import { withoutLayout, wordsOf } from '../document/change'
import { statementsOf, type Statement } from '../document/language/statements'
import { parseDocument, type Document } from '../document/markdown/document'
import { quotationOf } from '../document/markdown/passages'
import { sectionKey } from '../document/markdown/sections'
import { slice } from '../document/markdown/spans'
import type { WorkTree } from '../repository/project/work-tree'
import { groupBy, oncePer, remember } from '../support/collections'
import { hashOf } from '../support/hash'
import { collapse } from '../support/text'
import type { Answer, DocumentRecord, Subject } from './record/record'

export interface AuditedFile {
  path: string
  realPath: string
  document: Document
  statements: Statement[]
}

/** An answer, with the statements that it covers now. */
export interface Answered {
  answer: Answer
  statements: Statement[]
  /** `edited`: the words that were judged false stand among others now. `moved`: they came from another file. */
  drift?: 'edited' | 'moved'
}

export async function openAuditedFile(tree: WorkTree, path: string): Promise<AuditedFile | undefined> {
  const source = await tree.read(path)
  return source && auditedFileOf({ path, realPath: source.realPath }, source.text)
}

export async function auditedFileOf(names: Pick<AuditedFile, 'path' | 'realPath'>, text: string): Promise<AuditedFile> {
  const document = await parseDocument(text, names.path)
  return { path: names.path, realPath: names.realPath, document, statements: statementsOf(document) }
}

export function subjectsOf(file: AuditedFile): Subjects {
  return subjectsOfStatements(file.statements, file)
}

const subjectsOfStatements = oncePer((_: Statement[], file: AuditedFile) => new Subjects(file))

const RANK = { false: 0, true: 1, skip: 2 }

class Subjects {
  private readonly ids: Map<Statement, string>
  private readonly byId: Map<string | undefined, Statement[]>
  private readonly bySection: Map<string, Statement[]>
  private readonly looseWords = new Map<Statement, string>()

  constructor({ document, statements }: AuditedFile) {
    const plain = withoutLayout(document.text)
    this.ids = new Map(statements.map((statement) => [statement, hashOf(wordsOf(slice(plain, statement)))]))
    this.byId = groupBy(statements, (statement) => this.ids.get(statement))
    this.bySection = groupBy(statements, (statement) => sectionKey(sectionOf(statement)))
  }

  readonly of = (statement: Statement): Subject => {
    const [id = '', section] = [this.ids.get(statement), sectionOf(statement)]
    const twin = this.twinsIn(sectionKey(section), id).indexOf(statement)
    return { id, section, twin: twin > 0 ? twin : undefined, text: quotationOf(statement) }
  }

  /** Whether the file has these words, under any heading. */
  has({ id }: Subject): boolean {
    return this.byId.has(id)
  }

  /** The statement that has these words, if need be under another heading. */
  find({ id, section, twin = 0 }: Subject): Statement | undefined {
    const [only, other] = this.byId.get(id) ?? []
    return this.twinsIn(sectionKey(section), id)[twin] ?? (other ? undefined : only)
  }

  /** Each statement gets one answer at most. An exact match comes first, and then a `false` before a `true` before a `skip`. */
  bind(records: DocumentRecord[], moved: Answer[]): Answered[] {
    const answers = records
      .flatMap((record) => record.answers)
      .sort((one, other) => RANK[one.verdict] - RANK[other.verdict])
    const recorded = new Set(records.flatMap(({ entries }) => entries.map(({ section }) => sectionKey(section))))
    const taken = new Set<Statement>()
    const take = (answer: Answer, found: (Statement | undefined)[], drift?: Answered['drift']): Answered[] => {
      const statements = [...new Set(found)].filter((statement) => statement !== undefined)
      if (found.includes(undefined) || statements.length === 0 || statements.some((each) => taken.has(each))) return []
      for (const statement of statements) taken.add(statement)
      return [{ answer, statements: statements.sort((left, right) => left.start - right.start), drift }]
    }
    const exactly = (subject: Subject): Statement | undefined =>
      this.sectionsFor(subject, recorded)
        .map((section) => this.twinsIn(section, subject.id)[subject.twin ?? 0])
        .find((statement) => statement && !taken.has(statement))

    const exact = answers.flatMap((answer) => take(answer, answer.statements.map(exactly)))
    const bound = new Set(exact.map(({ answer }) => answer))
    const loose = answers
      .filter((answer) => !bound.has(answer))
      .flatMap((answer) => {
        const matches = answer.statements.map((subject) => this.loosely(subject, recorded, taken))
        const statements = matches.flatMap((match) => match?.statements ?? [])
        if (matches.every((match) => match?.isWhole)) return take(answer, statements)
        return answer.verdict === 'false' ? take(answer, statements, 'edited') : []
      })
    const arrived = moved.flatMap((answer) =>
      take(
        answer,
        answer.statements.map((each) => this.find(each)),
        'moved',
      ),
    )
    return [...exact, ...loose, ...arrived]
  }

  /** Its own section. If that heading has gone, it may have been renamed to any that the record does not know. */
  private sectionsFor({ section }: Subject, recorded: Set<string>): string[] {
    const key = sectionKey(section)
    return this.bySection.has(key) ? [key] : [...this.bySection.keys()].filter((other) => !recorded.has(other))
  }

  /** Finds the words unbroken, whatever the punctuation. `isWhole` if the statements found have no other words. */
  private loosely(
    subject: Subject,
    recorded: Set<string>,
    taken: Set<Statement>,
  ): { statements: Statement[]; isWhole: boolean } | undefined {
    const isCut = subject.text.endsWith('…') && subject.text.length >= 299
    const sought = looseWordsOf(isCut ? subject.text.replace(/(?:`[^`]*|\S*)$/, '') : subject.text)
    for (const section of sought === '' ? [] : this.sectionsFor(subject, recorded)) {
      let text = ' '
      const spans = (this.bySection.get(section) ?? []).map((statement) => {
        const isFree = statement.kind !== 'heading' && !taken.has(statement)
        const start = text.length
        text += isFree ? remember(this.looseWords, statement, () => looseWordsOf(statement.text)) : '\n '
        return { statement, start, end: text.length }
      })
      const start = text.indexOf(` ${sought}`) + 1
      const found = start > 0 ? spans.filter((span) => span.end > start && span.start < start + sought.length) : []
      const isWhole = !isCut && found[0]?.start === start && found.at(-1)?.end === start + sought.length
      if (found.length > 0) return { statements: found.map(({ statement }) => statement), isWhole }
    }
    return undefined
  }

  private twinsIn(section: string, id: string): Statement[] {
    return this.byId.get(id)?.filter((other) => sectionKey(sectionOf(other)) === section) ?? []
  }
}

function sectionOf({ headings }: Statement): string {
  return collapse(headings.join(' > '))
}

/** The words without emphasis or the punctuation around them, each followed by a space. Code keeps every sign. */
function looseWordsOf(text: string): string {
  const words = (collapse(text).match(/`[^`]*`|[^\s`|]+/g) ?? []).map((word) =>
    word.startsWith('`') ? word.slice(1, -1) : word.replace(/^[("'“‘*_—–]+|^-$|[.,;:!?)"'”’…*_—–。]{1,20}$/g, ''),
  )
  return words.flatMap((word) => (word === '' ? [] : `${word} `)).join('')
}
