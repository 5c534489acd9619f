import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { parseAbridged } from '../src/document/abridge'
import { buildOutline } from '../src/document/build-outline'
import { parseMarkdown } from '../src/document/markdown'
import { fuzzing, textFrom } from './helpers/fuzz'

const WORDS = ['a ', 'plain words here', ' and more', 'so, it goes. On', 'два слова тут', 'http://x.y/z', 'amp;', '1']
const INLINES = ['`a/b.ts`', '`a b `', '`a\\`', '`<a`', '`[a](b)`', '[a b](c/d.md)', '[](#x)', '!']
const BLOCKS = ['\n', '\n\n', '\r\n', '\r', '\n- ', '\n* ', '\n  ', '\n    ', '\n> ', '\n# ', ' #', '\n===', '\n1. ']
const FENCES = ['\n```', '\n~~~', '\n|-|-|\n', '\n-|-\n', '\n[a b c]: ', '[a b c]', '[A b  c][]']
const MARKS = ['`', '``', '[', ']', '](', '![', '(', ')', '"', "'", '\\', '&', '|', '*', '_', ':', '  ', '\t', '\0']
const TAGS = ['<', '>', '<a b', '<div>', '<pre>', '</pre>', '<!--', '-->', '<?', '?>', '<![CDATA[', ']]>', '=', '/>']

const parseWhole = (text: string) => ({ root: parseMarkdown(text), codeSpans: [], links: [] })

test('the parser is spared a plain paragraph, and given any other', () => {
  let given = ''
  const text = '- Rewrite `src/a.ts`, as [the plan](docs/plan.md) says.\n- See ``a`b`` too.'
  const { codeSpans, links } = parseAbridged(text, (abridged) => parseMarkdown((given = abridged)))
  expect(given).toBe('- \u0091.\n- See ``a`b`` too.')
  expect(codeSpans).toEqual([{ start: 10, end: 20, line: 1, text: 'src/a.ts' }])
  expect(links).toEqual([{ start: 25, end: 49, line: 1, url: 'docs/plan.md' }])
})

test.each([
  ['mostly plain', [...WORDS, ...WORDS, ...INLINES, ...INLINES, ...BLOCKS, '|', '\n-|-\n', '`', ')', '>', '\t']],
  ['tangled', [...WORDS, ...INLINES, ...BLOCKS, ...BLOCKS, ...FENCES, ...MARKS, ...TAGS]],
])('abridging changes nothing in the outline of %s text', (_, pieces) => {
  const property = fc.property(textFrom(pieces, 20), (body) => {
    const text = body.replace(/^\ufeff/, ' ')
    expect(buildOutline(text)).toEqual(buildOutline(text, parseWhole))
  })
  fc.assert(property, fuzzing(2000))
})
