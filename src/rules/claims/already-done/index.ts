import { isStruckAt, wordsAround } from '../../../document/language/clause'
import { says, saysOf } from '../../../document/language/says'
import { isDeclaredOpen } from '../../../document/language/stance'
import type { Statement } from '../../../document/language/statements'
import type { Span } from '../../../document/markdown/spans'
import { isSetAside } from '../../../repository/discovery/places'
import type { Lookup } from '../../../repository/history/origin/breaking-commit'
import { withEnding } from '../../../repository/snapshot/snapshot'
import { isSource } from '../../../repository/snapshot/source'
import { code, shortHash } from '../../../support/words'
import {
  FINISHED_ADVICE,
  historicalForm,
  NEARLY_PROVED,
  type CheckedFile,
  type ClaimKind,
  type Disproof,
  type Outcome,
} from '../claim'
import { lookUpScript, scriptsIn } from '../dead-script/gone-script'
import { commandsOf } from '../shared/command-claims'
import { isExcused } from '../shared/excuses'
import { endingOf, pathsIn } from '../shared/path-claims'
import { isGlob } from '../shared/path-readings'
import { phaseAhead, stoppedAt } from './phase-ahead'

type PendingAction = 'make' | 'delete'

/** A file that was yet to be made or deleted, and has been since. */
const pathArrived = historicalForm({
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

  isExcused,

  describe(path, { commit, last, now }): Outcome {
    const { written, task, readings, statement } = path
    const [file = ''] = task === 'make' ? now.found : last.found
    // "Create `index.ts` for billing" is not done by an `index.ts` anywhere.
    const mayMeanAnother =
      !written.includes('/') && !readings.includes(file) && /^\W*for\b/i.test(wordsAround(statement, path).after)
    return {
      ...stillListed(code(written), task === 'make' ? 'added' : 'deleted', commit, file),
      confidence: mayMeanAnother ? NEARLY_PROVED : 'proved',
    }
  },
})

function stillListed(subject: string, done: 'added' | 'deleted', commit?: string, path?: string): Disproof {
  return {
    confidence: 'proved',
    message: `${subject} is listed as still to be ${done === 'added' ? 'made' : done}, but it ${commit ? `was ${done} in ${shortHash(commit)}` : `has been ${done} since`}.`,
    help: FINISHED_ADVICE,
    evidence: [{ note: done, commit, path }],
  }
}

/** What the statement says is still to be done with the thing that it mentions. */
function taskAbout(statement: Statement, mention: Span, { document }: CheckedFile): PendingAction | undefined {
  if (statement.tense === 'past' || statement.kind === 'code' || isStruckAt(statement, mention.start)) return undefined
  if (saysOf('absent', statement, mention)) return 'make'
  if (!isDeclaredOpen(document, statement)) return undefined
  return saysOf('to-make', statement, mention) ? 'make' : saysOf('to-delete', statement, mention) ? 'delete' : undefined
}

/** A script that was yet to be added, and has been since. */
const scriptArrived = historicalForm({
  find: (file) => scriptsIn(commandsOf(file)).filter((call) => taskAbout(call.statement, call, file) === 'make'),

  async holdsIn(call, snapshot, context): Promise<Lookup | undefined> {
    const lookup = await lookUpScript(call, snapshot, context)
    return lookup && { holds: !lookup.holds, places: lookup.places }
  },

  isExcused,
  describe: ({ runner, name }, { commit, now }) =>
    stillListed(`The ${runner.noun} ${code(name)}`, 'added', commit, now.places?.[0]),
})

/** "No tests yet", said of the whole project, where files or folders of that name have come since. */
const absenceEnded = historicalForm({
  find: ({ statements }) =>
    statements.flatMap((statement) => {
      const noun =
        statement.tense !== 'past' && says('none-yet', statement.text)
          ? /\bno (?:automated |unit )?(\w{3,}?)s? (?:exists? )?yet/i.exec(statement.text)?.[1]
          : undefined
      return noun === undefined ? [] : [{ statement, noun, key: `no ${noun.toLowerCase()}` }]
    }),

  async holdsIn({ noun }, snapshot): Promise<Lookup> {
    const name = new RegExp(`(?:^|[/_])${noun}s?_*/|[._]${noun}\\.\\w+$`, 'i')
    const found = await snapshot.files((path) => name.test(path) && isSource(path) && !isSetAside(path))
    return { holds: found.length === 0, places: found.length > 0 ? found.slice(0, 1) : undefined }
  },

  isExcused,

  describe: ({ noun }, { now: { places: [path = ''] = [] }, ...broken }) => ({
    confidence: 'proved',
    message: `The line says that there is no ${noun} yet, but ${code(path)} has been added since.`,
    help: FINISHED_ADVICE,
    evidence: [{ note: 'added', commit: broken.commit, path }],
  }),
})

export const alreadyDone: ClaimKind = {
  id: 'already-done',
  summary: 'Work that the file lists as still to do is finished.',
  forms: [phaseAhead, stoppedAt, pathArrived, scriptArrived, absenceEnded],
}
