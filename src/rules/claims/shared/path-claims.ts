import { posix } from 'node:path'
import { clauseAt } from '../../../document/language/clause'
import { isNameReliedOn, isReliedOn, outerFolderOf } from '../../../document/language/stance'
import { saysOf } from '../../../document/language/says'
import type { Statement } from '../../../document/language/statements'
import { commandsIn, type ShellCommand } from '../../../document/markdown/commands'
import { allLinksIn } from '../../../document/markdown/cross-references'
import { pathsNamedIn, type NamedPath } from '../../../document/markdown/named-paths'
import { contains, partAt, slice } from '../../../document/markdown/spans'
import { changesFolder } from '../../../document/markdown/working-folder'
import { withEnding, type Snapshot } from '../../../repository/snapshot/snapshot'
import { groupBy, oncePer, uniqueBy } from '../../../support/collections'
import type { CheckedFile } from '../claim'
import { isOutput } from './outputs'
import { foldersAround, foldersMeant, readingsOf, withFolderVariable, type PathReference } from './path-readings'

export type PathClaim = PathReference &
  NamedPath & {
    /** The command that it is an operand of. */
    command?: ShellCommand
    /** The folders that a `cd` earlier on the same line may mean. */
    startsFrom?: string[]
  }

// These folders empty and fill again: with notes for the next release, GSD's open to-dos, or temporary files.
const QUEUE =
  /(?:^|\/)(?:\.changeset|changelog(?:\.d)?(?=\/)|news\.d|newsfragments|unreleased|todos\/pending|(?:scratch|te?mp)(?=\/?$))(?:\/|$)/i
/** Other programs may take an image, a repository, a branch or a package as `owner/name`. */
const TAKES_PATHS =
  /^(?:cd|pushd|ls|tree|cat|cp|find|grep|rg|(?:ba|z)?sh|source|node|tsx|python3?|ruby|pytest|jest|vitest|mocha|rspec|phpunit|eslint|prettier|ruff|black|mypy|flake8|tsc|make|\.\/.*)$/
const FOLDER_FLAG = /^(?:-C|--(?:prefix|cwd|dir|directory|path))$/
const LOOKING = /\b(?:ls|cat|grep|find) [^`|;&]*$/
const QUIETLY = /^[^`|;&]*2> ?\/dev\/null/

/** Every path that the file names outside links, whatever it says about it. */
export const pathsIn = oncePer((file: CheckedFile): PathClaim[] => {
  const commands = commandsIn(file.document, file.statements)
  return [...pathsNamedIn(file.document, file.statements)].flatMap(([statement, paths]) => {
    const around = paths.length > 0 ? foldersAround(statement, file.realPath) : []
    return paths.flatMap((named) => {
      const { written, inTree } = named
      const command = commands
        .get(statement)
        ?.find((own) => contains(own, named.start) && [own.program, ...own.args].some((word) => word.includes(written)))
      const entered = !command || command.program === 'cd' ? [] : [command.folder, ...command.otherFolders]
      const folders = [
        ...entered.flatMap((folder) => (folder === undefined ? [] : readingsOf(folder, around))),
        ...around,
      ]
      // The top of a drawn tree is often the name of the checkout, so try the path without it too.
      const forms = inTree === undefined ? [written] : [inTree, inTree.replace(/^[^/]+\/(?=.)/, '')]
      // In prose and commands, `/users` is a route or a slash command.
      const isRoute = (form: string): boolean => /^\/[^.]*[^/.]$/.test(form)
      const fromRoot = withFolderVariable(written, file.realPath)
      const readings = fromRoot
        ? readingsOf(fromRoot, ['.'])
        : forms.flatMap((form) => (isRoute(form) ? [] : readingsOf(form, folders)))
      const startsFrom =
        command && !fromRoot ? foldersEntered(command, commands.get(statement) ?? [], statement, file) : []
      const claim = { statement, startsFrom, key: inTree ?? written, mark: slice(file.document.text, named) }
      return readings.length > 0 ? [{ ...named, ...claim, command, readings: [...new Set(readings)] }] : []
    })
  })
})

/** None after a clone, whose folder may share its name with one inside it. */
function foldersEntered(
  command: ShellCommand,
  commands: ShellCommand[],
  statement: Statement,
  file: CheckedFile,
): string[] {
  const earlier = commands.slice(0, commands.indexOf(command)).filter(({ start }) => start === command.start)
  const folders = [command.folder, ...command.otherFolders]
  const isSure = earlier.some(({ program }) => changesFolder(program)) && !changesFolder(command.program)
  if (!isSure || earlier.some(({ args }) => args.includes('clone'))) return []
  return folders.every((folder) => folder !== undefined)
    ? folders.flatMap((folder) => foldersMeant(folder, statement, file.realPath))
    : []
}

