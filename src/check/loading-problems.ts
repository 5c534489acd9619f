// The ways in which an agent does not get the instructions that were written for it.
import { posix } from 'node:path'
import type { Detection } from '../repository/discovery/detection'
import { homeFolder, isSetAside, isInstructionFile, isLoadedOnDemand } from '../repository/discovery/places'
import { listCommits } from '../repository/git/commits'
import { literal } from '../repository/git/git'
import type { RepositoryHistory } from '../repository/history/repository-history'
import { leadsSomewhere, realPathIn, type Snapshot } from '../repository/snapshot/snapshot'
import { valuesIn } from '../rules/claims/shared/manifests'
import type { DivergedCopy, LoadingProblems, Truncation } from '../rules/facts'
import { fileSettings } from '../settings/resolve'
import type { RuleLevel } from '../settings/schema'
import { groupBy } from '../support/collections'
import { ifPossible } from '../support/failure'
import { foldersAbove } from '../support/paths'
import { sizeOf } from '../support/text'
import { code, someOf } from '../support/words'

const CODEX_BYTES = 32 * 1024
const CODEX_LIMIT_KEY = 'project_doc_max_bytes'
const CODEX_CONFIG = '.codex/config.toml'
/** In each folder, Codex reads the first of these that exists. */
const CODEX_NAMES = ['AGENTS.override.md', 'AGENTS.md']
/** What only Codex reads. It captures the folder to which that applies. */
const CODEX_OWN = /^(|.*?\/)(?:\.codex\/|AGENTS\.override\.md$)/
const SHARED_VERSIONS_NEEDED = 3
const COMMITS_SEARCHED = 30

export async function findLoadingProblems(history: RepositoryHistory, found: Detection): Promise<LoadingProblems> {
  const { snapshots, fork, project } = history
  const atFork = async (holds: (snapshot: Snapshot) => Promise<boolean>): Promise<{ wasThere?: boolean }> => ({
    wasThere: fork === undefined ? undefined : await ifPossible(snapshots.at(fork).then(holds)),
  })
  const brokenSymlinks = found.brokenSymlinks.map(async (link) => ({
    ...link,
    ...(await atFork(async (old) => old.hasFile(link.path) && !(await leadsSomewhere(old, link.path)))),
  }))
  const divergedCopies = (await findDivergedCopies(history, found)).map(async (copy) => ({
    ...copy,
    ...(await atFork(async (old) => (await old.read(copy.edited)) !== (await old.read(copy.leftBehind)))),
  }))
  const cuts = await findTruncations(snapshots.workTree, found)
  const levelFor = ({ path }: Truncation): RuleLevel | undefined => fileSettings(project.settings, path).rules.truncated
  // Other agents read the whole file, so a team is warned only if it shows that it uses Codex, or asks for the rule.
  const isFinding = (cut: Truncation): boolean => levelFor(cut) !== undefined || usesCodex(snapshots.workTree, cut.path)
  const truncations = cuts.filter(isFinding).map(async (cut) => ({
    ...cut,
    ...(await atFork(async (old) => (await truncationOf(old, cut.path)) !== undefined)),
  }))
  return {
    brokenSymlinks: await Promise.all(brokenSymlinks),
    divergedCopies: await Promise.all(divergedCopies),
    truncations: await Promise.all(truncations),
    notes: truncationNote(cuts.filter((cut) => !isFinding(cut))),
  }
}

async function findDivergedCopies(history: RepositoryHistory, { instructions }: Detection): Promise<DivergedCopy[]> {
  const paths = instructions
    .map(({ path }) => path)
    .filter((path) => isInstructionFile(path) && !isLoadedOnDemand(path))
  const pairs = [...groupBy(paths, homeFolder).values()].flatMap((neighbours) =>
    neighbours.flatMap((path, index) => neighbours.slice(0, index).map((other) => [other, path])),
  )
  return (await Promise.all(pairs.map((pair) => ifPossible(divergenceOf(history, pair))))).flatMap((copy) => copy ?? [])
}

