// What a rebuilt checkout has gained, for the pull request's reader.
import { questionsIn } from '../../audit/questions'
import { openAuditSession } from '../../audit/session'
import { check, withoutFetching } from '../../check/check'
import { slice, withEdits, type TextEdit } from '../../document/markdown/spans'
import type { Invocation } from '../../repository/project/project'
import type { PullRequestContent, ShownCorrection } from '../../report/pull-request'
import { isAboutALine, lineKeyOf } from '../../report/verdict'
import { auditFalse } from '../../rules/claims/audit-false'
import { groupBy } from '../../support/collections'
import { splitLines } from '../../support/text'
import { lineAt } from '../correction'
import { leftIn } from '../fix'
import { spanAfter } from '../write-repairs'
import { editedFiles, type Rebuilt } from './rebuild'

export interface Described extends Omit<PullRequestContent, 'base' | 'usage'> {
  /** The keys of the findings that it does away with. */
  settled: string[]
}

export async function describeRebuilt(invocation: Invocation, rebuilt: Rebuilt): Promise<Described> {
  const { before, overruled, newlyAnswered, isDeclined } = rebuilt
  const [after, session] = await Promise.all([check(withoutFetching(invocation)), openAuditSession(invocation)])
  const { files } = session
  const waiting = (await questionsIn(session)).filter(
    ({ file, statements }) => !statements.some((each) => isDeclined(file, each)),
  )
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
    unread: waiting.length,
    copies: editedFiles(rebuilt).filter((path) => !files.some(({ realPath }) => realPath === path)),
    settled: [...new Set(settled)].filter((key) => !remaining.has(key)),
  }
}

function correctionsIn({ before, repairs, corrections }: Rebuilt): ShownCorrection[] {
  const certain = repairs.flatMap(({ path: realPath, before: text, edits, fixed }) =>
    fixed.flatMap(({ path, line, from }, index) => {
      const onLine = before.report.findings.filter((each) => each.path === path && each.line === line)
      // A copy of a file has no findings of its own.
      const [finding, edit] = [onLine.find(({ message }) => message.includes(from)) ?? onLine[0], edits[index]]
      const evidence = finding?.evidence?.flatMap(({ commit }) => (commit === undefined ? [] : [{ commit }])) ?? []
      return finding && edit
        ? [{ path: realPath, ...inContext(text, edit, edits), why: finding.message, evidence }]
        : []
    }),
  )
  const byAgent = [...groupBy(corrections, ({ file }) => file)].flatMap(([{ realPath, document }, own]) => {
    const edits = own.map(({ edit }) => edit)
    return own.map(({ edit, why, evidence }) => ({
      ...{ path: realPath, ...inContext(document.text, edit, edits), why },
      evidence: evidence.map((path) => ({ path })),
    }))
  })
  return [...certain, ...byAgent].sort((left, right) => left.path.localeCompare(right.path) || left.line - right.line)
}

/** The text around the edit has the file's other edits made, so that the reader sees the sentence as it will stand. */
function inContext(
  text: string,
  edit: TextEdit,
  all: TextEdit[],
): Pick<ShownCorrection, 'line' | 'head' | 'from' | 'to' | 'tail'> {
  const [result, { start, end }] = [withEdits(text, all), spanAfter(edit, all)]
  const [head = '', tail = ''] = [splitLines(result.slice(0, start)).at(-1), splitLines(result.slice(end))[0]]
  return { line: lineAt(text, edit.start), head, from: slice(text, edit), to: edit.text, tail }
}
