import { posix } from 'node:path'
import type { Document } from './document'
import { partAt, within, type Placed } from './spans'
import type { Passage } from './passages'

/** One command of a code span or a line of code, split into words. */
export interface ShellCommand extends Placed {
  program: string
  args: string[]
  /** Where a `cd` before it, in the same span or block, has led. */
  folder?: string
}

const PREFIX = /^(?:[$>%]|\w+=.*|sudo|time|env|npx|bunx|uvx|exec)$/
const RUNNER = /^(?:(?:uv|poetry|pipenv|pdm|hatch) run|bundle exec|python3? -m)$/
// A comment, a separator or a word. The apostrophe of "don't" opens no quotation.
const TOKEN = /(?<!\S)#.*|&&|\|\|?|;|(?<!\S)&(?!\S)|(?:"[^"]*"|(?<!\w)'[^']*'|\\\S|(?!&&)[^\s|;])+/g
const SEPARATOR = /^(?:&&?|\|\|?|;)$/
const REDIRECTION = /^[\d&]?>/
const LONGEST_FOLDER = 300

export function commandsIn<Statement extends Passage>(
  document: Document,
  statements: readonly Statement[],
): Map<Statement, ShellCommand[]> {
  const commands = new Map<Statement, ShellCommand[]>()
  let block: Placed | undefined
  let folder: string | undefined
  const read = (tokens: string[], { start, end, line }: Placed): ShellCommand[] => {
    const outerFolders: (string | undefined)[] = []
    // In a list of commands each line starts from the root, so only `cd`s on the same line add up.
    let hasMoved = false
    return partsOf(tokens).flatMap((part) => {
      if (part[0]?.startsWith('(')) outerFolders.push(folder)
      const [program, ...args] = callIn(part)
      if (program === 'popd') folder = undefined
      if (program === 'cd' || program === 'pushd') {
        folder = folderAfter(args[0], folder ?? '.', hasMoved)
        hasMoved = true
      }
      const command = program ? [{ start, end, line, program, args, folder }] : []
      if (part.at(-1)?.endsWith(')') && outerFolders.length > 0) folder = outerFolders.pop()
      return command
    })
  }
  for (const [index, statement] of statements.entries()) {
    if (commands.has(statement)) continue
    const own = partAt(document.codeBlocks, statement.start)
    if (own !== block || !own) folder = undefined
    block = own
    if (!own) {
      commands.set(
        statement,
        within(document.codeSpans, statement).flatMap((span) => read(tokensOf(span.text), span)),
      )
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
    commands.set(statement, read(tokens, statement))
    for (const line of further) commands.set(line, [])
  }
  return commands
}

function tokensOf(line: string): string[] {
  return (line.match(TOKEN) ?? []).filter((token) => !token.startsWith('#'))
}

function partsOf(tokens: string[]): string[][] {
  const parts: string[][] = [[]]
  for (const token of tokens) {
    if (SEPARATOR.test(token)) parts.push([])
    // Drop a leading `$` prompt, so that the `(` of a subshell is the first word.
    else if (parts.at(-1)?.length !== 0 || !/^[$>%]$/.test(token)) parts.at(-1)?.push(token)
  }
  return parts
}

/** The program and its arguments, without what launches it or where its output goes. */
function callIn(part: string[]): string[] {
  const words = part
    .map((word, index) => (index === 0 ? word.replace(/^\(/, '') : word))
    .map((word, index) => (index === part.length - 1 ? word.replace(/\)$/, '') : word))
    .filter((word) => word !== '')
  let first = 0
  for (; first < words.length - 1; first++) {
    if (first < words.length - 2 && RUNNER.test(words.slice(first, first + 2).join(' '))) first++
    else if (!PREFIX.test(words[first] ?? '')) break
  }
  const call = words.slice(first)
  const end = call.findIndex((word) => REDIRECTION.test(word))
  return call.slice(0, end === -1 ? undefined : end).map((word) => word.replace(/^["']|["']$/g, ''))
}

function folderAfter(target: string | undefined, from: string, hasMoved: boolean): string | undefined {
  if (target === undefined || from.length > LONGEST_FOLDER) return target
  return target.startsWith('..') || (hasMoved && !/^[/~$]/.test(target)) ? posix.join(from, target) : target
}
