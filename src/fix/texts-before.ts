import type { WorkTree } from '../repository/project/work-tree'
import { unifiedDiff } from '../support/diff'
import { nonEmpty } from '../support/text'
import type { Rewrite } from '../write/replace-text'

/** Each file as it was before a command first wrote to it, so that several writes show as one diff. */
export class TextsBefore {
  private readonly texts: Map<string, string>

  constructor(
    private readonly tree: WorkTree,
    written: Rewrite[],
  ) {
    this.texts = new Map(written.map(({ path, before }) => [path, before]))
  }

  /** Call it before writing to these files. */
  async note(paths: string[]): Promise<void> {
    for (const path of paths) if (!this.texts.has(path)) this.texts.set(path, await this.read(path))
  }

  async diff(): Promise<string | undefined> {
    return nonEmpty((await this.changes()).map(({ path, before, after }) => unifiedDiff(path, before, after)).join(''))
  }

  async changedPaths(): Promise<string[]> {
    return (await this.changes()).map(({ path }) => path)
  }

  private async changes(): Promise<Rewrite[]> {
    const all = [...this.texts].map(async ([path, before]) => ({ path, before, after: await this.read(path) }))
    return (await Promise.all(all)).filter(({ before, after }) => before !== after)
  }

  private async read(path: string): Promise<string> {
    return (await this.tree.tryReadText(path)) ?? ''
  }
}
