import { posix } from 'node:path'
import { partAt, slice } from '../../../document/markdown/spans'
import { isInScopeOf } from '../../../repository/discovery/places'
import type { Lookup } from '../../../repository/history/origin/breaking-commit'
import type { Snapshot } from '../../../repository/snapshot/snapshot'
import { code } from '../../../support/words'
import { historicalForm, NEARLY_PROVED, type CheckedFile, type Claim, type ClaimContext } from '../claim'
import { commandsSaidToWork, lookUpInEachFolder, type CommandClaim } from '../shared/command-claims'
import { isLossExcused } from '../shared/excuses'
import { packageJsonIn } from '../shared/manifests'
import { foldersAround, foldersMeant } from '../shared/path-readings'
import { removedName } from '../shared/word-removal'
import { just } from './runners/just'
import { make } from './runners/make'
import { packageScripts } from './runners/package-scripts'
import type { Runner, ScriptAnswer, ScriptCall } from './runners/runner'

export type ScriptClaim = CommandClaim & ScriptCall & Claim & { runner: Runner }

type ScriptLookup = Lookup & { isElsewhere?: boolean }

const RUNNERS = [packageScripts, make, just]

export function scriptsIn(commands: CommandClaim[]): ScriptClaim[] {
  return commands.flatMap((command) =>
    RUNNERS.flatMap((runner) =>
      runner.callsOf(command).map((call) => {
        const key = [runner.noun, call.place ?? command.folder, call.name].join(' ')
        const mark = command.args.includes(call.name) ? call.name : command.program
        return { ...command, ...call, runner, key, mark }
      }),
    ),
  )
}

/** A package script, make target or just recipe that its manifest no longer defines. */
export const goneScript = historicalForm({
  find: (file) => scriptsIn(commandsSaidToWork(file)),
  holdsIn: lookUpScript,
  isExcused: isLossExcused,
  describe(call, broken) {
    const confidence = broken.now.isElsewhere ? NEARLY_PROVED : 'proved'
    return removedName(`The ${call.runner.noun} ${code(call.name)}`, call, broken, confidence)
  },
})

/** Whether the command would find its script in a snapshot. */
export function lookUpScript(
  call: ScriptClaim,
  snapshot: Snapshot,
  context: ClaimContext,
): Promise<ScriptLookup | undefined> {
  return lookUpInEachFolder(call, snapshot, context.file, (folder) =>
    lookUpFrom({ ...call, folder }, snapshot, context),
  )
}

async function lookUpFrom(
  call: ScriptClaim,
  snapshot: Snapshot,
  { file, present }: ClaimContext,
): Promise<ScriptLookup | undefined> {
  const meant = await manifestsMeant(call, snapshot, file)
  const answers = await answersIn(meant, call, snapshot)
  if (answers.some(Boolean)) {
    return { holds: true, places: [...answers.filter((path) => typeof path === 'string'), ...meant] }
  }
  if (answers.includes(undefined)) return undefined
  if ((call.place ?? call.folder) !== undefined) return { holds: false, places: meant }

  // A command that names no folder may be meant for any package. If another package has the script now, the line is at most a suspect.
  const mayBeMeant = (path: string): boolean =>
    isInScopeOf(file.path, path) && (call.otherFolders.length === 0 || isFolderNamedAround(call, path, file))
  const elsewhere = async (moment: Snapshot): Promise<string[]> => {
    const manifests = (await manifestsOf(call.runner, moment)).filter(mayBeMeant)
    return (await answersIn(manifests, call, moment)).filter((path) => typeof path === 'string')
  }
  const isElsewhere = (await elsewhere(present)).length > 0
  const others = isElsewhere ? [] : await elsewhere(snapshot)
  return { holds: others.length > 0, places: [...others, ...meant], isElsewhere }
}

/** Where a `cd` shows that the writer says where to run things, another package is meant only if the text names it. */
function isFolderNamedAround({ statement }: ScriptClaim, manifest: string, { document }: CheckedFile): boolean {
  const passage = slice(document.text, partAt(document.codeBlocks, statement.start) ?? statement)
  const text = [...statement.headings, ...statement.introductions, passage].join('\n')
  return text.toLowerCase().includes(posix.basename(posix.dirname(manifest)).toLowerCase())
}

function answersIn(manifests: string[], call: ScriptClaim, snapshot: Snapshot): Promise<ScriptAnswer[]> {
  return Promise.all(manifests.map((manifest) => call.runner.lookUp(call, manifest, snapshot)))
}

async function manifestsOf({ manifests }: Runner, snapshot: Snapshot): Promise<string[]> {
  const named = await Promise.all(manifests.map((name) => snapshot.named(name)))
  return [...new Set(named.flat())].filter((path) => !path.includes('node_modules/'))
}

/** The manifests of the workspace or folder that the command names, or else those around the statement. */
async function manifestsMeant(call: ScriptClaim, snapshot: Snapshot, file: CheckedFile): Promise<string[]> {
  const { runner, place, folder, statement } = call
  // A flag's folder counts from where a `cd` has led, but a workspace's from the root.
  const isNested = place !== undefined && folder !== undefined && !place.startsWith('/')
  const named = [place ?? folder ?? [], isNested ? posix.join(folder, place) : []].flat()
  const folders =
    named.length === 0
      ? foldersAround(statement, file.realPath)
      : named.flatMap((each) => foldersMeant(each, statement, file.realPath))
  const all = await manifestsOf(runner, snapshot)
  const nearestTo = (from: string): string[] => {
    const own = all.filter((path) => posix.dirname(path) === from)
    const climbs = runner.searchesUpwards && place === undefined && from !== '.' && snapshot.has(from)
    return own.length === 0 && climbs ? nearestTo(posix.dirname(from)) : own
  }
  const inFolders = [...new Set(folders.flatMap(nearestTo))]
  if (place === undefined || inFolders.length > 0) return inFolders
  const names = await Promise.all(all.map(async (path) => (await packageJsonIn(snapshot, path))?.name))
  return all.filter((_, index) => `/${String(names[index])}`.endsWith(`/${place}`))
}
