// Which statements each recorded answer is about: those with the same words, under the same heading.
import type { Statement } from '../document/language/statements'
import { LONGEST_QUOTATION } from '../document/markdown/passages'
import { sectionKey } from '../document/markdown/sections'
import { oncePer } from '../support/collections'
import { collapse } from '../support/text'
import { PRECEDENCE, type Answer, type DocumentRecord, type Subject } from './record/record'
import { subjectsOf, type Answered, type AuditedFile } from './subjects'

interface LooseMatch {
  statements: Statement[]
  /** They have no other words. */
  isWhole: boolean
}

/**
 * Each statement gets one answer at most: an exact match first, then one that differs in punctuation or has added words,
 * and last one that has `moved` here from another file.
 */
export function bindAnswers(file: AuditedFile, records: DocumentRecord[], moved: Answer[]): Answered[] {
  const subjects = subjectsOf(file)
  const recorded = new Set(records.flatMap(({ entries }) => entries.map(({ section }) => sectionKey(section))))
  const unrecorded = [...subjects.bySection.keys()].filter((section) => !recorded.has(section))
  // A heading that has gone may have been renamed to any that the record does not know.
  const sectionsFor = ({ section }: Subject): string[] =>
    subjects.bySection.has(sectionKey(section)) ? [sectionKey(section)] : unrecorded

  const bound = new Map<Answer, Answered>()
  const taken = new Set<Statement>()
  const take = (answer: Answer, found: (Statement | undefined)[], drift?: Answered['drift']): void => {
    const statements = [...new Set(found)].filter((statement) => statement !== undefined)
    if (found.includes(undefined) || found.length === 0 || statements.some((each) => taken.has(each))) return
    for (const statement of statements) taken.add(statement)
    bound.set(answer, { answer, statements: statements.sort((left, right) => left.start - right.start), drift })
  }
  const unbound = (answers: Answer[]): Answer[] =>
    PRECEDENCE.flatMap((verdict) => answers.filter((answer) => answer.verdict === verdict && !bound.has(answer)))
  const exactly = (subject: Subject): Statement | undefined =>
    sectionsFor(subject)
      .map((section) => subjects.inSection(section, subject))
      .find((statement) => statement && !taken.has(statement))
  const loosely = (subject: Subject): LooseMatch | undefined =>
    sectionsFor(subject)
      .map((section) => findWords(subject, subjects.bySection.get(section) ?? [], taken))
      .find(Boolean)

  const own = records.flatMap(({ answers }) => answers)
  for (const answer of unbound(own)) take(answer, answer.statements.map(exactly))
  for (const answer of unbound(own)) {
    const matches = answer.statements.map(loosely)
    const statements = matches.flatMap((match) => match?.statements ?? [])
    if (matches.every((match) => match?.isWhole)) take(answer, statements)
    else if (answer.verdict === 'false') take(answer, statements, 'edited')
  }
  for (const answer of unbound(moved)) take(answer, answer.statements.map(subjects.find), 'moved')
  return [...bound.values()]
}

/** Finds a subject's words unbroken, whatever the punctuation, in those statements of a section that are not taken. */
function findWords({ text }: Subject, section: Statement[], taken: Set<Statement>): LooseMatch | undefined {
  const isCut = text.endsWith('…') && text.length >= LONGEST_QUOTATION - 1
  const sought = looseWordsOf(isCut ? text.replace(/(?:`[^`]*|\S*)$/, '') : text)
  let words = ' '
  const spans = section.map((statement) => {
    const start = words.length
    words += statement.kind === 'heading' || taken.has(statement) ? '\n ' : looseWordsOfStatement(statement)
    return { statement, start, end: words.length }
  })
  const start = words.indexOf(` ${sought}`) + 1
  if (sought === '' || start === 0) return undefined
  const end = start + sought.length
  const found = spans.filter((span) => span.end > start && span.start < end)
  const isWhole = !isCut && found[0]?.start === start && found.at(-1)?.end === end
  return { statements: found.map(({ statement }) => statement), isWhole }
}

const looseWordsOfStatement = oncePer(({ text }: Statement) => looseWordsOf(text))

/** The words without emphasis or the punctuation around them, each followed by a space. Code keeps every sign. */
function looseWordsOf(text: string): string {
  const words = (collapse(text).match(/`[^`]*`|[^\s`|]+/g) ?? []).map((word) =>
    word.startsWith('`') ? word.slice(1, -1) : word.replace(/^[("'“‘*_—–]+|^-$|[.,;:!?)"'”’…*_—–。]{1,20}$/g, ''),
  )
  return words.flatMap((word) => (word === '' ? [] : `${word} `)).join('')
}
