import type { Past } from '../history/past'
import { statementsOf, type Statement } from '../language/statements'
import { tryParseDocument } from '../markdown/document'
import { homeFolder } from '../project/instruction-files'
import type { Snapshot } from '../snapshot/snapshot'
import { groupBy, remember } from '../support/collections'
import { collectFailure, type Failure } from '../support/failure'
import { alterationOf, type Alteration } from './disturbance'
import { Prober, type Disturbance } from './prober'
import type { Answer, RecordedAnswer } from './record'
import { removalOf } from './renames'
import type { Unsearched } from './searcher'
import { Subjects, type Answered, type AuditedFile } from './subjects'

/** One file's share of the record. */
export interface FileAudit {
  /** Those that are about a statement of the file, and those whose statement is gone. */
  answers: RecordedAnswer[]
  /** For the file as it is, or for an earlier version. */
  answeredIn: (version: AuditedFile) => Answered[]
  /** The probes that do not hold. Throws where none is known to fail, and one cannot be run. */
  disturbances: (answer: Answer, snapshot: Snapshot) => Promise<Disturbance[]>
  describe: (disturbance: Disturbance) => Promise<Alteration>
  own: Unsearched
}

/** The record, and the means to rerun it. */
export class Audit {
  readonly prober: Prober
  private readonly byPath: Map<string, RecordedAnswer[]>
  private readonly subjects = new WeakMap<Statement[], Subjects>()

  constructor(
    readonly past: Past,
    readonly answers: RecordedAnswer[],
  ) {
    this.prober = new Prober(past)
    this.byPath = groupBy(answers, ({ path }) => path)
  }

  subjectsOf(file: AuditedFile): Subjects {
    return remember(this.subjects, file.statements, () => new Subjects(file))
  }

  async of(file: AuditedFile): Promise<FileAudit> {
    const own = [...new Set([file.realPath, file.path, ...(await this.formerPaths(file))])]
    const answers = own.flatMap((path) => this.byPath.get(path) ?? [])
    const bound = new WeakMap<Statement[], Answered[]>()
    const runs = new WeakMap<Snapshot, Map<Answer, Promise<Disturbance[]>>>()
    return {
      answers,
      own,
      answeredIn: (version) =>
        remember(bound, version.statements, () => (answers.length > 0 ? this.subjectsOf(version).bind(answers) : [])),
      disturbances: (answer, snapshot) =>
        remember(
          remember(runs, snapshot, () => new Map<Answer, Promise<Disturbance[]>>()),
          answer,
          () => this.rerun(answer, snapshot, own),
        ),
      describe: (disturbance) => alterationOf(disturbance, this.past),
    }
  }

  private async rerun({ probes }: Answer, snapshot: Snapshot, own: Unsearched): Promise<Disturbance[]> {
    const failures: Failure[] = []
    const outcomes = await Promise.all(
      probes.map((probe) => collectFailure(failures, this.prober.disturbance(probe, snapshot, own))),
    )
    const disturbances = outcomes.filter((outcome) => outcome !== undefined)
    if (disturbances.length === 0 && failures[0]) throw failures[0]
    return disturbances
  }

  /** The files that have handed their statements over to this one. That needs no history, so a rewrap cannot defeat it. */
  private async formerPaths(file: AuditedFile): Promise<string[]> {
    const others = [...this.byPath].filter(
      ([path, answers]) => path !== file.path && path !== file.realPath && this.subjectsOf(file).hasMostOf(answers),
    )
    const isFormer = await Promise.all(others.map(([path, answers]) => this.hasHandedOver(path, answers, file)))
    return others.flatMap(([path], index) => (isFormer[index] ? [path] : []))
  }

  private async hasHandedOver(path: string, answers: Answer[], { realPath }: AuditedFile): Promise<boolean> {
    const { project, repository } = this.past
    if (project.tree.realPathOf(path) === realPath) return true
    const text = await project.tree.tryReadText(path)
    if (text !== undefined) return !(await hasMostOf(text, answers))

    // A file that said the same beside it was a copy, perhaps about another package.
    const lastSeen = project.tree.tracked.has(path)
      ? 'HEAD'
      : ((await removalOf(repository, path))?.parents[0] ?? 'HEAD')
    const [then, beside] = await Promise.all([path, realPath].map((name) => repository.blobs.textAt(lastSeen, name)))
    return (
      then === undefined ||
      beside === undefined ||
      homeFolder(path) === homeFolder(realPath) ||
      !(await hasMostOf(beside, answers))
    )
  }
}

async function hasMostOf(text: string, answers: Answer[]): Promise<boolean> {
  const document = await tryParseDocument(text)
  return document !== undefined && new Subjects({ document, statements: statementsOf(document) }).hasMostOf(answers)
}
