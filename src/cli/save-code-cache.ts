import type { Script } from 'node:vm'
import { writeFiles } from '../write/executor'

export interface Compiled {
  path: string
  buildId: string
  script: Script
  /** The kinds of run whose functions its cache holds. */
  runKinds: string[]
}

/** Called as the process ends, when the scripts hold every function that the run compiled. */
export function saveCodeCache(folder: string, compiled: Compiled[], runKind: string): Promise<void> {
  process.umask(0o077)
  const contentOf = ({ script, buildId, runKinds }: Compiled): Buffer =>
    Buffer.concat([Buffer.from(`${[buildId, ...runKinds, runKind].join(' ')}\n`), script.createCachedData()])
  return writeFiles(
    folder,
    compiled.map((entry) => ({ kind: 'replace', path: entry.path, content: contentOf(entry) })),
  )
}
