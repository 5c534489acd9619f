// The one place that decides what time a statement speaks of. It reads English.
import { remember } from '../support/collections'

/** `planned` is work that is ahead or under way. `past` is a log entry, a ticked item or a decision, which stays true. */
export type Tense = 'present' | 'planned' | 'past'

interface Wording {
  text: string
  headings: string[]
  introductions: string[]
}

const DATE = /\d{4}-\d\d-\d\d/g

const PLAN_HEADING =
  /^\W*(?:\d+\W+)?(?:current (?:focus|work|tasks?|priorit)|focus|next\b|up next|what'?s next|now\b|block(?:ers?|ed|ing)|in[ -](?:progress|flight|review)|active work|to-? ?do|pending|open (?:prs?|pull|issues|items|work|tasks)|wip\b|(?:current |active )?sprint (?:goals?|tasks|backlog)|(?:immediate|upcoming|remaining|outstanding|planned|queued|backlog)\b|not (?:yet )?(?:implemented|started|built)|what'?s (?:left|missing|not)|action items|follow-?ups)/i
const PRESENT_HEADING = /^\W*(?:\d+\W+)?(?:current|status|state|where (?:we|things)|latest)\b/i
const LOG_HEADING =
  /\b(?:shipped|history|change ?log|completed|(?<!of |when |re )(?:complete|done)|log(?! (?:levels?|format|files?))|journal|archived?|previous|past|resolved|merged)\b/i
/** These head a log too, unless the heading says that it is about the present. */
const LIKELY_LOG_HEADING =
  /^\W*(?:(?:latest|key|code|file|notable|breaking|summary of) )?changes(?:\W*$| (?:made|in|since|this|from)\b| \()|\b(?:changed|modified|recent(?:ly)?|session(?! (?:continuity|manage|handling|state|storage|start|end|lifecycle|protocol))|decisions?|removed|deleted|retired|no longer|evolution|quick tasks|results|milestones?)\b|\d\d?[./]\d\d?[./]\d{4}/i
const CLOSED = /^(?:\[[xX-]\]|✅|✔|✓|☑|~~)/
const SETTLED = /\b(?<!not |not yet |be |until |once |are )(?:resolved|unblocked|cleared|no longer)\b|✅/i
const LOG_ENTRY =
  /\d{4}-\d\d-\d\d|^\W*[:—–]\W*[\w-]+ed the\b|^\W*(?:added|created|wrote|updated|fixed|built(?! (?:with|on|using))|implemented(?! (?:with|in|using))|changed|modified|shipped|landed|completed|\[?phase \d[^:]*:)/i
const DONE =
  /\b(?:(?<!not |not yet |be |once |until |when |is )(?:merged|shipped|landed|released|closed)|done|fixed|resolved|completed?|finished|delivered|reverted)\b|✅|✔/i

const LONGEST_READ = 800
const tensesByHeadings = new WeakMap<string[], Tense>()

/** The latest day that any of a document's headings gives. */
export function newestDayIn(headings: string[]): string | undefined {
  return headings
    .flatMap((heading) => heading.match(DATE) ?? [])
    .sort()
    .at(-1)
}

export function tenseOf({ text, headings, introductions }: Wording, newestDay?: string): Tense {
  const section = remember(tensesByHeadings, headings, () => tenseUnder(headings, newestDay))
  const words = withoutCode(unwrapped(text.slice(0, LONGEST_READ)))
  const isClosed = [text, ...introductions].some((part) => CLOSED.test(part)) || SETTLED.test(words)
  if (section === 'past' || isClosed) return 'past'
  // Open work may well be dated, or start with what has been done so far.
  if (section === 'planned' || text.startsWith('[ ]')) return 'planned'
  return LOG_ENTRY.test(words) || introductions.some(headsALog) ? 'past' : 'present'
}

/** For one clause of a statement that holds several. */
export function reportsDone(text: string): boolean {
  return DONE.test(unwrapped(text))
}

/** Whether the offset of the document lies in a struck-out part of the statement. */
export function isStruckAt({ text, start }: { text: string; start: number }, offset: number): boolean {
  return text.slice(0, offset - start).split('~~').length % 2 === 0
}

/** Whether a heading says outright that what follows is a record. */
export function isLogHeading(heading: string): boolean {
  return LOG_HEADING.test(withoutCode(heading)) || heading.search(DATE) !== -1
}

/** A dated section is a record, unless it is the newest and its headings speak of the present or of what is ahead. */
function tenseUnder(headings: string[], newestDay: string | undefined): Tense {
  const day = newestDayIn(headings)
  const undated = headings.map((heading) => heading.replace(DATE, ''))
  if (undated.some(isLogHeading) || (day !== undefined && day !== newestDay)) return 'past'
  if (undated.some((heading) => PLAN_HEADING.test(heading))) return 'planned'
  if (day !== undefined && !undated.some((heading) => PRESENT_HEADING.test(heading))) return 'past'
  return undated.some(headsALog) ? 'past' : 'present'
}

function headsALog(heading: string): boolean {
  const words = withoutCode(unwrapped(heading))
  return isLogHeading(words) || (LIKELY_LOG_HEADING.test(words) && !/\b(?:current|active)\b/i.test(words))
}

/** As one line, with single spaces: "not" still denies a word that was wrapped onto the next line, in a quote too. */
export function unwrapped(text: string): string {
  return text.replace(/\s+(?:(?<=[\r\n][ \t]{0,40})>[\s>]*)?/g, ' ')
}

/** A file's own name, such as `old/api.ts`, says nothing of the tense. */
export function withoutCode(text: string): string {
  return text.replace(/`[^`]*`/g, '')
}
