import { batched } from '../../support/batch'
import { ContentUnavailable } from './batch-process'
import { BlobReader, type Blob } from './blobs'
import { fetchBlobs } from './fetch'
import type { Git } from './git'

/** Reads many files of a partial clone's commits. It fetches the missing ones together, where git would fetch each by itself. */
export class FetchingBlobReader extends BlobReader {
  private readonly fetches = batched((ids: readonly string[]) => this.fetch(ids))

  override async at(commit: string, path: string): Promise<Blob | undefined> {
    const id = await this.idAt(commit, path)
    return id === undefined ? undefined : this.withId(await this.fetches.load(id))
  }

  private async fetch(ids: readonly string[]): Promise<(string | Error)[]> {
    const missing = await missingAmong(this.git, ids)
    const isFetched = missing.size === 0 || (await fetchBlobs(this.git, [...missing]))
    return ids.map((id) => (isFetched || !missing.has(id) ? id : new ContentUnavailable()))
  }
}

/** `--missing` keeps git from fetching them. */
async function missingAmong(git: Git, ids: readonly string[]): Promise<Set<string>> {
  const args = ['rev-list', '--objects', '--no-object-names', '--missing=allow-any', '--ignore-missing', '--stdin']
  const present = new Set((await git.text(args, { input: `${ids.join('\n')}\n` })).split('\n'))
  return new Set(ids.filter((id) => !present.has(id)))
}
