import { posix } from 'node:path'
import escapeRegExp from 'escape-string-regexp'
import { slice } from '../../../document/markdown/spans'
import { homeFolder } from '../../../repository/discovery/places'
import type { Lookup } from '../../../repository/history/origin/breaking-commit'
import type { Snapshot } from '../../../repository/snapshot/snapshot'
import { isSource, isTest, wordInSource } from '../../../repository/snapshot/source'
import { oncePer } from '../../../support/collections'
import type { Matcher } from '../../../support/glob'
import { globProblem } from '../../../support/glob-limits'
import { splitLines } from '../../../support/text'
import { code } from '../../../support/words'
import { historicalForm, NEARLY_PROVED, statementOn, type CheckedFile, type Outcome } from '../claim'
import { isLossExcused } from '../shared/excuses'
import { endingOf, pathsSaidToExist, type PathClaim } from '../shared/path-claims'
import { fateOf } from '../shared/path-fate'
import { isGlob, readingsOf } from '../shared/path-readings'
import { correctionAdvice } from '../shared/word-removal'

const MOST_FOLLOWED = 20
/** The front matter keys by which Cursor, Claude Code and Copilot choose the files that a rule applies to. */
const SCOPE_KEYS = ['globs', 'paths', 'applyTo']
/** One pattern of a YAML list or of a comma-separated text. Commas in braces, and a folder such as `[id]`, are part of it. */
const LISTED_PATTERN = /(?:\{[^{}]*\}|(?<=\/)\[[\w.-]+\]|[^\s,"'[\]{])+/g
/** A tool's settings often keep a pattern long after its files have gone. */
const TOOL_SETTINGS = /\.(?:jsonc?|ya?ml|toml|ini|cfg|xml)$|\.config\.\w+$|(?:^|\/)(?:\.[^/]+|[^./]+)$/

/** `isScope` marks a pattern that an agent's program matches, exactly as written, to decide whether to load the file. */
type GlobClaim = PathClaim & { isScope?: boolean }

/** A pattern that matched some file, and matches none now. */
export const emptyGlob = historicalForm({
  find: (file): GlobClaim[] =>
    [...scopesOf(file), ...pathsSaidToExist(file).filter(({ written }) => isGlob(written))].filter(({ readings }) =>
      readings.every((glob) => globProblem(glob) === undefined),
    ),

  holdsNow: (glob, { present }) => lookUpGlob(glob, present),

  async holdsIn(glob, snapshot, { present }): Promise<Lookup | undefined> {
    const then = await lookUpGlob(glob, snapshot)
    // Files that git now ignores may still be made at any time.
    return then.places[0] !== undefined && (await present.isIgnored(then.places[0])) ? undefined : then
  },

  async isExcused(glob, broken, context) {
    if (!glob.isScope && (await isSoughtByProgram(glob, context.present))) return true
    // A rule still loads for files that moved to where another of its patterns matches.
    const to = glob.isScope ? broken.move?.to : undefined
    const others = to === undefined ? [] : (await Promise.all(scopesOf(context.file).map(matchersOf))).flat()
    return others.some((matches) => matches(to ?? '')) || isLossExcused(glob, broken, context)
  },

  describe({ written, isScope }, broken): Outcome {
    const { what, evidence, former = '' } = fateOf(broken.now, broken)
    return {
      // In prose, a pattern without a folder, such as `*.test.ts`, is as often a naming convention as a claim.
      confidence: isScope || /^[^*]+\//.test(written) ? 'proved' : NEARLY_PROVED,
      message: `${code(written)} matches nothing. It matched ${code(former)}, which ${what}.`,
      help: correctionAdvice(),
      evidence,
    }
  },
})

/** A pattern that the program itself has may be for files that exist only when, or where, it runs. */
async function isSoughtByProgram({ written }: GlobClaim, snapshot: Snapshot): Promise<boolean> {
  const whole = String.raw`(?<![\w*-]|[\w*]/)${escapeRegExp(written)}(?![\w*-]|[./][\w*])`
  const among = (path: string): boolean => isSource(path) && !isTest(path) && !TOOL_SETTINGS.test(path)
  return (await snapshot.search({ ...wordInSource(written, whole), key: `seeks ${written}`, among })).found.size > 0
}

function scopesOf(file: CheckedFile): GlobClaim[] {
  const fields = file.settings.profile === 'instructions' ? (file.document.frontMatter?.fields ?? []) : []
  return fields.flatMap(({ key, line, valueSpan }) => {
    const statement = SCOPE_KEYS.includes(key) ? statementOn(file, line) : undefined
    if (!statement) return []
    const value = slice(file.document.text, valueSpan).replace(/ #.*/g, (comment) => ' '.repeat(comment.length))
    return [...value.matchAll(LISTED_PATTERN)].flatMap(({ 0: written, index }): GlobClaim[] => {
      const readings = readingsOf(written.includes('/') ? written : `**/${written}`, [homeFolder(file.path), '.'])
      const start = valueSpan.start + index
      const place = { start, end: start + written.length, line: line + splitLines(value.slice(0, index)).length - 1 }
      if (/^[-!|>]/.test(written) || readings.length === 0) return []
      return [{ ...place, statement, written, readings, key: written, mark: written, form: 'word', isScope: true }]
    })
  })
}

const matchersOf = oncePer(async (glob: GlobClaim): Promise<Matcher[]> => {
  const { globMatcher } = await import('../../../support/glob')
  // As with a path, a pattern for files in prose may leave out the folders in front.
  const patterns = [...glob.readings, ...(posix.extname(glob.written) && !glob.isScope ? [`**/${endingOf(glob)}`] : [])]
  return patterns.flatMap((pattern) => [globMatcher(pattern), globMatcher(`${pattern}/**`)])
})

async function lookUpGlob(glob: GlobClaim, snapshot: Snapshot): Promise<Required<Lookup>> {
  const matchers = await matchersOf(glob)
  // Testing for the pattern's longest plain text first is far cheaper than matching every path.
  const literal = glob.written
    .split(/\{[^}]*\}|[*?/]|\[[^\]]*\]/)
    .reduce((left, right) => (right.length > left.length ? right : left))
    .replace(/^\.+$/, '')
  const places = await snapshot.files(
    (path) => path.includes(literal) && matchers.some((matches) => matches(path)),
    literal,
  )
  return { holds: places.length > 0, places: places.slice(0, MOST_FOLLOWED) }
}
