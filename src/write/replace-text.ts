import { encodeLike } from './encode'
import { writeFiles, type FileIntent } from './executor'
import { readIfPresent, realTarget } from './target'

/** A file's new text, and the text that it was made from. */
export interface Rewrite {
  path: string
  before: string
  after: string
}

/** Writes all or none, each in the encoding that it has. A file that has changed meanwhile is refused. */
export async function rewriteFiles(root: string, rewrites: readonly Rewrite[], dryRun: boolean): Promise<void> {
  const intents = rewrites.map(({ path, before, after }): FileIntent => {
    const bytes = readIfPresent(realTarget(root, path)) ?? Buffer.alloc(0)
    return { kind: 'replace', path, content: encodeLike(path, bytes, after), expected: encodeLike(path, bytes, before) }
  })
  if (!dryRun) await writeFiles(root, intents)
}
