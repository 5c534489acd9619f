// Which statements each answer of a reply means.
import { saysSomething, type Statement } from '../document/language/statements'
import { fromTypedPath } from '../repository/project/project'
import type { WorkTree } from '../repository/project/work-tree'
import { Failure } from '../support/failure'
import { code } from '../support/words'
import { badProbe } from './probes/probe'
import type { Question } from './questions'
import type { GivenAnswer, Reply } from './reply'
import { versionOf, type OpenFile } from './session'

/** What a reply answers: the files as they were when the agent was asked, and the questions that were open. */
export interface AskedText {
  files: OpenFile[]
  questions: Question[]
}

export interface Target {
  file: OpenFile
  statements: Statement[]
}

/** For each answer its statements, or why it has none. */
export function targetsOf(
  tree: WorkTree,
  reply: Reply,
  { files, questions }: AskedText,
): Map<GivenAnswer, Target | Failure> {
  const open = new Set(questions.flatMap(({ statements }) => statements))
  const targets = new Map<GivenAnswer, Target | Failure>()
  for (const given of reply.answers) {
    const file = fileMeant(files, tree, given.path, reply.order)
    const statements = file instanceof Failure ? file : statementsMeant(file, given, open)
    targets.set(
      given,
      file instanceof Failure ? file : statements instanceof Failure ? statements : { file, statements },
    )
  }

  // An answer to the first line of some code also covers its other lines, but for those with an answer of their own.
  const found = [...targets.values()].flatMap((target) => (target instanceof Failure ? [] : [target]))
  const claimed = new Set(found.flatMap(({ statements }) => statements))
  const restOf = new Map(questions.map(({ statements: [first, ...rest] }) => [first, rest]))
  for (const { statements } of found) {
    statements.push(...statements.flatMap((each) => restOf.get(each) ?? []).filter((each) => !claimed.has(each)))
  }
  return targets
}

export function fileMeant(files: OpenFile[], tree: WorkTree, written: string, order?: string): OpenFile | Failure {
  const path = fromTypedPath(tree.root, '', written)
  const file =
    files.find((each) => each.path === path) ?? files.find(({ realPath }) => realPath === tree.realPathOf(path))
  if (!file) {
    const help = 'Give the path as the prompt does, from the root, or name the file on the command line.'
    return badProbe(`${code(written)} is not among the audited files.`, help)
  }
  return order?.split('-').includes(versionOf(file)) === false
    ? badProbe(
        `${code(file.path)} has changed since that prompt, or was not in it.`,
        'Get a new prompt, and answer that.',
      )
    : file
}

/** Where some of them were asked about, the answer is about those, and leaves the others' verdicts alone. */
function statementsMeant({ statements }: OpenFile, given: GivenAnswer, open: Set<Statement>): Statement[] | Failure {
  const { line, nth } = given
  const last = Math.max(line, given.end_line ?? line)
  const onLine = statements.filter((statement) => statement.line === line)
  const first = nth === null ? onLine : onLine.slice(nth - 1, nth)
  // An `end_line` that only says where the statement ends does not take in the next one.
  const reach = first.some(({ endLine }) => endLine === last) && nth !== null ? line : last
  const later = statements.filter((each) => line < each.line && each.line <= reach && saysSomething(each))
  const meant = [...first, ...(later.length > 0 && nth !== null ? onLine.slice(nth) : []), ...later]
  const asked = meant.filter((statement) => open.has(statement))
  if (meant.length > 0) return asked.length > 0 ? asked : meant

  const around = statements.find((statement) => statement.line < line && line <= statement.endLine)
  const help = around ? `The one there starts on line ${around.line}.` : 'Give `line` and `nth` as the prompt does.'
  return badProbe(`No ${onLine.length > 0 ? 'such ' : ''}statement starts on line ${line}.`, help)
}
