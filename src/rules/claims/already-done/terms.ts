import { stemmer } from 'stemmer'

// Words that say what kind of work it is, or nothing at all, and not what it is about.
const FILLER = new Set(
  `a about add after all also an and any are as at basic be before build but by can change chore complete consider continue create current design develop do doc done each ensure etc feat
  feature file first fix for from functionality has have if implement implementation improve in include index into is it item its main make md merge more need new next no none
  not now of on once only or other out pending per plan progress pull refactor remain request set setup should so some src step still support task that the their then there this to todo ts tsx
  js jsx py up update use via was we when will wip with work write yet`.split(/\s+/),
)
const FILLER_STEMS = new Set([...FILLER].map((word) => stemmer(word)))
const TASK_ID =
  /\b[A-Z]{1,6}-(?:\d{1,5}|[A-Z]\b)|#\d+|\b(?:phase|sprint|milestone|step|task|stage|issue|story) ?\d+(?:\.\d+)?|\bv\d+(?:\.\d+)+/gi
/** GSD's commits name their phase as `feat(07-01)`. */
const PHASE_SCOPE = /^\w+\((\d+)(?:-\d+)?\)/
const MOST_TERMS = 12
const LEAD_END = / [-–—] |[:.;]\s|\(/

/** The distinct things that a text is about: its task ids, and its words without their endings. */
export function termsOf(text: string): string[] {
  const ids = (text.replace(PHASE_SCOPE, 'phase $1').match(TASK_ID) ?? [])
    .filter((id) => /[\d#]/.test(id) || id === id.toUpperCase())
    .map((id) => `#${id.toLowerCase().replace(/issue|[ #]|(?<![\d.])0+(?=\d)/g, '')}`)
  const words = text
    .replace(/https?:\S+/g, '')
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .toLowerCase()
    .match(/\p{L}[\p{L}\d]+|\d{4,}/gu)
  const stems = (words ?? []).filter((word) => !FILLER.has(word)).map((word) => stemmer(word))
  return [...new Set([...ids, ...stems.filter((stem) => !FILLER_STEMS.has(stem))])]
}

/** What an item is about stands in front. The rest explains it, and would only dilute a match. */
export function leadTermsOf(text: string): string[] {
  const all = termsOf(text)
  const lead = termsOf(
    text
      .replace(/^\[ \]/, '')
      .split(LEAD_END, 1)
      .join(''),
  )
  return [...new Set([...(lead.length > 0 ? lead : all), ...all.filter(isTaskId)])].slice(0, MOST_TERMS)
}

export function isTaskId(term: string): boolean {
  return term.startsWith('#')
}
