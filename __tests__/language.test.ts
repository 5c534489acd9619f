import { describe, expect, test } from '@jest/globals'
import { MENTION } from '../src/document/language/clause'
import { CUES } from '../src/document/language/cues'
import { saysOf, type Meaning } from '../src/document/language/says'
import { isPlainlyPresent, stanceOf } from '../src/document/language/stance'
import { statementsOf } from '../src/document/language/statements'
import { parseDocument } from '../src/document/markdown/document'

const NAME = 'src/a.ts'

/** The last statement of a text, and where it mentions the file. */
async function read(markdown: string, tracksWork = true) {
  const text = markdown.replace(MENTION, `\`${NAME}\``)
  const statement = statementsOf(await parseDocument(text, 'a.md'), tracksWork).findLast(
    (own) => own.text.includes(NAME) || !text.includes(NAME),
  )!
  return [statement, { start: text.indexOf(NAME), end: text.indexOf(NAME) + NAME.length }] as const
}

const IN_PLACE = {
  heading: (example: string) => `## ${example}\n\n- ${MENTION}`,
  'lead-in': (example: string) => `${example}\n\n- ${MENTION}`,
  statement: (example: string) => `- ${example}`,
  clause: (example: string) => `- ${example}`,
}

describe.each(Object.entries(CUES))('%s', (meaning, cues) => {
  test.each(cues)('is meant by "$yes", and not by "$no"', async ({ at, pattern, yes, no }) => {
    expect(yes).toMatch(new RegExp(pattern, 'i'))
    expect(saysOf(meaning as Meaning, ...(await read(IN_PLACE[at](yes))))).toBe(true)
    expect(saysOf(meaning as Meaning, ...(await read(IN_PLACE[at](no))))).toBe(false)
  })
})

test.each([
  ['asserted', 'Drag and drop lives in ◊.'],
  ['asserted', 'Drag and drop handlers: ◊'],
  ['asserted', 'The split view is drawn by ◊.'],
  ['asserted', 'Merge logic sits in ◊.'],
  ['asserted', 'Deleted items are kept by ◊.'],
  ['asserted', 'Updated rows go through ◊.'],
  ['asserted', 'The cache is cleared by ◊.'],
  ['asserted', 'We removed the cache. Sums are in ◊.'],
  ['asserted', '- ✅ Always import from ◊.'],
  ['asserted', 'Do not write SQL, use ◊.'],
  ['asserted', 'Never commit without running ◊.'],
  ['asserted', '## History API\n\nIt is wrapped in ◊.'],
  ['asserted', '◊ is used to compute totals.'],
  ['asserted', '- ◊ - Used to compute totals'],
  ['past', 'Totals used to live in ◊.'],
  ['past', '◊ used to hold the totals.'],
  ['past', '◊ went away in March.'],
  ['warned-against', '◊ must not come back.'],
  ['example', 'The port (◊) lives in a separate repository.'],
  ['example', 'CI fails if someone adds ◊.'],
  ['planned', '## Next Up\n\n- Split up ◊ further'],
  ['past', '- ✅ A faster ◊'],
  ['past', 'Its old name is ◊.'],
  ['past', 'Until 2024 the totals lived in ◊.'],
  ['past', 'Use the basket, ~~not ◊~~.'],
  ['warned-against', 'Never add code to ◊.'],
  ['warned-against', 'Do not copy the style of ◊.'],
  ['warned-against', "Don't use ◊."],
  ['warned-against', 'Do not use `b.ts`, `c.ts`, or ◊.'],
  ['warned-against', 'Nothing may depend on ◊.'],
  ['warned-against', 'Stop using ◊.'],
  ['warned-against', '◊ must not be used.'],
  ['warned-against', "◊ shouldn't be imported."],
  ['example', '```yaml\nentry: ◊\n```'],
  ['asserted', '```sh\nnode ◊\n```'],
])('a mention is %s in %j', async (stance, text) => expect(stanceOf(...(await read(text)))).toBe(stance))

test('in a file that tracks no work, a tick does not make history', async () => {
  expect(stanceOf(...(await read('- ✅ The client in ◊', false)))).toBe('asserted')
})

test.each([
  [true, 'Fares are kept in ◊.'],
  [true, 'Tickets are made in ◊.'],
  [false, 'We kept fares in ◊.'],
])('a passive is the present tense: %s for %j', async (isPresent, text) => {
  expect(isPlainlyPresent((await read(text))[0], 'CLAUDE.md')).toBe(isPresent)
})
