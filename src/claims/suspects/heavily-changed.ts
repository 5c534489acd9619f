import { isSource } from '../../history/source-search'
import { withoutCode } from '../../markdown/tense'
import { PathIndex } from '../../project/path-index'
import { splitLines } from '../../support/text'
import { code } from '../../support/words'
import { defineClaim, UNCHECKED, type Outcome } from '../claim'
import { endingOf, pathsSaidToExist } from '../references/path-claims'
import { termsOf } from './terms'

const LEAST_SHARE_REPLACED = 0.6
const FEWEST_LINES = 10
// A mere pointer to a file stays true whatever the file holds.
const FEWEST_WORDS = 4

/** A description of a source file, most of whose lines have been replaced since. */
export const heavilyChanged = defineClaim({
  id: 'heavily-changed',
  summary: 'A file that the line describes has been largely rewritten.',

  find: (file) =>
    pathsSaidToExist(file).filter(
      ({ statement, written }) =>
        statement.kind !== 'code' && isSource(written) && termsOf(withoutCode(statement.text)).length >= FEWEST_WORDS,
    ),

  async lookUp(reference, { tree, history, whenWritten }) {
    const path = [...reference.readings, PathIndex.of(tree).onlyWithEnding(endingOf(reference))].find(
      (reading) => reading && tree.tracked.has(reading),
    )
    const origin = path && (await whenWritten(reference.statement))
    if (!origin || !(await history.former.changedSince(origin.id)).has(path)) return undefined
    const [then = '', now = ''] = await Promise.all([history.textAt(origin.id, path), tree.tryReadText(path)])
    return { path, origin, then: substantialLines(then), now: new Set(substantialLines(now)) }
  },

  judge(_, facts): Outcome {
    if (!facts || facts.then.length < FEWEST_LINES) return UNCHECKED
    const { path, origin, then, now } = facts
    const share = then.filter((line) => !now.has(line)).length / then.length
    if (share < LEAST_SHARE_REPLACED) return UNCHECKED
    return {
      status: 'suspect',
      strength: share / 2,
      message: `${Math.round(share * 100)}% of ${code(path)} has been replaced since this was written.`,
      help: 'Check the line against the file.',
      evidence: [{ note: 'the file when this was written', commit: origin.id, path }],
    }
  },
})

/** Without indentation, and without the brackets that any version has. */
function substantialLines(text: string): string[] {
  return splitLines(text)
    .map((line) => line.replace(/\W+/g, ''))
    .filter(Boolean)
}
