import { posix } from 'node:path'
import type { Former } from '../../history/former-files'
import { within } from '../../markdown/spans'
import { PathIndex } from '../../project/path-index'
import { remember } from '../../support/collections'
import { code } from '../../support/words'
import { defineForm, HOLDS, UNCHECKED, type CheckedFile, type Outcome } from '../claim'
import { endingOf, pathsIn, pathsSaidToExist, type PathClaim } from './path-claims'
import { describeFate, fateOf, type Fate } from './path-fate'
import { isGlob, isIgnored, mayExist } from './path-readings'
import { pathRepair } from './path-repair'
import { isUnderWarning, mayBeImagined } from './stance'
import { whenItHeld } from './when-true'
import { correctionAdvice } from './word-removal'

const SOURCE_OR_PAGE = /^\w[\w.-]*\.(?:md|[jt]sx?|py|rs|go|rb|java|kt|swift|sh)$/
const MODULE_EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.py']
const DATA_FILE = /^[^/]+\.(?:jsonl?|txt|log|csv|db|sqlite|out|html|png|pdf)$/
const TEMPLATE_MARK = /[._-](?:example|sample|template|dist|tpl)(?=\.|$)/i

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
    const help = correctionAdvice(successor && asDrawn(path, fate, successor))
    const about = { message: `${code(inTree ?? written)} ${what}.`, help, evidence }
    if (fate.existed) {
      if (successor && isMeantAsItWas(path, fate.existed.path, successor, file)) return UNCHECKED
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
function asDrawn({ form, written }: PathClaim, { existed }: Fate, successor: string): string {
  const isInPlace = form === 'tree' && existed && posix.dirname(existed.path) === posix.dirname(successor)
  return isInPlace && !/\/./.test(written) ? posix.basename(successor) + (written.endsWith('/') ? '/' : '') : successor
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
