import type { Document } from '../../markdown/document'
import type { Statement } from '../../markdown/statements'
import { cellUnder } from '../../markdown/tables'
import { isStruckAt, reportsDone, withoutCode } from '../../markdown/tense'

// The many ways in which people write that something is still to be done.
const OPEN_MARK = /⏳|🔄|🚧|🔜|⬜|☐|🔲/u
const OPEN_WORDS =
  /\b(?:not (?:yet )?(?:been )?(?:implemented|started|built|written|wired|modell?ed|supported|done|created|added|deployed|configured|set up|tested|available)|(?:no|none|not|\w+n['’]t)\b[^.;]{0,60}\byet|to-?do\b(?! (?:list|app|item))|tbd|wip|in[ -]progress|stub(?:bed|s)?|placeholder|queued|planned|(?:still )?(?:needs?|missing|remaining|pending)|to be (?:done|added|implemented|built|written|created)|coming soon|next(?: up| steps?)?(?=\W*(?::|$))|currently running)\b/i
const OPEN_HEADING =
  /\b(?:not (?:yet )?(?:implemented|working|done)|missing|known (?:issues|bugs|gaps|limitations)|limitations|gaps|roadmap|future|goals?|priorit\w+|next|to-?dos?|tasks|remaining|queued|pending|planned|deferred|tech(?:nical)? debt|challenges|work items)\b/i
const OPEN_STATUS =
  /^\W*(?:open|to ?do|pending|planned|not started|in (?:progress|review|flight)|wip|draft|blocked|queued|next|active|awaiting\b.*|needs\b.*)\W*$/i
const OPEN_LABEL = /^\[ \]|^\W*(?:next(?: steps?| up)?|to-?do)\W{0,3}:/i
const STATUS_COLUMN = /^\W*(?:status|state|progress)\W*$/i

/** Whether a table row's status cell says that its work is open. */
export function hasOpenStatus(document: Document, statement: Statement): boolean {
  return statement.kind === 'row' && OPEN_STATUS.test(cellUnder(document, statement, STATUS_COLUMN) ?? '')
}

/** Whether a statement says outright that its work is ahead: by its box, its section or its status cell. */
export function isDeclaredOpen(document: Document, statement: Statement): boolean {
  const { tense, text } = statement
  if (tense === 'past' || isStruckAt(statement, statement.end - 1)) return false
  return (
    OPEN_LABEL.test(text) ||
    hasOpenStatus(document, statement) ||
    (tense === 'planned' && !reportsDone(withoutCode(text)))
  )
}

/** The same, or it merely reads so. Good enough for a suspect. */
export function seemsOpen(document: Document, statement: Statement): boolean {
  const { kind, tense, text, headings, introductions } = statement
  // Agents sometimes save a whole file inside a fence.
  if (kind === 'code' || tense === 'past') return tense !== 'past' && /^[-*+] +\[ \]/.test(text)
  const words = withoutCode(text)
  if (OPEN_MARK.test(words) || OPEN_WORDS.test(words)) return true
  const isListed = kind === 'item' || kind === 'row'
  const isUnderOpen =
    headings.some((heading) => OPEN_HEADING.test(heading)) ||
    introductions.some((lead) => /:\W*$/.test(lead) && OPEN_HEADING.test(lead))
  return kind !== 'heading' && (isDeclaredOpen(document, statement) || (isListed && isUnderOpen && !reportsDone(words)))
}
