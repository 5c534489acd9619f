import { expect, test } from '@jest/globals'
import { Ajv } from 'ajv'
import * as fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { BatchOutput } from '../src/repository/git/blobs'
import { parseCommits, parseLog } from '../src/repository/git/commits'
import { withoutLayout, wordsOf } from '../src/document/change'
import { parseDocument } from '../src/document/markdown/document'
import { bodyFields } from '../src/document/markdown/fields'
import { statementsOf } from '../src/document/language/statements'
import { WorkTree } from '../src/repository/project/work-tree'
import { nextRecord, readRecords, recordFile } from '../src/review/reviews'
import { capturedText } from '../src/review/capture'
import { hashOf } from '../src/support/hash'
import { StoreReader } from '../src/review/store'
import { RULES } from '../src/rules/registry'
import { parseConfig } from '../src/settings/config-file'
import { headerDate } from '../src/document/state/date/ownership'
import { restyleDate } from '../src/document/state/date/restyle'
import { readDateAt } from '../src/document/state/date/value'
import { findPointers } from '../src/document/state/pointers'
import { shippedEntries } from '../src/document/state/shipped'
import { Failure } from '../src/support/failure'
import { readIntent } from '../src/write/intent'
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

function unlessItThrows<Value>(read: () => Value) {
  try {
    return read()
  } catch {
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
    const statements = statementsOf(document)
    const parts = [...spans, ...(shippedEntries(document) ?? []), ...statements, ...(header ? [header] : [])]
    const lineAt = (offset: number) => text.slice(0, offset).split('\n').length
    expect(statements.map(({ line, endLine }) => [line, endLine])).toEqual(
      statements.map(({ start, end }) => [lineAt(start), lineAt(end)]),
    )
    expect(withoutLayout(text)).toHaveLength(text.length)
    expect(parts.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual([])
    return [
      header && 'day' in header && header.day,
      shippedEntries(document)?.length,
      findPointers(document),
      statements.map(({ kind, line, tense }) => [kind, line, tense]),
      wordsOf(withoutLayout(text)),
    ]
  }
  const property = fc.asyncProperty(textFrom(MARKDOWN, 30), async (text) => {
    expect(await read(text.replace(/\r\n?|\n/g, '\r\n'))).toEqual(await read(text.replace(/\r\n?/g, '\n')))
  })
  await fc.assert(property, fuzzing(1000))
})

test('intents: one is read as it was written if the published schema accepts it, and refused otherwise', () => {
  const isValid = new Ajv().compile(JSON.parse(readFileSync('schemas/intent.json', 'utf8')))
  const intent = JSON.stringify({
    assertions: [{ kind: 'row', section: 'A', cells: ['b'], required: false }],
    scope: { fields: ['c'] },
  })
  const property = fc.property(damaged(intent), (json) => {
    const trimNames = (key: string, value: unknown) =>
      key === 'section' && typeof value === 'string'
        ? value.trim()
        : key === 'fields' && Array.isArray(value)
          ? value.map((name) => name?.trim?.() ?? name)
          : value
    const written = unlessItThrows(() => JSON.parse(json, trimNames))
    expect(unlessRefused(() => readIntent(json))).toEqual(isValid(written) ? written : undefined)
  })
  fc.assert(property, fuzzing(1000))
})

test('settings: a limit is refused, or read as a plain YAML parser reads it', () => {
  const config =
    "max-days: 5\nrules: { max-lines: off }\noverrides:\n  'a/*': { scope: [a] }\nreviews:\n  - { documents: a, against: b }\n"
  const property = fc.property(damaged(config), (yaml) => {
    const read = unlessRefused(() => parseConfig(yaml, RULES))
    if (!read) return
    const written = parse(yaml.replace(/\r/g, '\n').replace(/[\u00a0\u2007\u202f]/g, ' '), {
      schema: 'failsafe',
      logLevel: 'error',
    })?.['max-days']
    expect(read.options['max-days']).toBe(written ? Number(written) : undefined)
  })
  fc.assert(property, fuzzing(1000))
})

test('store records: a damaged one is an error, or still holds the reviewed texts', async () => {
  const folder = new Repo()
  const paths = { document: 'a.md', criterion: 'b.md' }
  const snapshot = (path: string) => ({ path, text: ['Reviewed'], sha256: hashOf('Reviewed', Infinity) })
  const record = nextRecord(paths, undefined, {
    evidence: { outcome: 'pass', job: 'j', reviewed_at: 'now' },
    inputs: { document: snapshot('a.md'), criterion: snapshot('b.md') },
  })
  const property = fc.asyncProperty(damaged(JSON.stringify(record)), async (text) => {
    const { records, errors } = await readRecords(
      await StoreReader.open(new WorkTree(folder.write({ [recordFile(paths)]: text }).root)),
    )
    const texts = records.map(
      ({ baseline }) => baseline && capturedText(baseline.inputs.document) + capturedText(baseline.inputs.criterion),
    )
    expect(errors.length > 0 ? errors.map(({ code }) => code) : texts).toEqual(
      errors.length > 0 ? ['store-error'] : ['ReviewedReviewed'],
    )
  })
  await fc.assert(property, fuzzing(300))
})

test("git's output: an answer that is cut short gives its whole records, and no other", () => {
  const [id, date] = ['a'.repeat(40), '2026-07-17T10:00:00+02:00']
  const contents = fc.array(
    textFrom(['\n', `${id} blob 3\n`, 'x missing\n', 'commit ']).map((text) => text.replaceAll('\0', '')),
    { maxLength: 4 },
  )
  const property = fc.property(contents, fc.nat(400), (texts, length) => {
    const cut = (records: string[]) => ({
      output: Buffer.from(records.join('')).subarray(0, length),
      whole: texts.filter((_, index) => Buffer.byteLength(records.slice(0, index + 1).join('')) <= length),
    })
    const batch = cut(texts.map((text) => `${id} blob ${Buffer.byteLength(text)}\n${text}\n`))
    const [reader, half] = [new BatchOutput(), length >> 1]
    const blobs = [...reader.take(batch.output.subarray(0, half)), ...reader.take(batch.output.subarray(half))]
    expect(blobs.map((blob) => blob?.bytes.toString())).toEqual(batch.whole)
    const log = cut(texts.map((text) => `\ncommit ${id}\n\0${id}\0\0${date}\0A\0S\0${text}\0`))
    expect(parseLog(log.output.toString()).map(({ body }) => body)).toEqual(log.whole)
  })
  fc.assert(property, fuzzing(1000))
  expect(() => parseCommits(`commit ${id}\n${id} ${date} 2026-`)).toThrow('unreadable commit')
})
