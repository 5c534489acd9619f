import { symbolsNamedIn } from '../markdown/named-symbols'
import { partAt } from '../markdown/spans'
import type { Statement } from '../markdown/statements'
import { code } from '../support/words'
import { defineClaim, HOLDS, UNCHECKED, type Outcome } from './claim'
import { isSaidToExist, isWarnedAgainst, mayBeImagined } from './references/stance'
import { whenItHeld } from './references/when-true'
import { correctionAdvice, removalOfWord, removedName } from './references/word-removal'

const KEYWORDS =
  'class|def|func|fn|fun|function\\*?|const|let|var|val|type|interface|struct|enum|trait|module|mod|static|record|protocol|define|macro_rules!'
const COUNTER_EXAMPLE = /❌|\b(?:bad|wrong|avoid|before|old|incorrect|don['’]t|do not|never|deprecated)\b/i

export const deadSymbol = defineClaim({
  id: 'dead-symbol',
  summary: 'An identifier or environment variable has left the source since the line that names it was written.',

  find: ({ document, statements }) =>
    statements.flatMap((statement) => {
      const block = partAt(document.codeBlocks, statement.start)
      const example = block ? document.text.slice(Math.max(block.start, statement.start - 2000), statement.end) : ''
      if (block && isCounterExample(statement, example)) return []
      return symbolsNamedIn(document, statement)
        .filter(
          (symbol) =>
            isSaidToExist(statement, symbol) && !isWarnedAgainst(statement, symbol) && !isLocalTo(example, symbol.name),
        )
        .map((symbol) => ({ ...symbol, statement }))
    }),

  async lookUp(symbol, sources) {
    const [{ name }, { history }] = [symbol, sources]
    // A file's own name keeps a module alive. A path in a list of exclusions does not.
    const pattern = new RegExp(String.raw`^.*\b${name}\b|(?<!/)\b${name}\b|\b${name}\b(?!\.\w)`)
    if ((await history.source.now({ word: name, pattern })) !== undefined) return 'exists'
    const held = await whenItHeld(symbol, sources, async (commit) => {
      const [definedIn, path] = await Promise.all([
        history.source.at(commit, { word: name, pattern: definitionOf(name) }),
        history.source.at(commit, { word: name }),
      ])
      return path === undefined ? undefined : { path: definedIn ?? path, wasOwn: definedIn !== undefined }
    })
    if (!held) return 'never-had'
    const { path, wasOwn } = held.found
    // A name that the source only used may live on in a library.
    return {
      isProved: wasOwn && !held.wasReworded,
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
    return { status: removal.isProved ? 'false' : 'suspect', message: `${message} No source file has it now.`, ...rest }
  },
})

/** A declaration, a member, or for a name in capitals a read of the environment. */
function definitionOf(name: string): RegExp {
  const declared = String.raw`\b(?:${KEYWORDS}) +(?:\([^)\n]*\) *)?${name}\b`
  const member = String.raw`^[ \t]*(?:(?:pub|public|private|protected|static|async|export|readonly|final) +(?:[\w<>[\]]+ +)?)?${name}(?:\??:| +=|\(.*\{$| +[\w*.[\]]+(?: +\x60.*)?$)`
  const variable = /^[A-Z\d_]+$/.test(name) ? String.raw`|["'.$]\{?${name}\b|^${name}=` : ''
  return new RegExp(`${declared}|${member}${variable}`, 'm')
}

/** A variable that the example makes for itself. */
function isLocalTo(example: string, name: string): boolean {
  return (
    !/^[A-Z]/.test(name) && new RegExp(String.raw`\b(?:const|let|var) ${name}\b|(?<![.\w])${name} :?= `).test(example)
  )
}

/** By the comment nearest above it, or by what introduces its block. */
function isCounterExample({ introductions }: Statement, example: string): boolean {
  const label = example.match(/(?:\/\/|#).*/g)?.at(-1) ?? introductions.at(0) ?? ''
  return COUNTER_EXAMPLE.test(label)
}

/** The name heads an entry of a list, or is called as a method of something in the project. */
function isTheSubject({ kind, text }: Statement, name: string): boolean {
  return new RegExp(
    kind === 'code'
      ? String.raw`[a-z][A-Z]\w*\.${name}\(|\benv\W{1,2}${name}\b`
      : String.raw`^\W*${name}(?:\([^)]*\))?[\x60*]+ ?[-:–—|]`,
  ).test(text)
}