/** Where both files have moved on from the text that they shared, neither was forgotten. */
async function divergenceOf(
  { repository, snapshots }: RepositoryHistory,
  pair: string[],
): Promise<DivergedCopy | undefined> {
  const { git, blobs, head } = repository
  const texts = await Promise.all(pair.map(async (path) => (await snapshots.workTree.read(path)) ?? ''))
  if (head === undefined || !areAlike(texts)) return undefined

  const commits = await listCommits(git, [`--max-count=${COMMITS_SEARCHED}`, head, '--', ...pair.map(literal)])
  const versions = await Promise.all(commits.map(({ id }) => Promise.all(pair.map((path) => blobs.textAt(id, path)))))
  const shared = [...new Set(versions.flatMap(([one, other]) => (one === other ? (one ?? []) : [])))]
  // A checkout may have other line ends than git stores.
  const isUnedited = texts.map((text) => linesIn(text).join('\n') === linesIn(shared[0] ?? '').join('\n'))
  const [leftBehind, edited] = [pair[isUnedited.indexOf(true)], pair[isUnedited.indexOf(false)]]
  return shared.length >= SHARED_VERSIONS_NEEDED && leftBehind && edited ? { leftBehind, edited } : undefined
}

/** Whether most lines of one text are in the other. A file that was rewritten, say as an import, is no longer meant as a copy. */
function areAlike(texts: string[]): boolean {
  const [one = new Set<string>(), other = one] = texts.map((text) => new Set(linesIn(text)))
  return [...one].filter((line) => other.has(line)).length * 2 > Math.min(one.size, other.size)
}

function linesIn(text: string): string[] {
  return text.split(/[\r\n]+/).filter(Boolean)
}

/** Whether Codex is set up in a folder from which it reads the file. A sample project's set-up says nothing of the team. */
function usesCodex(snapshot: Snapshot, file: string): boolean {
  const home = file.slice(0, file.lastIndexOf('/') + 1)
  return [...snapshot.tracked().keys()].some((path) => {
    const folder = CODEX_OWN.exec(path)?.[1]
    return folder !== undefined && (home.startsWith(folder) || (folder.startsWith(home) && !isSetAside(path)))
  })
}

function truncationNote(cuts: Truncation[]): string[] {
  if (cuts.length === 0) return []
  const places = someOf(cuts.map(({ path, line }) => code(`${path}:${line}`)))
  return [
    `Codex would stop reading at ${places}. If your team uses it, set the rule \`truncated\` to \`warning\`. If not, set it to \`off\`.`,
  ]
}

async function findTruncations(snapshot: Snapshot, { files, instructions }: Detection): Promise<Truncation[]> {
  const checked = new Set([...files, ...instructions.flatMap(({ copies = [] }) => copies)])
  const cuts = [...snapshot.tracked().keys()]
    .filter((path) => CODEX_NAMES.some((name) => path === name || path.endsWith(`/${name}`)))
    // Nobody starts Codex inside a skill's folder.
    .filter((path) => homeFolder(path) === posix.dirname(path))
    .map(async (path) =>
      checked.has(path) || checked.has(await realPathIn(snapshot, path)) ? truncationOf(snapshot, path) : undefined,
    )
  return (await Promise.all(cuts)).flatMap((cut) => cut ?? [])
}

/** Codex joins one file from each folder, from the root down. Only the file in which the limit falls is reported. */
async function truncationOf(snapshot: Snapshot, path: string): Promise<Truncation | undefined> {
  const folders = foldersAbove(path)
  const chain = folders.flatMap((folder) => {
    const candidates = CODEX_NAMES.map((name) => posix.join(folder, name))
    return candidates.find((file) => snapshot.tracked().has(file) && snapshot.hasFile(file)) ?? []
  })
  if (chain.at(-1) !== path) return undefined
  const read = async (file: string): Promise<string> => (await snapshot.read(await realPathIn(snapshot, file))) ?? ''
  const [text, above] = [Buffer.from(await read(path)), await Promise.all(chain.slice(0, -1).map(read))]
  const configs = folders.map((folder) => posix.join(folder, CODEX_CONFIG))
  const limits = await Promise.all(configs.map(async (config) => limitIn(config, await read(config))))
  // The config nearest to where Codex works wins.
  const nearest = limits.findLastIndex((each) => each !== undefined)
  const [limit, config] = [limits[nearest] ?? CODEX_BYTES, configs[nearest] ?? CODEX_CONFIG]
  const room = limit - sizeOf(above.join('')).bytes
  if (limit === 0 || room < 0 || text.length <= room) return undefined
  const line = text.subarray(0, room).toString().split('\n').length
  return { path, line, limit, config, bytesLost: text.length - room, above: chain.slice(0, -1) }
}

async function limitIn(config: string, text: string): Promise<number | undefined> {
  if (!text.includes(CODEX_LIMIT_KEY)) return undefined
  const [, value] = (await valuesIn(config, text)).find(([keys]) => keys.join('.') === CODEX_LIMIT_KEY) ?? []
  return typeof value === 'number' ? value : undefined
}
