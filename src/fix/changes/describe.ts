// What a rebuilt checkout has gained, for the pull request's reader.
import { openAuditSession } from '../../audit/session'
import { check, withoutFetching } from '../../check/check'
import { slice, type TextEdit } from '../../document/markdown/spans'
import type { Invocation } from '../../repository/project/project'
import type { PullRequestContent, ShownCorrection } from '../../report/pull-request'
import { isAboutALine, lineKeyOf } from '../../report/verdict'
import { auditFalse } from '../../rules/claims/audit-false'
import { sum } from '../../support/collections'
import { splitLines } from '../../support/text'
import { lineAt } from '../correction'
import { leftIn } from '../fix'
import type { Rebuilt } from './rebuild'

export interface Described extends Omit<PullRequestContent, 'base' | 'usage'> {
  /** The keys of the findings that it does away with. */
  settled: string[]
}

export async function describeRebuilt(invocation: Invocation, rebuilt: Rebuilt): Promise<Described> {
  const { before, overruled, newlyAnswered, isDeclined } = rebuilt
  const [after, { files }] = await Promise.all([check(withoutFetching(invocation)), openAuditSession(invocation)])
  const forAPerson = (finding: Described['left'][number]): Described['left'] => {
    const { path, line = 0, rule } = finding
    const file = files.find((each) => each.path === path)
    const onLine = file?.statements.filter((each) => each.line <= line && line <= each.endLine) ?? []
    if (file && onLine.some((statement) => isDeclined(file, statement))) return []
    // The finding's own message only quotes the agent's reason.
    const verdict = file?.answered.find(({ statements }) => statements.some((each) => onLine.includes(each)))
    return [{ ...finding, message: (rule === auditFalse.id ? verdict?.answer.why : undefined) ?? finding.message }]
  }
  const remaining = new Set(after.report.findings.map(lineKeyOf))
  const settled = before.report.findings.filter(isAboutALine).map(lineKeyOf)
  return {
    corrections: correctionsIn(rebuilt),
    left: leftIn(after).flatMap(forAPerson),
    overruled,
    answered: newlyAnswered,
    unread: sum(after.report.files, ({ coverage }) => coverage?.unread ?? 0),
    settled: [...new Set(settled)].filter((key) => !remaining.has(key)),
  }
}

function correctionsIn({ before, repairs, corrections }: Rebuilt): ShownCorrection[] {
  const certain = repairs.flatMap(({ before: text, edits, fixed }) =>
    fixed.flatMap(({ path, line, from }, index) => {
      const onLine = before.report.findings.filter((each) => each.path === path && each.line === line)
      // A copy of a file has no findings of its own.
      const [finding, edit] = [onLine.find(({ message }) => message.includes(from)) ?? onLine[0], edits[index]]
      const evidence = finding?.evidence?.flatMap(({ commit }) => (commit === undefined ? [] : [{ commit }])) ?? []
      return finding && edit ? [{ path, ...inContext(text, edit), why: finding.message, evidence }] : []
    }),
  )
  const byAgent = corrections.map(({ file, edit, why, evidence }) => ({
    ...{ path: file.path, ...inContext(file.document.text, edit), why },
    evidence: evidence.map((path) => ({ path })),
  }))
  return [...certain, ...byAgent].sort((left, right) => left.path.localeCompare(right.path) || left.line - right.line)
}

function inContext(text: string, edit: TextEdit): Pick<ShownCorrection, 'line' | 'head' | 'from' | 'to' | 'tail'> {
  const [head = '', tail = ''] = [splitLines(text.slice(0, edit.start)).at(-1), splitLines(text.slice(edit.end))[0]]
  return { line: lineAt(text, edit.start), head, from: slice(text, edit), to: edit.text, tail }
}
