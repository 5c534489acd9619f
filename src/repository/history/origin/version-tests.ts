// Tests of whether an earlier version of a file says something too. They run over hundreds of versions of a long file.
import escapeRegExp from 'escape-string-regexp'
import { slice, type Span } from '../../../document/markdown/spans'
import { remember } from '../../../support/collections'
import { splitLines } from '../../../support/text'
import { linesSaid, withoutLayout, wordsOf } from '../../../document/change'
import type { VersionTest } from '../last-change'

// From one version to the next, text seldom shifts further.
const LIKELY_SHIFT = 2000

/** Two tests with the same key give the same answers, so the commit that one leads to can be cached. */
export type KeyedTest = VersionTest & { key: unknown[] }

/** A name or a figure, in whatever sentence. */
export function hasMark(mark: string): KeyedTest {
  const body = escapeRegExp(mark).replace(/\s+/g, String.raw`\s+`)
  const pattern = new RegExp(body.replace(/^\w/, String.raw`\b$&`).replace(/\w$/, String.raw`$&\b`), 'g')
  return Object.assign(finderOf(pattern), { key: [mark] })
}

/** For one text, the test of each of its statements: the same words, in whatever layout. */
export function hasStatementOf(text: string): (statement: Span & { line: number; endLine: number }) => KeyedTest {
  const present = { text }
  let parts: { plain: string; lines: string[] } | undefined

  return (statement) => {
    const { plain, lines } = (parts ??= { plain: withoutLayout(text), lines: splitLines(text) })
    const words = wordsOf(slice(plain, statement))
    // Of two statements in the same words, either may be the newer one.
    const times = Math.max(1, timesSaid(present, words))
    const verbatim = `\n${lines.slice(statement.line - 1, statement.endLine).join('\n')}\n`
    const hasVerbatim = finderOf(verbatim)
    // Taking the layout off a whole version is slow, and needless where no stretch of it has these letters.
    const letters = words.match(/[A-Za-z]+/g)?.slice(0, 30) ?? []
    const mayHave = finderOf(new RegExp(letters.join('(?:[^A-Za-z<]|<!--.*?-->|<(?!!--)|(?<=&)(?:amp|nbsp);)+'), 'gi'))
    const test: VersionTest = (version) =>
      (times === 1 && hasVerbatim(version)) || (mayHave(version) && timesSaid(version, words) >= times)
    return Object.assign(test, { key: [words, times, verbatim] })
  }
}

/** Looks first near where it was last found. */
function finderOf(sought: string | RegExp): VersionTest {
  let place = 0
  const search = (text: string, from: number): number => {
    if (typeof sought === 'string') return text.indexOf(sought, from)
    sought.lastIndex = from
    return sought.exec(text)?.index ?? -1
  }
  return ({ text }) => {
    const found = search(text, Math.max(0, place - LIKELY_SHIFT))
    const anywhere = found === -1 && place > LIKELY_SHIFT ? search(text, 0) : found
    if (anywhere !== -1) place = anywhere
    return anywhere !== -1
  }
}

const wordsByVersion = new WeakMap<{ text: string }, { lined: string; flat: string; counts: Map<string, number> }>()

function timesSaid(version: { text: string }, words: string): number {
  const { lined, flat, counts } = remember(wordsByVersion, version, () => {
    const byLine = `\n${linesSaid(version.text).join('\n')}\n`
    return { lined: byLine, flat: byLine.replaceAll('\n', ' '), counts: new Map<string, number>() }
  })
  return remember(counts, words, () => countWhole(lined, flat, words))
}

/** The words must stand as a whole: between line breaks or punctuation, and not as part of a longer statement. */
function countWhole(lined: string, flat: string, words: string): number {
  const endsItself = /[.!?。！？][ )"”]*$/.test(words)
  let times = 0
  for (let at = flat.indexOf(` ${words} `); at !== -1; at = flat.indexOf(` ${words} `, at + 1)) {
    const startsWhole = lined[at] === '\n' || /[.!?。！？)"”]/.test(lined.charAt(at - 1))
    if (startsWhole && (endsItself || lined[at + words.length + 1] === '\n')) times++
  }
  return times
}
