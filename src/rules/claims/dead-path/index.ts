import { posix } from 'node:path'
import { within } from '../../../document/markdown/spans'
import { isInScopeOf } from '../../../repository/discovery/places'
import { withEnding, type Snapshot } from '../../../repository/snapshot/snapshot'
import { groupBy, oncePer } from '../../../support/collections'
import { code } from '../../../support/words'
import {
  historicalForm,
  HOLDS,
  NEARLY_PROVED,
  UNCHECKED,
  type CheckedFile,
  type ClaimKind,
  type Context,
  type Disproof,
  type Form,
  type Outcome,
} from '../claim'
import { isAside, isExcused, isLossExcused } from '../shared/excuses'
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
const TEMPLATE_MARK = /[._-](?:example|sample|template|dist|tpl)(?=\.|$)/i

interface FileClaim extends PathClaim {
  /** For a name without a folder, the other such names of its statement. */
  siblings?: PathClaim[]
}

/** A file or folder that is not there. */
const gonePath: Form = historicalForm({
  find(file): FileClaim[] {
    const paths = pathsSaidToExist(file).filter(({ written, inTree = written }) => !isGlob(inTree))
    const bareNames = groupBy(paths.filter(isBareName), ({ statement }) => statement)
    return paths.map((path) =>
      isBareName(path) ? { ...path, siblings: bareNames.get(path.statement)?.filter((other) => other !== path) } : path,
    )
  },

  async holdsIn(path, snapshot, { file, present }): Promise<(PathLookup & { isShort?: boolean }) | undefined> {
    const place = exactPlace(path, snapshot)
    if (place !== undefined)
      return (await isStillWritten(place, present)) ? undefined : { holds: true, places: [place] }
    // While some file's path still ends like this one, the line may be short for it, so only the exact path counts.
    if ((await withEnding(present, endingOf(path))).length > 0) return { holds: false, places: [] }
    const places = await withoutNeighbours(await withEnding(snapshot, endingOf(path)), file, snapshot)
    const [first] = places
    // Any project may have a folder that ends in `src/api`.
    if (first === undefined || snapshot.isFolder(first)) return { holds: false, places }
    const isMade = (await present.isIgnored(first)) || (await isStillWritten(first, present))
    return isMade ? undefined : { holds: true, places }
  },

  async holdsNow(path, { file, present }) {
    const place = exactPlace(path, present)
    if (place !== undefined) return { holds: true, places: [place] }
    const isShort = (await withEnding(present, endingOf(path))).length > 0
    // A bare name says nothing of where the file lies.
    if (isShort && !path.written.includes('/') && path.form !== 'tree') return { holds: true }
    if (isShort && (await isUnderAFolderBeside(path, file, present))) return { holds: true }
    const missing = await lookUpMissing(present, path.readings)
    // Most words of prose that have a slash or a dot are no paths, and are not worth a search through history.
    const isWord = path.form === 'word' && !/\w\/.*\.\w+$/.test(path.written)
    return missing && { ...missing, isShort, places: isWord ? [] : missing.places }
  },

  async isExcused(path, broken, context) {
    if (await isLossExcused(path, broken, context)) return true
    // Beside a name that the repository is not known to have had, a bare name may well be made up too.
    const siblings = await Promise.all((path.siblings ?? []).map((sibling) => outcomeOf(sibling, context)))
    return siblings.some((outcome) => 'status' in outcome && outcome.status === 'unchecked')
  },

  describe(path, broken, { file }): Outcome {
    // A name that several files had is a convention.
    if ((broken.first.places?.length ?? 0) > 1) return UNCHECKED
    const fate = fateOf(broken.now, broken)
    const { former = '', successor, movedTo = successor } = fate
    if (movedTo && isMeantAsItWas(path, former, movedTo, file)) return UNCHECKED
    return { confidence: mayStillHold(path, former, successor) ? NEARLY_PROVED : 'proved', ...about(path, fate, file) }
  },

  ifNeverHeld(path, now, { file }): Outcome {
    const isMiscased = now.otherCase !== undefined && path.form === 'alone' && /\w\/.*\.\w+$/.test(path.written)
    if (!isMiscased) return now.isShort ? HOLDS : UNCHECKED
    return isAside(path, file) ? UNCHECKED : { confidence: 'proved', ...about(path, fateOf(now), file) }
  },
})

const outcomeOf = oncePer((path: PathClaim, { judge }: Context) => judge(gonePath, path))

function isBareName({ form, written }: PathClaim): boolean {
  return form === 'alone' && !written.includes('/')
}

function exactPlace(path: PathClaim, snapshot: Snapshot): string | undefined {
  return [...path.readings, ...asModule(path)].find((reading) => snapshot.has(reading))
}

/** A package's file leaves out no folder of the package beside it, which has such a file of its own. */
async function withoutNeighbours(places: string[], { path }: CheckedFile, snapshot: Snapshot): Promise<string[]> {
  if (places.every((place) => isInScopeOf(path, place))) return places
  const neighbours = (await snapshot.named(posix.basename(path))).filter((other) => !isInScopeOf(other, path))
  return places.filter((place) => !neighbours.some((other) => isInScopeOf(other, place)) || isInScopeOf(path, place))
}

/** As in "under `src/`: `cart/` and `tax/`". */
async function isUnderAFolderBeside(path: PathClaim, file: CheckedFile, snapshot: Snapshot): Promise<boolean> {
  const folders = within(pathsIn(file), path.statement).filter(
    ({ written, start }) => written.endsWith('/') && start < path.start,
  )
  const places = folders.map((folder) => withEnding(snapshot, posix.join(endingOf(folder), endingOf(path))))
  return (await Promise.all(places)).flat().length > 0
}

function about(path: PathClaim, fate: Fate, file: CheckedFile): Omit<Disproof, 'confidence'> {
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
  summary: 'A file or folder was deleted or moved while a line named it.',
  forms: [gonePath, emptyGlob, linePastEnd, driftedLine],
}
