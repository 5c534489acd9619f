// What a run will ask, which costs nothing to work out, and how far it has come.
import type { AgentUsage, AuditPlan, RefusedAnswer } from '../../report/audit-results'
import { groupBy } from '../../support/collections'
import { code, describeUsage, plural, someOf } from '../../support/words'
import { MOST_MISSES, splitIntoPrompts, type Question } from '../questions'
import { whyNotRecordable } from '../recordable'
import type { AuditSession } from '../session'
import type { AgentOptions } from './agent'

/** `refused` has the files whose answers could not be recorded, and so are not paid for. */
export async function planFor(
  { project }: AuditSession,
  questions: Question[],
  limit: number,
): Promise<{ plan: AuditPlan; prompts: Question[][]; refused: RefusedAnswer[] }> {
  const refused: RefusedAnswer[] = []
  for (const file of new Set(questions.map((question) => question.file))) {
    const problem = await whyNotRecordable(project.tree, file)
    if (problem) refused.push({ path: file.path, line: 1, message: `${problem.message} ${problem.help}` })
  }
  const asked = questions
    .filter(({ file, missed }) => missed < MOST_MISSES && !refused.some(({ path }) => path === file.path))
    .slice(0, limit)
  const prompts = splitIntoPrompts(asked)
  const files = [...groupBy(asked, ({ file }) => file.path)].map(([path, { length }]) => ({ path, statements: length }))
  const plan = { statements: asked.length, orders: prompts.length, waiting: questions.length - asked.length, files }
  return { plan, prompts, refused }
}

export class ProgressReporter {
  private readonly start = Date.now()
  private done = 0

  constructor(
    private readonly options: AgentOptions,
    private readonly plan: AuditPlan,
  ) {
    const { statements, orders, waiting, files } = plan
    const rest = waiting > 0 ? ` ${waiting} more wait for a later run.` : ''
    const where = someOf(files.map(({ path }) => code(path)))
    options.tell(
      `Asking ${code(options.program.command)} about ${plural(statements, 'statement')} of ${where}, in ${plural(orders, 'prompt')}.${rest}`,
    )
  }

  finished(questions: Question[], usage: AgentUsage | undefined): void {
    this.done += questions.length
    const seconds = Math.round((Date.now() - this.start) / 1000)
    const time = seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`
    const paths = someOf([...new Set(questions.map(({ file }) => code(file.path)))])
    const share = Math.floor((100 * this.done) / this.plan.statements)
    this.options.tell(
      `${share}% after ${time}${usage ? `, ${describeUsage(usage)}` : ''}: read ${plural(questions.length, 'statement')} of ${paths}.`,
    )
  }
}
