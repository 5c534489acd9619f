// The record's format: one text file for each document. An answer stands between its statement's text and its id, two
// lines that never change and that few others resemble. So git's diff tells any two answers apart, and merges them.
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
const HEADER = /^statefresh audit (\d+) (".*")$/
const NAME = /^([0-9a-f]{12})(?::(\d+))?$/
const DETAIL = /^\s+([a-z]+)(?: (.*))?$/

export function fileFor(path: string): string {
  const slug = path.toLowerCase().match(/[a-z\d]+/g) ?? []
  return `${RECORD_PATH}/${[slug.join('-').slice(-60).replace(/^-/, ''), hashOf(path, 8)].join('-')}.txt`
}

export function serialise({ path, entries, answers }: Omit<DocumentRecord, 'sources'>): string {
  const answerTo = new Map(answers.flatMap((answer) => answer.statements.map((each) => [keyOf(each), answer] as const)))
  const firstOf = new Map<Answer, RecordEntry>()
  const lines = [`statefresh audit ${VERSION} ${JSON.stringify(path)}`]
  let section = ''
  for (const entry of entries) {
    if (isHeading(entry) || entry.section !== section) lines.push(`# ${(section = entry.section)}`)
    if (isHeading(entry)) continue

    const answer = answerTo.get(keyOf(entry))
    const first = answer && firstOf.get(answer)
    if (answer && !first) firstOf.set(answer, entry)
    const details = [
      ...(first ? [`with ${nameOf(first)}`] : answer ? detailsOf(answer) : []),
      ...(entry.missed ? [`missed ${entry.missed}`] : []),
      `id ${nameOf(entry)}`,
    ]
    lines.push(`- ${collapse(entry.text)}`, ...details.map((detail) => `  ${detail}`))
  }
  return lines.map((line) => `${printable(line).trimEnd()}\n`).join('')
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
  if (quotedPath === undefined) {
    throw unusableRecord(source, 'is malformed: it does not start with `statefresh audit`', 1)
  }
  const path = readJson(v.string(), quotedPath, (problem) => unusableRecord(source, problem, 1))

  const entries: RecordEntry[] = []
  const answers = new Map<RecordEntry, Answer>()
  const latestByName = new Map<string, Answer | undefined>()
  let section = ''
  /** The statement whose `id` line is still to come. */
  let entry: RecordEntry | undefined
  for (const [index, line] of lines.entries()) {
    const malformed = (problem = 'is malformed'): Failure => unusableRecord(source, problem, index + 2)
    const [, keyword, rest = ''] = DETAIL.exec(line.trimEnd()) ?? []
    const [, id, twin] = NAME.exec(rest) ?? []
    const answer = entry && answers.get(entry)

    if (line.trim() === '') continue
    if (!entry) {
      if (line.startsWith('#')) entries.push({ id: '', section: (section = line.slice(1).trim()), text: '' })
      else if (line.startsWith('-')) entry = { id: '', section, text: line.slice(1).trim() }
      else throw malformed()
    } else if (keyword === 'id' && id) {
      entries.push(Object.assign(entry, { id, twin: twin === undefined ? undefined : Number(twin) }))
      latestByName.set(rest, answer)
      entry = undefined
    } else if (keyword === 'true' || keyword === 'false' || keyword === 'skip') {
      answers.set(entry, { verdict: keyword, why: rest || undefined, statements: [entry], probes: [] })
    } else if (keyword === 'with') latestByName.get(rest)?.statements.push(entry)
    else if (keyword === 'missed' && Number(rest) > 0) entry.missed = Number(rest)
    else if (answer && (keyword === 'acknowledged' || keyword === 'recheck')) answer[keyword] = true
    else if (answer && keyword === 'left') answer.left = rest
    else if (answer && keyword && answer.probes.length < MOST_PROBES) {
      answer.probes.push(readJson(RecordedProbe, rest.replace('{', `{"expect":"${keyword}",`), malformed))
    } else throw malformed()
  }

  if (entry) throw unusableRecord(source, 'is malformed: its last statement has no `id`')
  const lacksProof = ({ verdict, acknowledged, probes }: Answer): boolean =>
    verdict !== 'skip' && !acknowledged && probes.length === 0
  if ([...answers.values()].some(lacksProof)) throw unusableRecord(source, 'is malformed: a verdict has no probe')
  return { path, sources: [source], entries, answers: [...answers.values()] }
}
