import type { Repository } from '../git/repository'
import type { Project } from '../project/project'
import { Snapshots } from '../snapshot/snapshots'
import { Edits } from './edits'

/** All that can be asked about a project's history. One serves every file of a run, so that they share what is read. */
export class Past {
  readonly repository: Repository
  readonly snapshots: Snapshots
  readonly edits: Edits

  /** `fork` is the commit from which the work under review started. */
  constructor(
    readonly project: Project,
    readonly fork: string | undefined,
  ) {
    this.repository = project.repository
    this.snapshots = new Snapshots(project)
    this.edits = new Edits(project.repository)
  }
}
