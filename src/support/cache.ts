/**
 * Each is a file of its own, so that a command loads only what it needs.
 * - `outlines`: the structure of each Markdown text that was parsed.
 * - `history`: the commit that wrote each claim, and those at which it may have broken. A shallow clone stores none.
 * - `searches`: the size and times of each file, and which files are worth reading again for each search.
 * - `reads`: what each file's claims read at a commit, so that the stop hook can pass over the file.
 * - `statusline`: its last answer, and the size and times of the files that decided it.
 */
export type TableName = 'outlines' | 'history' | 'searches' | 'reads' | 'statusline'

/**
 * Results that outlive a run. A key holds everything that its value depends on, and both are plain JSON.
 * Any entry may vanish, and nothing that failed or was cut short may be stored.
 */
export interface Cache {
  get: (table: TableName, key: unknown[]) => unknown
  set: (table: TableName, key: unknown[], value: unknown) => void
  /** Writes what was added. It never fails. */
  save: () => void
}

export const NO_CACHE: Cache = {
  get: () => undefined,
  set: () => undefined,
  save: () => undefined,
}

/** The stored answer, or else a new one, which is stored unless finding it fails. */
export async function cached<Answer>(
  cache: Cache,
  table: TableName,
  key: unknown[],
  find: () => Promise<Answer>,
): Promise<Answer> {
  const stored = cache.get(table, key) as { answer: Answer } | undefined
  if (stored) return stored.answer
  const answer = await find()
  cache.set(table, key, { answer })
  return answer
}
