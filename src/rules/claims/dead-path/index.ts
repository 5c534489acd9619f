import { posix } from 'node:path'
import { slice, within } from '../../../document/markdown/spans'
import { isInScopeOf, isInstructionFile } from '../../../repository/discovery/places'
import type { Break } from '../../../repository/history/origin/breaking-commit'
import { withEnding, type Snapshot } from '../../../repository/snapshot/snapshot'
import { groupBy, oncePer } from '../../../support/collections'
import { isAtOrUnder } from '../../../support/paths'
import { code } from '../../../support/words'
import {
  historicalForm,
  HOLDS,
  NEARLY_PROVED,
  UNCHECKED,
  type CheckedFile,
  type ClaimKind,
  type ClaimContext,
  type Disproof,
  type Form,
  type Outcome,
} from '../claim'
import { isAside, isLossExcused } from '../shared/excuses'
import { isStillWritten } from '../shared/outputs'
import { endingOf, pathsIn, pathsSaidToExist, type PathClaim } from '../shared/path-claims'
import { fateOf, lookUpMissing, type Fate, type PathLookup } from '../shared/path-fate'
import { isGlob } from '../shared/path-readings'
import { pathRepair } from '../shared/path-repair'
import { correctionAdvice } from '../shared/word-removal'
import { driftedLine } from './drifted-line'
import { emptyGlob } from './empty-glob'
import { linePastEnd } from './line-past-end'

const MODULE_EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.py', '.rs', '.rb']
const DATA_FILE = /^[^/]+\.(?:jsonl?|txt|log|csv|db|sqlite|out|html|png|pdf)$/
const FILE_IN_FOLDER = /\w\/.*\.\w+$/
const TEMPLATE_MARK = /[._-](?:example|sample|template|dist|tpl)(?=\.|$)/i

interface FileClaim extends PathClaim {
  /** For a name without a folder, the other such names of its statement. */
  siblings?: PathClaim[]
}

/** A file or folder that is not there. */
const gonePath: Form = historicalForm({
  find(file): FileClaim[] {
    const paths = pathsSaidToExist(file).filter(({ written, inTree = written }) => !isGlob(inTree))
    const isBareName = (path: PathClaim): boolean => isBare(path) && path.form === 'alone'
    const bareNames = groupBy(paths.filter(isBareName), ({ statement }) => statement)
    return paths.map((path) =>
      isBareName(path) ? { ...path, siblings: bareNames.get(path.statement)?.filter((other) => other !== path) } : path,
    )
  },

  async holdsIn(path, snapshot, { file, present }): Promise<(PathLookup & { isShort?: boolean }) | undefined> {
    const place = exactPlace(path, snapshot)
    if (place) return (await isStillWritten(place, present)) ? undefined : { holds: true, places: [place] }
    const alike = await withEnding(snapshot, endingOf(path))
    // While some path still ends like this one, the line may be short for it, unless its own file has become a folder.
    const isShort = (await withEnding(present, endingOf(path))).length > 0
    if (isShort && !alike.some((other) => hasBecomeFolder(other, present))) return { holds: false, places: [] }
    const places = await withoutNeighbours(alike, file, snapshot)
    const [first] = places
    // Any project may have a folder that ends in `src/api`.
    if (first === undefined || snapshot.isFolder(first)) return { holds: false, places }
    const isMade = (await present.isIgnored(first)) || (await isStillWritten(first, present))
    return isMade ? undefined : { holds: true, places }
  },

  async holdsNow(path, { file, present }) {
    const place = exactPlace(path, present)
    if (place !== undefined) return { holds: true, places: [place] }
    const isShort = (await withEnding(present, endingOf(path))).some(
      (other) => !isBare(path) || isInReach(other, path, present),
    )
    // A bare name says nothing of where the file lies. History is asked only if a folder may have taken the file's place.
    if (isShort && isBare(path)) {
      const folders = (await present.named(posix.parse(path.written).name)).filter((other) => present.isFolder(other))
      const formers = folders.map((folder) => folder + posix.extname(path.written))
      if (!formers.some((former) => hasBecomeFolder(former, present))) return { holds: true }
    }
    if (isShort && (await isUnderEarlierFolder(path, file, present))) return { holds: true }
    const readings = path.readings.filter((reading) => isInReach(reading, path, present))
    const missing = await lookUpMissing(present, readings)
    // Most words of prose that have a slash or a dot are no paths, and are not worth a search through history.
    const isWord = path.form === 'word' && !FILE_IN_FOLDER.test(path.written)
    return missing && { ...missing, isShort, places: isWord ? [] : missing.places }
  },

  async isExcused(path, broken, context) {
    if (isMadeByPlugin(broken, context) || (await isLossExcused(path, broken, context))) return true
    // Beside a name that the repository is not known to have had, a bare name may well be made up too.
    const siblings = await Promise.all((path.siblings ?? []).map((sibling) => outcomeOf(sibling, context)))
    return siblings.some((outcome) => 'status' in outcome && outcome.status === 'unchecked')
  },

  describe(path, broken, { file, present }): Outcome {
    // If several files had that name, the line describes a convention, and no one file.
    if ((broken.first.places?.length ?? 0) > 1) return UNCHECKED
    const fate = fateOf(broken.now, broken)
    const { former = '', successor, movedTo = successor } = fate
    // A file that has the bare name now keeps the line true, unless it is a newcomer beside the folder that the old one became.
    const keptItsName = posix.basename(movedTo ?? '') === path.written && broken.commit !== undefined
    if (broken.now.isShort && isBare(path) && (keptItsName || !hasBecomeFolder(former, present))) return HOLDS
    if (movedTo && isMeantAsItWas(path, former, movedTo, file)) return UNCHECKED
    return {
      confidence: mayStillHold(path, former, successor) ? NEARLY_PROVED : 'proved',
      ...describeFate(path, fate, file),
    }
  },

  ifNeverHeld(path, now, context) {
    const { file } = context
    const isMiscased = now.otherCase !== undefined && path.form === 'alone' && FILE_IN_FOLDER.test(path.written)
    if (!isMiscased) return now.isShort ? HOLDS : judgeByFolder(path, context)
    return isAside(path, file) ? UNCHECKED : { confidence: 'proved', ...describeFate(path, fateOf(now), file) }
  },
})

