import type { Document } from '../markdown/document'
import { exampleElements } from '../markdown/examples'
import { byStart, partAt, slice, within, type Placed, type Span } from '../markdown/spans'
import { languageAt, passagesOf, type Passage } from '../markdown/passages'
import { remember } from '../../support/collections'
import { withoutCode } from './clause'
import { featureDescriptions } from './feature-sections'
import { says, saysOf } from './says'
import { treeEntries } from '../markdown/named-paths'

// What time a statement speaks of. Structure decides first: its section, a tick, a date.

/** `planned` is work that is ahead or under way. `past` is a log entry, a ticked item or a decision, which stays true. */
export type Tense = 'present' | 'planned' | 'past'

/** A heading, list item, table row, field, sentence or line of code, with the time that it speaks of. */
export interface Statement extends Passage {
  tense: Tense
  /** For a line of code, the language that its fence names, if any. */
  language?: string
  /** Its parts that only show what something looks like: a cell of an Example column, an `<example>`, or the whole of a line of code. */
  samples: Span[]
}

const DATE = /\d{4}-\d\d-\d\d/g
const CLOSED = /^(?:\[[xX-]\]|~~)/
const TICK = /^(?:✔|✓|☑)|✅/

/** In source order. In a file that tracks no work, a tick marks what is right, and not what is done. */
export function statementsOf(document: Document, tracksWork = true): Statement[] {
  const newestDay = newestDayIn(document.headings.map(({ text }) => text))
  const sections = new Map<string[], Tense>()
  const passages = passagesOf(document)
  const descriptions = tracksWork ? new Set<Passage>() : featureDescriptions(passages)

  function tenseOf(passage: Passage): Tense {
    const { text, introductions } = passage
    const headings = descriptions.has(passage)
      ? passage.headings.filter((heading) => !says('feature-or-log', heading))
      : passage.headings
    const section = remember(sections, headings, () => tenseUnder(headings, newestDay))
    const isTicked = (part: string): boolean => tracksWork && TICK.test(part) && !says('advice', part)
    const isClosed =
      [text, ...introductions].some((part) => CLOSED.test(part)) ||
      isTicked(text) ||
      introductions.some((part) => isTicked(part) && part.search(TICK) === 0)
    const [column] = partAt(document.tables, passage.start)?.header.cells ?? []
    if (column && says('old-column', slice(document.text, column))) return 'past'
    // A line in the present tense outweighs a heading that may only name a feature, such as "Order history".
    const isInLog = section === 'past' && (headings.some(headsOwnRecord) || !says('present-tense', text))
    if (isInLog || isClosed || says('settled', text)) return 'past'
    // Open work may well be dated, or start with what has been done so far.
    if (section === 'planned' || text.startsWith('[ ]')) return 'planned'
    return says('log-entry', text) || introductions.some(headsALog) ? 'past' : 'present'
  }

  // A here-document is the text of another file, in whatever language.
  let terminator: string | undefined
  function languageOf({ start, text, kind }: Passage): string | undefined {
    if (kind !== 'code' || text === terminator) terminator = undefined
    else if (terminator !== undefined) return 'here-document'
    else terminator = /(?<!<)<<-? ?["']?([A-Z]\w*)/.exec(text)?.[1]
    return languageAt(document, start)
  }

  const samples = samplesIn(document, passages)
  const examples = exampleElements(document)
  return passages.map((passage) => {
    const language = languageOf(passage)
    const shown = new Set(
      [partAt(examples, passage.start) ?? [], within(examples, passage), within(samples, passage)].flat(),
    )
    const own = language === 'here-document' ? [passage] : [...shown].sort(byStart)
    return { ...passage, tense: tenseOf(passage), language, samples: own }
  })
}

/** Whether a heading says outright that what follows is a record. */
export function isLogHeading(heading: string): boolean {
  return heading.search(DATE) !== -1 || says('log', heading)
}

/** A dated section is a record, unless it is the newest and its headings speak of the present or of what is ahead. */
function tenseUnder(headings: string[], newestDay: string | undefined): Tense {
  const day = newestDayIn(headings)
  const undated = headings.map((heading) => heading.replace(DATE, ''))
  if (undated.some(isLogHeading) || (day !== undefined && day !== newestDay)) return 'past'
  if (undated.some((heading) => says('plan', heading))) return 'planned'
  if (day !== undefined && !undated.some((heading) => says('present', heading))) return 'past'
  return undated.some(headsALog) ? 'past' : 'present'
}

function headsALog(heading: string): boolean {
  return isLogHeading(withoutCode(heading)) || says('likely-log', heading)
}

function headsOwnRecord(heading: string): boolean {
  return headsALog(heading) && says('own-record', heading)
}

function newestDayIn(headings: string[]): string | undefined {
  return headings
    .flatMap((heading) => heading.match(DATE) ?? [])
    .sort()
    .at(-1)
}

/** Whether it states anything that could be true or false. A heading only names its section. */
export function saysSomething({ kind, text }: Statement): boolean {
  return kind !== 'heading' && /[^\s!-/:-@[-`{-~\u2500-\u257f]/.test(text)
}

const SHELL = /^(?:(?:ba|z|fi)?sh|shell\S*|console|terminal|powershell|pwsh|ps1|cmd|bat)$/
const PLAIN_TEXT = /^(?:|te?xt|plain\w*|tree)$/
const MARKDOWN = /^(?:markdown|md)$/
const PROMPT = /^\$ /
/** A line that starts with a comment, a prompt, a flag, a program or a path. A report's starts with a label, a mark or a sentence. */
const COMMAND_OR_PATH = /^(?:#(?!#+ \w)|\/\/|[$>%] |--?\w|\w+=|(?:[a-z(]|[\w$~@-]*[./\\](?=\S))[^\s:]*(?:\s|$))/

/** The parts that only show what something looks like, and so say nothing of this repository. In source order. */
function samplesIn(document: Document, passages: readonly Passage[]): Span[] {
  const lines = document.codeBlocks.flatMap((block) => sampleLines(document, block, within(passages, block)))
  const cells = document.tables.flatMap(({ header, rows }) => {
    const isSample = header.cells.map((cell) => says('sample-column', slice(document.text, cell)))
    return rows.flatMap((row) => row.cells.filter((_, column) => isSample[column]))
  })
  return [...lines, ...cells].sort((left, right) => left.start - right.start)
}

/** A code block speaks of the repository only through commands, a list of paths or a drawn tree. */
function sampleLines(document: Document, block: Placed, lines: Passage[]): Passage[] {
  const language = languageAt(document, block.start) ?? ''
  if (![SHELL, PLAIN_TEXT, MARKDOWN].some((kind) => kind.test(language))) return lines

  const unprompted = lines.filter(({ text }, index) => !PROMPT.test(text) && !lines[index - 1]?.text.endsWith('\\'))
  if (!SHELL.test(language) && lines[0] && saysOf('printed', lines[0])) return unprompted

  const isListing = PLAIN_TEXT.test(language) && unprompted.every(({ text }) => COMMAND_OR_PATH.test(text))
  // Where commands have a prompt, the other lines are what they print.
  if ((SHELL.test(language) || isListing) && !lines.some(({ text }) => PROMPT.test(text))) return []
  const tree = treeEntries(document.text, block)
  return unprompted.filter((line) => within(tree, line).length === 0)
}
