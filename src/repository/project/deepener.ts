import { fetchHistory, mainRemote, remoteCommit } from '../git/fetch'
import { resolveCommit } from '../git/refs'
import type { Repository } from '../git/repository'
import { cutsAmong } from '../git/shallow'
import { Failure } from '../../support/failure'
import type { WantedBase } from './base'

// Enough for a file that is fresh under the default limit.
const FIRST_STEP = 128
const GROWTH = 3

/** Fetches a shallow clone's missing history in growing steps, all within one time limit. */
export class Deepener {
  /** The base's commit, where the clone has no ref for it. */
  fetchedBase?: string
  /** Why no more can be fetched. */
  obstacle?: string

  private deadline?: number
  private step: number | undefined = FIRST_STEP
  private lastBoundary = ''

  /** False once there is nothing more to try. */
  async fetchMore(repository: Repository, base: WantedBase | undefined): Promise<boolean> {
    try {
      this.obstacle = await this.tryToFetch(repository, base)
    } catch (error) {
      if (!(error instanceof Failure)) throw error
      this.obstacle = error.message
    }
    return this.obstacle === undefined
  }

  private async tryToFetch(repository: Repository, base: WantedBase | undefined): Promise<string | undefined> {
    const { git } = repository
    this.deadline ??= Date.now() + git.timeoutMs
    const remote = await mainRemote(git)
    if (remote === undefined) return 'There is no remote to fetch from.'
    if (this.step === undefined) return 'The remote has no more history.'
    if (Date.now() >= this.deadline) return `The time allowed (${git.timeoutMs / 1000} s) ran out.`

    const tips = ['--all', ...(this.fetchedBase ? [this.fetchedBase] : []), ...(base?.refs ?? [])]
    const boundary = (await cutsAmong(repository, tips)).sort()
    // A server deepens only commits that its refs reach. If the last fetch got no further, ask for the whole history.
    if (boundary.join() === this.lastBoundary || this.step > 2 ** 28) this.step = undefined
    this.lastBoundary = boundary.join()
    this.fetchedBase ??= base && (await this.missingBase(repository, remote, base))
    const commits = [...boundary, ...(this.fetchedBase ? [this.fetchedBase] : [])]
    await fetchHistory(git, { remote, commits, by: this.step, timeoutMs: this.timeLeft() })
    this.step &&= this.step * GROWTH
    return undefined
  }

  private async missingBase(
    { git }: Repository,
    remote: string,
    { name, refs }: WantedBase,
  ): Promise<string | undefined> {
    for (const ref of refs) {
      if (await resolveCommit(git, ref)) return undefined
      if (/^[0-9a-f]{40,64}$/.test(ref)) return ref
      const commit = await remoteCommit(git, remote, name.replace(/^origin\/|^refs\/heads\//, ''), this.timeLeft())
      if (commit) return commit
    }
    return undefined
  }

  private timeLeft(): number {
    return Math.max(1000, (this.deadline ?? 0) - Date.now())
  }
}
