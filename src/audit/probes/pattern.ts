import { RE2JS } from 're2js'
import { anyOf } from '../../repository/snapshot/scan'
import { messageOf } from '../../support/failure'
import { hashOf } from '../../support/hash'
import { collapse, splitLines, withLineFeeds } from '../../support/text'
import { code, truncate } from '../../support/words'
import { badProbe } from './probe'

/** The texts that RE2 has worked out a match must have. */
interface Prefilter {
  str: string
  subs: Prefilter[]
  type: number
}

const [EXACT, ALL_OF, ONE_OF] = [1, 2, 3]
const LARGEST_PROGRAM = 2000
const LONGEST_RESULT = 200

/** A probe's `find`. RE2 takes time in proportion to the text and to the pattern, whatever either is. */
export class Pattern {
  /** Any match has one of these texts, which the runtime finds far faster. */
  readonly clues?: string[]
  private readonly anyClue?: RegExp
  private readonly compiled: RE2JS

  constructor(
    source: string,
    private readonly isMultiline: boolean,
  ) {
    this.compiled = compile(source, isMultiline)
    const cased = source.replace(/^\(\?i\)/, '')
    this.clues = cluesOf((cased === source ? this.compiled : compile(cased, false)).re2().prefilter as Prefilter | null)
    this.anyClue = this.clues && anyOf(this.clues, cased === source ? '' : 'i')
  }

  matches(text: string): boolean {
    return this.compiled.matcher(text).find()
  }

  /** Up to `most` distinct matches. `mayRead` is told the steps that each next one could take, and can end the search. */
  matchesIn(text: string, most: number, mayRead: (steps: number) => boolean): string[] {
    const found = new Set<string>()
    const size = this.compiled.programSize()
    for (const line of this.isMultiline ? [withLineFeeds(text)] : splitLines(text)) {
      if (this.anyClue?.test(line) === false) continue
      const matcher = this.compiled.matcher(line)
      for (let from = 0; mayRead((line.length - from + 1) * size) && matcher.find(); from = matcher.end()) {
        const whole = line.slice(matcher.start(), matcher.end())
        // A match that is all white space is shown by its escapes.
        const match =
          collapse(whole) ||
          JSON.stringify(whole)
            .slice(1, -1)
            .replaceAll(' ', String.raw`\x20`)
        if (match !== '' && found.add(shortened(match)).size >= most) return [...found]
      }
    }
    return [...found]
  }
}

function compile(source: string, isMultiline: boolean): RE2JS {
  let compiled: RE2JS
  try {
    compiled = RE2JS.compile(source, isMultiline ? RE2JS.MULTILINE : 0)
  } catch (error) {
    const help = 'RE2 has no look-around and no back-reference. Escape brackets that are meant as text.'
    throw badProbe(`${code(source)} is not an RE2 expression: ${code(messageOf(error))}.`, help)
  }
  if (compiled.programSize() <= LARGEST_PROGRAM) return compiled
  throw badProbe(`${code(source)} is too large a pattern.`, 'Use `*` or `+` in place of large counts.')
}

/** A match has at least one of them. */
function cluesOf(filter: Prefilter | null): string[] | undefined {
  // A file may end its lines in CRLF, so a clue stays within one.
  if (filter?.type === EXACT) {
    return splitLines(filter.str)
      .sort((left, right) => right.length - left.length)
      .slice(0, 1)
  }
  const each = filter?.subs.map(cluesOf) ?? []
  const known = each.filter((clues) => clues !== undefined)
  if (filter?.type === ONE_OF) return known.length === each.length ? known.flat() : undefined
  const shortest = (clues: string[]): number => Math.min(...clues.map(({ length }) => length))
  return filter?.type === ALL_OF ? known.sort((left, right) => shortest(right) - shortest(left))[0] : undefined
}

/** The hash keeps a change in the rest from going unseen. */
function shortened(match: string): string {
  if (match.length <= LONGEST_RESULT) return match
  return truncate(match, LONGEST_RESULT) + hashOf(match, 8)
}
