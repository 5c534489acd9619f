// A file's statements, under the names that the record gives them.
import { withoutLayout, wordsOf } from '../document/change'
import { statementsOf, type Statement } from '../document/language/statements'
import { parseDocument, type Document } from '../document/markdown/document'
import { quotationOf } from '../document/markdown/passages'
import { sectionKey } from '../document/markdown/sections'
import { slice } from '../document/markdown/spans'
import type { WorkTree } from '../repository/project/work-tree'
import { groupBy, oncePer } from '../support/collections'
import { hashOf } from '../support/hash'
import { collapse } from '../support/text'
import type { Answer, Subject } from './record/record'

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

/** Whether the answer needs no new reading, as long as its probes hold. */
export function isSettled({ answer, drift }: Answered): boolean {
  return !drift && !answer.recheck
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

class Subjects {
  private readonly ids: Map<Statement, string>
  private readonly byId: Map<string | undefined, Statement[]>
  /** By the key of their section. */
  readonly bySection: Map<string, Statement[]>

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
  readonly find = (subject: Subject): Statement | undefined => {
    const [only, other] = this.byId.get(subject.id) ?? []
    return this.inSection(sectionKey(subject.section), subject) ?? (other ? undefined : only)
  }

  inSection(key: string, { id, twin = 0 }: Subject): Statement | undefined {
    return this.twinsIn(key, id)[twin]
  }

  private twinsIn(section: string, id: string): Statement[] {
    return this.byId.get(id)?.filter((other) => sectionKey(sectionOf(other)) === section) ?? []
  }
}

function sectionOf({ headings }: Statement): string {
  return collapse(headings.join(' > '))
}
