import type { RepositoryHistory } from '../repository/history/repository-history'
import { statementsOf, type Statement } from '../document/language/statements'
import { tryParseDocument } from '../document/markdown/document'
import { homeFolder } from '../repository/discovery/places'
import type { Snapshot } from '../repository/snapshot/snapshot'
import { groupBy, remember } from '../support/collections'
import { collectFailure, type Failure } from '../support/failure'
import { alterationOf, type Alteration } from './describe-change'
import { Prober, type ProbeChange } from './prober'
import type { Answer, RecordedAnswer } from './record'
import type { Unsearched } from './searcher'
import { Subjects, type Answered, type AuditedFile } from './subjects'

/** One file's share of the record. */
export interface FileAudit {
  /** Those that are about a statement of the file, and those whose statement is gone. */
  answers: RecordedAnswer[]
  /** For the file as it is, or for an earlier version. */
  answeredIn: (version: AuditedFile) => Answered[]
  /** The probes that do not hold. Throws where none is known to fail, and one cannot be run. */
  probeChanges: (answer: Answer, snapshot: Snapshot) => Promise<ProbeChange[]>
  describe: (probeChange: ProbeChange) => Promise<Alteration>
  own: Unsearched
}

/** The record, and the means to rerun it. */
export class Audit {
  readonly prober: Prober
  private readonly byPath: Map<string, RecordedAnswer[]>
  private readonly subjects = new WeakMap<Statement[], Subjects>()

  constructor(
    readonly history: RepositoryHistory,
    readonly answers: RecordedAnswer[],
  ) {
    this.prober = new Prober(history)
    this.byPath = groupBy(answers, ({ path }) => path)
  }

  subjectsOf(file: AuditedFile): Subjects {
    return remember(this.subjects, file.statements, () => new Subjects(file))
  }

  async of(file: AuditedFile): Promise<FileAudit> {
    const own = [...new Set([file.realPath, file.path, ...(await this.formerPaths(file))])]
    const answers = own.flatMap((path) => this.byPath.get(path) ?? [])
    const bound = new WeakMap<Statement[], Answered[]>()
    const runs = new WeakMap<Snapshot, Map<Answer, Promise<ProbeChange[]>>>()
    return {
      answers,
      own,
      answeredIn: (version) =>
        remember(bound, version.statements, () => (answers.length > 0 ? this.subjectsOf(version).bind(answers) : [])),
      probeChanges: (answer, snapshot) =>
        remember(
          remember(runs, snapshot, () => new Map<Answer, Promise<ProbeChange[]>>()),
          answer,
          () => this.rerun(answer, snapshot, own),
        ),
      describe: (probeChange) => alterationOf(probeChange, this.history),
    }
  }

  private async rerun({ probes }: Answer, snapshot: Snapshot, own: Unsearched): Promise<ProbeChange[]> {
    const failures: Failure[] = []
    const outcomes = await Promise.all(
      probes.map((probe) => collectFailure(failures, this.prober.probeChange(probe, snapshot, own))),
    )
    const probeChanges = outcomes.filter((outcome) => outcome !== undefined)
    if (probeChanges.length === 0 && failures[0]) throw failures[0]
    return probeChanges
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
    const { project, repository, renames } = this.history
    if (project.tree.realPathOf(path) === realPath) return true
    const text = await project.tree.tryReadText(path)
    if (text !== undefined) return !(await hasMostOf(text, answers))

    // A file that said the same beside it was a copy, perhaps about another package.
    const isRemoved = repository.head !== undefined && !project.tree.tracked.has(path)
    const lastSeen = (isRemoved ? await renames.removalOf(path, 'HEAD') : undefined)?.before ?? 'HEAD'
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