/** The paths that readers are told to rely on. Of one that a statement repeats, the first. */
export const pathsSaidToExist = oncePer((file: CheckedFile): PathClaim[] => {
  const paths = pathsIn(file)
  const inLayouts = partsOfLayouts(paths, file)
  const outputs = new Set(paths.filter((path) => isOutput(path) || isMadeByReader(path, file)).map(({ key }) => key))
  const reliedOn = paths.filter(
    (path) =>
      !inLayouts.has(path) &&
      !outputs.has(path.key) &&
      !isHostedName(path) &&
      !isInOuterFolder(path) &&
      !QUEUE.test(path.inTree ?? path.written) &&
      !isOptional(path) &&
      !isInUsersProject(path, file) &&
      !isOnAnotherSite(path, file) &&
      (/\/./.test(path.inTree ?? path.written) ? isReliedOn : isNameReliedOn)(path.statement, path),
  )
  return uniqueBy(reliedOn, ({ statement, written, atLine = '' }) => `${statement.start} ${written} ${atLine}`)
})

/** Instructions are followed again and again, so a file that they say to create is missing at the start. */
function isMadeByReader(path: PathClaim, { settings }: CheckedFile): boolean {
  return (
    settings.profile === 'instructions' && posix.extname(path.written) !== '' && saysOf('to-make', path.statement, path)
  )
}

/** A folder whose name the reader fills in, as in `skills/<name>/`. */
const SLOT_FOLDER = /[\w.]\/(?:<[\w -]+>|\{\{?[\w-]+\}\}?)(?:\/|`)|\/\[[\w-]+\]\/SKILL\.md/
/** The folders that a skill keeps beside its `SKILL.md`, by convention. */
const SKILL_FOLDER = /^(?:\.\/)?(?:assets|references|scripts|templates|examples)\/$/
const SKILL_FILE = 'SKILL.md'

/** The parts that every skill, package or plugin has, as a guide names them. A root folder of that name is not meant. */
function partsOfLayouts(paths: readonly PathClaim[], file: CheckedFile): Set<PathClaim> {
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

/** A README shows its users what the program prints, and names files of theirs. */
function isInUsersProject({ statement: { language }, written }: PathClaim, { path }: CheckedFile): boolean {
  return (
    /^readme\./i.test(posix.basename(path)) &&
    (language === undefined ? !written.includes('/') : !language.includes('sh'))
  )
}

function isOnAnotherSite({ written }: PathClaim, { document }: CheckedFile): boolean {
  return (
    !written.includes('/') && allLinksIn(document).some(({ url }) => url.includes('://') && url.endsWith(`/${written}`))
  )
}

/** An `owner/name` is spelled like a folder. Its command, or else its clause, tells which it is. */
function isHostedName(path: PathClaim): boolean {
  const { written, form, command, statement } = path
  if (form === 'tree' || !/^[\w-]+\/[\w-]+$/.test(written)) return false
  if (!command || command.program === written) return saysOf('hosted-name', statement, path)
  const flag = command.args[command.args.indexOf(written) - 1] ?? ''
  return !TAKES_PATHS.test(command.program) && !FOLDER_FLAG.test(flag)
}

function isInOuterFolder({ statement, written }: PathClaim): boolean {
  return !written.startsWith('../') && outerFolderOf(statement) !== undefined
}

/** Whether its command expects that it may be missing, as in `ls x 2>/dev/null`. */
function isOptional({ statement, start }: PathClaim): boolean {
  const { before, after } = clauseAt(statement, start)
  return LOOKING.test(before) && QUIETLY.test(after)
}

/** The path as the end of a longer one, since people often leave out the folders in front. */
export function endingOf({ written, inTree = written }: PathClaim): string {
  return posix.normalize(inTree).replace(/^\/|\/$/g, '')
}

/** The one file or folder that a path means in a snapshot. */
export async function placeMeant(path: PathClaim, snapshot: Snapshot): Promise<string | undefined> {
  const exact = path.readings.find((reading) => snapshot.has(reading))
  const [only, other] = exact === undefined ? await withEnding(snapshot, endingOf(path)) : [exact]
  return other === undefined ? only : undefined
}