const outcomeOf = oncePer((path: PathClaim, { judge }: ClaimContext) => judge(gonePath, path))

/** A file that was never there is still misplaced once its folder has moved. */
async function judgeByFolder(path: PathClaim, { judge, present }: ClaimContext): Promise<Outcome> {
  const readings = path.readings.map((reading) => posix.dirname(reading))
  const isFileInFolder = path.form !== 'tree' && FILE_IN_FOLDER.test(path.written)
  if (!isFileInFolder || readings.some((folder) => present.has(folder))) return UNCHECKED
  const folder: PathClaim = { ...path, written: `${posix.dirname(path.written)}/`, readings }
  const outcome = await judge(gonePath, folder)
  if ('status' in outcome || !outcome.evidence.some(({ note }) => note === 'moved')) return UNCHECKED
  const message = `${code(path.written)} is not there, and its folder ${outcome.message}`
  return { ...outcome, message, help: correctionAdvice(), repair: undefined }
}

/** A plugin runs in its users' projects. A hidden folder that it names is one that it makes there, and was here only from trying it out. */
function isMadeByPlugin({ last, move }: Break, { file }: ClaimContext): boolean {
  const [, plugin, part] = /^(.*\/)??(skills|agents|commands)\//.exec(file.path) ?? []
  const isPublished = part !== undefined && !isInstructionFile(file.path)
  const [place = ''] = last.places ?? []
  return isPublished && move?.to === undefined && place.slice(plugin?.length).startsWith('.')
}

function isBare({ form, written }: PathClaim): boolean {
  return form !== 'tree' && !written.includes('/')
}

/** As when `cart.rs` is split into `cart/`, with no `cart/cart.rs` among the parts. */
function hasBecomeFolder(former: string, present: Snapshot): boolean {
  const { dir, name, base } = posix.parse(former)
  const folder = posix.join(dir, name)
  return present.isFolder(folder) && !present.has(former) && !present.has(posix.join(folder, base))
}

function exactPlace(path: PathClaim, snapshot: Snapshot): string | undefined {
  return [...path.readings, ...asModule(path)].find(
    (reading) => snapshot.has(reading) && isInReach(reading, path, snapshot),
  )
}

