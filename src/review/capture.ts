import * as v from 'valibot'
import { MAX_DOCUMENT_BYTES } from '../document/markdown/document'
import type { Project } from '../repository/project/project'
import { collectFailure, Failure, Refusal } from '../support/failure'
import { isOutside } from '../support/paths'
import { hashOf, withLineFeeds } from '../support/text'
import { code } from '../support/words'
import type { Pair, Role } from '../report/review-results'

export const ROLES = ['document', 'criterion'] as const

export const StoredPath = v.pipe(
  v.string(),
  v.check(
    (path) => !path.includes('\0') && path.split('/').every((name) => !['', '.', '..'].includes(name)),
    'Expected a path from the repository root',
  ),
)

/** A file's text at one moment. It is kept as lines, so that a change to the store can be reviewed like any other. */
export const CapturedFile = v.pipe(
  v.object({ path: StoredPath, sha256: v.string(), text: v.array(v.string()) }),
  v.check(({ sha256, text }) => sha256 === hashOf(text.join('\n'), Infinity), 'The text does not match its SHA-256'),
)
export type CapturedFile = v.InferOutput<typeof CapturedFile>

/** By path: the file's current text, or why it cannot be captured. */
export type Captures = Map<string, CapturedFile | Failure>

export function capturedText({ text }: CapturedFile): string {
  return text.join('\n')
}

/** The store is committed, so nothing that git keeps out of the repository may get into it. */
export async function capture({ tree }: Project, pairs: Pair[]): Promise<Captures> {
  const captures: Captures = new Map()
  for (const path of new Set(pathsOf(pairs))) {
    const failures: Failure[] = []
    const file = tree.hasContent(path) ? await collectFailure(failures, tree.read(path)) : undefined
    if (!file) captures.set(path, whyNot(path, failures[0]))
    else if ((await tree.withheld()).has(file.realPath)) {
      captures.set(path, refusal(path, 'is not stored by git as it is on disk, and may hold secrets'))
    } else if (file.text.length > MAX_DOCUMENT_BYTES) captures.set(path, refusal(path, 'is over 2 MiB'))
    else {
      const text = withLineFeeds(file.text)
      captures.set(path, { path, sha256: hashOf(text, Infinity), text: text.split('\n') })
    }
  }
  return captures
}

export function pathsOf(pairs: Pair[]): string[] {
  return pairs.flatMap(({ document, criterion }) => [document, criterion])
}

export function inputsOf({ document, criterion }: Pair, captures: Captures): Record<Role, CapturedFile> {
  return { document: capturedOrThrow(captures, document), criterion: capturedOrThrow(captures, criterion) }
}

export function capturedOrThrow(captures: Captures, path: string): CapturedFile {
  const captured = captures.get(path) ?? whyNot(path, undefined)
  if (captured instanceof Failure) throw captured
  return captured
}

export function capturedIfAny(captures: Captures, path: string): CapturedFile | undefined {
  const captured = captures.get(path)
  return captured instanceof Failure ? undefined : captured
}

/** Why a file that is there cannot be captured. */
export function refusalOf(captures: Captures, path: string): string | undefined {
  const captured = captures.get(path)
  return captured instanceof Failure && captured.code === 'input-refused' ? captured.message : undefined
}

function whyNot(path: string, unreadable: Failure | undefined): Failure {
  if (isOutside(path)) return refusal(path, 'is outside the repository')
  if (unreadable?.code === 'untracked') return refusal(path, 'is ignored by git, and may hold secrets')
  if (unreadable) return new Refusal('input-refused', unreadable.message, unreadable.help, { path })
  return new Refusal(
    'input-missing',
    `${code(path)} does not exist.`,
    'Correct the path, or `retire` the baseline of a file that is gone.',
    { path },
  )
}

function refusal(path: string, cause: string): Refusal {
  return new Refusal(
    'input-refused',
    `${code(path)} ${cause}, so it is not copied into the store.`,
    'Name a text file that is part of the repository.',
    { path },
  )
}
