import escapeRegExp from 'escape-string-regexp'
import { posix } from 'node:path'
import { commandsIn, type ShellCommand } from '../../markdown/commands'
import { packageJson, readManifests } from '../../project/manifests'
import { code } from '../../support/words'
import { defineForm, HOLDS, UNCHECKED, type CheckedFile, type Claim, type Outcome } from '../claim'
import { foldersAround } from './path-readings'
import { RUNNERS, type Runner, type ScriptCall } from './script-runners'
import { isSaidToExist, mayBeImagined } from './stance'
import { correctionAdvice, removalOfWord, removedName, type WordRemoval } from './word-removal'

/** The commands that readers are told they can run. */
export function commandsSaidToWork({ document, statements }: CheckedFile): (ShellCommand & Claim)[] {
  return [...commandsIn(document, statements)].flatMap(([statement, commands]) =>
    commands.filter((command) => isSaidToExist(statement, command)).map((command) => ({ ...command, statement })),
  )
}

type ScriptClaim = ShellCommand & Claim & ScriptCall & { runner: Runner }
type ScriptFate = 'defined' | 'unknown' | 'never-defined' | (WordRemoval & { mayMeanAnother: boolean })

/** A package script, make target or just recipe that its manifest no longer defines. */
export const goneScript = defineForm({
  find: (file): ScriptClaim[] =>
    commandsSaidToWork(file).flatMap((command) =>
      RUNNERS.flatMap((runner) => runner.callsOf(command).map((call) => ({ ...command, ...call, runner }))),
    ),

  async lookUp(call, { tree, history, whenWritten }, file): Promise<ScriptFate> {
    const { runner, name } = call
    const now = await readManifests(tree, runner.isManifest)
    const defining = definers(now, call)
    const meant = manifestsMeant(now, call, file)
    if (meant.some((path) => defining.includes(path))) return 'defined'
    if (
      call.mayBeBinary &&
      [...now.values()].some((text) =>
        new RegExp(`["/]${escapeRegExp(name)}"\\s*:\\s*"(?:[~^]?\\d|catalog:|workspace:)`).test(text),
      )
    ) {
      return 'unknown'
    }

    const origin = await whenWritten(call.statement)
    if (!origin) return 'unknown'
    const changed = [...(await history.former.changedSince(origin.id)).keys()].filter(runner.isManifest)
    const then = new Map(
      await Promise.all(changed.map(async (path) => [path, (await history.textAt(origin.id, path)) ?? ''] as const)),
    )
    const lost = definers(then, call).filter((path) => !defining.includes(path))
    const meantThen = manifestsMeant(new Map([...now, ...then]), call, file)
    const path =
      lost.find((candidate) => meantThen.includes(candidate)) ??
      (defining.length === 0 && (call.place ?? call.folder) === undefined ? lost[0] : undefined)
    if (path === undefined) {
      return defining.length === 0 && meant.length > 0 && !call.mayBeBinary ? 'never-defined' : 'unknown'
    }
    // A script that only ran the binary of its own name is not missed.
    if (call.mayBeBinary && new RegExp(`: *"${escapeRegExp(name)}[" ]`).test(then.get(path) ?? '')) return 'unknown'
    // A target may have moved to a file that is included, or be computed from a list.
    if (runner.noun !== 'script' && (defining.length > 0 || isListed(now.get(path), name))) return 'unknown'
    const mayMeanAnother = defining.length > 0 && (call.place ?? call.folder) === undefined
    const removal = await removalOfWord(history, name, { path, existedAt: origin.id }, runner.definition(name))
    return { ...removal, mayMeanAnother }
  },

  judge({ runner, name, statement }, fate): Outcome {
    if (fate === 'defined') return HOLDS
    const subject = `The ${runner.noun} ${code(name)}`
    if (typeof fate !== 'string') {
      return { status: fate.mayMeanAnother ? 'suspect' : 'false', ...removedName(subject, fate) }
    }
    if (fate === 'unknown' || runner.noun === 'make target' || mayBeImagined(statement)) return UNCHECKED
    return {
      status: 'suspect',
      message: `${subject} is defined nowhere.`,
      help: correctionAdvice(),
      evidence: [{ note: 'in no tracked manifest' }],
    }
  },
})

function definers(manifests: ReadonlyMap<string, string>, { runner, name }: ScriptClaim): string[] {
  return [...manifests].filter(([, text]) => runner.defines(text, name)).map(([path]) => path)
}

/** Those of the workspace or folder that the command names, or else those around the statement. */
function manifestsMeant(
  manifests: ReadonlyMap<string, string>,
  { place, folder, statement }: ScriptClaim,
  file: CheckedFile,
): string[] {
  const around = foldersAround(statement, file.realPath)
  const named = place ?? folder
  const folders = named === undefined ? around : around.map((from) => posix.join(from, named).replace(/\/$/, ''))
  const isWorkspace = (text: string): boolean =>
    place !== undefined && `/${String(packageJson(text).name)}`.endsWith(`/${place}`)
  return [...manifests]
    .filter(([path, text]) => folders.includes(posix.dirname(path)) || isWorkspace(text))
    .map(([path]) => path)
}

function isListed(makefile: string | undefined, name: string): boolean {
  return (
    new RegExp(`^\\w+ *[:?+]?=.*(?<![\\w-])${escapeRegExp(name)}(?![\\w-])`, 'm').test(makefile ?? '') &&
    /^\$[({]\w+[)}] *:/m.test(makefile ?? '')
  )
}
