import type { Repository } from '../git/repository'
import type { Project } from '../project/project'
import { Snapshots } from '../snapshot/snapshots'
import { remember } from '../../support/collections'
import { listCommits, type Commit } from '../git/commits'
import { batched } from '../../support/batch'
import { Edits } from './edits'
import { originsOf } from './origin/claim-origins'
import type { KeyedTest } from './origin/version-tests'
import { Renames } from './renames'
import type { Copy } from './versions'

/** The readers of a project's history. A run has one instance, so that all its files share the same caches. */
export class RepositoryHistory {
  readonly repository: Repository
  readonly snapshots: Snapshots
  /** The commits that lack the change under review: the fork point, and then any others, such as the base's tip. */
  readonly withoutChange: string[]
  readonly edits: Edits
  readonly renames: Renames
  /** The commits that wrote a file's claims. A batch resolves at once, so that the follow-up questions are batched too. */
  readonly origins = batched((asked: readonly { copy: Copy; things: KeyedTest[] }[]) =>
    Promise.all(
      asked.map(({ copy, things }) => originsOf(this, copy, things).catch((error: unknown) => error as Error)),
    ),
  )

  /** Newest first, the commits on the first-parent line of `tip`, at least as far back as `since`. */
  readonly firstParents = batched((asked: readonly { tip: string; since: number }[]) => {
    const maxAge = `--max-age=${Math.floor(Math.min(...asked.map(({ since }) => since)) / 1000)}`
    const lineOf = (tip: string): Promise<Commit[]> =>
      listCommits(this.repository.git, ['--first-parent', maxAge, tip, '--'])
    const lines = new Map<string, Promise<Commit[]>>()
    return Promise.all(asked.map(({ tip }) => remember(lines, tip, () => lineOf(tip))))
  })

  /** `fork` is the commit from which the work under review started. */
  constructor(
    readonly project: Project,
    readonly fork: string | undefined,
    ...others: (string | undefined)[]
  ) {
    this.withoutChange = [...new Set([fork, ...others])].filter((commit) => commit !== undefined)
    this.repository = project.repository
    this.snapshots = new Snapshots(project)
    this.edits = new Edits(project.repository)
    this.renames = new Renames(project, this.snapshots, this.edits)
  }
}
