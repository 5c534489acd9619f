import { posix } from 'node:path'
import type { Work, WorkLog } from '../../history/work-log'
import { within } from '../../markdown/spans'
import { reportsDone, withoutCode } from '../../markdown/tense'
import { groupBy, remember } from '../../support/collections'
import { code, shortHash } from '../../support/words'
import { defineForm, UNCHECKED, type Outcome } from '../claim'

const NAME = /^[\w:./-]{5,80}$/

const arrivalsByLog = new WeakMap<WorkLog, Map<string, { work: Work; path: string }[]>>()

/** A line that named a file before there was one was a plan, in whatever words, and the file has come. */
export const namedArrival = defineForm({
  find: ({ document, statements, settings }) =>
    statements
      .filter(
        ({ tense, text }) => settings.profile !== 'instructions' && tense !== 'past' && !reportsDone(withoutCode(text)),
      )
      .flatMap((statement) =>
        within(document.codeSpans, statement)
          .filter(({ text }) => NAME.test(text))
          .map(({ text }) => ({ statement, written: text, stem: stemOf(text) })),
      ),

  async lookUp({ statement, written, stem }, { tree, history, whenWritten }) {
    const origin = await whenWritten(statement)
    if (!origin) return undefined
    const log = await history.workSince(origin.id)
    const arrivals = (remember(arrivalsByLog, log, () => arrivalsIn(log)).get(stem) ?? []).filter(
      ({ work, path }) =>
        !log.had(origin.id).has(work.commit) &&
        tree.tracked.has(path) &&
        (!written.includes('/') || path.endsWith(written)),
    )
    if (arrivals.length === 0) return undefined
    const deleted = await history.former.deletedSince(origin.id)
    const isOlder = (path: string): boolean =>
      path.includes(stem) && stemOf(path) === stem && !arrivals.some((arrival) => arrival.path === path)
    return [...deleted.keys(), ...tree.tracked.keys()].some(isOlder) ? undefined : arrivals.at(-1)
  },

  judge({ written }, arrival): Outcome {
    if (!arrival) return UNCHECKED
    const { work, path } = arrival
    return {
      status: 'suspect',
      strength: 0.7,
      message: `This may be done: no file was called ${code(written)} when it was written, and ${shortHash(work.commit)} added ${code(path)}.`,
      help: 'If the line was a plan, say that it is done, or remove it.',
      evidence: [{ note: 'added', commit: work.commit, path }],
    }
  },
})

function stemOf(path: string): string {
  return posix.parse(path).name
}

function arrivalsIn({ work }: WorkLog): Map<string, { work: Work; path: string }[]> {
  const added = work.flatMap((own) =>
    own.changes.filter(({ status }) => status === 'A').map(({ path }) => ({ work: own, path })),
  )
  return groupBy(added, ({ path }) => stemOf(path))
}
