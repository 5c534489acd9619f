// The committed answers. Each is a file of its own, so that two branches that audit different statements touch different files.
import * as v from 'valibot'
import type { WorkTree } from '../repository/project/work-tree'
import { RECORD_PATH } from '../settings/config'
import { Failure, messageOf } from '../support/failure'
import { hashOf } from '../support/text'
import { readJson } from '../support/read-json'
import { code } from '../support/words'
import { MOST_PROBES, RecordedProbe } from './probe'

const FORMAT_VERSION = 1
const MOST_FILES = 20_000
const MOST_BYTES = 16 * 1024 * 1024
export const LONGEST_WHY = 240

const Subject = v.object({
  /** The hash of its words. */
  id: v.string(),
  section: v.optional(v.string(), ''),
  /** Only where the file has the same words more than once: which of them it is in its section, from 0. */
  twin: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  /** For people who read the record. */
  text: v.string(),
})

const Stored = v.pipe(
  v.strictObject({
    version: v.literal(FORMAT_VERSION),
    path: v.string(),
    verdict: v.picklist(['true', 'false', 'skip']),
    why: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_WHY))),
    acknowledged: v.optional(v.literal(true)),
    statements: v.pipe(v.array(Subject), v.nonEmpty()),
    probes: v.optional(v.pipe(v.array(RecordedProbe), v.maxLength(MOST_PROBES)), []),
  }),
  v.check(({ verdict, probes }) => (verdict === 'skip') === (probes.length === 0), 'only `skip` has no probe'),
)

export type Subject = v.InferOutput<typeof Subject>

/** A `true` or `false` is about all its statements together. A `skip` is a list, of which each stands alone. */
export type Answer = Omit<v.InferOutput<typeof Stored>, 'version'>
export type RecordedAnswer = Answer & { file: string }

export function isInRecord(path: string): boolean {
  return path.startsWith(`${RECORD_PATH}/`) && path.endsWith('.json')
}

export async function readRecord(tree: WorkTree): Promise<RecordedAnswer[]> {
  const files = tree
    .entries(RECORD_PATH)
    .flatMap((folder) => tree.entries(folder))
    .filter(isInRecord)
  if (files.length > MOST_FILES) throw unusable(RECORD_PATH, 'has over 20,000 files')

  const answers: RecordedAnswer[] = []
  let bytes = 0
  for (const file of files) {
    const { text = '' } =
      (await tree.readLocal(file).catch((error: unknown) => {
        throw new Failure('store-error', messageOf(error), REMEDY, { path: file })
      })) ?? {}
    if ((bytes += Buffer.byteLength(text)) > MOST_BYTES) throw unusable(RECORD_PATH, 'holds over 16 MiB')
    answers.push(parseAnswer(file, text))
  }
  return answers
}

export function parseAnswer(file: string, text: string): RecordedAnswer {
  if (/^<{7}/m.test(text)) throw unusable(file, 'has conflict markers')
  const version = Number(/^\s*\{[^{[]*?"version":\s*(\d+)/.exec(text)?.[1])
  if (version > FORMAT_VERSION) {
    const message = `${code(file)} has format version ${version}, which is newer than this statefresh.`
    throw new Failure('store-error', message, 'Upgrade statefresh.', { path: file })
  }
  return { ...readJson(Stored, text, (problem) => unusable(file, problem)), file }
}

export function fileFor({ path, verdict, statements }: Answer): string {
  const name = verdict === 'skip' ? 'skipped' : slugOf(statements[0]?.text ?? '')
  const identity = JSON.stringify([path, statements.map(({ id, section, twin }) => [id, section, twin])])
  return `${RECORD_PATH}/${slugOf(path)}/${name}-${hashOf(identity)}.json`
}

/** One line for each statement and probe. With many lines in common, git would take one answer for another, renamed. */
export function serialise({ path, verdict, why, acknowledged, statements, probes }: Answer): string {
  const listed = (name: string, items: object[]): string[] =>
    items.length === 0 ? [] : [`"${name}": [\n${items.map((item) => `  ${JSON.stringify(item)}`).join(',\n')}\n]`]
  const isEmpty = (value: object): boolean => Object.keys(value).length === 0
  const written = probes.map(({ in: globs, find, multiline, expect, results, files }) => ({
    in: globs,
    find,
    multiline,
    expect,
    results: isEmpty(results) ? undefined : results,
    files: isEmpty(files) ? undefined : files,
  }))
  const head = JSON.stringify({ version: FORMAT_VERSION, path, verdict, why, acknowledged }).slice(0, -1)
  return `${[head, ...listed('statements', statements), ...listed('probes', written)].join(',\n')}}\n`
}

function slugOf(text: string): string {
  return (
    text
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, 40)
      .replace(/-$/, '') ?? 'text'
  )
}

const REMEDY =
  'Restore it from git; after a merge conflict, take either side. Or delete it, and run `statefresh audit` again.'

function unusable(path: string, problem: string): Failure {
  return new Failure('store-error', `${code(path)} ${problem}.`, REMEDY, { path })
}
