import { symbolsNamedIn } from '../markdown/named-symbols'
import { partAt } from '../markdown/spans'
import type { Statement } from '../markdown/statements'
import { code } from '../support/words'
import { defineClaim, HOLDS, UNCHECKED, type Outcome } from './claim'
import { isSaidToExist, isUnderWarning, mayBeImagined } from './references/stance'
import { whenItHeld } from './references/when-true'
import { correctionAdvice, removalOfWord, removedName } from './references/word-removal'

const KEYWORDS =
  'class|def|func|fn|fun|function\\*?|const|let|var|val|type|interface|struct|enum|trait|module|mod|static|record|protocol|define|macro_rules!'
const COUNTER_EXAMPLE = /❌|^\W*(?:bad|wrong|avoid|before|old|incorrect|don['’]t|do not|never|deprecated|instead of)\b/i

const GOOD_EXAMPLE = /✅|^\W*(?:good|do|use|new|correct|right|after|better|instead|prefer\w*)\b/i
/** Runtimes and libraries read these by themselves. */
const COMMON_VARIABLE =
  /^(?:RUST|CARGO|NODE|NPM|GITHUB|GIT|AWS|GOOGLE|AZURE|OTEL|XDG|LC|SSL|PG)_|_(?:PROXY|API_KEY|COLOR)$|^DATABASE_URL$/

export const deadSymbol = defineClaim({
  id: 'dead-symbol',
  summary: 'An identifier or environment variable has left the source since the line that names it was written.',

  find: ({ document, statements }) =>
    statements.flatMap((statement) => {
      const block = partAt(document.codeBlocks, statement.start)
      const example = block ? document.text.slice(Math.max(block.start, statement.start - 2000), statement.end) : ''
      if (block && isCounterExample(statement, example)) return []
      return symbolsNamedIn(document, statement)
        .filter((symbol) => isSaidToExist(statement, symbol) && !isLocalTo(example, symbol.name))
        .map((symbol) => ({ ...symbol, statement }))
    }),

  async lookUp(symbol, sources) {
    const [{ name }, { history }] = [symbol, sources]
    // A file's own name keeps a module alive. A path in a list of exclusions does not.
    const pattern = new RegExp(String.raw`^.*\b${name}\b|(?<!/)\b${name}\b|\b${name}\b(?!\.\w)`)
    if ((await history.source.now({ word: name, pattern })) !== undefined) return 'exists'
    const held = await whenItHeld(symbol, sources, async (commit) => {
      const [definedIn, path] = await Promise.all([
        history.source.at(commit, { word: name, pattern: definitionOf(name) }, symbol.statement.text),
        history.source.at(commit, { word: name }),
      ])
      return path === undefined ? undefined : { path: definedIn ?? path, wasOwn: definedIn !== undefined }
    })
    if (!held) return 'never-had'
    const { path, wasOwn } = held.found
    // A settings library may put the name together from a prefix.
    const prefix = /^[A-Z]+_(?=[A-Z])/.exec(name)?.[0]
    const mayLiveOn = !wasOwn || COMMON_VARIABLE.test(name) || (prefix && (await history.source.now({ word: prefix })))
    return {
      isProved: !mayLiveOn && !held.wasReworded,
      ...(await removalOfWord(history, name, { path, existedAt: held.origin.id })),
    }
  },

  judge({ name, statement }, removal, { settings }): Outcome {
    if (removal === 'exists') return HOLDS

    if (removal === 'never-had') {
      const isPresented =
        settings.profile === 'instructions' && isTheSubject(statement, name) && !mayBeImagined(statement)
      const message = `No source file has ${code(name)}.`
      return isPresented
        ? { status: 'suspect', message, help: correctionAdvice(), evidence: [{ note: 'in no source file' }] }
        : UNCHECKED
    }
    const { message, ...rest } = removedName(code(name), removal)
    return {
      status: removal.isProved && !isUnderWarning(statement) ? 'false' : 'suspect',
      message: `${message} No source file has it now.`,
      ...rest,
    }
  },
})

/** A declaration, a member, or for a name in capitals any use, since an environment variable has no declaration. */
function definitionOf(name: string): RegExp {
  const declared = String.raw`\b(?:${KEYWORDS}) +(?:\([^)\n]*\) *)?${name}\b`
  const member = String.raw`^[ \t]*(?:(?:pub|public|private|protected|static|async|export|readonly|final) +(?:[\w<>[\]]+ +)?)?${name}(?:\??:| +=|\(.*\{$|,?$| +[\w*.[\]]+(?: +\x60.*)?$)`
  const typed = String.raw`^[ \t]*(?:[\w<>[\]*]+ +){1,4}\*?${name}\([^()]*\)\s*\{`
  return new RegExp(/^[A-Z\d_]+$/.test(name) ? name : `${declared}|${member}|${typed}`, 'm')
}

/** A variable that the example makes for itself. */
function isLocalTo(example: string, name: string): boolean {
  return (
    !/^[A-Z]/.test(name) && new RegExp(String.raw`\b(?:const|let|var) ${name}\b|(?<![.\w])${name} :?= `).test(example)
  )
}

/** By the nearest comment above it that gives a verdict, or by what introduces its block. */
function isCounterExample({ introductions }: Statement, example: string): boolean {
  const labels = [introductions.at(0) ?? '', ...(example.match(/(?:\/\/|#).*/g) ?? [])]
  const verdict = labels.findLast((label) => COUNTER_EXAMPLE.test(label) || GOOD_EXAMPLE.test(label))
  return COUNTER_EXAMPLE.test(verdict ?? '')
}

/** The name heads an entry of a list, or is called as a method of something in the project. */
function isTheSubject({ kind, text }: Statement, name: string): boolean {
  return new RegExp(
    kind === 'code'
      ? String.raw`[a-z][A-Z]\w*\.${name}\(|\benv\W{1,2}${name}\b`
      : String.raw`^\W*${name}(?:\([^)]*\))?[\x60*]+ ?[-:–—|]`,
  ).test(text)
}
