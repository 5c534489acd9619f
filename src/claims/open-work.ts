import type { Document } from '../document/document'
import type { Placed } from '../document/outline'
import { isPlaceholder } from '../document/placeholders'
import { findSections } from '../document/sections'
import { dataRows } from '../document/shipped'
import { partAt, slice, within } from '../document/spans'
import { clauseOf, statementReader, type Statement } from './statement'

export interface Mention {
  number: number
  line: number
  start: number
  /** The repository that a link around it names, as `owner/name`. */
  linkedRepository?: string
}

/** A pull request or issue that the file presents as open. */
export interface OpenWork extends Mention {
  /** In so many words, and not only by the section that it stands in. */
  isExplicit: boolean
}

// Not `owner/repo#1`, an entity, a colour, or a numbered thing of the file's own.
const NUMBER =
  /(?<![\w&/#]|\b(?:step|item|task|rule|option|decision|priority|attempt|phase|plan|risk|blocker|question|finding|no\.?|colou?r:?|upstream(?: \w+)?) )#([1-9]\d{0,6})(?![\w-]|\.\d)/gi
const SPELT_OUT =
  /\bPR ([1-9]\d{0,6})(?![\w-]|\.\d)|https?:\/\/[\w.-]+\/([\w.-]+\/[\w.-]+)\/(?:pull|issues)\/(\d{1,7})\b/g
const ANOTHER_REPOSITORY = /\b[\w.-]+\/[\w.-]+`? (?:(?:PR|issue|pull request) #|P)$|\bupstream\b[^.;]*$/i
const OPEN_SECTION =
  /^\W*(?:\d+\W+)?(?:current (?:focus|work|tasks?|priorit)|focus|next\b|up next|what'?s next|now\b|block(?:ers?|ed|ing)|in[ -](?:progress|flight|review)|active work|to-? ?do|pending|open (?:prs?|pull|issues|items|work)|wip\b)/i
const PAST_SECTION =
  /\b(?:shipped|history|change ?log|completed?|done|log|journal|archived?|previous|past|resolved|merged)\b|\d{4}-\d\d-\d\d/i
const OPEN_WORDING =
  /\b(?:pending|awaiting|awaits|(?:in|under|needs?|for) review|waiting (?:on|for)|blocked (?:by|on)|is open|still open|open pr|unmerged|not (?:yet )?merged|(?:ready|needs?) to (?:be )?merged?|in flight)\b|#\d+\W{1,4}open\b/i
const DONE_WORDING =
  /\b(?:(?<!not |not yet |be |once |until |when |is )(?:merged|shipped|landed|released|closed)|done|fixed|resolved|completed?|finished|delivered|reverted)\b|✅|✔/i
const BACKGROUND =
  /\b(?:after|since|see|from|per|in|by|like|via|of|with|cf|refs?|following|follow-? ?ups?(?: (?:to|on|for))?|builds? on|building on|based on|context|unlike|related(?: to)?|backport\w*|cherry-pick\w*|revert\w*|monitor\w*|deploy\w*|roll(?:ing)? ?(?:out|back)|our|the(?= #)|left on|colou?r to|similar to|behind)\W{1,4}(?:(?:the )?(?:prs?|issues?|pull requests?)\W{1,3})?(?:#\d+\W+(?:and )?)*$/i
const NO_BLOCKER =
  /^\W*(?:(?:currently|there (?:are|is)) ){0,2}(?:no (?:\w+ ){0,3}(?:block\w*|issues|impediments)|none(?! of)|nothing|not blocked|n\/a|all clear|ningun[oa]|nenhuma?|aucun|keine)\b|^\W*(?:нет|无|無|なし|없음|không)/i

export function mentionsIn(document: Document, parts: readonly Placed[]): Mention[] {
  const { text, links, codeSpans, comments } = document
  return parts.flatMap((part) => {
    const source = slice(text, part)
    if (!/#|PR |\/\//.test(source)) return []
    const found = [...source.matchAll(NUMBER), ...source.matchAll(SPELT_OUT)].flatMap(
      ({ 1: written, 2: inUrl, 3: urlNumber, index }) => {
        const start = part.start + index
        const link = partAt(links, start)
        const linkedRepository = inUrl ?? (link && /([^/]+\/[^/]+)\/(?:pull|issues)\/\d+/.exec(link.url)?.[1])
        const isElsewhere =
          linkedRepository === undefined &&
          (link !== undefined || ANOTHER_REPOSITORY.test(source.slice(Math.max(0, index - 80), index + 1)))
        const isNoMention = partAt(codeSpans, start) ?? partAt(comments, start) ?? isElsewhere
        return isNoMention ? [] : [{ number: Number(written ?? urlNumber), line: part.line, start, linkedRepository }]
      },
    )
    return found.filter(({ number }, index) => found.findIndex((other) => other.number === number) === index)
  })
}

export function openWork(document: Document): OpenWork[] {
  const mentions = mentionsIn(document, document.lines)
  const statementAt = statementReader(document)
  return mentions.flatMap((mention) => {
    const stance = stanceOf(statementAt(mention.start))
    return stance === undefined ? [] : [{ ...mention, isExplicit: stance === 'explicit' }]
  })
}

function stanceOf(statement: Statement): 'explicit' | 'by-section' | undefined {
  const { text, headings, context, isClosed } = statement
  const sections = headings.slice(headings.length > 1 ? 1 : 0)
  const isInOpenSection = sections.some((heading) => OPEN_SECTION.test(heading))
  if (isClosed || sections.some((heading) => PAST_SECTION.test(heading))) return undefined
  const { before, after } = clauseOf(statement)
  if (DONE_WORDING.test(before + after)) return undefined

  // The words nearest to the number, up to any other number, are the ones about it.
  const near = before.replace(/^[^]*#\d+[^,]*,/, '').slice(-40) + after.replace(/(?<=.),[^,]*#\d[^]*/, '').slice(0, 60)
  const isBackground = BACKGROUND.test(before) && !/\bblocked by\W+(?:pr\W+)?$/i.test(before)
  if (isBackground) return undefined
  if (OPEN_WORDING.test(near)) return 'explicit'
  // The words above are English; in another script, a line may well say "merged".
  const isReadable =
    !/[Ѐ-ӿ぀-鿿가-힣]/.test(text) && !context.slice(headings.length).some((intro) => DONE_WORDING.test(intro))
  return isInOpenSection && isReadable && !DONE_WORDING.test(text) ? 'by-section' : undefined
}

/** The items or rows under Blockers that are still in the way; where there are none of either, its prose. */
export function openBlockers(document: Document): Placed[] {
  const statementAt = statementReader(document)
  return findSections(document, 'Blockers').flatMap((section) => {
    const items = within(document.items, section).filter((item) => item.depth === 1)
    const tables = within(document.tables, section)
    const [first, ...rest] = within(document.lines, section).filter((line) => line.place === 'paragraph')
    const prose = first && items.length + tables.length === 0 ? [{ ...first, end: rest.at(-1)?.end ?? first.end }] : []
    const isOpen = (start: number): boolean => {
      const { text, headings, isClosed } = statementAt(start)
      const isOver =
        isClosed ||
        /\b(?<!not |not yet |be |until |once )(?:resolved|unblocked|cleared|no longer)\b|~~|✅/i.test(
          [text, ...headings.slice(-1)].join(' '),
        )
      return !isOver && !isPlaceholder(text) && !NO_BLOCKER.test(text)
    }
    const others = [...tables.flatMap((table) => dataRows(document, table)), ...prose]
    return [...items.filter((item) => isOpen(item.lead.start)), ...others.filter((entry) => isOpen(entry.start))]
  })
}
