import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { parse } from 'yaml'
import { Refusal } from '../src/support/failure'
import type { AnyAssertion } from '../src/write/intent'
import { writeState } from '../src/write/state-executor'
import { fuzzing, textFrom } from './helpers/fuzz'
import { NOW, Repo } from './helpers/repo'

// Each ¶ marks an edge of the one place that an assertion may change.
const MARKED = `---
note: ¶old¶ # kept
other: 1
---
# State

> Last updated: 2026-08-01

**Owner:** ¶old¶

## Blockers
¶
None.

¶## Facts

| Key | Value |
|---|---|
¶| Size | old |
¶
## Notes
¶
Old notes.

¶## End

Last words.
`
const TARGETS: [name: string, assertion: (value: string) => AnyAssertion][] = [
  ['note', (value) => ({ kind: 'field', name: 'note', value })],
  ['Owner', (value) => ({ kind: 'field', name: 'owner', value })],
  ['Blockers', (text) => ({ kind: 'item', section: 'Blockers', text })],
  ['Facts', (value) => ({ kind: 'row', section: 'Facts', cells: ['New', value] })],
  ['Notes', (body) => ({ kind: 'section', section: 'Notes', body })],
]
const values = textFrom([
  'word',
  'old',
  ' ',
  '\n',
  '\r',
  '|',
  '#',
  ': ',
  '$&',
  '\\',
  '"',
  "'",
  '`',
  '```',
  '<!--',
  '- ',
  '**',
  '[x] ',
  '2.10',
  '\u00a0',
  '---',
])

test('a write changes its target alone, says so, and is a no-op the second time', async () => {
  const folder = new Repo()
  const outcomes = new Set<string>()
  const property = fc.asyncProperty(
    fc.nat(TARGETS.length - 1),
    values,
    fc.constantFrom('\n', '\r\n'),
    async (target, value, newline) => {
      const pieces = MARKED.replaceAll('\n', newline).split('¶')
      const [name, assertion] = TARGETS[target]
      const original = pieces.join('')
      const context = { now: new Date(NOW), isGsd: false, requiredSections: [], needsHeader: true }
      const write = () =>
        writeState({
          root: folder.root,
          path: 'S.md',
          dryRun: false,
          context,
          intentFor: () => ({ assertions: [assertion(value)] }),
          stampFor: () => undefined,
        })

      folder.write({ 'S.md': original })
      const first = await write().catch((error) => (error instanceof Refusal ? undefined : Promise.reject(error)))
      const text = folder.read('S.md')
      outcomes.add(`${name} ${first ? 'written' : 'refused'}`)
      if (!first) return expect(text).toBe(original)

      expect(
        text.startsWith(pieces.slice(0, 2 * target + 1).join('')) &&
          text.endsWith(pieces.slice(2 * target + 2).join('')),
      ).toBe(true)
      expect(first.updated).toEqual(text === original ? [] : [name])
      if (name === 'note') expect(parse(text.split(/^---\r?$/m)[1], { schema: 'failsafe' }).note).toBe(value)
      if (name === 'Owner') expect(text).toContain(`**Owner:** ${value}${newline}`)
      expect([(await write()).updated, folder.read('S.md')]).toEqual([[], text])
    },
  )
  await fc.assert(property, fuzzing(400))
  expect([...outcomes]).toEqual(expect.arrayContaining(TARGETS.map(([name]) => `${name} written`)))
})
