// A name that the repository declared, and that is now nowhere in it.
import escapeRegExp from 'escape-string-regexp'
import { isNameReliedOn } from '../../../document/language/stance'
import { isLoadedOnDemand, isSetAside } from '../../../repository/discovery/places'
import type { Lookup } from '../../../repository/history/origin/breaking-commit'
import type { Query, Snapshot } from '../../../repository/snapshot/snapshot'
import { isSource, spellingsOf, wordInSource } from '../../../repository/snapshot/source'
import { code } from '../../../support/words'
import { historicalForm, type Claim, type Form } from '../claim'
import { commandsOf } from './command-claims'
import { isExcused, isLossExcused } from './excuses'
import { ownPrograms } from './manifests'
import { removedName } from './word-removal'

interface NameClaim extends Claim {
  name: string
  /** The words of the command that it is given to, if it stands in one. */
  command?: string[]
}

/** One sort of name. */
interface Sort {
  noun: string
  /** Captures the name, in a statement's text. */
  mention: RegExp
  /** The files that declare it. */
  declaredIn: (name: string, snapshot: Snapshot) => Promise<string[]>
  /** Whether anything at all still has it. */
  livesOn: (name: string, snapshot: Snapshot) => Promise<boolean>
  /** Whether a command is one to which this repository's declaration applies. By default, any is. */
  appliesTo?: (command: string[], places: string[], snapshot: Snapshot) => Promise<boolean>
}

const MANIFEST =
  /(?:^|\/)(?:package\.json|composer\.json|(?:pyproject|Cargo)\.toml|go\.mod|Gemfile|requirements[\w-]*\.txt|\.pre-commit-config\.yaml)$/
const isManifest = (path: string): boolean => MANIFEST.test(path) && !isSetAside(path)

async function filesWith(snapshot: Snapshot, query: Query): Promise<string[]> {
  return [...(await snapshot.search(query)).found.keys()]
}

/** In any of the spellings that a library may derive it from. */
async function isInSource(name: string, snapshot: Snapshot): Promise<boolean> {
  const clues = spellingsOf(name.replace(/^-+(?:no-)?|^@.*\//, ''))
  const { found, unsearched } = await snapshot.search({
    key: `loosely ${clues.join()}`,
    among: isSource,
    clues,
    resultsIn: () => [name],
  })
  return found.size + unsearched.length > 0
}

function inManifests(name: string, pattern: string): Query {
  return { ...wordInSource(name, pattern), key: `manifest ${pattern}`, among: isManifest }
}

const dependency: Sort = {
  noun: 'The dependency',
  mention: /`((?:@[a-z\d-]+\/)?[a-z][a-z\d]+(?:-[a-z\d]+)*)`/g,
  declaredIn: (name, snapshot) =>
    filesWith(
      snapshot,
      inManifests(
        name,
        String.raw`(?:^|\n)${escapeRegExp(name)} *(?:[=~><]=|= *(?:"[~^]?\d|\{ *version)|\r?\n)|"${escapeRegExp(name)}(?:": *"[~^]?\d|(?:\[.*\])? ?[=~><]=|"\s*[,\]])|gem ["']${escapeRegExp(name)}["']|/${escapeRegExp(name)}(?:/v\d+)? v\d`,
      ),
    ),
  livesOn: isInSource,
}

const extra: Sort = {
  noun: 'The extra',
  mention: /(?:\binstall\b[^`[]*\w\[|install\b[^`[]*\.\[|--(?:extra|group|features)[ =])([a-z][\w-]+)(?![\w/,])/g,
  declaredIn: (name, snapshot) =>
    filesWith(snapshot, inManifests(name, String.raw`\n"?${escapeRegExp(name)}"? *= *\[`)),
  livesOn: async (name, snapshot) =>
    (await extra.declaredIn(name, snapshot)).length > 0 ||
    (await filesWith(snapshot, inManifests(name, String.raw`\n${escapeRegExp(name)} *=`))).length > 0,
}

const flag: Sort = {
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
}

const skill: Sort = {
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
}

function formOf({ noun, mention, declaredIn, livesOn, appliesTo }: Sort): Form {
  async function isDeclared({ name, command }: NameClaim, snapshot: Snapshot): Promise<Lookup | undefined> {
    const places = await declaredIn(name, snapshot)
    if (places.length === 0) return { holds: false }
    return command && !(await appliesTo?.(command, places, snapshot)) ? undefined : { holds: true, places }
  }

  return historicalForm({
    find: (file): NameClaim[] =>
      file.statements.flatMap((statement) =>
        [...statement.text.matchAll(mention)].flatMap(({ 0: whole, 1: first, 2: second, index }) => {
          const name = first ?? second ?? ''
          const start = statement.start + index + whole.lastIndexOf(name)
          const own =
            appliesTo &&
            commandsOf(file).find(
              (each) => each.statement === statement && each.args.some((arg) => arg.startsWith(name)),
            )
          const command = own && [own.program, ...own.args.filter((arg) => !arg.startsWith('-')).slice(0, 2)]
          return isNameReliedOn(statement, { start, end: start + name.length })
            ? [{ statement, name, command, key: `${noun} ${name}`, mark: name }]
            : []
        }),
      ),

    holdsIn: isDeclared,

    async holdsNow(claim, { present }) {
      const now = await isDeclared(claim, present)
      return now?.holds === false && (await livesOn(claim.name, present)) ? undefined : now
    },

    isExcused: isLossExcused,
    describe: (claim, broken) => removedName(`${noun} ${code(claim.name)}`, claim, broken),
  })
}

export const goneDependency = formOf(dependency)
export const goneExtra = formOf(extra)
export const goneFlag = formOf(flag)
export const goneSkill = formOf(skill)
