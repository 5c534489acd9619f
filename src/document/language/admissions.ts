import type { Passage } from '../markdown/passages'
import { cuesIn } from './says'

/** What follows a name up to the next thing that is spoken of. The other names of a list share what is said of it. */
const SAID_AFTER = /^(?:[ ,/]*(?:and |or )?`[^`]*`)*([^`]*)/

/** The words around a name by which a passage may be saying that the thing has gone, or does not work. */
export function admissionsAbout(name: string, { text }: Pick<Passage, 'text'>): string[] {
  const at = text.indexOf(name)
  if (at === -1) return []
  const [before, rest] = [text.slice(0, at), text.slice(at + name.length)]
  const isInSpan = before.split('`').length % 2 === 0
  const lead = (isInSpan ? before.slice(0, before.lastIndexOf('`')) : before).split(/[,;—–]|\. /).at(-1) ?? ''
  const after = SAID_AFTER.exec(isInSpan ? rest.slice(rest.indexOf('`') + 1) : rest)?.[1] ?? ''
  return cuesIn('admits-loss', `${lead} ${after}`)
}
