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
  const targetOf = (given: GivenAnswer): Target | Failure => {
    const file = fileMeant(files, tree, given.path, reply.order)
    if (file instanceof Failure) return file
    const named = statementsNamed(file, given)
    if (named.length === 0) return noStatement(file, given)
    // Where some of them were asked about, the answer is about those, and leaves the others' verdicts alone.
    const asked = named.filter((statement) => open.has(statement))
    return { file, statements: asked.length > 0 ? asked : named }
  }
  const targets = new Map(reply.answers.map((given) => [given, targetOf(given)]))
  extendOverUnits(
    [...targets.values()].flatMap((target) => (target instanceof Failure ? [] : [target])),
    questions,
  )
  return targets
}

/** An answer to the first line of some code also covers its other lines, but for those with an answer of their own. */
function extendOverUnits(targets: Target[], questions: Question[]): void {
  const claimed = new Set(targets.flatMap(({ statements }) => statements))
  const restOf = new Map(questions.map(({ statements: [first, ...rest] }) => [first, rest]))
  for (const { statements } of targets) {
    statements.push(...statements.flatMap((each) => restOf.get(each) ?? []).filter((each) => !claimed.has(each)))
  }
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

function statementsNamed({ statements }: OpenFile, { line, nth, end_line: last }: GivenAnswer): Statement[] {
  const onLine = statements.filter((statement) => statement.line === line)
  const later = statements.filter((each) => line < each.line && each.line <= (last ?? line) && saysSomething(each))
  if (nth === null) return [...onLine, ...later]

  const first = onLine[nth - 1]
  if (!first) return []
  // An `end_line` that only says where the statement ends does not take in the next one.
  return later.length === 0 || first.endLine === last ? [first] : [...onLine.slice(nth - 1), ...later]
}

function noStatement({ statements }: OpenFile, { line }: GivenAnswer): Failure {
  const such = statements.some((statement) => statement.line === line) ? 'such ' : ''
  const around = statements.find((statement) => statement.line < line && line <= statement.endLine)
  const help = around ? `The one there starts on line ${around.line}.` : 'Give `line` and `nth` as the prompt does.'
  return badProbe(`No ${such}statement starts on line ${line}.`, help)
}
