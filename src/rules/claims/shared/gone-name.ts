// A name that the repository declared, and that is now nowhere in it.
import { posix } from 'node:path'
import escapeRegExp from 'escape-string-regexp'
import { isNameReliedOn } from '../../../document/language/stance'
import { contains } from '../../../document/markdown/spans'
import { isLoadedOnDemand, isSetAside } from '../../../repository/discovery/places'
import type { Lookup } from '../../../repository/history/origin/breaking-commit'
import type { Query, Snapshot } from '../../../repository/snapshot/snapshot'
import { isSource, spellingsOf, wordInSource } from '../../../repository/snapshot/source'
import { uniqueBy } from '../../../support/collections'
import { isAtOrUnder } from '../../../support/paths'
import { code } from '../../../support/words'
import { historicalForm, type CheckedFile, type Claim, type Form, type HistoricalForm, type Outcome } from '../claim'
import { commandsOf, lookUpInEachFolder, type CommandClaim, type CommandPlace } from './command-claims'
import { isLossExcused } from './excuses'
import { ownPrograms } from './manifests'
import { foldersMeant } from './path-readings'
import { correctionAdvice, evidenceOf, removedName } from './word-removal'

interface NameClaim extends Claim, CommandPlace {
  name: string
  /** The words of the command that it is given to, if it stands in one. */
  command?: string[]
}

/** The folders in which a command may run. Undefined where the line names none. */
type Folders = string[] | undefined

/** One kind of name: how a line mentions it, and how the repository declares it. */
interface NameKind {
  noun: string
  /** Captures the name, in a statement's text. */
  mention: RegExp
  /** Set where the mention counts only as a command. */
  isCommand?: true
  /** The files that declare it. */
  declaredIn: (name: string, snapshot: Snapshot, folders: Folders) => Promise<string[]>
  /** Whether the name may still work although no file declares it. If so, the line is not reported. */
  livesOn: (name: string, snapshot: Snapshot, folders: Folders) => Promise<boolean>
  /** Whether a command's program is the one that declares the name. By default, any is. */
  appliesTo?: (command: string[], places: string[], snapshot: Snapshot) => Promise<boolean>
  /** By default, the message says which file the name was removed from. */
  describe?: HistoricalForm<NameClaim>['describe']
}

const MANIFEST =
  /(?:^|\/)(?:package\.json|composer\.json|(?:pyproject|Cargo)\.toml|go\.mod|Gemfile|requirements[\w-]*\.txt|\.pre-commit-config\.yaml)$/
const isManifest = (path: string): boolean => MANIFEST.test(path) && !isSetAside(path)

async function filesWith(snapshot: Snapshot, query: Query): Promise<string[]> {
  return [...(await snapshot.search(query)).found.keys()]
}

