// A file that a command makes need not be committed.
import { posix } from 'node:path'
import escapeRegExp from 'escape-string-regexp'
import { clauseAt } from '../../../document/language/clause'
import type { Snapshot } from '../../../repository/snapshot/snapshot'
import { isSource, isTest } from '../../../repository/snapshot/source'
import { typedFrom } from '../../../support/paths'
import type { NamedPath } from '../../../document/markdown/named-paths'
import type { Claim } from '../claim'

/** What stands before the path that a shell command writes. */
const SHELL_WRITE = String.raw`(?:\S >|\s(?:-o|--out(?:put)?(?:-?(?:file|dir))?)[ =]|\b(?:tee|touch) |\bmkdir [^\x60|;&\n]{0,200}?) ?\\?["']?`
const COPY = String.raw`\b(?:cp|mv) (?:-\w+ )*[^\s-]\S* `
/** A call that writes, or a variable that is named for output. */
const CODE_WRITE = String.raw`\b(?:(?:(?:write|save|createWrite)\w*|create)\((?:[\w.]+\((?:[\w.]+, ?)*)?|(?:\w+_)?(?:out|output|dest)(?:_?(?:file|path|dir))? *[:?]?= *)["']?`
/** What a script may put before a path, such as `./` or `$(ROOT)/`. */
const BASE = String.raw`(?:\./|\$[({]?\w+[)}]?/)?`
/** Most programs read the file after `-f`. Those that make a dump or an archive write it. */
const DUMP = String.raw`(?:(?:dump|export|backup)\b[^\x60|;&]* (?:-f|--file)[ =]|\btar -?c\w*f )`
const ENDS_IN_WRITE = new RegExp(`(?:${SHELL_WRITE}|${DUMP})$`)
const ENDS_IN_COPY = new RegExp(`${COPY}$`)
/** The last word of a command, unless it is a folder, which `cp` needs to exist. */
const LAST_OPERAND = /^[^\s`]*[^\s`/](?:`|\s*(?:$|[;&|#]))/

const isProgram = (path: string): boolean => isSource(path) && !isTest(path)

/** Whether the command that a path stands in writes it. */
export function isOutput({ statement, start, form }: NamedPath & Claim): boolean {
  const isCode =
    statement.kind === 'code' || statement.text.slice(0, start - statement.start).split('`').length % 2 === 0
  const { before, after } = clauseAt(statement, start)
  const isWritten = ENDS_IN_WRITE.test(before) || (ENDS_IN_COPY.test(before) && LAST_OPERAND.test(after))
  return form === 'word' && isCode && isWritten
}

/** Whether a make target, a package script or another program of the repository writes the path. */
export async function isStillWritten(path: string, snapshot: Snapshot): Promise<boolean> {
  if (snapshot.has(path)) return false
  const name = posix.basename(path)
  const { found } = await snapshot.search({
    key: `writes ${path}`,
    among: isProgram,
    clues: [name],
    needsAll: true,
    resultsIn: (text) => writtenPaths(withValues(text, name), name),
  })
  return [...found].some(
    ([file, paths]) => paths.includes(path) || paths.includes(typedFrom(posix.dirname(file), path)),
  )
}

/** A makefile or shell script with each variable that holds the name replaced by its value. */
function withValues(text: string, name: string): string {
  const assignments = [...text.matchAll(/^(\w+) *[:?]?= *"?([\w./-]+)"?\r?$/gm)]
  const values = new Map(assignments.flatMap(([, key, value]) => (value?.endsWith(name) ? [[key, value]] : [])))
  return text.replace(/\$[({]?(\w+)[)}]?/g, (use, key: string) => values.get(key) ?? use)
}

/** The paths with that last name which a program's text writes. */
function writtenPaths(text: string, name: string): string[] {
  const path = String.raw`${BASE}((?:[\w.-]+/){0,20}${escapeRegExp(name)})/?(?![\w./-])`
  const forms = [
    `(?:${SHELL_WRITE}|${COPY}|${CODE_WRITE})${path}`,
    String.raw`["']${path}["'](?:, *["']w|\)?\.write)`,
    // A make rule for the file itself.
    String.raw`^(?=\S*\.)${path} *:(?!=).*\r?\n\t`,
  ]
  return forms.flatMap((form) => [...text.matchAll(new RegExp(form, 'gim'))].map(([, written = '']) => written))
}
