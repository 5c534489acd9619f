const LONGEST_PLACEHOLDER = 200
const NOTHING_WORDS =
  /^(?:none|nothing|n\/?a|nil|tbd|tba|todo|empty|no (?:blockers?|entries|items)|yyyy-mm-dd)(?: (?:yet|so far|shipped(?: yet)?|currently|planned|blocking|active|open|known|identified|right now|at (?:the moment|present|this time)))?(?:[ ,.(\u2013\u2014-]+(?:all clear|as of [\d-]+))?$/
const TEMPLATE_SLOT = /^(?:\[[^\]]*\]|<[a-z][a-z -]*>|\{\{?[^}]*\}\}?|<!--.*-->)$/

/** Whether the whole text only stands in for content: a dash, `None yet.`, or a template's `[slot]`. */
export function isPlaceholder(source: string): boolean {
  return saysNothing(source) || isTemplateSlot(source)
}

export function saysNothing(source: string): boolean {
  if (source.length > LONGEST_PLACEHOLDER) return false
  const text = undecorated(source)
  return /^[\s:.…?\u2013\u2014-]*$/.test(text) || NOTHING_WORDS.test(text)
}

export function isTemplateSlot(source: string): boolean {
  return source.length <= LONGEST_PLACEHOLDER && TEMPLATE_SLOT.test(undecorated(source))
}

function undecorated(source: string): string {
  return source.toLowerCase().replace(/^[\s*_(`]+|[\s*_).!`]+$/g, '')
}
