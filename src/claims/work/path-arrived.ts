import escapeRegExp from 'escape-string-regexp'
import { posix } from 'node:path'
import type { FileChange } from '../../git/changes'
import { isStruckAt } from '../../markdown/tense'
import { localDay } from '../../support/calendar'
import { isAtOrUnder } from '../../support/paths'
import { code, shortHash } from '../../support/words'
import { defineForm, UNCHECKED, type CheckedFile, type Outcome } from '../claim'
import { endingOf } from '../references/gone-path'
import { pathsIn, type PathClaim } from '../references/path-claims'
import { isGlob } from '../references/path-readings'
import { wordsAround } from '../references/stance'
import { isDeclaredOpen } from './openness'

const TO_MAKE =
  /(?:^|[:;,–—(\]]|\b(?:to|then|and|must|should|will))\W*(?:create|add|write|scaffold|generate|draft|author|introduce)(?: (?:an?|the|new|missing|initial))*(?: [\w-]+)?(?: (?:file|module|script|page|doc|component|folder|directory|workflow|migration)s?(?: (?:at|in|as))?)?\W*$/i
const TO_TEST = /\b(?:add|write|create)(?: (?:an?|the|unit|missing))* tests?(?: files?)? for\W*$/i
const TO_DELETE =
  /(?:^|[:;,–—(\]]|\b(?:to|then|and))\W*(?:delete|remove|drop)(?: (?:the|old|unused|legacy|dead|stale))*\W*$/i
const NONE_YET = { before: /\b(?:no|not yet (?:created|written|added):?)\W*$/i, after: /^\W*(?:\w+ ){0,2}yet\b/i }
const NOT_THERE_YET =
  /^\W*(?:(?:does(?: not|n['’]t) exist|is(?: not|n['’]t) there) yet|(?:is |has )?not (?:yet (?:been )?(?:created|written)|(?:been )?(?:created|written) yet)|does not yet exist)\b/i
const NOT_IN_GIT = String.raw`(?:untracked|not (?:yet )?(?:tracked|committed|in git)|uncommitted)`
const UNTRACKED = {
  before: new RegExp(String.raw`\b${NOT_IN_GIT}(?: files?)?\W*$`, 'i'),
  after: new RegExp(String.raw`^\W*(?:(?:is|are|still|remains?|currently|but) )*${NOT_IN_GIT}\b`, 'i'),
}

type Task = 'make' | 'test' | 'commit' | 'delete'

const SAID: Record<Task, string> = {
  make: 'is shown as yet to be made',
  test: 'is shown as lacking a test file',
  commit: 'is shown as not in git',
  delete: 'is shown as yet to be deleted',
}

/** A file that was yet to be made, committed, tested or deleted when the line was written, and has been since. */
export const pathArrived = defineForm({
  find: (file) =>
    pathsIn(file).flatMap((path) => {
      const task = isGlob(path.written) ? undefined : taskAbout(path, file)
      return task ? [{ ...path, task }] : []
    }),

  async lookUp(path, { tree, history, whenWritten }) {
    const origin = await whenWritten(path.statement)
    if (!origin) return undefined
    const isMeant = path.task === 'test' ? isTestOf(path.written) : isNamedBy(path)
    const [changes, { work, had }] = await Promise.all([history.changesSince(origin.id), history.workSince(origin.id)])
    const status = path.task === 'delete' ? 'D' : 'A'
    const moved = new Set(
      changes.filter((change) => change.status === status && isMeant(change.path)).map((change) => change.path),
    )
    const present = moved.size > 0 ? [...tree.tracked.keys()].filter(isMeant) : []
    // All of it is new, or all of it is gone.
    if (
      moved.size === 0 ||
      (status === 'A' ? present.length === 0 || present.some((file) => !moved.has(file)) : present.length > 0)
    ) {
      return undefined
    }
    const isIt = (change: FileChange): boolean => change.status === status && moved.has(change.path)
    const landing = work.findLast(({ commit, changes: own }) => !had(origin.id).has(commit) && own.some(isIt))
    return landing && { landing, file: landing.changes.find(isIt)?.path ?? '' }
  },

  judge({ written, task }, facts): Outcome {
    if (!facts) return UNCHECKED
    const { landing, file } = facts
    const verb = task === 'delete' ? 'deleted' : 'added'
    return {
      status: 'false',
      message: `${code(written)} ${SAID[task]}, but ${task === 'test' ? code(file) : 'it'} was ${verb} in ${shortHash(landing.commit)} on ${localDay(landing.committedAt)}.`,
      help: 'Remove it from the open work, or say what is left of it.',
      evidence: [{ note: verb, commit: landing.commit, path: file }],
      restsOn: [file],
    }
  },
})

function taskAbout(path: PathClaim, { document }: CheckedFile): Task | undefined {
  const { statement } = path
  if (statement.tense === 'past' || statement.kind === 'code' || isStruckAt(statement, path.start)) return undefined
  const { before, after } = wordsAround(statement, path)
  if (UNTRACKED.before.test(before) || UNTRACKED.after.test(after)) return 'commit'
  if ((NONE_YET.before.test(before) && NONE_YET.after.test(after)) || NOT_THERE_YET.test(after)) return 'make'
  if (!isDeclaredOpen(document, statement)) return undefined
  if (TO_TEST.test(before)) return 'test'
  // "Add `x` to the ignore list" is not about making `x`.
  if (
    /^\W*(?:to|from|into|support|entry|section)\b/i.test(after) ||
    /\b(?:to|in|for|from)\W*$/i.test(before.replace(/\b(?:file|module|script)s? in\W*$/, ''))
  ) {
    return undefined
  }
  return TO_MAKE.test(before) ? 'make' : TO_DELETE.test(before) ? 'delete' : undefined
}

function isNamedBy(path: PathClaim): (file: string) => boolean {
  const ending = `/${endingOf(path)}/`
  return (file) => path.readings.some((reading) => isAtOrUnder(file, reading)) || `/${file}/`.endsWith(ending)
}

function isTestOf(written: string): (file: string) => boolean {
  const stem = escapeRegExp(posix.parse(written).name)
  const name = new RegExp(`(?:^|/)(?:test_${stem}|${stem}[._-]?(?:test|spec|Test)s?)\\.\\w+$`)
  return (file) => name.test(file)
}
