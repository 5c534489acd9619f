import { posix } from 'node:path'
import type { Former } from '../../history/former-files'
import { PathIndex } from '../../project/path-index'
import { remember } from '../../support/collections'
import { code } from '../../support/words'
import { defineForm, HOLDS, UNCHECKED, type Outcome } from '../claim'
import { endingOf, pathsSaidToExist, type PathClaim } from './path-claims'
import { describeFate, fateOf, type Fate } from './path-fate'
import { isGlob, isIgnored, mayExist } from './path-readings'
import { pathRepair } from './path-repair'
import { isUnderWarning, mayBeImagined } from './stance'
import { whenItHeld } from './when-true'
import { correctionAdvice } from './word-removal'

const SOURCE_OR_PAGE = /^\w[\w.-]*\.(?:md|[jt]sx?|py|rs|go|rb|java|kt|swift|sh)$/
const MODULE_EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.py']
const DATA_FILE = /^[^/]+\.(?:jsonl?|txt|log|csv|db|sqlite|out|html|png|pdf)$/

/** A file or folder that is not there. */
export const gonePath = defineForm({
  find: (file) => pathsSaidToExist(file).filter(({ written, inTree = written }) => !isGlob(inTree)),

  async lookUp(
    path,
    sources,
  ): Promise<'exists' | 'ignored' | (Fate & { isInKnownFolder: boolean; wasReworded?: boolean })> {
    const { tree, history } = sources
    const index = PathIndex.of(tree)
    const ending = endingOf(path)
    const endsAlike = index.withEnding(ending)
    // A bare name says nothing of where the file lies.
    const isBare = !path.written.includes('/') && path.form !== 'tree'
    if (mayExist(tree, [...path.readings, ...asModule(path)]) || (isBare && endsAlike.length > 0)) return 'exists'
    const held = await whenItHeld({ ...path, name: path.written }, sources, async (commit) => {
      const deleted = foldersAndFiles(await history.former.deletedSince(commit))
      const exact = path.readings.find((reading) => deleted.has(reading))
      return exact ?? (endsAlike.length > 0 ? undefined : [...deleted].find((gone) => gone.endsWith(`/${ending}`)))
    })
    if (!held && endsAlike.length > 0) return 'exists'
    // A move that is not staged yet leaves the file untracked.
    if (held && isBare && (await history.untracked()).some((file) => posix.basename(file) === ending)) return 'exists'
    const readings = held ? [held.found] : path.readings
    if (await isIgnored({ ...path, readings }, sources)) return 'ignored'
    const isInKnownFolder = path.readings.some(
      (reading) => /\w\/./.test(ending) && index.mayExist(posix.dirname(reading)),
    )
    return {
      ...(await fateOf({ ...path, readings }, held?.origin, sources)),
      isInKnownFolder,
      wasReworded: held?.wasReworded,
    }
  },

  judge(path, fate, file): Outcome {
    const { written, inTree, readings, statement, form } = path
    if (typeof fate === 'string') return fate === 'exists' ? HOLDS : UNCHECKED
    const { what, evidence, successor } = describeFate(fate, readings[0])
    const about = { message: `${code(inTree ?? written)} ${what}.`, help: correctionAdvice(successor), evidence }
    if (fate.existed) {
      const status = mayStillHold(path, fate.existed.path, successor) || fate.wasReworded ? 'suspect' : 'false'
      return { status, ...about, restsOn: [fate.existed.path, ...readings], repair: pathRepair(path, fate, file) }
    }
    if (fate.otherCase !== undefined && form === 'alone' && /\w\/.*\.\w+$/.test(written)) {
      return { status: 'false', ...about, restsOn: readings, repair: pathRepair(path, fate, file) }
    }
    const isLikelyMeant =
      (form !== 'word' && fate.isInKnownFolder) ||
      (file.settings.profile === 'instructions' && statement.kind !== 'code' && SOURCE_OR_PAGE.test(written))
    return isLikelyMeant && !mayBeImagined(statement) ? { status: 'suspect', ...about } : UNCHECKED
  },
})

/** An import leaves out the file's extension, or gives a TypeScript file that of its output. */
function asModule({ readings, written, statement }: PathClaim): string[] {
  if (written.endsWith('/') || !/\bimport(?:s|ed)?\b|\brequire\(/i.test(statement.text)) return []
  return readings.flatMap((path) => MODULE_EXTENSIONS.map((extension) => path.replace(/\.jsx?$/, '') + extension))
}

/** The path may have been short for the new place all along, and a command may make the data file that it names. */
function mayStillHold(path: PathClaim, former: string, successor: string | undefined): boolean {
  const isShortForIt = path.form !== 'tree' && former === endingOf(path) && successor?.endsWith(`/${former}`)
  return (
    isShortForIt === true ||
    isUnderWarning(path.statement) ||
    (path.statement.kind === 'code' && path.form === 'word' && DATA_FILE.test(path.written))
  )
}

const pathsByDeletions = new WeakMap<Former, Set<string>>()

function foldersAndFiles(deleted: Former): Set<string> {
  return remember(pathsByDeletions, deleted, () => {
    const paths = new Set(deleted.keys())
    for (const path of paths) paths.add(posix.dirname(path))
    return paths
  })
}
