// Which statement an answer is about: the one with the same words, by the one definition of change.
import { withoutLayout, wordsOf } from '../document/change'
import type { Statement } from '../document/language/statements'
import type { Document } from '../document/markdown/document'
import { quotationOf } from '../document/markdown/passages'
import { sectionKey } from '../document/markdown/sections'
import { slice } from '../document/markdown/spans'
import { groupBy } from '../support/collections'
import { hashOf } from '../support/text'
import type { Answer, RecordedAnswer, Subject } from './record'

export interface AuditedFile {
  path: string
  realPath: string
  document: Document
  statements: Statement[]
}

/** An answer, with the statements that it covers now. */
export interface Answered {
  answer: RecordedAnswer
  statements: Statement[]
}

export class Subjects {
  private readonly ids: Map<Statement, string>
  private readonly byId: Map<string | undefined, Statement[]>

  constructor({ document, statements }: Pick<AuditedFile, 'document' | 'statements'>) {
    const plain = withoutLayout(document.text)
    this.ids = new Map(statements.map((statement) => [statement, hashOf(wordsOf(slice(plain, statement)))]))
    this.byId = groupBy(statements, (statement) => this.ids.get(statement))
  }

  of(statement: Statement): Subject {
    const [id = '', section] = [this.ids.get(statement), sectionOf(statement)]
    const hasTwins = (this.byId.get(id)?.length ?? 0) > 1
    const twin = hasTwins ? this.inSection(id, section).indexOf(statement) : undefined
    return { id, section, twin, text: quotationOf(statement) }
  }

  /** Whether the file has more than half of what these answers are about. */
  hasMostOf(answers: Answer[]): boolean {
    const subjects = answers.flatMap(({ statements }) => statements)
    return subjects.filter(({ id }) => this.byId.has(id)).length * 2 > subjects.length
  }

  /** Each statement gets one answer at most. A verdict comes before a skip, and one from the same section before one that has moved. */
  bind(answers: RecordedAnswer[]): Answered[] {
    const rank = ({ verdict, statements }: Answer): number =>
      2 * Number(verdict === 'skip') +
      Number(statements.some(({ id, section }) => this.inSection(id, section).length === 0))
    const taken = new Set<Statement>()
    return answers
      .toSorted((left, right) => rank(left) - rank(right))
      .flatMap((answer) => {
        const statements = answer.statements
          .flatMap((subject) => this.find(subject, taken) ?? [])
          .filter((statement) => !taken.has(statement))
        if (statements.length < (answer.verdict === 'skip' ? 1 : answer.statements.length)) return []
        for (const statement of statements) taken.add(statement)
        return [{ answer, statements }]
      })
  }

  find({ id, section, twin }: Subject, taken: ReadonlySet<Statement> = new Set()): Statement | undefined {
    const alike = this.byId.get(id) ?? []
    if (twin === undefined && alike.length === 1) return alike[0]
    // Where a twin's heading was renamed, it is the one that is left over.
    const free = alike.filter((other) => !taken.has(other))
    return this.inSection(id, section)[twin ?? 0] ?? (alike.length > 1 && free.length === 1 ? free[0] : undefined)
  }

  private inSection(id: string, section: string): Statement[] {
    return this.byId.get(id)?.filter((other) => sectionKey(sectionOf(other)) === sectionKey(section)) ?? []
  }
}

function sectionOf({ headings }: Statement): string {
  return headings.join(' > ')
}
