import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { openBlockers } from '../src/claims/blockers'
import { openWork } from '../src/claims/open-work'
import { linkReferences, pathReferences } from '../src/claims/references'
import { readDateAt } from '../src/document/date-value'
import { parseDocument } from '../src/document/document'
import { bodyFields } from '../src/document/fields'
import { headerDate } from '../src/document/header-date'
import { findPointers } from '../src/document/pointers'
import { restyleDate } from '../src/document/restyle-date'
import { shippedEntries } from '../src/document/shipped'
import { WorkTree } from '../src/facts/work-tree'
import { parseBlame } from '../src/git/blame'
import { parseBatch } from '../src/git/blobs'
import { parseCommits } from '../src/git/commits'
import { parseLog } from '../src/git/log'
import { reviews } from '../src/review/reviews'
import { hashOf, snapshotText } from '../src/review/snapshot'
import { StoreReader } from '../src/review/store'
import { parseConfig } from '../src/settings/config-file'
import { Failure } from '../src/support/failure'
import { readIntent } from '../src/write/read-intent'
import { fuzzing, textFrom } from './helpers/fuzz'
import { Repo } from './helpers/repo'

const DATE_PIECES = [
  '2026',
  '07',
  '17',
  '3',
  '31',
  '-',
  '/',
  '.',
  ' ',
  ', ',
  'July',
  'июля',
  'Fri',
  'th',
  '年',
  '月',
  'T10:30',
  'Z',
  '+09:00',
  '2026-07-17',
  '17 July 2026',
]
const MARKDOWN = [
  ...DATE_PIECES,
  '\n',
  '\n\n',
  '\r\n',
  '---\n',
  '## ',
  'Last Shipped',
  'Blockers',
  'Last updated',
  'a_b',
  ': ',
  '**',
  '|',
  '|-|-|\n',
  '- ',
  '  ',
  '> ',
  '`',
  '```',
  '<!--',
  '-->',
  '<h2>',
  '[',
  '](a/STATE.md)',
  '#12',
  '"',
  '\\',
  '%',
]

/** A reader may refuse its input, but only with a message that has a remedy. */
function unlessRefused<Value>(read: () => Value) {
  try {
    return read()
  } catch (error) {
    expect(error).toBeInstanceOf(Failure)
    return undefined
  }
}

function damaged(sound: string) {
  const edit = fc.tuple(
    fc.nat(sound.length),
    fc.nat(8),
    textFrom(['"', '{', '}', '[', ',', '0', '\n', '\0', ' ', 'null', ': ', '*', '&a '], 2),
  )
  return fc
    .array(edit, { maxLength: 3 })
    .map((edits) =>
      edits.reduce((text, [at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length), sound),
    )
}

test('dates: a reading is a real day, and restyles into one that reads back', () => {
  const instants = fc.date({ min: new Date('2020-01-01'), max: new Date('2040-01-01'), noInvalidDate: true })
  const property = fc.property(textFrom(DATE_PIECES, 8), instants, (text, now) => {
    const value = readDateAt(text)
    if (!value || !('day' in value)) return
    expect(new Date(value.day).toISOString().slice(0, 10)).toBe(value.day)
    const moved = readDateAt(restyleDate(text, value, now))
    expect(Math.abs(Date.parse(moved && 'day' in moved ? moved.day : '') - now.getTime())).toBeLessThan(6 * 86_400_000)
  })
  fc.assert(property, fuzzing(3000))
})

test('documents: every part lies inside the text, and the line ends do not matter', async () => {
  const read = async (text: string) => {
    const document = await parseDocument(text, 'a.md')
    const header = headerDate(document, true)
    const spans = [...bodyFields(document), ...(document.frontMatter?.fields ?? [])].map(({ valueSpan }) => valueSpan)
    const parts = [
      ...spans,
      ...(shippedEntries(document) ?? []),
      ...openBlockers(document),
      ...(header ? [header] : []),
    ]
    expect(parts.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual([])
    const claims = [
      findPointers(document),
      openWork(document),
      linkReferences(document, 'a.md'),
      pathReferences(document, 'a.md').map((path) => path.isClaim()),
    ]
    return [
      header && 'day' in header && header.day,
      shippedEntries(document)?.length,
      claims.map(({ length }) => length),
    ]
  }
  const property = fc.asyncProperty(textFrom(MARKDOWN, 30), async (text) => {
    expect(await read(text.replace(/\r\n?|\n/g, '\r\n'))).toEqual(await read(text.replace(/\r\n?/g, '\n')))
  })
  await fc.assert(property, fuzzing(1000))
})

test('intents and settings: anything else than a sound one is refused', () => {
  const intent = JSON.stringify({
    assertions: [{ kind: 'row', section: 'A', cells: ['b'], required: false }],
    scope: { fields: ['c'] },
  })
  const config =
    "max-days: 5\nrules: { max-lines: off }\noverrides:\n  'a/*': { scope: [a] }\nreviews:\n  - { documents: a, against: b }\n"
  const property = fc.property(damaged(intent), damaged(config), (json, yaml) => {
    expect(unlessRefused(() => readIntent(json))?.assertions ?? []).toBeInstanceOf(Array)
    expect(String(unlessRefused(() => parseConfig(yaml))?.options['max-days'] ?? 'off')).toMatch(/^(\d+|off)$/)
  })
  fc.assert(property, fuzzing(1000))
})

test('store records: a damaged one is an error, or still holds the reviewed texts', async () => {
  const folder = new Repo()
  const paths = { document: 'a.md', criterion: 'b.md' }
  const snapshot = (path: string) => ({ path, text: ['Reviewed'], sha256: hashOf('Reviewed') })
  const record = reviews.moved(paths, undefined, {
    evidence: { outcome: 'pass', job: 'j', reviewed_at: 'now' },
    inputs: { document: snapshot('a.md'), criterion: snapshot('b.md') },
  })
  const property = fc.asyncProperty(damaged(JSON.stringify(record)), async (text) => {
    const { records, errors } = await reviews.readAll(
      await StoreReader.open(new WorkTree(folder.write({ [reviews.fileOf(paths)]: text }).root)),
    )
    const texts = records.map(
      ({ baseline }) => baseline && snapshotText(baseline.inputs.document) + snapshotText(baseline.inputs.criterion),
    )
    expect(errors.length > 0 ? errors.map(({ code }) => code) : texts).toEqual(
      errors.length > 0 ? ['store-error'] : ['ReviewedReviewed'],
    )
  })
  await fc.assert(property, fuzzing(300))
})

test("git's output: what is read from a damaged answer is well formed", () => {
  const [id, date] = ['a'.repeat(40), '2026-07-17T10:00:00+02:00']
  const answers = [
    `${id} blob 3\nabc\nx missing\n`,
    `commit ${id}\n${id} ${date} ${date} ${id}\n`,
    `commit ${id}\n\0${id}\0\0${date}\0A\0S\0B\0\n`,
    `${id} 1 2 1\nauthor-time 5\nfilename a\n`,
  ]
  const property = fc.property(...answers.map(damaged), (batch, commits, log, blame) => {
    expect(parseBatch(Buffer.from(batch)).length).toBeLessThanOrEqual(batch.split('\n').length)
    for (const { authoredAt } of unlessRefused(() => parseCommits(commits)) ?? [])
      expect(Date.parse(authoredAt)).not.toBeNaN()
    expect(parseLog(log).length).toBeLessThan(3)
    for (const { authoredAt } of parseBlame(blame).values()) expect(authoredAt.getTime()).not.toBeNaN()
  })
  fc.assert(property, fuzzing(1000))
})