/** In any spelling, since a library may derive `--dry-run` from `dry_run`. */
async function isInSource(name: string, snapshot: Snapshot): Promise<boolean> {
  const clues = spellingsOf(name.replace(/^-+(?:no-)?|^@.*\//, ''))
  const { found, unsearched } = await snapshot.search({
    key: `loosely ${clues.join()}`,
    among: isSource,
    clues,
    // Every file that has a clue matches.
    decidedBy: [['']],
    resultsIn: () => [name],
  })
  return found.size + unsearched.length > 0
}

function manifestsWith(name: string, pattern: string, snapshot: Snapshot): Promise<string[]> {
  return filesWith(snapshot, { ...wordInSource(name, pattern), key: `manifest ${pattern}`, among: isManifest })
}

export const goneDependency = formOf({
  noun: 'The dependency',
  mention: /`((?:@[a-z\d-]+\/)?[a-z][a-z\d]+(?:-[a-z\d]+)*)`/g,
  declaredIn: (name, snapshot) =>
    manifestsWith(
      name,
      String.raw`(?:^|\n)${escapeRegExp(name)} *(?:[=~><]=|= *(?:"[~^]?\d|\{ *version)|\r?\n)|"${escapeRegExp(name)}(?:": *"[~^]?\d|(?:\[.*\])? ?[=~><]=|"\s*[,\]])|gem ["']${escapeRegExp(name)}["']|/${escapeRegExp(name)}(?:/v\d+)? v\d`,
      snapshot,
    ),
  livesOn: isInSource,
})

/** An optional group of Python dependencies, or a Cargo feature. */
export const goneExtra = formOf({
  noun: 'The extra',
  mention: /(?:\binstall\b[^`[]*\w\[|install\b[^`[]*\.\[|--(?:extra|group|features)[ =])([a-z][\w-]+)(?![\w/,])/g,
  declaredIn: (name, snapshot) => manifestsWith(name, String.raw`\n"?${escapeRegExp(name)}"? *= *\[`, snapshot),
  livesOn: async (name, snapshot) =>
    (await manifestsWith(name, String.raw`\n${escapeRegExp(name)} *=`, snapshot)).length > 0,
})

export const goneFlag = formOf({
  noun: 'The flag',
  mention: /(?<=[\s`[])(--[a-z]{2,}(?:-[a-z\d]+)+)(?![\w-])/g,
  // A script may pass a flag to another program, so only a parser's own declaration counts.
  declaredIn: (name, snapshot) =>
    filesWith(
      snapshot,
      wordInSource(
        name.slice(2),
        String.raw`(?:(?:[aA]rgument|[oO]ption|[fF]lag)\w*\(\s*(?:["']-\w["'],\s*)?["'](?:-\w, )?--|(?:long ?[=(] ?|Flags\(\)\.\w+\((?:&[\w.]+, )?)")${escapeRegExp(name.slice(2))}(?![\w-])`,
      ),
    ),
  livesOn: isInSource,
  // `git commit --no-verify` outlives a flag of the same name here.
  async appliesTo(command, places, snapshot) {
    const own = new Set([
      ...(await ownPrograms(snapshot)),
      ...places.flatMap((path) => path.split(/[/.]/).slice(0, -1)),
    ])
    return command.some((word) => own.has(word) || word.split(/[/.]/).some((part) => own.has(part)))
  },
})

export const goneSkill = formOf({
  noun: 'The skill or command',
  mention: /`\/([a-z][\w-]+)(?=[` ])|`([a-z][\w-]+)` (?:skill|subagent|agent|command)\b/g,
  async declaredIn(name, snapshot) {
    const [folders, files] = await Promise.all([snapshot.named(name), snapshot.named(`${name}.md`)])
    return [...folders.map((folder) => `${folder}/SKILL.md`), ...files].filter(
      (path) => isLoadedOnDemand(path) && snapshot.has(path),
    )
  },
  // It may have moved into a plugin.
  livesOn: async (name, snapshot) =>
    (await snapshot.named(name)).length + (await snapshot.named(`${name}.md`)).length > 0 || isInSource(name, snapshot),
})

const TASK_FILE =
  /(?:^|\/)(?:(?:noxfile|tasks)\.py|tox\.(?:ini|toml)|\.?mise[\w./]*\.toml|(?:pyproject|pixi|tasks)\.toml|Taskfile[\w.]*\.ya?ml|Rakefile|[\w-]+\.rake|deno\.jsonc?|composer\.json)$/

const isTaskFile = (path: string): boolean => TASK_FILE.test(path) && !isSetAside(path)
/** Mise makes a task of each script in such a folder, and of a subfolder that has a `_default`. */
const isTaskScript = (path: string): boolean => /mise.*tasks\//.test(path)
const INCLUDE = /\b(?:includes?|import|from|load|require_relative|taskfile)\b(?:\s*=\s*\[[^\]]*|.*)/g
/** What leads up to a word in a command that a task runs, in a docstring or in a comment. */
const IN_TASK_BODY = String.raw`\.(?:run\w*|install)\([^)]*|\b(?:run|cmd) ?= ?"[^"\n]*|(?:"{3}|# )[^"\n]*`

const eitherDash = (name: string): string => name.replace(/[-_]/g, '[-_]')

/** As a function, a table, a key or a rake task. */
const taskDeclaration = (name: string): string =>
  String.raw`(?:\bdef |\bname ?= ?|\btask :?|\[[\w.]*(?:tasks\.|env[:.])|\n[ \t]*)["']?${eitherDash(name)}(?:["'\](]|:\s| *=| do\b)`

/** The folders in which runners keep a project's tasks, such as `.mise/` and `lib/tasks/`. */
const TASK_FOLDER = /(?:^|\/)(?:\.[^/]+|mise[\w-]*|(?:lib\/)?tasks|rakelib)\/.*/

/** A runner looks in its own folder and in those above it, and may take tasks from those below. */
function isWithinReach(taskFile: string, folders: Folders): boolean {
  const project = TASK_FOLDER.test(taskFile) ? taskFile.replace(TASK_FOLDER, '') || '.' : posix.dirname(taskFile)
  const reaches = (folder: string): boolean =>
    [folder, project].includes('.') || isAtOrUnder(folder, project) || isAtOrUnder(project, folder)
  return folders?.some(reaches) ?? true
}

/** The task files that have the name in this pattern, and the scripts of that name. `also` names further files and folders. */
async function taskFiles(
  name: string,
  pattern: string,
  snapshot: Snapshot,
  folders: Folders,
  also: string[] = [],
): Promise<string[]> {
  const isNamed = (path: string): boolean => path.split(/[/.]/).some((part) => also.includes(part)) && isSource(path)
  const among = (path: string): boolean =>
    ((isTaskFile(path) || isTaskScript(path)) && isWithinReach(path, folders)) || isNamed(path)
  const key = `task ${JSON.stringify([pattern, folders, also])}`
  const query = { ...wordInSource(name.replace(/[-_].*/, ''), pattern), key, among }
  const script = new RegExp(String.raw`/${name.replaceAll(':', '/')}(?:\.\w+|/_default)?$`)
  const scripts = await snapshot.files(
    (path) => script.test(path) && among(path) && (isTaskScript(path) || isNamed(path)),
  )
  return [...(await filesWith(snapshot, query)), ...scripts]
}

export const goneTask = formOf({
  noun: 'The task',
  mention:
    /\b(?:nox (?:-\w+ )?(?:-\w?s|--sessions?)|tox (?:run )?-e|(?:mise|pixi|pdm|composer) run|task|poe|invoke|rake) ([a-z][\w:-]*\w)/g,
  isCommand: true,
  declaredIn: (name, snapshot, folders) => taskFiles(name, taskDeclaration(name), snapshot, folders),
  // Runners also make tasks from lists and aliases, and take them from the files and folders that they include.
  async livesOn(name, snapshot, folders) {
    const use = String.raw`${eitherDash(name)}(?![\w/-])(?<!(?:[\w-]|from |import |${IN_TASK_BODY})${eitherDash(name)})`
    if ((await taskFiles(name, use, snapshot, folders)).length > 0) return true
    const files = await snapshot.files((path) => isTaskFile(path) && isWithinReach(path, folders))
    const texts = await Promise.all(files.map((path) => snapshot.read(path)))
    const included = (texts.join('\n').match(INCLUDE) ?? []).flatMap((line) => line.match(/[\w-]+/g) ?? [])
    return (await taskFiles(name, taskDeclaration(name), snapshot, folders, included)).length > 0
  },
})

/** Each group has package managers that can replace one another, with their lock files. */
const LOCK_FILES: Record<string, string[]>[] = [
  { npm: ['package-lock.json'], yarn: ['yarn.lock'], pnpm: ['pnpm-lock.yaml'], bun: ['bun.lock', 'bun.lockb'] },
  { poetry: ['poetry.lock'], pipenv: ['Pipfile.lock'], pdm: ['pdm.lock'], uv: ['uv.lock'] },
]

const groupOf = (manager: string): Record<string, string[]> => LOCK_FILES.find((group) => manager in group) ?? {}

/** After a `cd`, only the folder's own count: without one, it may be a project apart from those above it. */
async function lockFiles(names: string[], snapshot: Snapshot, folders: Folders): Promise<string[]> {
  const named = await Promise.all(names.map((name) => snapshot.named(name)))
  return named.flat().filter((path) => folders?.includes(posix.dirname(path)) ?? !isSetAside(path))
}

export const gonePackageManager = formOf({
  noun: 'The package manager',
  // With a package or `--global` after it, the command is not about this project's dependencies.
  mention:
    /\b(npm|yarn|pnpm|bun|poetry|pipenv|pdm|uv) (?:install|i|ci|sync)(?: --(?!global)[\w=-]+)*(?= *(?:$|[`#;&]))/g,
  isCommand: true,
  declaredIn: (name, snapshot, folders) => lockFiles(groupOf(name)[name] ?? [], snapshot, folders),
  // A project may simply stop committing its lock file, so another manager's must have taken its place.
  livesOn: async (name, snapshot, folders) =>
    (await lockFiles(Object.values(groupOf(name)).flat(), snapshot, folders)).length === 0,
  describe: ({ name, folder, otherFolders }, broken) => ({
    confidence: 'proved',
    message: `The project${folder === undefined || otherFolders.length > 0 ? '' : ` in ${code(folder)}`} no longer installs with ${code(name)}: its lock file has given way to another package manager's.`,
    help: correctionAdvice(),
    evidence: evidenceOf(broken, { note: 'deleted', path: broken.last.places?.[0] }),
  }),
})

/** All the commands of a code span or a line share its place, so a mention's last word tells them apart. */
function commandsWith(mention: string, start: number, commands: CommandClaim[]): CommandClaim[] {
  const lastWord = mention.slice(mention.lastIndexOf(' ') + 1)
  const hasWord = ({ program, args }: CommandClaim): boolean =>
    [program, ...args].some((word) => word.includes(lastWord))
  return commands.filter((command) => contains(command, start) && hasWord(command))
}

/** Empty where the `cd` leads to a folder in which this repository has no file, such as a submodule or a fresh clone. */
async function foldersOf({ folder, statement }: NameClaim, snapshot: Snapshot, file: CheckedFile): Promise<Folders> {
  if (folder === undefined) return undefined
  const meant = foldersMeant(folder, statement, file.realPath)
  const files = await snapshot.files((path) => meant.includes(posix.dirname(path)))
  return [...new Set(files.map((path) => posix.dirname(path)))].sort()
}

/** The form for one kind of name. */
function formOf({ noun, mention, isCommand, declaredIn, livesOn, appliesTo, describe }: NameKind): Form {
  async function isDeclared(claim: NameClaim, snapshot: Snapshot, file: CheckedFile): Promise<Lookup | undefined> {
    const { name, command } = claim
    const folders = await foldersOf(claim, snapshot, file)
    if (folders?.length === 0) return undefined
    const places = await declaredIn(name, snapshot, folders)
    if (places.length === 0) return { holds: false }
    return command && !(await appliesTo?.(command, places, snapshot)) ? undefined : { holds: true, places }
  }

  async function worksNow(claim: NameClaim, present: Snapshot, file: CheckedFile): Promise<Lookup | undefined> {
    const now = await isDeclared(claim, present, file)
    if (now?.holds !== false) return now
    return (await livesOn(claim.name, present, await foldersOf(claim, present, file))) ? undefined : now
  }

  return historicalForm({
    find: (file): NameClaim[] =>
      file.statements.flatMap((statement) =>
        [...statement.text.matchAll(mention)].flatMap(({ 0: whole, 1: first, 2: second, index }) => {
          const name = first ?? second ?? ''
          const start = statement.start + index + whole.lastIndexOf(name)
          const commands = isCommand || appliesTo ? commandsOf(file).filter((each) => each.statement === statement) : []
          const places: CommandPlace[] = isCommand
            ? commandsWith(whole, start, commands)
            : [{ statement, otherFolders: [] }]
          const own = appliesTo && commands.find(({ args }) => args.some((arg) => arg.startsWith(name)))
          const command = own && [own.program, ...own.args.filter((arg) => !arg.startsWith('-')).slice(0, 2)]
          return isNameReliedOn(statement, { start, end: start + name.length })
            ? uniqueBy(places, ({ folder = '' }) => folder).map(({ folder, otherFolders }) => {
                const key = [noun, folder ?? [], name].flat().join(' ')
                return { statement, name, command, folder, otherFolders, key, mark: name }
              })
            : []
        }),
      ),

    holdsIn: (claim, snapshot, { file }) =>
      lookUpInEachFolder(claim, snapshot, file, (folder) => isDeclared({ ...claim, folder }, snapshot, file)),

    holdsNow: (claim, { present, file }) =>
      lookUpInEachFolder(claim, present, file, (folder) => worksNow({ ...claim, folder }, present, file)),

    isExcused: isLossExcused,
    describe: describe ?? ((claim, broken): Outcome => removedName(`${noun} ${code(claim.name)}`, claim, broken)),
  })
}
