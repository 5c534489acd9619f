import { sizeOf } from '../../support/text'
import { code, plural } from '../../support/words'
import { defineForm, UNCHECKED, type Outcome } from '../claim'
import { pathsSaidToExist } from './path-claims'

/** A `path:line` whose file has since become shorter than that. */
export const linePastEnd = defineForm({
  find: (file) =>
    pathsSaidToExist(file).flatMap(({ atLine, ...path }) => (atLine === undefined ? [] : [{ ...path, atLine }])),

  async lookUp({ readings, atLine, statement }, { tree, history, whenWritten }) {
    const path = readings.find((reading) => tree.tracked.has(reading))
    const text = path && (await tree.tryReadText(path))
    if (!path || text === undefined || sizeOf(text).lines >= atLine) return undefined
    const origin = await whenWritten(statement)
    const then = origin && (await history.textAt(origin.id, path))
    return origin && then && sizeOf(then).lines >= atLine ? { path, origin, lines: sizeOf(text).lines } : undefined
  },

  judge({ written, atLine }, facts): Outcome {
    if (!facts) return UNCHECKED
    const { path, origin, lines } = facts
    return {
      status: 'false',
      message: `${code(`${written}:${atLine}`)} lies past the end of the file, which now has ${plural(lines, 'line')}.`,
      help: 'Correct the number, or name a function instead.',
      evidence: [{ note: 'had that line when this was written', commit: origin.id, path }],
      restsOn: [path],
    }
  },
})
