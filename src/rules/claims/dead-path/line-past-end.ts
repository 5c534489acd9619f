import { sizeOf } from '../../../support/text'
import { code, plural } from '../../../support/words'
import { historicalForm } from '../claim'
import { isLossExcused } from '../shared/excuses'
import { pathsSaidToExist } from '../shared/path-claims'
import { evidenceOf } from '../shared/word-removal'

/** A `path:line` whose file has become shorter than that. */
export const linePastEnd = historicalForm({
  find: (file) =>
    pathsSaidToExist(file).flatMap(({ atLine, ...path }) =>
      atLine === undefined ? [] : [{ ...path, atLine, key: `${path.key}:${atLine}` }],
    ),

  async holdsIn({ readings, atLine }, snapshot) {
    const path = readings.find((reading) => snapshot.has(reading))
    const text = path && (await snapshot.read(path))
    return path && text !== undefined
      ? { holds: sizeOf(text).lines >= atLine, places: [path], ...sizeOf(text) }
      : undefined
  },

  isExcused: isLossExcused,

  describe: ({ key }, broken) => ({
    confidence: 'proved',
    message: `${code(key)} lies past the end of the file, which now has ${plural(broken.now.lines, 'line')}.`,
    help: 'Correct the number, or name a function instead.',
    evidence: evidenceOf(broken, { note: 'shortened the file', path: broken.now.places[0] }, 'had that line'),
  }),
})
