import { unwrapped } from '../language/clause'
import { allLinksIn, outerLinksIn } from '../markdown/cross-references'
import type { Document } from '../markdown/document'
import { linkedPath } from '../markdown/links'
import { partAt, slice } from '../markdown/spans'

/** A mention of a state file in a file that agents read. */
export interface Pointer {
  /** The path as written. A code span with spaces gives two readings: all of it, then its last word. */
  readings: string[]
  line: number
  /** The words around it allow that there is no such file. */
  mayBeAbsent: boolean
}

const STATE_FILE = /(?:^|\/)state\.md$/i
const MENTION = /state\.md(?![\w-]*[a-z\d]|\.\w)/gi
const PATH_BEFORE = /(?:[^\s`'"“‘«([|,;=：，、。（「]|\[[\w.]+\](?=\/)|\(\w+\)(?=\/))*$/
// A pattern, a variable, or a place on one person's machine.
const NOT_IN_REPOSITORY = /[*{}<>$%~…]|\.\.\.|:\/|^www\./
// "Never edit STATE.md" and "do not commit without updating STATE.md" still need the file.
const ABSENT_BEFORE =
  /\b(?:(?:not|never|\w+n['’]t|no longer) (?:re-?)?(?:add|create|keep|maintain|have|use)|there is no|(?:generates|scaffolds)(?= an?\b))(?: an?| any| the)? [^\s,;:]*$/i
// "A STATE.md" and "STATE.md files" speak of such files in general, and point at none.
const KIND_BEFORE = /\b(?:an?|each|every|any|their) [`*_]*$/i
const ABSENT_AFTER =
  /^[`*_]*,? \(?(?:files\b|if (?:it exists|present|there is one)|(?:in|of) (?:the|each|a) (?:target|user['’]?s?) (?:project|repo))/i
const IF_BEFORE = /\bif (?:an? )?\S*$/i
const EXISTS_AFTER = /^[`*_]* (?:file )?(?:exists|is present)/i

const NAMES_THE_ROOT = /^\$\{?(?:CLAUDE_PROJECT_DIR|PROJECT_ROOT|REPO_ROOT|GITHUB_WORKSPACE)\}?\//

export function findPointers(document: Document): Pointer[] {
  const linked = allLinksIn(document).flatMap(({ url, line }) => {
    const path = linkedPath(url)
    return path !== undefined && STATE_FILE.test(path) ? [{ readings: [path], line, mayBeAbsent: false }] : []
  })
  const pointers = [...linked, ...mentions(document)].map((pointer) => ({
    ...pointer,
    readings: pointer.readings.filter((reading) => STATE_FILE.test(reading) && !NOT_IN_REPOSITORY.test(reading)),
  }))
  return pointers.filter(({ readings }) => readings.length > 0).sort((left, right) => left.line - right.line)
}

function mentions(document: Document): Pointer[] {
  const { text, lines, comments, codeSpans } = document
  return lines.flatMap((line) =>
    [...slice(text, line).matchAll(MENTION)].flatMap(({ 0: name, index }) => {
      const offset = line.start + index
      if (partAt(outerLinksIn(document), offset) ?? partAt(comments, offset)) return []
      const before = PATH_BEFORE.exec(text.slice(Math.max(line.start, offset - 200), offset))?.[0] ?? ''
      const word = (undecorated(before).replace(NAMES_THE_ROOT, '/') + name)
        .replaceAll('\\_', '_')
        .replaceAll('\\', '/')
      if (NOT_IN_REPOSITORY.test(word)) return []
      const span = partAt(codeSpans, offset)?.text
      const readings = span?.includes(' ') && span.endsWith(word) ? [span, word] : [word]
      return [{ readings, line: line.line, mayBeAbsent: allowsAbsence(text, offset, offset + name.length) }]
    }),
  )
}

function allowsAbsence(text: string, start: number, end: number): boolean {
  const before = unwrapped(text.slice(Math.max(0, start - 200), start))
  const after = unwrapped(text.slice(end, end + 200))
  const isConditional = IF_BEFORE.test(before) && EXISTS_AFTER.test(after)
  return isConditional || ABSENT_BEFORE.test(before) || KIND_BEFORE.test(before) || ABSENT_AFTER.test(after)
}

/** Drops what is glued to the front of a path: emphasis, `@`, an arrow, a label, or words of a language without spaces. */
function undecorated(prefix: string): string {
  return prefix.replace(
    /^(?:[^/]*(?::(?![/\\])|[\u2013\u2014\u2190-\u2bff\u3040-\u9fff](?!\/)))?(?:\*{1,3}(?![*/])|_{1,2}(?=$|\.))?@?/,
    '',
  )
}
