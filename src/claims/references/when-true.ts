import type { Commit } from '../../git/commits'
import type { Statement } from '../../markdown/statements'
import type { Sources } from '../claim'

export interface Held<Found> {
  origin: Commit
  found: Found
  /** It held only before the line was last reworded, by someone who may have known better. That makes a suspect. */
  wasReworded: boolean
}

/** The commit that wrote a reference, if `find` finds its subject there. */
export async function whenItHeld<Found>(
  { statement, name }: { statement: Statement; name: string },
  { whenWritten, whenNamed }: Sources,
  find: (commit: string) => Promise<Found | undefined>,
): Promise<Held<Found> | undefined> {
  const origins = await Promise.all([whenWritten(statement), whenNamed(name)])
  const answers = origins.map(async (origin) => {
    const found = origin && (await find(origin.id))
    return origin && found !== undefined ? { origin, found, wasReworded: origin.id !== origins[0]?.id } : undefined
  })
  return (await Promise.all(answers)).find(Boolean)
}
