// The record's format: one text file for each document. A statement's own line stays as it is when the statement is
// answered, and a blank line follows its answer. So git finds an unchanged line between any two answers, and merges them.
import * as v from 'valibot'
import { RECORD_PATH } from '../../settings/config'
import type { Failure } from '../../support/failure'
import { hashOf } from '../../support/hash'
import { readJson } from '../../support/read-json'
import { collapse, splitLines } from '../../support/text'
import { printable } from '../../support/words'
import { MOST_PROBES, RecordedProbe } from '../probes/probe'
import {
  isHeading,
  keyOf,
  newerRecord,
  unusableRecord,
  type Answer,
  type DocumentRecord,
  type RecordEntry,
} from './record'

const VERSION = 2
// The last answer needs a blank line after it too, and editors strip one that ends a file.
const END = 'end'
const HEADER = /^statefresh audit (\d+) (".*")$/
const STATEMENT = /^([0-9a-f]{12})(?::(\d+))?(?: (.*))?$/
const DETAIL = /^\s+([a-z]+)(?: (.*))?$/

export function fileFor(path: string): string {
  const slug = path.toLowerCase().match(/[a-z\d]+/g) ?? []
  return `${RECORD_PATH}/${[slug.join('-').slice(-60).replace(/^-/, ''), hashOf(path, 8)].join('-')}.txt`
}

export function serialise({ path, entries, answers }: Omit<DocumentRecord, 'sources'>): string {
  const answerTo = new Map(answers.flatMap((answer) => answer.statements.map((each) => [keyOf(each), answer] as const)))
  const firstOf = new Map<Answer, RecordEntry>()
  const blocks = [[`statefresh audit ${VERSION} ${JSON.stringify(path)}`]]
  let section = ''
  for (const entry of entries) {
    if (isHeading(entry) || entry.section !== section) blocks.push([`# ${(section = entry.section)}`])
    if (isHeading(entry)) continue

    const answer = answerTo.get(keyOf(entry))
    const first = answer && firstOf.get(answer)
    if (answer && !first) firstOf.set(answer, entry)
    const details = [
      ...(first ? [`with ${nameOf(first)}`] : answer ? detailsOf(answer) : []),
      ...(entry.missed ? [`missed ${entry.missed}`] : []),
    ]
    blocks.push([`${nameOf(entry)} ${collapse(entry.text)}`, ...details.map((detail) => `  ${detail}`)])
  }
  return [...blocks, [END]].map((lines) => `${lines.map((line) => printable(line).trimEnd()).join('\n')}\n`).join('\n')
}

function nameOf({ id, twin }: RecordEntry): string {
  return twin ? `${id}:${twin}` : id
}

function detailsOf({ verdict, why = '', acknowledged, recheck, left, probes }: Answer): string[] {
  const unlessEmpty = (value: object): object | undefined => (Object.keys(value).length > 0 ? value : undefined)
  const probeLines = probes.map(({ expect, in: globs, find, multiline, anyFile, results, files }) => {
    const fields = { in: globs, find, multiline, anyFile, results: unlessEmpty(results), files: unlessEmpty(files) }
    return `${expect} ${JSON.stringify(fields)}`
  })
  return [
    `${verdict} ${why}`,
    ...(acknowledged ? ['acknowledged'] : []),
    ...(recheck ? ['recheck'] : []),
    ...(left === undefined ? [] : [`left ${left}`]),
    ...probeLines,
  ]
}

export function parseVersion2(source: string, text: string): DocumentRecord {
  const [header = '', ...lines] = splitLines(text)
  const [, version, quotedPath] = HEADER.exec(header.trim()) ?? []
  if (Number(version) > VERSION) throw newerRecord(source, Number(version))
  if (quotedPath === undefined)
    throw unusableRecord(source, 'is malformed: it does not start with `statefresh audit`', 1)
  const path = readJson(v.string(), quotedPath, (problem) => unusableRecord(source, problem, 1))

  const entries: RecordEntry[] = []
  const answers = new Map<RecordEntry, Answer>()
  const latestByName = new Map<string, Answer>()
  let section = ''
  for (const [index, line] of lines.entries()) {
    const malformed = (problem = 'is malformed'): Failure => unusableRecord(source, problem, index + 2)
    const [, id, twin, words = ''] = STATEMENT.exec(line) ?? []
    const [, keyword, rest = ''] = DETAIL.exec(line.trimEnd()) ?? []
    const entry = entries.at(-1)
    const answer = entry && answers.get(entry)

    if (['', END].includes(line.trim())) continue
    if (line.startsWith('#')) entries.push({ id: '', section: (section = line.slice(1).trim()), text: '' })
    else if (id) entries.push({ id, section, twin: twin === undefined ? undefined : Number(twin), text: words })
    else if (!entry?.id) throw malformed()
    else if (keyword === 'true' || keyword === 'false' || keyword === 'skip') {
      const given: Answer = { verdict: keyword, why: rest || undefined, statements: [entry], probes: [] }
      answers.set(entry, given)
      latestByName.set(nameOf(entry), given)
    } else if (keyword === 'with') latestByName.get(rest)?.statements.push(entry)
    else if (keyword === 'missed' && Number(rest) > 0) entry.missed = Number(rest)
    else if (answer && (keyword === 'acknowledged' || keyword === 'recheck')) answer[keyword] = true
    else if (answer && keyword === 'left') answer.left = rest
    else if (answer && keyword && answer.probes.length < MOST_PROBES) {
      answer.probes.push(readJson(RecordedProbe, rest.replace('{', `{"expect":"${keyword}",`), malformed))
    } else throw malformed()
  }

  const lacksProof = ({ verdict, acknowledged, probes }: Answer): boolean =>
    verdict !== 'skip' && !acknowledged && probes.length === 0
  if ([...answers.values()].some(lacksProof)) throw unusableRecord(source, 'is malformed: a verdict has no probe')
  return { path, sources: [source], entries, answers: [...answers.values()] }
}
