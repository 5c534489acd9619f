import type { Document } from '../document/document'
import { mentionsIn, type Mention } from './mentions'
import { clauseOf, statementReader, type Statement } from './statement'

/** A pull request or issue that the file presents as open. */
export interface OpenWork extends Mention {
  /** In so many words, and not only by the section that it stands in. */
  isExplicit: boolean
}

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

export function openWork(document: Document): OpenWork[] {
  const mentions = mentionsIn(document, document.lines)
  const statementAt = statementReader(document)
  return mentions.flatMap((mention) => {
    const stance = stanceOf(statementAt(mention.start))
    return stance === undefined ? [] : [{ ...mention, isExplicit: stance === 'explicit' }]
  })
}

function stanceOf(statement: Statement): 'explicit' | 'by-section' | undefined {
  const { text, headings, introductions, isClosed } = statement
  if (isClosed || headings.some((heading) => PAST_SECTION.test(heading))) return undefined
  const { before, after } = clauseOf(statement)
  if (DONE_WORDING.test(before + after)) return undefined

  // The words nearest to the number, up to any other number, are the ones about it.
  const near = before.replace(/^[^]*#\d+[^,]*,/, '').slice(-40) + after.replace(/(?<=.),[^,]*#\d[^]*/, '').slice(0, 60)
  const isBackground = BACKGROUND.test(before) && !/\bblocked by\W+(?:pr\W+)?$/i.test(before)
  if (isBackground) return undefined
  if (OPEN_WORDING.test(near)) return 'explicit'
  // The words above are English; in another script, a line may well say "merged".
  const isReadable = !/[Ѐ-ӿ぀-鿿가-힣]/.test(text) && !introductions.some((intro) => DONE_WORDING.test(intro))
  const isInOpenSection = headings.some((heading) => OPEN_SECTION.test(heading))
  return isInOpenSection && isReadable && !DONE_WORDING.test(text) ? 'by-section' : undefined
}
