// Nothing that an agent says is recorded until it has been run.
import type { Statement } from '../document/language/statements'
import { fromTypedPath } from '../repository/project/project'
import type { WorkTree } from '../repository/project/work-tree'
import { STORE_PATH } from '../settings/config'
import type { Failure } from '../support/failure'
import { isAtOrUnder } from '../support/paths'
import { collapse } from '../support/text'
import { code, shellWord, truncate } from '../support/words'
import { normalGlob } from './pathspec'
import { badProbe, MOST_RESULTS, type RecordedProbe, type Probe } from './probe'
import { LONGEST_WHY, type Answer } from './record'
import type { GivenAnswer } from './reply'
import { versionOf, type OpenFile, type AuditSession } from './session'

export interface Verified {
  file: OpenFile
  statements: Statement[]
  /** The same statements, in the text that the agent was asked about. */
  asked: Statement[]
  answer: Answer
}

/** What an answer's path and line refer to. */
interface Asked {
  files: OpenFile[]
  order?: string
}

/** Throws with what to correct. */
export async function verify(session: AuditSession, given: GivenAnswer, { files, order }: Asked): Promise<Verified> {
  const { verdict } = given
  const probes = given.probes.map(({ find, multiline, ...rest }): Probe => ({
    ...rest,
    find: find ?? undefined,
    multiline: multiline === true ? true : undefined,
  }))
  const { tree } = session.project
  const then = fileMeant(files, tree, given.path)
  if (order?.split('-').includes(versionOf(then)) === false) {
    throw badProbe(
      `${code(then.path)} has changed since that order, or was not in it.`,
      'Get a new order, and answer that.',
    )
  }
  const asked = statementsMeant(then, given)
  const file = fileMeant(session.files, tree, then.realPath)
  const problem = await whyNotRecordable(tree, file)
  if (problem) throw problem

  const [before, now] = [session.audit.subjectsOf(then), session.audit.subjectsOf(file)]
  const statements = asked.flatMap((statement) => now.find(before.of(statement)) ?? [])
  if (statements.length < asked.length) {
    throw badProbe('The statement was edited while the agent ran.', 'The next audit asks about it.')
  }
  const why = verdict === 'false' ? firstSentence(given.why ?? '') : undefined
  if (why === '') throw badProbe('A `false` needs a `why`.', 'Say in one sentence what is true instead.')
  if (verdict !== 'skip' && probes.length === 0) {
    throw badProbe(`A ${code(verdict)} needs a probe.`, 'Add one that shows it, or answer `skip`.')
  }

  const recorded = verdict === 'skip' ? [] : await Promise.all(probes.map((probe) => verifyProbe(session, file, probe)))
  const subjects = statements.map((statement) => now.of(statement))
  const answer: Answer = { path: file.realPath, verdict, why, statements: subjects, probes: recorded }
  return { file, statements, asked, answer }
}

/** The record quotes each statement, and is committed. So it takes only text that git will publish anyway. */
export async function whyNotRecordable(tree: WorkTree, { realPath }: OpenFile): Promise<Failure | undefined> {
  if (!tree.tracked.has(realPath)) {
    return badProbe(`${code(realPath)} is not tracked by git.`, `Run ${code(`git add ${shellWord(realPath)}`)} first.`)
  }
  return (await tree.withheld()).has(realPath)
    ? badProbe(withheldFromGit(realPath), 'The record would publish its text, so leave it out with `exclude`.')
    : undefined
}

function withheldFromGit(path: string): string {
  return `Git does not store ${code(path)} as it is on disk: it has a filter, or git overlooks its edits.`
}

function fileMeant(files: OpenFile[], tree: WorkTree, written: string): OpenFile {
  const realPath = tree.realPathOf(fromTypedPath(tree.root, '', written))
  const file = files.find((candidate) => candidate.realPath === realPath)
  if (file) return file
  throw badProbe(
    `${code(written)} is not among the audited files.`,
    'Give the path as the order does, from the root, or name the file on the command line.',
  )
}

function statementsMeant({ statements }: OpenFile, { line, nth }: GivenAnswer): Statement[] {
  const onLine = statements.filter((statement) => statement.line === line)
  const meant = nth === null ? onLine : onLine.slice(nth - 1, nth)
  if (meant.length > 0) return meant

  const around = statements.find((statement) => statement.line < line && line <= statement.endLine)
  const help = around ? `The one there starts on line ${around.line}.` : 'Give `line` and `nth` as the order does.'
  throw badProbe(`No ${onLine.length > 0 ? 'such ' : ''}statement starts on line ${line}.`, help)
}

function firstSentence(why: string): string {
  return truncate(
    collapse(why)
      .split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs)\.) (?=[A-Z])/, 1)
      .join(''),
    LONGEST_WHY,
  )
}

async function verifyProbe({ audit, project }: AuditSession, file: OpenFile, given: Probe): Promise<RecordedProbe> {
  const [untracked, withheld] = await Promise.all([project.tree.untracked(), project.tree.withheld()])
  for (const glob of given.in.map(normalGlob)) {
    if (file.audit.own.includes(glob) || isAtOrUnder(glob, STORE_PATH)) {
      throw badProbe(`${code(glob)} is never searched, since it would prove itself.`, 'Search the code.')
    }
    if (untracked.has(glob)) {
      throw badProbe(`${code(glob)} is not tracked by git.`, 'Search a tracked file, or `git add` this one.')
    }
    if (given.find !== undefined && withheld.has(glob)) throw badProbe(withheldFromGit(glob), 'Search another file.')
    // It would match nothing, and so make any `none` hold.
    if (/\{.*,.*\}/.test(glob)) {
      throw badProbe(`${code(glob)} has braces, which git does not expand.`, 'Give `in` a list of globs.')
    }
  }

  const probe = await audit.prober.record(given, file.audit.own)
  const [first] = probe.results
  const where = code(probe.in.join(', '))
  const sought = probe.find === undefined ? `a file in ${where}` : `${code(probe.find)} in ${where}`
  if (probe.expect === 'none' && first) {
    throw badProbe(
      `The probe expects not to find ${sought}, but ${code(first.path)} ${first.text === undefined ? 'exists' : `has ${code(first.text)}`}.`,
      'Look at it, then change the verdict or narrow the probe.',
    )
  }
  if (probe.expect !== 'none' && !first) {
    const hasFiles = Object.keys(probe.files).length > 0
    throw badProbe(
      `The probe expects to find ${sought}, and does not.`,
      hasFiles
        ? 'Copy the text from the file. A match lies within one line, unless `multiline` is true.'
        : 'No tracked file matches `in`, which counts from the root.',
    )
  }
  if (probe.results.length > MOST_RESULTS) {
    throw badProbe(`The probe finds ${sought} over ${MOST_RESULTS} times.`, 'Narrow it, or expect `some`.')
  }
  return probe
}
