// What the start hook notes, so that the stop hook can tell the agent's work from what was there.
import { openAuditedFile, subjectsOf } from '../audit/subjects'
import type { CheckOutcome } from '../check/check'
import { movesOfHead, stashes, workTreeRoots } from '../repository/git/refs'
import type { Project } from '../repository/project/project'
import type { WorkTree } from '../repository/project/work-tree'
import { workStateOf } from '../repository/project/work-state'
import type { CheckedClaim } from '../rules/claims/claim'
import { ifPossible } from '../support/failure'
import { isMarkdown } from '../support/paths'
import { readNote, writeNote, type SessionStart } from './session-note'

// Each is parsed, and an untracked folder may hold thousands.
const MOST_OTHER_DOCUMENTS = 30
const MOST_STASHES = 10

/** A conversation that starts again keeps its first note, unless it was cleared and others may have worked since. */
export async function noteStart(
  project: Project,
  { report, findings = [] }: CheckOutcome,
  sessionId: string,
  isResumed: boolean,
): Promise<void> {
  const { start: earlier, lastStop, asked } = readNote(project.tree.root, sessionId)
  if (earlier && !(isResumed && lastStop?.isCleared)) return

  const { git } = project.repository
  const [state, moves, stashed, roots] = await Promise.all([
    workStateOf(project),
    movesOfHead(git),
    stashes(git),
    workTreeRoots(git),
  ])
  const checked = report.files.map(({ path }) => path)
  const uncommitted = new Set([
    ...checked.map((path) => project.tree.realPathOf(path)).filter((path) => state.files[path]),
    ...Object.keys(state.files).filter(isMarkdown).slice(0, MOST_OTHER_DOCUMENTS),
  ])
  const start: SessionStart = {
    ...state,
    statements: (await Promise.all([...uncommitted].map((path) => statementIdsIn(project.tree, path)))).flat(),
    keys: findings.flatMap(({ claim, introduced }) => (claim && introduced ? [keyOfClaim(claim)] : [])),
    failing: findings.flatMap(({ claim }) => (claim ? [keyOfClaim(claim)] : [])),
    checked,
    stashes: stashed.slice(0, MOST_STASHES),
    moves: moves.length,
    roots,
  }
  await writeNote(project.tree.root, sessionId, { start, asked })
}

/** No start hook runs in a work tree that was added during the session. It began clean, and all its reflog is the session's. */
export async function startOfNewWorkTree(
  { tree, repository: { git } }: Project,
  sessionId: string,
): Promise<SessionStart | undefined> {
  const [roots, moves] = await Promise.all([workTreeRoots(git), movesOfHead(git)])
  const start = roots.map((root) => readNote(root, sessionId).start).find((each) => each !== undefined)
  const head = moves.at(-1)?.commit
  if (!start || start.roots.includes(tree.root) || head === undefined) return undefined
  return { ...start, head, files: {}, statements: [], keys: [], moves: 0 }
}

export function keyOfClaim({ rule, key }: CheckedClaim): string {
  return `${rule} ${key}`
}

async function statementIdsIn(tree: WorkTree, path: string): Promise<string[]> {
  const file = await ifPossible(openAuditedFile(tree, path))
  return file?.statements.map((statement) => subjectsOf(file).of(statement).id) ?? []
}
