import { symbolsNamedIn } from '../../../document/markdown/named-symbols'
import { splitLines } from '../../../support/text'
import { code } from '../../../support/words'
import { historicalForm, UNCHECKED, type Outcome } from '../claim'
import { isLossExcused } from '../shared/excuses'
import { pathsSaidToExist } from '../shared/path-claims'
import { evidenceOf } from '../shared/word-removal'

// A line number was right if the name stood within NEAR lines of it, and misleads once the name is over FAR lines away.
const NEAR = 5
const FAR = 40

/** A `path:line` beside an identifier that has since moved far from that line. */
export const driftedLine = historicalForm({
  find: (file) =>
    pathsSaidToExist(file).flatMap(({ atLine, ...path }) => {
      const [symbol, another] = atLine === undefined ? [] : symbolsNamedIn(file.document, path.statement)
      return atLine && symbol && !another
        ? [{ ...path, atLine, name: symbol.name, key: `${path.key}:${atLine} ${symbol.name}` }]
        : []
    }),

  async holdsIn({ readings, atLine, name }, snapshot) {
    const path = readings.find((reading) => snapshot.has(reading))
    const pattern = new RegExp(String.raw`\b${name}\b`)
    const lines = splitLines((path && (await snapshot.read(path))) ?? '').flatMap((text, index) =>
      pattern.test(text) ? [index + 1] : [],
    )
    const [nearest] = lines.sort((left, right) => Math.abs(left - atLine) - Math.abs(right - atLine))
    return path && nearest ? { holds: Math.abs(nearest - atLine) <= FAR, places: [path], nearest } : undefined
  },

  isExcused: isLossExcused,

  describe({ written, atLine, name }, broken): Outcome {
    if (Math.abs(broken.first.nearest - atLine) > NEAR) return UNCHECKED
    return {
      confidence: 'proved',
      message: `${code(name)} is no longer near line ${atLine} of ${code(written)}; its nearest mention is on line ${broken.now.nearest}.`,
      help: 'Drop the number: the name is enough to find it.',
      evidence: evidenceOf(broken, { note: 'moved it', path: broken.now.places[0] }, 'had it there'),
    }
  },
})
