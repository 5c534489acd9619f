import { saysSomething, type Statement } from '../document/language/statements'
import type { AuditOrder, OrderedStatement } from '../report/audit-results'
import { groupBy, sum } from '../support/collections'
import { collapse } from '../support/text'
import { truncate } from '../support/words'
import { probeChangesOf, versionOf, type OpenFile, type AuditSession } from './session'

// An agent that is given more loses its place, or runs out of room for its answers.
const MOST_STATEMENTS = 60
const MOST_CHARACTERS = 20_000
const LONGEST_STATEMENT = 2000

export interface Question {
  file: OpenFile
  statement: Statement
  ordered: OrderedStatement
}

/** The statements that are new, edited or disturbed; or with `all`, every one. */
export async function questionsIn(session: AuditSession, all = false): Promise<Question[]> {
  const perFile = session.files.map(async (file) => {
    const earlier = new Map<Statement, OrderedStatement['earlier']>()
    await Promise.all(
      file.answered.map(async (answered) => {
        const probeChanges = await probeChangesOf(session, file, answered)
        const changes = await Promise.all(probeChanges.map(file.audit.describe))
        const { verdict, why, probes } = answered.answer
        const asked = probes.map(({ in: globs, find, multiline, expect }) => ({ in: globs, find, multiline, expect }))
        const was =
          changes.length > 0 && verdict !== 'skip'
            ? { verdict, why, probes: asked, changed: changes.map(({ words }) => words) }
            : undefined
        for (const statement of answered.statements) earlier.set(statement, was)
      }),
    )
    const byLine = groupBy(file.statements, ({ line }) => line)
    return file.statements
      .filter((statement) => saysSomething(statement) && (all || !earlier.has(statement) || earlier.get(statement)))
      .map((statement): Question => {
        const { line, endLine, text, headings } = statement
        const neighbours = byLine.get(line) ?? []
        const ordered: OrderedStatement = {
          path: file.path,
          line,
          end_line: endLine,
          nth: neighbours.length > 1 ? neighbours.indexOf(statement) + 1 : undefined,
          text: truncate(collapse(text), LONGEST_STATEMENT),
          section: headings.at(-1) ?? '',
          reason: earlier.get(statement) ? 'disturbed' : 'new',
          earlier: earlier.get(statement),
        }
        return { file, statement, ordered }
      })
  })
  return (await Promise.all(perFile)).flat()
}

/** Orders of about one size, none of which parts the statements of a line. */
export function splitIntoOrders(questions: Question[]): Question[][] {
  const lengthOf = (some: Question[]): number => sum(some, ({ ordered }) => ordered.text.length)
  const size = Math.ceil(questions.length / Math.ceil(questions.length / MOST_STATEMENTS))
  const orders: Question[][] = []
  for (const line of groupBy(questions, ({ ordered }) => `${ordered.line} ${ordered.path}`).values()) {
    const last = orders.at(-1)
    if (last && last.length < size && lengthOf(last) + lengthOf(line) <= MOST_CHARACTERS) last.push(...line)
    else orders.push(line)
  }
  return orders
}

export function orderOf(questions: Question[], remaining: number): AuditOrder {
  return {
    schema: 'statefresh/audit/1',
    order: [...new Set(questions.map(({ file }) => file))].map(versionOf).join('-'),
    statements: questions.map(({ ordered }) => ordered),
    remaining,
  }
}

/** One of the orders that are open, from 1. */
export async function nextOrder(
  session: AuditSession,
  { all, part = 1 }: { all?: boolean; part?: number },
): Promise<AuditOrder> {
  const orders = splitIntoOrders(await questionsIn(session, all))
  return orderOf(orders[part - 1] ?? [], orders.slice(part).flat().length)
}
