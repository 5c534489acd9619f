import escapeRegExp from 'escape-string-regexp'
import { saysOf } from '../../../document/language/says'
import { isReliedOn } from '../../../document/language/stance'
import type { Statement } from '../../../document/language/statements'
import { isSetAside } from '../../../repository/discovery/places'
import type { Break, Lookup } from '../../../repository/history/origin/breaking-commit'
import type { Snapshot } from '../../../repository/snapshot/snapshot'
import { isSource, isTest, spellingsOf } from '../../../repository/snapshot/source'
import { splitLines } from '../../../support/text'
import { code, shortHash } from '../../../support/words'
import { historicalForm, UNCHECKED, type Claim, type Outcome } from '../claim'
import { isExcused } from '../shared/excuses'
import { causingLine, evidenceOf } from '../shared/word-removal'

interface ValueClaim extends Claim {
  name: string
  value: string
}

// 0, 1 and 2 are left out, since they are switches as often as amounts.
const NUMBER = String.raw`(?:\d[\d_]*\.\d+|\d[\d_]+|[3-9])`
const VALUE = String.raw`${NUMBER}|"[^"\s]{2,60}"|'[^'\s]{2,60}'`
const END = String.raw`(?![\w%]|[.,:/-]\d)`
const QUOTED_ASSIGNMENT = new RegExp(
  String.raw`\x60(?:const |--)?(?<name>[A-Za-z][\w.-]{2,60}) ?[=: ] ?(?<value>${VALUE});?\x60`,
  'g',
)
const NAME_THEN_VALUE = new RegExp(
  String.raw`\x60(?<name>[A-Za-z][\w.-]{2,60})\x60 ?(?:\(|is |of |[=:] )?(?:(?:set|defaults?):? (?:to )?)?[\x60*]{0,2}(?<value>${NUMBER})${END}`,
  'g',
)
// In prose, one word and a short number is a step, a phase or a version.
const WORDS_THEN_VALUE = new RegExp(
  String.raw`\b(?:(?<name>[a-z]{3,}[ -][a-z]{3,}(?=\W{1,6}(?:is |of )?\d\d)|[a-z]{4,}(?=\W{1,6}(?:is |of )?\d{3}))\**(?::\**| is| of)? [\x60*]{0,2}|(?:localhost|127\.0\.0\.1):)(?<value>(?!(?:19|20)\d\d\b)\d{2,9})${END}`,
  'gi',
)
/** What may stand between a name and its value in code: quotes, a type, a sign. */
const ASSIGNS = String.raw`["'\]]?(?:\s*:\s*[\w<>[\].& ]{1,30}?(?= *=))?\s*(?::=|[:=(,]|\|\||\?\?|:-| )\s*["']?`
// A value that more files than this assign is a convention, and no single setting.
const MOST_PLACES = 3
const MOST_CANDIDATES = 30