/** After a `cd` to a folder that exists, a file of the same name outside it is another file. */
function isInReach(place: string, { startsFrom = [], written }: PathClaim, snapshot: Snapshot): boolean {
  const folders = startsFrom.filter((folder) => folder === '.' || snapshot.isFolder(folder))
  const leadsOut = /^\/|\.\.\//.test(written)
  return leadsOut || folders.length === 0 || folders.some((folder) => folder === '.' || isAtOrUnder(place, folder))
}

/** Drops the places in other packages that have their own instruction file: a short path in `web/CLAUDE.md` does not mean one in `api/`. */
async function withoutNeighbours(places: string[], { path }: CheckedFile, snapshot: Snapshot): Promise<string[]> {
  if (places.every((place) => isInScopeOf(path, place))) return places
  const neighbours = (await snapshot.named(posix.basename(path))).filter((other) => !isInScopeOf(other, path))
  return places.filter((place) => !neighbours.some((other) => isInScopeOf(other, place)) || isInScopeOf(path, place))
}

/** Whether the path lies under a folder that its statement names first, as in "under `src/`: `cart/` and `tax/`", or in a table's row for `src`. */
async function isUnderEarlierFolder(path: PathClaim, file: CheckedFile, snapshot: Snapshot): Promise<boolean> {
  const { text, codeSpans } = file.document
  const earlier = { start: path.statement.start, end: path.start }
  const folders = [
    ...within(pathsIn(file), earlier).map(endingOf),
    ...within(codeSpans, earlier).map((span) => slice(text, span).replaceAll('`', '')),
  ]
  const places = folders.map((folder) => withEnding(snapshot, posix.join(folder, endingOf(path))))
  return (await Promise.all(places)).flat().length > 0
}

function describeFate(path: PathClaim, fate: Fate, file: CheckedFile): Omit<Disproof, 'confidence'> {
  return {
    message: `${code(path.inTree ?? path.written)} ${fate.what}.`,
    help: correctionAdvice(asDrawn(path, fate)),
    evidence: fate.evidence,
    cause: fate.cause,
    repair: pathRepair(path, fate, file),
  }
}

/** A module's name leaves out the file's extension, and an import gives a TypeScript file that of its output. */
function asModule({ readings, written, statement }: PathClaim): string[] {
  const isImported = /\bimport(?:s|ed)?\b|\brequire\(/i.test(statement.text)
  if (written.endsWith('/') || (posix.extname(written) !== '' && !isImported)) return []
  return readings.flatMap((path) => MODULE_EXTENSIONS.map((extension) => path.replace(/\.jsx?$/, '') + extension))
}

/** The old name is still the right one: the file became a template for it, or the statement is about the move itself. */
function isMeantAsItWas(
  { statement, written }: PathClaim,
  former: string,
  successor: string,
  file: CheckedFile,
): boolean {
  const [oldName, newName] = [posix.basename(former), posix.basename(successor)]
  return (
    (newName !== oldName && newName.replace(TEMPLATE_MARK, '') === oldName) ||
    within(pathsIn(file), statement).some((other) => other.written !== written && other.readings.includes(successor))
  )
}

/** A drawn tree gives only the last name of a path, which is enough while the folder stays the same. */
function asDrawn({ form, written }: PathClaim, { former, successor }: Fate): string | undefined {
  const isInPlace = form === 'tree' && former && successor && posix.dirname(former) === posix.dirname(successor)
  return isInPlace && !/\/./.test(written) ? posix.basename(successor) + (written.endsWith('/') ? '/' : '') : successor
}

/** The path may have been short for the new place all along, and a command may make the data file that it names. */
function mayStillHold(path: PathClaim, former: string, successor: string | undefined): boolean {
  const isShortForIt = path.form !== 'tree' && former === endingOf(path) && successor?.endsWith(`/${former}`)
  return (
    isShortForIt === true || (path.statement.kind === 'code' && path.form === 'word' && DATA_FILE.test(path.written))
  )
}

export const deadPath: ClaimKind = {
  id: 'dead-path',
  summary: 'A file or folder that a line names was deleted or moved.',
  forms: [gonePath, emptyGlob, linePastEnd, driftedLine],
}
