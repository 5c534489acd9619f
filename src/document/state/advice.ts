import { isNestedProject } from '../gsd/layout'
import type { Document } from '../markdown/document'
import { isHeadingOf } from '../markdown/sections'
import type { Day } from '../../support/calendar'
import { code, shellWord } from '../../support/words'
import type { HeaderDate } from './date/ownership'

const HAND_KEPT = ['Current Focus', 'Current Position', 'Blockers', 'Next Up', 'Pending Todos', 'Uncertain']

/** The sections that only a person can keep true, among those that the file has. */
export function handKeptSections({ headings }: Document): string[] {
  return HAND_KEPT.filter((name) => headings.some((heading) => isHeadingOf(heading.text, name)))
}

/** The flags that a suggested command needs in order to treat the file as this run does. */
export interface VerbFlags {
  /** The file, as a path from where the user stands. */
  typedPath: string
  /** Absent where the verb would find the file by itself. */
  path?: string
  profile?: string
  isDetecting?: boolean
  maxShipped?: number | 'off'
  today: Day
}

/** A write verb as the user would type it for this file. */
export function verbFor(
  { flags: { path, profile, isDetecting, maxShipped } }: { flags: VerbFlags },
  verb: string,
): string {
  const words = [
    `statefresh ${verb}`,
    path !== undefined && `--path ${shellWord(path)}`,
    isDetecting === false && '--no-detect',
    profile !== undefined && `--profile ${profile}`,
    maxShipped !== undefined && verb === 'sync' && `--max-shipped ${maxShipped}`,
  ]
  return code(words.filter(Boolean).join(' '))
}

/** Advice on recording that the file was reread. `touch` cannot move a date that is missing, prose or today's. */
export function recordAdvice(file: { path: string; flags: VerbFlags }, header: HeaderDate | undefined): string {
  // A new date in front of the old activity would make that line false.
  if (header?.kind === 'activity') return 'write the latest work, with its date, under `Last activity`'
  const canMove = header && ('day' in header ? header.day !== file.flags.today : header.problem !== 'unrecognised')
  if (canMove) return `move the date with ${verbFor(file, 'touch')}`
  // As in GSD, a project below the root takes no stamp.
  return isNestedProject(file.path)
    ? 'write down what has happened since'
    : `stamp it with ${verbFor(file, 'touch --stamp')}`
}
