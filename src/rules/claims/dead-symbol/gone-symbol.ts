import { posix } from 'node:path'
import type { Lookup } from '../../../repository/history/origin/breaking-commit'
import { isNameReliedOn } from '../../../document/language/stance'
import type { Statement } from '../../../document/language/statements'
import { symbolsNamedIn } from '../../../document/markdown/named-symbols'
import { slice } from '../../../document/markdown/spans'
import type { Snapshot } from '../../../repository/snapshot/snapshot'
import { isTest, wordInSource } from '../../../repository/snapshot/source'
import { code } from '../../../support/words'
import { defineForm, UNCHECKED, type Outcome } from '../claim'
import { removedName } from '../shared/word-removal'

const KEYWORDS =
  'class|def|func|fn|fun|function\\*?|(?<=^|export |pub |private |internal |static )(?:const|let|var|val)|type|interface|struct|enum|trait|module|mod|static|record|protocol|define|macro_rules!'
/** Runtimes and libraries read these by themselves. */
const COMMON_VARIABLE =
  /^(?:RUST|CARGO|NODE|NPM|GITHUB|GIT|AWS|GOOGLE|AZURE|OTEL|XDG|LC|SSL|PG)_|_(?:PROXY|API_KEY|COLOR)$|^DATABASE_URL$/
/** Workflows and shell scripts mostly set variables for the programs that they start. */
const SETS_FOR_OTHERS = /\.(?:ya?ml|sh|ps1)$|Dockerfile|Makefile/
const MOST_FILES_READ = 200

interface SymbolLookup extends Lookup {
  isDefined?: boolean
  mayLiveOn?: boolean
}

/** An identifier or environment variable that no source file has. In a fence, a name is as often made up. */
export const goneSymbol = defineForm({
  find: ({ document, statements }) =>
    statements
      .filter(({ kind }) => kind !== 'code')
      .flatMap((statement) =>
        symbolsNamedIn(document, statement)
          .filter((symbol) => isNameReliedOn(statement, symbol))
          .map((symbol) => ({ ...symbol, statement, key: symbol.name, mark: symbol.name })),
      ),

  async holdsIn({ name, statement }, snapshot, { present }): Promise<SymbolLookup> {
    // A path in a list of exclusions does not keep a module alive.
    const { found, unsearched } = await snapshot.search(
      wordInSource(name, String.raw`(?<!/)\b${name}\b|\b${name}\b(?!\.\w)`),
    )
    if (snapshot !== present) return lookUpIn(snapshot, [...found.keys()], name, statement)
    if (found.size > 0) return { holds: true }

    // A module or a document is known by its file's name.
    const isNamesake = (path: string): boolean => path.includes(name) && path.split(/\W/).includes(name)
    if ((await snapshot.files(isNamesake)).length > 0) return { holds: true }
    // A settings library may put the name together from a prefix.
    const prefix = /^[A-Z]+_(?=[A-Z])/.exec(name)?.[0]
    const hasPrefix = prefix !== undefined && (await snapshot.search(wordInSource(prefix))).found.size > 0
    return { holds: false, mayLiveOn: unsearched.length > 0 || hasPrefix || COMMON_VARIABLE.test(name) }
  },

  describe({ name }, broken, { document }): Outcome {
    const { first, last, now } = broken
    const { message, ...rest } = removedName(code(name), name, broken)
    // A name that the source only used is a library's. One that only a test defined, and the page's own example too, is made up.
    const isMadeUp =
      last.places?.every(isTest) && document.codeBlocks.some((block) => defines('', slice(document.text, block), name))
    if (![first, last].some(({ isDefined }) => isDefined) || isMadeUp) return UNCHECKED
    return { status: now.mayLiveOn ? 'suspect' : 'false', message: `${message} No source file has it now.`, ...rest }
  },
})

/** A file that defines the name comes first, and of those the one that the statement names. */
async function lookUpIn(snapshot: Snapshot, paths: string[], name: string, { text }: Statement): Promise<SymbolLookup> {
  const texts = await Promise.all(paths.slice(0, MOST_FILES_READ).map((path) => snapshot.read(path)))
  const definers = paths.filter((path, index) => texts[index] !== undefined && defines(path, texts[index], name))
  const named = definers.filter((path) => text.includes(posix.basename(path)))
  return {
    holds: paths.length > 0,
    places: [...new Set([...named, ...definers, ...paths])],
    isDefined: definers.length > 0,
  }
}

/** By a declaration or a member. An environment variable has neither, so for a name in capitals any use in the project's own code counts. */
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