/** A value beside a name, where one place in the source or a config had both, and has another value now. */
export const changedValue = historicalForm({
  find: ({ statements }) =>
    statements
      .filter(({ kind, tense, text }) => kind !== 'code' && tense === 'present' && /\d|["']`/.test(text))
      .flatMap(valuesIn),

  async holdsNow(claim, { present }): Promise<Lookup | undefined> {
    const { candidates, agreeing } = await assignmentsOf(claim, present)
    return lookupOf(agreeing, candidates)
  },

  // Only a file that gives the name some value now can have changed it, so no other is read in the past.
  async holdsIn(claim, snapshot, { present }): Promise<Lookup | undefined> {
    const { candidates } = await assignmentsOf(claim, present)
    const [pair, texts] = [pairOf(claim), await Promise.all(candidates.map((path) => snapshot.read(path)))]
    const agreeing = candidates.filter((_, index) => pair.test(texts[index] ?? ''))
    return lookupOf(agreeing, candidates)
  },

  isExcused,

  describe(claim, broken): Outcome {
    const changed = newValueIn(broken.texts, pairOf(claim))
    const [path = ''] = broken.last.places ?? []
    if (changed === undefined || numberIn(changed) === numberIn(claim.value)) return UNCHECKED
    const message = `${code(claim.name)} is given as ${code(claim.value)}, but ${broken.commit === undefined ? 'this work' : shortHash(broken.commit)} changed it to ${code(changed)} in ${code(path)}.`
    return {
      confidence: 'proved',
      message,
      cause: message,
      help: 'Correct the value, or drop it.',
      evidence: evidenceOf(
        broken,
        { note: 'changed the value', path, line: causingLine(broken, pairOf(claim)) },
        `had ${claim.value}`,
      ),
    }
  },
})

/** The files that give the name some value, and those of them that give it the claimed one. */
async function assignmentsOf(
  claim: ValueClaim,
  snapshot: Snapshot,
): Promise<Record<'candidates' | 'agreeing', string[]>> {
  const [assigned, pair] = [pairOf(claim, String.raw`(?:\d|(?<=["']))`), pairOf(claim)]
  const { found } = await snapshot.search({
    key: `value ${pair.source}`,
    among: isOwnSource,
    clues: spellingsOf(claim.name),
    resultsIn: (text) => (!assigned.test(text) ? [] : [pair.test(text) ? claim.value : '']),
    decidedBy: [assigned, pair].map(({ source, flags }) => [source, flags]),
    needsAll: true,
  })
  const candidates = [...found.keys()]
  return { candidates, agreeing: candidates.filter((path) => found.get(path)?.[0] === claim.value) }
}

function lookupOf(agreeing: string[], candidates: string[]): Lookup | undefined {
  if (agreeing.length > 0) return agreeing.length > MOST_PLACES ? undefined : { holds: true, places: agreeing }
  return candidates.length === 0 || candidates.length > MOST_CANDIDATES
    ? undefined
    : { holds: false, places: candidates }
}

function valuesIn(statement: Statement): ValueClaim[] {
  return [QUOTED_ASSIGNMENT, NAME_THEN_VALUE, WORDS_THEN_VALUE].flatMap((form) =>
    [...statement.text.matchAll(form)].flatMap(({ 0: whole, index, groups = {} }) => {
      const { name: written = 'port', value: quoted = '' } = groups
      const span = { start: statement.start + index, end: statement.start + index + whole.length }
      if (!isReliedOn(statement, span) || saysOf('chosen', statement, span)) return []
      const value = quoted.replace(/^["']|["']$/g, '')
      // "On port 4310" names the port.
      const last =
        form === WORDS_THEN_VALUE && value.length > 2 ? written.replace(/.*[ -]/, '') : written.replace(/.*\./, '')
      // Every package has a version, and `pinnedVersion` checks those that can be told apart.
      return /^version$/i.test(last)
        ? []
        : [{ statement, name: last, value, key: `${last.toLowerCase()} ${value}`, mark: value }]
    }),
  )
}

function isOwnSource(path: string): boolean {
  return isSource(path) && !isSetAside(path.replace(/\.env\.\w+$/, '')) && !isTest(path)
}

function numberIn(value: string): number {
  return Number(value.replaceAll('_', ''))
}

function digitsOf(value: string): string {
  return /^[\d_]+$/.test(value) ? value.replaceAll('_', '').replace(/\B/g, '_?') : escapeRegExp(value)
}

/** The name in any of its spellings, perhaps as the end of a longer one, and then the value. */
function pairOf({ name, value }: ValueClaim, then = String.raw`${digitsOf(value)}(?![\w-]|\.\d)`): RegExp {
  const words = `(?:${spellingsOf(name).map(escapeRegExp).join('|')})`
  return new RegExp(String.raw`((?<![a-z])${words}${ASSIGNS})${then}`, 'i')
}

/** From the one new line that starts as the old one did, up to the value. */
function newValueIn({ before = '', after = '' }: Break['texts'], pair: RegExp): string | undefined {
  const old = splitLines(before)
  const line = old.find((each) => pair.test(each)) ?? ''
  const match = pair.exec(line)
  const start = match && line.slice(0, match.index + (match[1]?.length ?? 0)).trimStart()
  const kept = new Set(old.map((each) => each.trim()))
  const [changed, another] = splitLines(after)
    .map((each) => each.trim())
    .filter((each) => start && each.startsWith(start) && !kept.has(each))
  // A name or an expression in its place may still come to the same value.
  const value = (/["']$/.test(start ?? '') ? /^[^"'$]+(?=["'])/ : /^\d[\d_.]*(?=\s*(?:[,;)}#]|\/\/|$))/).exec(
    changed?.slice(start?.length) ?? '',
  )?.[0]
  return another === undefined ? value : undefined
}
