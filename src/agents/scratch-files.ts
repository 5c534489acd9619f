import { randomUUID } from 'node:crypto'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { writeFiles } from '../write/executor'

/** Gives `work` the path of a new file outside the repository, for as long as it runs. */
export async function withScratchFile<Result>(
  { extension, content }: { extension: string; content: string },
  work: (file: string) => Promise<Result>,
): Promise<Result> {
  const path = `statefresh-${randomUUID()}.${extension}`
  await writeFiles(tmpdir(), [{ kind: 'create', path, content }])
  try {
    return await work(join(tmpdir(), path))
  } finally {
    await writeFiles(tmpdir(), [{ kind: 'remove', path }])
  }
}
