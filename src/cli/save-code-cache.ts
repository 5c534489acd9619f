import type { Script } from 'node:vm'
import { writeFiles } from '../write/executor'

export interface Compiled {
  path: string
  buildId: string
  script: Script
}

/** Called as the process ends, when the scripts hold every function that the run compiled. */
export function saveCodeCache(folder: string, compiled: Compiled[]): Promise<void> {
  process.umask(0o077)
  const contentOf = ({ script, buildId }: Compiled): Buffer =>
    Buffer.concat([script.createCachedData(), Buffer.from(buildId)])
  return writeFiles(
    folder,
    compiled.map((entry) => ({ kind: 'replace', path: entry.path, content: contentOf(entry) })),
  )
}
