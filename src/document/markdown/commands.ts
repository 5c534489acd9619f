import type { Document } from './document'
import { partAt, within, type Placed } from './spans'
import type { Passage } from './passages'
import { changesFolder, NEW_SHELL, perhapsAfresh, shellAfter, type Folders, type Shell } from './working-folder'

/** One command of a code span or a line of code, split into words. */
export interface ShellCommand extends Placed {
  program: string
  args: string[]
  /** Where a `cd` before it, in the same statement or block, has most likely led. */
  folder?: string
  /** Where else a reader may take it to run. */
  otherFolders: Folders
}

const PREFIX = /^(?:[$>%]|\w+=.*|sudo|time|env|npx|bunx|uvx|exec)$/
const RUNNER = /^(?:(?:uv|poetry|pipenv|pdm|hatch) run|bundle exec|python3? -m)$/
// A comment, a separator or a word. The apostrophe of "don't" opens no quotation.
const TOKEN = /(?<!\S)#.*|&&|\|\|?|;|(?<!\S)&(?!\S)|(?:"[^"]*"|(?<!\w)'[^']*'|\\\S|(?!&&)[^\s|;])+/g
const SEPARATOR = /^(?:&&?|\|\|?|;)$/
const REDIRECTION = /^[\d&]?>/
const COMMENT = /^[>\s]*(?:#|\/\/|::|REM )|\s(?:#|\/\/)\s*\S/
const QUOTED = /"[^"]*"|'[^']*'|\\./g

export function commandsIn<Statement extends Passage>(
  document: Document,
  statements: readonly Statement[],
): Map<Statement, ShellCommand[]> {
  const commands = new Map<Statement, ShellCommand[]>()
  let block: Placed | undefined
  let shell = NEW_SHELL
  let outerShells: Shell[] = []
  const read = (tokens: string[], { start, end, line }: Placed): ShellCommand[] => {
    shell = { ...shell, hasMoved: false }
    let beforeList = shell
    const found = partsOf(tokens).flatMap(({ words, separator }) => {
      const brackets = words.join(' ').replace(QUOTED, '').match(/[()]/g) ?? []
      for (const bracket of brackets) if (bracket === '(') outerShells.push(shell)
      const [program = '', ...args] = callIn(words)
      const after = shellAfter(shell, program, args)
      const [folder, ...otherFolders] = after.folders
      // Brackets that open and close within a `cd`, as in `cd $(pwd)`, do not undo it.
      const own = words[0]?.startsWith('(') ? 0 : brackets.filter((bracket) => bracket === '(').length
      shell = after
      for (const [index] of brackets.filter((bracket) => bracket === ')').entries()) {
        const outer = outerShells.pop()
        if (outer && index >= own) shell = outer
      }
      // What is sent to the background has a shell of its own.
      if (separator === '&' && outerShells.length === 0) shell = beforeList
      if (separator === ';') beforeList = shell
      return program ? [{ start, end, line, program, args, folder, otherFolders }] : []
    })
    // A line that enters a folder and also works there may be complete in itself.
    const works = found.some(({ program }) => !changesFolder(program) && program !== 'exit')
    if (shell.hasMoved && works) shell = perhapsAfresh(shell)
    return found
  }
  for (const [index, statement] of statements.entries()) {
    if (commands.has(statement)) continue
    const own = partAt(document.codeBlocks, statement.start)
    if (own !== block || !own) [shell, outerShells] = [NEW_SHELL, []]
    block = own
    if (!own) {
      const inSpans = within(document.codeSpans, statement).flatMap((span) => {
        shell = perhapsAfresh(shell)
        return read(tokensOf(span.text), span)
      })
      commands.set(statement, inSpans)
      continue
    }
    // A command that goes on after a backslash belongs to its first line.
    const tokens = tokensOf(statement.text)
    const further: Statement[] = []
    while (tokens.at(-1) === '\\') {
      tokens.pop()
      const next = statements[index + further.length + 1]
      if (next?.kind !== 'code' || next.line !== statement.line + further.length + 1) break
      further.push(next)
      for (const token of tokensOf(next.text.replace(/^[>\s]+/, ''))) tokens.push(token)
    }
    // A blank line or a comment may open another recipe, and a comment beside a command may say where it runs.
    const followsGap = statements[index - 1]?.line !== statement.line - 1
    const hasComment = [statement, ...further].some(({ text }) => COMMENT.test(text.replace(QUOTED, '')))
    if (followsGap || hasComment) shell = perhapsAfresh(shell)
    commands.set(statement, read(tokens, statement))
    for (const line of further) commands.set(line, [])
  }
  return commands
}

function tokensOf(line: string): string[] {
  return (line.match(TOKEN) ?? []).filter((token) => !token.startsWith('#'))
}

interface Part {
  words: string[]
  /** The one that ends it. */
  separator?: string
}

function partsOf(tokens: string[]): Part[] {
  const parts: Part[] = []
  let words: string[] = []
  for (const token of tokens) {
    if (SEPARATOR.test(token)) {
      parts.push({ words, separator: token })
      words = []
    } else if (words.length > 0 || !/^[$>%]$/.test(token)) {
      // A leading `$` prompt is dropped, so that the `(` of a subshell is the first word.
      words.push(token)
    }
  }
  return [...parts, { words }]
}

/** The program and its arguments, without what launches it or where its output goes. */
function callIn(part: string[]): string[] {
  const redirection = part.findIndex((word) => REDIRECTION.test(word))
  const last = (redirection === -1 ? part.length : redirection) - 1
  const words = part
    .slice(0, last + 1)
    .map((word, index) => (index === 0 ? word.replace(/^\(/, '') : word))
    .map((word, index) => (index === last ? word.replace(/\)$/, '') : word))
    .filter((word) => word !== '')
  let first = 0
  for (; first < words.length - 1; first++) {
    if (first < words.length - 2 && RUNNER.test(words.slice(first, first + 2).join(' '))) first++
    else if (!PREFIX.test(words[first] ?? '')) break
  }
  return words.slice(first).map((word) => word.replace(/^["']|["']$/g, ''))
}
