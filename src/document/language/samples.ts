// The parts of a document that show what something looks like, and so say nothing of this repository.
import type { Document } from '../markdown/document'
import { treeEntries } from '../markdown/named-paths'
import { slice, within, type Placed, type Span } from '../markdown/spans'
import { languageAt, type Passage } from '../markdown/passages'
import { says, saysOf } from './says'

const SHELL = /^(?:(?:ba|z|fi)?sh|shell\S*|console|terminal|powershell|pwsh|ps1|cmd|bat)$/
const PLAIN_TEXT = /^(?:|te?xt|plain\w*|tree)$/
const MARKDOWN = /^(?:markdown|md)$/
const PROMPT = /^\$ /
/** A line that starts with a comment, a prompt, a flag, a program or a path. A report's starts with a label, a mark or a sentence. */
const COMMAND_OR_PATH = /^(?:#(?!#+ \w)|\/\/|[$>%] |--?\w|\w+=|(?:[a-z(]|[\w$~@-]*[./\\](?=\S))[^\s:]*(?:\s|$))/

/** In source order. */
export function samplesIn(document: Document, passages: readonly Passage[]): Span[] {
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
  // Agents sometimes save a whole file inside a fence.
  if (document.lines.length === 0) return []

  const unprompted = lines.filter(({ text }, index) => !PROMPT.test(text) && !lines[index - 1]?.text.endsWith('\\'))
  if (!SHELL.test(language) && lines[0] && saysOf('printed', lines[0])) return unprompted

  const isListing = PLAIN_TEXT.test(language) && unprompted.every(({ text }) => COMMAND_OR_PATH.test(text))
  // Where commands have a prompt, the other lines are what they print.
  if ((SHELL.test(language) || isListing) && !lines.some(({ text }) => PROMPT.test(text))) return []
  const tree = treeEntries(document.text, block)
  return unprompted.filter((line) => within(tree, line).length === 0)
}
