import escapeRegExp from 'escape-string-regexp'
import { posix } from 'node:path'
import type { Lookups } from '../../history/lookups'
import { packageJson, readManifests } from '../../project/manifests'
import { code } from '../../support/words'
import { defineForm, HOLDS, UNCHECKED, type CheckedFile, type Outcome } from '../claim'
import { commandsSaidToWork, type CommandClaim } from './command-claims'
import { foldersAround } from './path-readings'
import { RUNNERS, type Runner, type ScriptCall } from './script-runners'
import { mayBeImagined } from './stance'
import { correctionAdvice, removalOfWord, removedName, type WordRemoval } from './word-removal'

type ScriptClaim = CommandClaim & ScriptCall & { runner: Runner }
type Manifests = ReadonlyMap<string, string>
type ScriptFate = 'defined' | 'unknown' | 'never-defined' | (WordRemoval & { mayMeanAnother: boolean })

/** A package script, make target or just recipe that its manifest no longer defines. */
export const goneScript = defineForm({
  find: (file): ScriptClaim[] =>
    commandsSaidToWork(file).flatMap((command) =>
      RUNNERS.flatMap((runner) => runner.callsOf(command).map((call) => ({ ...command, ...call, runner }))),
    ),

  async lookUp(call, { tree, history, whenWritten }, file): Promise<ScriptFate> {
    const { runner, name, mayBeBinary } = call
    const now = await readManifests(tree, runner.isManifest)
    const defining = definers(now, call)
    const meant = manifestsMeant(now, call, file)
    if (meant.some((path) => defining.includes(path))) return 'defined'
    if (mayBeBinary && [...now.values()].some((manifest) => dependsOn(manifest, name))) return 'unknown'
    const origin = await whenWritten(call.statement)
    if (!origin) return 'unknown'

    const then = await changedManifests(history, origin.id, runner)
    const lost = definers(then, call).filter((path) => !defining.includes(path))
    const meantThen = manifestsMeant(new Map([...now, ...then]), call, file)
    const isPlaced = (call.place ?? call.folder) !== undefined
    const path =
      lost.find((candidate) => meantThen.includes(candidate)) ?? (defining.length > 0 || isPlaced ? undefined : lost[0])
    if (path === undefined) {
      return defining.length === 0 && meant.length > 0 && !mayBeBinary ? 'never-defined' : 'unknown'
    }

    if (mayBeBinary && onlyRunsBinary(then.get(path) ?? '', name)) return 'unknown'
    if (runner.canInclude && defining.length > 0) return 'unknown'
    if (runner.mayCompute?.(now.get(path) ?? '', name)) return 'unknown'
    const removal = await removalOfWord(history, name, { path, existedAt: origin.id }, runner.definition(name))
    return { ...removal, mayMeanAnother: defining.length > 0 && !isPlaced }
  },

  judge({ runner, name, statement }, fate): Outcome {
    if (fate === 'defined') return HOLDS
    const subject = `The ${runner.noun} ${code(name)}`
    if (typeof fate !== 'string') {
      return { status: fate.mayMeanAnother ? 'suspect' : 'false', ...removedName(subject, fate) }
    }
    if (fate === 'unknown' || runner.mayCompute || mayBeImagined(statement)) return UNCHECKED
    return {
      status: 'suspect',
      message: `${subject} is defined nowhere.`,
      help: correctionAdvice(),
      evidence: [{ note: 'in no tracked manifest' }],
    }
  },
})

/** Those that a commit had and that differ now, as they were then. */
async function changedManifests(history: Lookups, commit: string, { isManifest }: Runner): Promise<Manifests> {
  const paths = [...(await history.former.changedSince(commit)).keys()].filter(isManifest)
  const texts = await Promise.all(paths.map((path) => history.textAt(commit, path)))
  return new Map(paths.map((path, index) => [path, texts[index] ?? '']))
}

function dependsOn(manifest: string, name: string): boolean {
  return new RegExp(`["/]${escapeRegExp(name)}"\\s*:\\s*"(?:[~^]?\\d|catalog:|workspace:)`).test(manifest)
}

/** A script that only ran the binary of its own name is not missed. */
function onlyRunsBinary(manifest: string, name: string): boolean {
  return new RegExp(`: *"${escapeRegExp(name)}[" ]`).test(manifest)
}

function definers(manifests: Manifests, { runner, name }: ScriptClaim): string[] {
  return [...manifests].filter(([, text]) => runner.defines(text, name)).map(([path]) => path)
}

/** Those of the workspace or folder that the command names, or else those around the statement. */
function manifestsMeant(manifests: Manifests, { place, folder, statement }: ScriptClaim, file: CheckedFile): string[] {
  const around = foldersAround(statement, file.realPath)
  const named = place ?? folder
  const folders = named === undefined ? around : around.map((from) => posix.join(from, named).replace(/\/$/, ''))
  const isWorkspace = (text: string): boolean =>
    place !== undefined && `/${String(packageJson(text).name)}`.endsWith(`/${place}`)
  return [...manifests]
    .filter(([path, text]) => folders.includes(posix.dirname(path)) || isWorkspace(text))
    .map(([path]) => path)
}
