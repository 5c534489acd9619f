// The checks that one edit must pass by itself.
import type { GivenEdit } from '../audit/reply'
import type { Secrets } from '../audit/secrets'
import type { OpenFile } from '../audit/session'
import type { Statement } from '../document/language/statements'
import { tryParseDocument } from '../document/markdown/document'
import { slice, withEdits, type Span } from '../document/markdown/spans'
import { collapse } from '../support/text'
import { truncate } from '../support/words'
import { overlaps, placesOf, type Correction } from './correction'
import { whyBeyondLimits } from './edit-limits'

const LONGEST_REASON = 240

/** An edit that is refused, with as much of its place as is known. */
export interface RefusedEdit {
  path: string
  message: string
  file?: OpenFile
  passage?: Span
  /** The agent's own words, which may have a secret. */
  words?: string[]
}

export async function checkedEdit(
  given: GivenEdit,
  file: OpenFile,
  { secrets, judgedFalse }: { secrets: Secrets; judgedFalse: ReadonlySet<Statement> },
): Promise<Correction | RefusedEdit> {
  const places = placesOf(file.document.text, given)
  const [place] = places
  const refused = { path: given.path, file, words: [given.new, given.why] }
  if (!place || places.length > 1) return { ...refused, message: notOnce(places.length) }

  const correction = { ...given, ...place, file, why: truncate(collapse(given.why), LONGEST_REASON) }
  const falseOnes = file.statements.filter((statement) => judgedFalse.has(statement))
  const message = (await secrets.sourceOfAnyIn(refused.words))
    ? 'It has a secret.'
    : await whyRefused(correction, falseOnes)
  return message === undefined ? correction : { ...refused, message, passage: place.passage }
}

function notOnce(times: number): string {
  return times === 0
    ? 'Its `old` is not in the file. Copy it from the file itself.'
    : `Its \`old\` is in the file ${times} times. Take in more of the text around it.`
}

async function whyRefused(correction: Correction, falseOnes: Statement[]): Promise<string | undefined> {
  const { file, edit, why } = correction
  const { document, isState } = file
  if (slice(document.text, edit) === edit.text) return 'It changes nothing.'
  if (why === '') return 'It needs a `why`.'
  const hasFalse = (section: Span): boolean => falseOnes.some((statement) => overlaps(statement, section))
  if (!sectionsOf(file, reachOf(correction)).every(hasFalse)) return 'It lies in a section that has no false statement.'

  const after = await tryParseDocument(withEdits(document.text, [edit]))
  const isJudgedFalse = (line: number): boolean => falseOnes.some((each) => each.line <= line && line <= each.endLine)
  return after ? whyBeyondLimits(document, after, { isJudgedFalse, isState }) : 'The result could not be parsed.'
}

/** The text that an edit changes. What is only added belongs to the character before it, or else to the passage's first. */
function reachOf({ edit, passage }: Correction): Span {
  const start = Math.max(passage.start, edit.start - 1)
  return edit.start < edit.end ? edit : { start, end: start + 1 }
}

/** The sections that a span reaches into, each up to the next heading of any level. */
export function sectionsOf({ document }: OpenFile, span: Span): Span[] {
  const starts = [0, ...document.headings.map(({ start }) => start)]
  return starts
    .map((start, index) => ({ start, end: starts[index + 1] ?? Infinity }))
    .filter((section) => overlaps(section, span))
}
