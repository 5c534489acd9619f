import type { Span } from '../../markdown/outline'
import { clauseAt, type Statement } from '../../markdown/statements'
import { isStruckAt, unwrapped, withoutCode } from '../../markdown/tense'

// What a reference's own clause says about the thing that it names.
const GOING = String.raw`remov(?:e|ed|es|ing|al of)|delet(?:e|ed|es|ing)|drop(?:s|ped|ping)?|retir(?:e|ed|ing)|renam(?:e|ed|es|ing)|mov(?:e|ed|es|ing)|replac(?:e|ed|es|ing)|supersede[sd]?|migrat(?:e|ed|ing)|archiv(?:e|ed|ing)|split|merged?|consolidat(?:e|ed)|deprecated?|fold(?:ed)?`
const GOING_BEFORE = new RegExp(
  String.raw`(?<!(?:not|never|n['’]t) )\b(?:${GOING}|(?:ported|copied|derived|extracted|taken|adapted|lifted|forked|inherited) (?:\w+ )?from|formerly|previously|originally|used to|no longer|was|were|had|git (?:rm|mv)|rm|mv)\b(?:\W+\w+){0,4}\W*$`,
  'i',
)
/** What something went to is there. */
const DESTINATION = /\b(?:(?:mov|renam|migrat|merg|fold)ed (?:\w+ )?(?:in)?to|(?:replac|supersed)ed (?:by|with))\W*$/i
const GOING_AFTER = new RegExp(
  String.raw`^\W*(?:(?:\w+\W+){0,4}(?:is|are|be|been|got|now|also|already|since) )?(?:(?:remov|delet|dropp|retir|renam|mov|replac|supersed|migrat|archiv|merg|fold)ed|gone|obsolete)\b|^\W*(?:\w+\W+){0,4}(?:no longer|used to|was|were|(?:not|n['’]t) (?:yet )?exist|if (?:it |they )?(?:exists?|present)|(?:at|in|on) (?:tag|commit|branch))\b|^\W*(?:exists|is present)\b|^\W{0,4}(?:→|->|=>) *\W?[\w.-]*[/.]\w`,
  'i',
)
/** The thing may well go, and the advice still stands. "Do not edit" and "never skip" say that it is there. */
const WARNED_AGAINST =
  /(?:\b(?:not|never|\w+n['’]t)(?: (?:ever|use|call|run|import|invoke|set|write|commit|rely on|(?:re-?)?(?:add|create|introduce)))*|\b(?:(?:avoid|instead of|rather than)(?: \w+ing)?|avoid\b.*\b(?:like|such as)|no|without|former|any|prefer\b.*\bover|bad|wrong|banned)|❌)(?:\W+(?:the|an?|any|raw|plain|bare|old|legacy|or|and))*\W*$/i
/** It belongs to another place or project, or something makes it when it runs. */
const NOT_OURS =
  /\b(?:upstream|(?:an)?other (?:repo|project)\w*|in (?:the|our) (?!same |whole |main |git )[\w-]+ repo(?:sitory)?|(?:on|in) the +(?:\w+ )?branch|(?:generated|scaffolded|user['’]?s?['’]?|consumer|target|downstream) (?:app|project|repo)\w*|user['’]s|home (?:folder|directory)|built-?in|detects?)\b|\b(?:(?:writes|generates|creates?|produces|outputs|emits)|(?:writes?|saves?|copy|copies)\b.* to)\W*$/i
const NEED_NOT_EXIST =
  /^\W*(?:(?:which |that )?is )?(?:optional\)|(?:created|generated|written) (?:at|on|when)\b|(?:from|in) (?:the|each|a) (?:user['’]s|target|generated) (?:app|project|repo))/i
/** It shows how to spell a name. */
const SPELLING_SAMPLE = /\b(?:snake|camel|kebab|pascal)[_ -]?case\b.*\b(?:e\.g|like|such as|for example)\W*$/i
const WARNING_HEADING = /\banti-?patterns?\b|\bto avoid\b|^\W*(?:avoid|banned|forbidden|do not use|don['’]t use)\b/i
const GOING_ABROAD = /\b(?:elimin[aá]|borr[aá]|supprim|entfernt|gelöscht|removid)|удал|перен[её]с|删除|削除|移除|삭제/i
const AS_EXAMPLE =
  /\b(?:e\.g|eg|examples?|like|such as|for instance|say|create[sd]?|add|new|generate[sd]?|writes?|outputs?|produces?|saved?|named?|naming|will|would|should|if)\b/i
/** One file name that turns into another, as in a rule for naming tests. */
const NAME_TO_NAME = /\.\w+`? *(?:→|->|=>) *`?[\w-]+\.\w/

/** Whether the reader is told to rely on the thing: it is not history, struck out, warned against, another's, or gone or going. */
export function isSaidToExist(statement: Statement, reference: Span): boolean {
  if (statement.tense === 'past' || isStruckAt(statement, reference.start)) return false
  const { before, after } = wordsAround(statement, reference)
  const introducesLoss = statement.introductions.some(
    (text) => /:[*_]*$/.test(text) && GOING_BEFORE.test(withoutCode(unwrapped(text))),
  )
  const isGoing =
    (GOING_BEFORE.test(before) && !DESTINATION.test(before)) ||
    GOING_AFTER.test(after) ||
    GOING_ABROAD.test(before + after)
  const isNotReliedOn =
    NEED_NOT_EXIST.test(after) || [WARNED_AGAINST, NOT_OURS, SPELLING_SAMPLE].some((wording) => wording.test(before))
  return !introducesLoss && !isGoing && !isNotReliedOn
}

/** It stands in a section of what not to do, which stays good advice when the thing has gone. */
export function isUnderWarning({ headings }: Statement): boolean {
  return headings.some((heading) => WARNING_HEADING.test(heading))
}

/** An illustration, or something that is yet to be made. */
export function mayBeImagined(statement: Statement): boolean {
  const { tense, text, introductions, headings } = statement
  return (
    tense === 'planned' ||
    NAME_TO_NAME.test(text) ||
    [text, ...introductions, ...headings.slice(-1)].some((part) => AS_EXAMPLE.test(withoutCode(part)))
  )
}

/** The clause without the reference, and without other code in front of it. A code span counts as one word. */
export function wordsAround(statement: Statement, { start, end }: Span): { before: string; after: string } {
  const open = clauseAt(statement, start).before
  const isInSpan =
    statement.kind !== 'code' && statement.text.slice(0, start - statement.start).split('`').length % 2 === 0
  const rest = clauseAt(statement, end).after
  return {
    before: withoutCode(open).replace('`', ' ').slice(-200),
    after: (isInSpan ? rest.replace(/^[^`]*`/, '') : rest).replace(/(?<!(?:→|->|=>) ?)`[^`]*`/g, '').slice(0, 200),
  }
}

const HINT_OF_PAST =
  /\b(?:was|were|had|did|went|kept|began|became|came|held|took|made|got|once|until|ago|old(?:er|est)?|former(?:ly)?|original(?:ly)?|previous(?:ly)?|earlier|initially|back then|legacy|histor\w+|decisions?|adrs?|(?:19|20)\d\d|(?<!(?:is|are|be|get|gets|being|not)(?: \w+ly| now| also| all)? )(?:lived|used to|started|called|named|contained|existed))\b|\p{L}(?<!\p{sc=Latin})/iu

/** Far wider than the past tense: a rewrite must not touch what might be a record, or is in a language that cannot be read. */
export function mayBeHistory({ tense, text, headings, introductions }: Statement, file: string): boolean {
  const isRecord = /(?:^|[/_.-])(?:adrs?|decisions?|rfcs?|change(?:s|log)|history|postmortems?)[/_.-]/i.test(file)
  const context = [text, ...introductions, ...headings].map((part) => withoutCode(part).replace(/\S*\/\S*/g, ''))
  return tense === 'past' || isRecord || context.some((part) => HINT_OF_PAST.test(part))
}

export function callsItAPlace({ before, after }: { before: string; after: string }): boolean {
  return (
    /^\W*(?:folder|directory)\b/i.test(after) ||
    (/\b(?:in|under|inside|into|folder|directory)\W*$/i.test(before) &&
      !/^\W*(?:image|repo|module|package)/i.test(after))
  )
}
