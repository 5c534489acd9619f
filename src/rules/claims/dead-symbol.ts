import { posix } from 'node:path'
import { isNameReliedOn } from '../../document/language/stance'
import { symbolsNamedIn } from '../../document/markdown/named-symbols'
import { slice } from '../../document/markdown/spans'
import type { Lookup } from '../../repository/history/origin/breaking-commit'
import type { Query } from '../../repository/snapshot/snapshot'
import { isTest, wordInSource } from '../../repository/snapshot/source'
import { code } from '../../support/words'
import { historicalForm, NEARLY_PROVED, UNCHECKED, type ClaimKind, type Outcome } from './claim'
import { isLossExcused } from './shared/excuses'
import { goneDependency, goneExtra, goneFlag } from './shared/gone-name'
import { removedName } from './shared/word-removal'

const KEYWORDS =
  'class|def|func|fn|fun|function\\*?|(?<=^|export |pub |private |internal |static )(?:const|let|var|val)|type|interface|struct|enum|trait|module|mod|static|record|protocol|define|macro_rules!'
/** Runtimes and libraries read these by themselves. */
const COMMON_VARIABLE =
  /^(?:RUST|CARGO|NODE|NPM|GITHUB|GIT|AWS|GOOGLE|AZURE|OTEL|XDG|LC|SSL|PG)_|_(?:PROXY|API_KEY|COLOR)$|^DATABASE_URL$/
/** Workflows and shell scripts mostly set variables for the programs that they start. */
const SETS_FOR_OTHERS = /\.(?:ya?ml|sh|ps1)$|Dockerfile|Makefile/
const MOST_FILES_READ = 200

interface SymbolLookup extends Lookup {
  /** The files that define the name. If the line names some of them, only those. */
  definers?: string[]
  mayLiveOn?: boolean
}

/** An identifier or environment variable that no source file has. Code blocks are left out, since their names are often made up. */
const goneSymbol = historicalForm({
  find: ({ document, statements }) =>
    statements
      .filter(({ kind }) => kind !== 'code')
      .flatMap((statement) =>
        symbolsNamedIn(document, statement)
          .filter((symbol) => isNameReliedOn(statement, symbol))
          .map((symbol) => ({ ...symbol, statement, key: symbol.name, mark: symbol.name })),
      ),

  async holdsIn({ name, statement }, snapshot): Promise<SymbolLookup> {
    const paths = [...(await snapshot.search(usesOf(name))).found.keys()]
    const texts = await Promise.all(paths.slice(0, MOST_FILES_READ).map((path) => snapshot.read(path)))
    const definers = paths.filter((path, index) => texts[index] !== undefined && defines(path, texts[index], name))
    const named = definers.filter((path) => statement.text.includes(posix.basename(path)))
    const places = [...new Set([...named, ...definers, ...paths])]
    return { holds: paths.length > 0, places, definers: named.length > 0 ? named : definers }
  },

  async holdsNow({ name }, { present }): Promise<SymbolLookup> {
    const { found, unsearched } = await present.search(usesOf(name))
    if (found.size > 0) return { holds: true }

    // A module or a document is known by its file's name.
    const isNamesake = (path: string): boolean => path.includes(name) && path.split(/\W/).includes(name)
    if ((await present.files(isNamesake, name)).length > 0) return { holds: true }
    // A settings library may put the name together from a prefix.
    const prefix = /^[A-Z]+_(?=[A-Z])/.exec(name)?.[0]
    const hasPrefix = prefix !== undefined && (await present.search(wordInSource(prefix))).found.size > 0
    return { holds: false, mayLiveOn: unsearched.length > 0 || hasPrefix || COMMON_VARIABLE.test(name) }
  },

  isExcused: isLossExcused,

  describe(claim, broken, { file: { document } }): Outcome {
    const { name } = claim
    const { first, last, now } = broken
    // A name that only tests had is no one thing if several of them, or an example in this file too, made up their own.
    const isMadeUp =
      last.places?.every(isTest) &&
      ((first.definers?.length ?? 0) > 1 ||
        document.codeBlocks.some((block) => defines('', slice(document.text, block), name)))
    // A name that the source used but never defined is a library's.
    if (![first, last].some(({ definers = [] }) => definers.length > 0) || isMadeUp) return UNCHECKED
    const outcome = removedName(code(name), claim, broken, now.mayLiveOn ? NEARLY_PROVED : 'proved')
    return 'message' in outcome ? { ...outcome, message: `${outcome.message} No source file has it now.` } : outcome
  },
})

/** The name as a word of the source, but not as a file in a path: a list of exclusions does not keep a module alive. */
function usesOf(name: string): Query {
  return wordInSource(name, String.raw`(?<!/)\b${name}\b|\b${name}\b(?!\.\w)`)
}

/** Whether the text declares the name, or has it as a member. An environment variable has neither, so for a name in capitals any use in the project's own code counts. */
function defines(path: string, text: string, name: string): boolean {
  if (/^[A-Z\d_]+$/.test(name)) return !isTest(path) && !SETS_FOR_OTHERS.test(path)
  const declared = String.raw`\b(?:${KEYWORDS}) +(?:\([^)\n]*\) *)?${name}\b`
  const member = String.raw`^[ \t]*(?:(?:pub|public|private|protected|static|async|export|readonly|final) +(?:[\w<>[\]]+ +)?)?${name}(?:\??:| +=(?![=>])|\(.*\{$|,?$| +[\w*.[\]]+(?: +\x60.*)?$)`
  const typed = String.raw`^[ \t]*(?:[\w<>[\]*]+ +){1,4}\*?${name}\([^()]*\)\s*\{`
  // In JavaScript, a key with a value is as often an option that is handed to a library.
  const own = /\.[cm]?[jt]sx?$/.test(path) ? text.replace(/^[ \t]+\w+(?::.*[,{[(]|,)$/gm, '') : text
  // In a test, any key is as often a library's option.
  return new RegExp([declared, typed, ...(isTest(path) ? [] : [member])].join('|'), 'm').test(own)
}

export const deadSymbol: ClaimKind = {
  id: 'dead-symbol',
  summary: 'A line names an identifier, variable, flag or dependency that the source no longer has.',
  forms: [goneSymbol, goneDependency, goneExtra, goneFlag],
}
