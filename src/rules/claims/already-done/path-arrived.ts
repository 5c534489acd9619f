import { isStruckAt, wordsAround } from '../../../document/language/clause'
import { saysOf } from '../../../document/language/says'
import { isDeclaredOpen } from '../../../document/language/stance'
import type { Statement } from '../../../document/language/statements'
import type { Span } from '../../../document/markdown/outline'
import { withEnding } from '../../../repository/snapshot/snapshot'
import { code, shortHash } from '../../../support/words'
import { FINISHED_ADVICE } from '../advice'
import { defineForm, type CheckedFile, type Disproof, type Outcome } from '../claim'
import { endingOf, pathsIn } from '../shared/path-claims'
import { isGlob } from '../shared/path-readings'

type Task = 'make' | 'delete'

/** A file that was yet to be made or deleted, and has been since. */
export const pathArrived = defineForm({
  find: (file) =>
    pathsIn(file).flatMap((path) => {
      const task = isGlob(path.written) ? undefined : taskAbout(path.statement, path, file)
      return task ? [{ ...path, task, key: `${task} ${path.key}` }] : []
    }),

  async holdsIn(path, snapshot) {
    const alike = await withEnding(snapshot, endingOf(path))
    const found = [
      ...alike.filter((other) => path.readings.includes(other)),
      ...alike,
      ...path.readings.filter((reading) => snapshot.has(reading)),
    ]
    if (found[0] !== undefined && (await snapshot.isIgnored(found[0]))) return undefined
    return { holds: (found.length === 0) === (path.task === 'make'), places: [...found, ...path.readings], found }
  },

  describe(path, { commit, last, now }): Outcome {
    const { written, task, readings, statement } = path
    const [file = ''] = task === 'make' ? now.found : last.found
    // "Create `index.ts` for billing" is not done by an `index.ts` anywhere.
    const mayMeanAnother =
      !written.includes('/') && !readings.includes(file) && /^\W*for\b/i.test(wordsAround(statement, path).after)
    return {
      ...stillListed(code(written), task === 'make' ? 'added' : 'deleted', commit, file),
      status: mayMeanAnother ? 'suspect' : 'false',
    }
  },
})

export function stillListed(subject: string, done: 'added' | 'deleted', commit?: string, path?: string): Disproof {
  return {
    status: 'false',
    message: `${subject} is listed as still to be ${done === 'added' ? 'made' : done}, but it ${commit ? `was ${done} in ${shortHash(commit)}` : `has been ${done} since`}.`,
    help: FINISHED_ADVICE,
    evidence: [{ note: done, commit, path }],
  }
}

export function taskAbout(statement: Statement, mention: Span, { document }: CheckedFile): Task | undefined {
  if (statement.tense === 'past' || statement.kind === 'code' || isStruckAt(statement, mention.start)) return undefined
  if (saysOf('absent', statement, mention)) return 'make'
  if (!isDeclaredOpen(document, statement)) return undefined
  return saysOf('to-make', statement, mention) ? 'make' : saysOf('to-delete', statement, mention) ? 'delete' : undefined
}
