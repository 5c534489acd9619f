// What an agent has done since its session began, as against what it found there or pulled.
import type { CheckOutcome } from '../check/check'
import { listCommits, type Commit } from '../repository/git/commits'
import { movesOfHead, resolveCommit } from '../repository/git/refs'
import type { Project } from '../repository/project/project'
import { changedBetween, workStateOf } from '../repository/project/work-state'
import type { Finding } from '../report/report'
import { isAboutALine } from '../report/verdict'
import { keyOfClaim, type Note } from './session-note'

export interface OwnWork {
  isEmpty: boolean
  /** The newest commit that is not its own. */
  base?: string
}

const MAKES_A_COMMIT = /^(?:commit|cherry-pick|revert|am)\b/
const REPLAYS_A_COMMIT = /\((?:pick|reword|edit|squash|fixup|continue)\):/

export async function workSince(project: Project, note: Note): Promise<OwnWork> {
  const { git, head } = project.repository
  const [state, moves, merging] = await Promise.all([
    workStateOf(project),
    movesOfHead(git),
    resolveCommit(git, 'MERGE_HEAD'),
  ])
  const range = head === undefined || head === note.head ? [] : [head, ...(note.head ? [`^${note.head}`] : [])]
  const arrived = range.length > 0 ? await listCommits(git, ['--date-order', ...range, '--']) : []

  // Without a reflog, a commit that no remote has is the best sign.
  const recent = moves.slice(0, Math.max(0, moves.length - note.moves))
  const made =
    moves.length > 0 || range.length === 0
      ? madeIn(recent)
      : (await listCommits(git, [...range, '--not', '--remotes', '--'])).map(({ id }) => id)
  const commits = new Set(made)
  const isMergeMadeHere = ({ id }: Commit): boolean =>
    recent.some(({ commit, subject }) => commit === id && subject.includes('Merge made'))
  const foreign = arrived.find((commit) => !commits.has(commit.id) && !isMergeMadeHere(commit))

  // Halfway through a merge, the work tree holds the other side's changes too.
  const isEmpty =
    merging !== undefined || (commits.size === 0 && changedBetween(note, { ...state, head: note.head }).length === 0)
  return { isEmpty, base: foreign?.id ?? (arrived.length > 0 ? note.head : head) }
}

/** A rebase replays other people's commits too. */
function madeIn(moves: { commit: string; subject: string }[]): string[] {
  const messageOf = (subject: string): string => subject.replace(/^.*?: /, '')
  const made = moves.filter(({ subject }) => MAKES_A_COMMIT.test(subject))
  const messages = new Set(made.map(({ subject }) => messageOf(subject)))
  const replayed = moves.filter(({ subject }) => REPLAYS_A_COMMIT.test(subject) && messages.has(messageOf(subject)))
  return [...made, ...replayed].map(({ commit }) => commit)
}

/** The lines that the work made false, or whose evidence it changed. `outcome` must compare with the work's base. */
export function brokenBy({ base }: OwnWork, note: Note, { report, findings = [] }: CheckOutcome): Finding[] {
  const placeOf = ({ rule, line, path }: Finding): string => [rule, line, path].join()
  const known = new Set(note.keys)
  // In a repository that had no commit, all is new.
  const own = findings.filter(
    ({ introduced, claim }) => claim && (introduced ?? !base) && !known.has(keyOfClaim(claim)),
  )
  const places = new Set(own.map(placeOf))
  return report.findings.filter((finding) => isAboutALine(finding) && places.has(placeOf(finding)))
}
