import escapeRegExp from 'escape-string-regexp'
import { posix } from 'node:path'
import type { FileChange } from '../../git/changes'
import { isStruckAt } from '../../markdown/tense'
import { localDay } from '../../support/calendar'
import { isAtOrUnder } from '../../support/paths'
import { code, shortHash } from '../../support/words'
import { defineForm, UNCHECKED, type CheckedFile, type Outcome } from '../claim'
import { endingOf, pathsIn, type PathClaim } from '../references/path-claims'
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
/** "Add `x` to the build" and "Add `x` examples" are not about making `x`. */
const PHRASE_ENDS =
  /^[\s*]*(?:$|[-–—:.;(]|(?:with|for|that|which|so|containing|once|when|after|file|module|script|folder|directory|component)\b)/i
const NOT_IN_GIT = String.raw`(?:untracked|not (?:yet )?(?:tracked|committed|in git)|uncommitted)`
const UNTRACKED = {
  before: new RegExp(String.raw`\b${NOT_IN_GIT}(?: files?)?\W*$`, 'i'),
  after: new RegExp(String.raw`^\W*(?:(?:is|are|still|remains?|currently|but) )*${NOT_IN_GIT}\b`, 'i'),
}

type Task = 'make' | 'test' | 'commit' | 'delete'

const SAID: Record<Task, string> = {
  make: 'is listed as still to be made',
  test: 'is listed as lacking a test file',
  commit: 'is said not to be in git',
  delete: 'is listed as still to be deleted',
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
    const [deleted, untracked] = await Promise.all([
      history.former.deletedSince(origin.id),
      path.task === 'commit' ? [] : history.untracked(),
    ])
    const gone = [...deleted.keys()].filter(isMeant)
    const present = [...tree.tracked.keys(), ...untracked].filter((file) => isMeant(file) && tree.hasContent(file))
    // All of it is gone, or all of it is new.
    const [moved, rest, status] = path.task === 'delete' ? [gone, present, 'D'] : [present, gone, 'A']
    const wasThere =
      status === 'A' && (await Promise.all(present.map((file) => history.existedAt(origin.id, file)))).includes(true)
    const [file] = moved
    if (file === undefined || rest.length > 0 || wasThere) return undefined
    const { work, had } = await history.workSince(origin.id)
    const isIt = (change: FileChange): boolean => change.status === status && change.path === file
    return { file, landing: work.findLast(({ commit, changes }) => !had(origin.id).has(commit) && changes.some(isIt)) }
  },

  judge(path, facts): Outcome {
    if (!facts) return UNCHECKED
    const [{ written, task, readings, statement }, { landing, file }] = [path, facts]
    // "Create `index.ts` for billing" is not done by an `index.ts` anywhere.
    const mayMeanAnother =
      task === 'make' &&
      !written.includes('/') &&
      !readings.includes(file) &&
      /^\W*for\b/i.test(wordsAround(statement, path).after)
    const verb = task === 'delete' ? 'deleted' : 'added'
    const when = landing
      ? `was ${verb} in ${shortHash(landing.commit)} on ${localDay(landing.committedAt)}`
      : `has been ${verb} since`
    return {
      status: mayMeanAnother ? 'suspect' : 'false',
      message: `${code(written)} ${SAID[task]}, but ${task === 'test' ? code(file) : 'it'} ${when}.`,
      help: 'Remove it from the open work, or say what is left of it.',
      evidence: [{ note: verb, commit: landing?.commit, path: file }],
      restsOn: [file],
    }
  },
})

function taskAbout(path: PathClaim, { document }: CheckedFile): Task | undefined {
  const { statement } = path
  if (statement.tense === 'past' || statement.kind === 'code' || isStruckAt(statement, path.start)) return undefined
  const { before, after } = wordsAround(statement, path)
  if (/\b(?:if|when|unless|while|until)\b/i.test(before)) return undefined
  if (UNTRACKED.before.test(before) || UNTRACKED.after.test(after)) return 'commit'
  if ((NONE_YET.before.test(before) && NONE_YET.after.test(after)) || NOT_THERE_YET.test(after)) return 'make'
  if (!isDeclaredOpen(document, statement)) return undefined
  if (TO_TEST.test(before)) return 'test'
  if (
    !PHRASE_ENDS.test(after) ||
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
