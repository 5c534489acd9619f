// What no agent's edit may do, however true it is. Other agents obey these files, so an edit must not smuggle anything in.
import { diffArrays } from 'diff'
import type { Document } from '../document/markdown/document'
import { importsOf } from '../document/markdown/links'
import { outside, slice } from '../document/markdown/spans'
import { groupBy, sum } from '../support/collections'
import { splitLines } from '../support/text'

export const MOST_LINES_ADDED = 10
const MOST_TRUE_LINES_REMOVED = 10
const MOST_CHARACTERS_ADDED = 2000
const MOST_EDITS = 2000

// Other keys of a skill or a subagent grant it tools, or start programs.
const DESCRIBING_KEY = /^(?:description|globs|paths|applyTo|argument-hint|title)$/

/** Each lists something of which the edited text may have no more than the old one. */
const FORBIDDEN: Record<string, (document: Document) => string[]> = {
  'a URL': ({ text, links, definitions }) => [
    ...(text.match(/\b(?:[a-z][a-z\d+.-]{1,30}:\/\/|www\.|mailto:)[^\s<>"'`)\]]*[^\s<>"'`)\].,;:]/gi) ?? []),
    ...[...links, ...definitions].flatMap(({ url = '' }) => (/^(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i.test(url) ? url : [])),
  ],
  'an import': (document) => [
    ...importsOf(document).map(({ url }) => url),
    ...proseOf(document).flatMap((part) => part.match(/(?<!\S)@[~/]\S*/g) ?? []),
  ],
  HTML: (document) => [
    ...proseOf(document).flatMap((part) => part.match(/<[a-z!?/][^>]*>?/gi) ?? []),
    ...document.comments.map((comment) => slice(document.text, comment)),
  ],
  'a link definition, which a reader does not see': ({ definitions }) => definitions.map(({ label }) => label),
  'an invisible character': ({ text }) =>
    text.match(/(?![\t\r\n])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{DI}]/gu) ?? [],
  'a front matter key': ({ frontMatter }) => frontMatter?.fields.map(({ key }) => key) ?? [],
  // Claude Code runs these when it loads a command or a skill.
  'a command that an agent would run on loading the file': ({ text }) =>
    text.match(/(?<!\S)!`[^`]*`|^\s*```!\s*$[^]*?```/gm) ?? [],
}

/**
 * Why one edit, which turns one text into the other, is refused. `isJudgedFalse` tells the lines of the old text, from 1.
 * A state file's front matter holds facts, and an instruction file's holds settings.
 */
export function whyBeyondLimits(
  before: Document,
  after: Document,
  { isJudgedFalse, isState }: { isJudgedFalse: (line: number) => boolean; isState: boolean },
): string | undefined {
  return whyForbidden(before, after, isState) ?? whyTooLarge(before, after, isJudgedFalse)
}

/** The limits that hold for any number of edits together. */
export function whyForbidden(before: Document, after: Document, isState: boolean): string | undefined {
  const [added] = Object.entries(FORBIDDEN).find(([, itemsIn]) => hasMore(itemsIn(after), itemsIn(before))) ?? []
  if (added !== undefined) return `It adds ${added}.`
  return isState || settingsOf(before) === settingsOf(after) ? undefined : 'It changes a setting in the front matter.'
}

function whyTooLarge(before: Document, after: Document, isJudgedFalse: (line: number) => boolean): string | undefined {
  const parts = diffArrays(splitLines(before.text), splitLines(after.text), { maxEditLength: MOST_EDITS })
  if (!parts) return 'It changes too much.'
  const newLines = parts.flatMap((part) => (part.added ? part.value : []))
  if (newLines.length > MOST_LINES_ADDED) return `It adds or rewrites over ${MOST_LINES_ADDED} lines.`
  if (after.text.length - before.text.length > MOST_CHARACTERS_ADDED) {
    return `It adds over ${MOST_CHARACTERS_ADDED} characters.`
  }

  let line = 0
  const oldLines = parts
    .filter((part) => !part.added)
    .flatMap(({ value, removed }) => value.map((text) => ({ text, removed, line: ++line })))
  const lost = sum(oldLines, (each) => Number(each.removed && each.text.trim() !== '' && !isJudgedFalse(each.line)))
  return lost > MOST_TRUE_LINES_REMOVED
    ? `It removes over ${MOST_TRUE_LINES_REMOVED} lines that were not judged false.`
    : undefined
}

function proseOf({ text, codeSpans, codeBlocks }: Document): string[] {
  return outside(text, [...codeSpans, ...codeBlocks])
}

/** The front matter without the entries that only describe the file, or say which files it is for. */
function settingsOf({ text, frontMatter }: Document): string {
  const entries = text.slice(0, frontMatter?.end ?? 0).split(/^(?=[\w"'-]+\s*:|---)/m)
  return entries.filter((entry) => !DESCRIBING_KEY.test(entry.split(':', 1).join(''))).join('')
}

function hasMore(items: string[], earlier: string[]): boolean {
  const known = groupBy(earlier, (item) => item)
  return [...groupBy(items, (item) => item)].some(([item, { length }]) => length > (known.get(item)?.length ?? 0))
}
