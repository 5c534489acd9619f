import type { Statement } from '../document/language/statements'
import type { RepositoryHistory } from '../repository/history/repository-history'
import type { Snapshot } from '../repository/snapshot/snapshot'
import { remember } from '../support/collections'
import { collectFailure, ifPossible, type Failure } from '../support/failure'
import { bindAnswers } from './binding'
import { shareOf } from './inherited'
import { describeChange, type ChangeDescription } from './probes/describe-change'
import { Prober, type ProbeChange } from './probes/prober'
import type { Unsearched } from './probes/searcher'
import { readRecords } from './record/read'
import { missesIn, type Answer, type DocumentRecord } from './record/record'
import { subjectsOf, type Answered, type AuditedFile } from './subjects'

/** One file's share of the record. */
export interface FileAudit {
  /** Its own record, and those that were written under its former names. */
  records: DocumentRecord[]
  /** For the file as it is, or for an earlier version. */
  answeredIn: (version: AuditedFile) => Answered[]
  /** How many runs asked about the statement, and got no answer that stood. */
  missesOf: (statement: Statement) => number
  /** The probes that do not hold. Throws where none is known to fail, and one cannot be run. */
  probeChanges: (answer: Answer, snapshot: Snapshot) => Promise<ProbeChange[]>
  /** Those of the changes that the probes did not show yet in an earlier snapshot. None where that cannot be told. */
  changedSince: (answer: Answer, changes: ProbeChange[], earlier: Snapshot) => Promise<ProbeChange[]>
  /** Whether the change's probe fails in one of the snapshots too, in whatever way. */
  failsInAny: (answer: Answer, change: ProbeChange, snapshots: Snapshot[]) => Promise<boolean>
  describe: (change: ProbeChange, statement?: string) => Promise<ChangeDescription>
  /** The same file's share of the record from before the work under review. */
  atFork: () => Promise<FileAudit | undefined>
  own: Unsearched
}

/** The record, and the means to rerun it. */
export class Audit {
  readonly prober: Prober
  private readonly files = new WeakMap<Statement[], Promise<FileAudit>>()
  private earlier?: Promise<Audit | undefined>

  constructor(
    readonly history: RepositoryHistory,
    readonly records: DocumentRecord[],
  ) {
    this.prober = new Prober(history)
  }

  /** `workTree` is where to read the other documents, from which statements may have come. */
  of(file: AuditedFile, workTree: Snapshot = this.history.snapshots.workTree): Promise<FileAudit> {
    return remember(this.files, file.statements, () => this.open(file, workTree))
  }

  /** The record as the fork point has it. Undefined where that cannot be read. */
  atFork(): Promise<Audit | undefined> {
    const { fork, snapshots } = this.history
    const read = async (commit: string): Promise<Audit> =>
      new Audit(this.history, await readRecords(await snapshots.at(commit)))
    return (this.earlier ??= fork === undefined ? Promise.resolve(undefined) : ifPossible(read(fork)))
  }

  private async open(file: AuditedFile, workTree: Snapshot): Promise<FileAudit> {
    const { records, moved } = await shareOf(this.history, this.records, file, workTree)
    const own = [...new Set([file.realPath, file.path, ...records.map(({ path }) => path)])]
    const missesOf = missesIn(records.flatMap(({ entries }) => entries))
    const bound = new WeakMap<Statement[], Answered[]>()
    const runs = new WeakMap<Snapshot, Map<Answer, Promise<ProbeChange[]>>>()
    const probeChanges: FileAudit['probeChanges'] = (answer, snapshot) =>
      remember(
        remember(runs, snapshot, () => new Map<Answer, Promise<ProbeChange[]>>()),
        answer,
        () => this.rerun(answer, snapshot, own),
      )
    return {
      records,
      own,
      answeredIn: (version) =>
        remember(bound, version.statements, () =>
          records.length + moved.length > 0 ? bindAnswers(version, records, moved) : [],
        ),
      missesOf: (statement) => missesOf(subjectsOf(file).of(statement)),
      probeChanges,
      async changedSince(answer, changes, earlier): Promise<ProbeChange[]> {
        const before = await ifPossible(probeChanges(answer, earlier))
        return changes.filter((change) =>
          before?.every((old) => old.recorded !== change.recorded || hasGrown(old, change)),
        )
      },
      async failsInAny(answer, { recorded }, snapshots): Promise<boolean> {
        const changes = await Promise.all(snapshots.map((snapshot) => probeChanges(answer, snapshot)))
        return changes.flat().some((change) => change.recorded === recorded)
      },
      describe: (change, statement) => describeChange(change, this.history, statement),
      atFork: async () => (await this.atFork())?.of(file),
    }
  }

  private async rerun({ probes }: Answer, snapshot: Snapshot, own: Unsearched): Promise<ProbeChange[]> {
    const failures: Failure[] = []
    const outcomes = await Promise.all(
      probes.map((probe) => collectFailure(failures, this.prober.changeOf(probe, snapshot, own))),
    )
    const changes = outcomes.filter((outcome) => outcome !== undefined)
    if (changes.length === 0 && failures[0]) throw failures[0]
    return changes
  }
}

function hasGrown(old: ProbeChange, change: ProbeChange): boolean {
  return change.gone.length > old.gone.length || change.added.length > old.added.length
}
