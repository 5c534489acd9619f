// What an audit has recorded about one document, whichever version of the format it was read from.
import { sectionKey } from '../../document/markdown/sections'
import { Failure } from '../../support/failure'
import { code } from '../../support/words'
import type { RecordedProbe } from '../probes/probe'

export const LONGEST_WHY = 240

/** A statement as the record knows it. It has no line number, so edits elsewhere in the document do not concern it. */
export interface Subject {
  /** The hash of its words. Empty for a heading, which is listed only to keep the others in place. */
  id: string
  /** The headings above it. */
  section: string
  /** Where its section has the same words more than once: which of them it is, from 0. */
  twin?: number
  text: string
}

export interface RecordEntry extends Subject {
  /** How many runs asked about it, and got no answer that stood. */
  missed?: number
}

/** A `true` or `false` is about all its statements together. A `skip` has one statement. */
export interface Answer {
  verdict: 'true' | 'false' | 'skip'
  why?: string
  /** A person said that it holds. */
  acknowledged?: true
  /** It stands for now, and the next audit asks again. */
  recheck?: true
  /** Why `fix` left this false line for a person. It is not asked about again until it or its evidence changes. */
  left?: string
  statements: Subject[]
  probes: RecordedProbe[]
}

export interface DocumentRecord {
  path: string
  /** The files that it was read from. */
  sources: string[]
  /** In the document's order, answered or not. */
  entries: RecordEntry[]
  answers: Answer[]
}

export function keyOf({ id, section, twin = 0 }: Subject): string {
  return `${id} ${twin} ${sectionKey(section)}`
}

/** Gives the number of runs that have left a statement unanswered. */
export function missesIn(entries: RecordEntry[]): (subject: Subject) => number {
  const counts = new Map(entries.filter(({ missed }) => missed).map((entry) => [keyOf(entry), entry.missed]))
  return (subject) => counts.get(keyOf(subject)) ?? 0
}

export function isHeading({ id }: Subject): boolean {
  return id === ''
}

/** Of several answers to one statement, a `false` counts before a `true`, and that before a `skip`. */
export const PRECEDENCE = ['false', 'true', 'skip'] as const

export const RECORD_REMEDY = 'Restore it from git. Or delete it, and run `statefresh audit` again.'

export function unusableRecord(path: string, problem: string, line?: number): Failure {
  return new Failure('store-error', `${code(path)} ${problem}.`, RECORD_REMEDY, { path, line })
}

export function newerRecord(path: string, version: number): Failure {
  const message = `${code(path)} has format version ${version}, which is newer than this statefresh.`
  return new Failure('store-error', message, 'Upgrade statefresh.', { path })
}
