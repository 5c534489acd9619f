import { basename } from 'node:path'
import { keptInLfs, LFS_POINTER } from '../project/obstacles'
import { parseDocument } from '../../document/markdown/document'
import { resolveFrom } from '../../document/markdown/links'
import { findPointers, type Pointer } from '../../document/state/pointers'
import { Failure } from '../../support/failure'
import { isOutside } from '../../support/paths'
import { code, listOf } from '../../support/words'
import { leadsSomewhere, realPathIn, type Snapshot } from '../snapshot/snapshot'
import { isNamedState, isTemplate } from './places'

/** A mention of a state file that does not exist. */
export interface DanglingPointer {
  /** The paths that would have satisfied it. Empty for a bare name, which any state file satisfies. */
  wanted: string[]
  failure: Failure
}

export interface PointerResults {
  /** The files that were given, and those that pointers add. */
  files: string[]
  dangling: DanglingPointer[]
  obstacles: Failure[]
}

// In `README/STATE.md` the slash means "and".
const BARE_NAME = /^(?:(?:README|CHANGELOG|ROADMAP|PROJECT|TODO|PLAN|CLAUDE|AGENTS)\/)*[^/]*$/

type PlacedPointer = Pointer & { file: string; realFile: string }

/** Adds the state files that the pointer files mention. `root` is the checkout's folder, whose name a mention may start with. */
export async function followPointers(
  snapshot: Snapshot,
  root: string,
  pointerFiles: string[],
  found: string[],
): Promise<PointerResults> {
  const { pointers, obstacles } = await readPointers(snapshot, pointerFiles, found)
  const files = new Set(found)
  const dangling: DanglingPointer[] = []
  const stateFiles = [...snapshot.tracked().keys()].filter(isNamedState)
  const bare: PlacedPointer[] = []

  for (const pointer of pointers) {
    const wanted = possiblePaths(pointer)
    const known = [...found, ...stateFiles]
    const target = exactTarget(snapshot, wanted, known) ?? targetByEnding(root, lastReading(pointer), known)
    if (target) files.add(target)
    else if (BARE_NAME.test(lastReading(pointer))) bare.push(pointer)
    else if (!pointer.mayBeAbsent && isRepositoryPath(lastReading(pointer), wanted)) {
      dangling.push({ wanted, failure: danglingFailure(pointer, []) })
    }
  }

  if (bare.length > 0 && ![...files].some(isNamedState)) {
    const candidates = stateFiles.filter((path) => !isTemplate(path))
    const unmet = bare.filter(({ mayBeAbsent }) => !mayBeAbsent || candidates.length > 0)
    if (candidates.length === 1 && candidates[0]) files.add(candidates[0])
    else dangling.push(...unmet.map((pointer) => ({ wanted: [], failure: danglingFailure(pointer, candidates) })))
  }
  const firstOfEach = dangling.filter(
    ({ failure }, index) => dangling.findIndex((other) => other.failure.message === failure.message) === index,
  )
  return { files: [...files], dangling: firstOfEach, obstacles }
}

async function readPointers(
  snapshot: Snapshot,
  files: string[],
  found: string[],
): Promise<{ pointers: PlacedPointer[]; obstacles: Failure[] }> {
  const pointers: PlacedPointer[] = []
  const obstacles: Failure[] = []
  const seen = new Set<string>()
  for (const file of files) {
    try {
      // A deleted file points at nothing, and nor does a symlink to a file that the repository lacks.
      const realFile = await realPathIn(snapshot, file)
      const text = (await leadsSomewhere(snapshot, file)) ? await snapshot.readOrFail(file) : undefined
      if (text === undefined || seen.has(realFile)) continue
      if (LFS_POINTER.test(text)) throw keptInLfs(file)
      if (!mayAddAnything(text, found)) continue
      seen.add(realFile)
      for (const pointer of findPointers(await parseDocument(text, file, snapshot.cache))) {
        pointers.push({ ...pointer, file, realFile })
      }
    } catch (error) {
      if (!(error instanceof Failure)) throw error
      const help = `${error.help} It may point at a state file that is not checked; if it does not, leave it out of \`pointer-files\`.`
      obstacles.push(new Failure(error.code, error.message, help, error.place))
    }
  }
  return { pointers, obstacles }
}

/** Whether the text may mention a state file other than those found. If not, it need not be parsed. */
function mayAddAnything(text: string, found: string[]): boolean {
  if (!found.some(isNamedState)) return /state\.md/i.test(text)
  return [...text.matchAll(/[/\\]state\.md/gi)].some(({ 0: name, index }) => {
    const word = /[^\s`(@]*$/.exec(text.slice(Math.max(0, index - 200), index + name.length))?.[0]
    return !found.includes(word ?? '')
  })
}

/** A mention can be read as several paths. The last is the one that messages quote. */
function lastReading({ readings }: Pointer): string {
  return readings.at(-1) ?? ''
}

function possiblePaths({ readings, file, realFile }: PlacedPointer): string[] {
  const paths = readings.filter((reading) => reading.includes('/'))
  const resolved = paths.flatMap((path) => [file, realFile, '.'].map((from) => resolveFrom(from, path)))
  return [...new Set(resolved)].filter((path) => !isOutside(path))
}

function exactTarget(snapshot: Snapshot, wanted: string[], known: string[]): string | undefined {
  const inAnyCase = (path: string): string | undefined =>
    known.includes(path) ? path : known.find((other) => other.toLowerCase() === path.toLowerCase())
  return wanted.map((path) => inAnyCase(path) ?? (snapshot.hasFile(path) ? path : undefined)).find(Boolean)
}

/** People shorten long paths, and a path with a space loses its start when written as a bare word. */
function targetByEnding(root: string, reading: string, known: string[]): string | undefined {
  const endsAlike = (path: string): boolean =>
    ['/', ' '].some((edge) => `/${basename(root)}/${path}`.endsWith(edge + reading))
  const endings = new Set(reading.includes('/') ? known.filter(endsAlike) : [])
  return endings.size === 1 ? [...endings][0] : undefined
}

/** Not a neighbouring checkout, an absolute path, or a list such as `ROADMAP.md/STATE.md`. */
function isRepositoryPath(reading: string, wanted: string[]): boolean {
  return (
    wanted.length > 0 &&
    !/^\/(?:home|Users|tmp|mnt|var|opt|root|workspaces?)\/|\w\.(?:md|com|org|io|dev)\//.test(reading)
  )
}

function danglingFailure(pointer: PlacedPointer, candidates: string[]): Failure {
  const { file, line } = pointer
  const sends = `${code(file)} sends readers to ${code(lastReading(pointer))}`
  if (candidates.length > 1) {
    const message = `${sends}, which could be ${listOf(candidates.slice(0, 5).map(code), 'or')}.`
    return new Failure('dangling-pointer', message, 'Write the whole path there, or set `path` to the right one.', {
      path: file,
      line,
    })
  }
  const help =
    "Correct the path, commit the file, or remove the mention. If the file is kept out of git on purpose, or is not this project's, set `pointer-files: none`."
  return new Failure('dangling-pointer', `${sends}, which does not exist.`, help, { path: file, line })
}
