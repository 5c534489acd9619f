// A guide to making a skill, a package or a plugin names the parts that each one has. A root folder of the same name is not meant.
import { posix } from 'node:path'
import { saysOf } from '../../../document/language/says'
import { partAt } from '../../../document/markdown/spans'
import { groupBy } from '../../../support/collections'
import type { CheckedFile } from '../claim'
import type { PathClaim } from './path-claims'

/** A folder whose name the reader fills in, as in `skills/<name>/`. */
const SLOT_FOLDER = /[\w.]\/(?:<[\w -]+>|\{\{?[\w-]+\}\}?)(?:\/|`)|\/\[[\w-]+\]\/SKILL\.md/
/** The folders that a skill keeps beside its `SKILL.md`, by convention. */
const SKILL_FOLDER = /^(?:\.\/)?(?:assets|references|scripts|templates|examples)\/$/
const SKILL_FILE = 'SKILL.md'

/** The paths that describe what every folder of some kind contains, and not one place in this repository. */
export function partsOfLayouts(paths: readonly PathClaim[], file: CheckedFile): Set<PathClaim> {
  const { document, statements } = file
  const slots = groupBy(
    statements.filter(({ kind, text }) => kind !== 'code' && SLOT_FOLDER.test(text)),
    ({ headings }) => headings,
  )
  const skillFiles = paths.filter(({ written }) => posix.basename(written) === SKILL_FILE)
  const skillSections = new Set(skillFiles.map(({ statement }) => statement.headings))
  const skillDrawings = new Set(
    skillFiles
      .filter(({ inTree }) => inTree !== undefined && inTree.split('/').length <= 2)
      .map(({ start }) => partAt(document.codeBlocks, start)),
  )

  function isPart(path: PathClaim): boolean {
    const { written, form, statement, start, command } = path
    if (form === 'tree') return skillDrawings.has(partAt(document.codeBlocks, start))
    if (command?.args.length) return false
    if (saysOf('own-copy', statement, path)) return true
    if (/\/./.test(written.replace(/^\.\//, ''))) return false
    const isAboutSkills = posix.basename(file.path) === SKILL_FILE || skillSections.has(statement.headings)
    const followsSlot = (slots.get(statement.headings)?.[0]?.start ?? Infinity) < start
    return (isAboutSkills && SKILL_FOLDER.test(written)) || followsSlot || saysOf('in-each', statement, path)
  }

  return new Set(paths.filter(isPart))
}
