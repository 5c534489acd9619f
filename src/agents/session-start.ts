// What the start hook notes, so that the stop hook can tell the agent's work from what was there.
import { openAuditedFile, subjectsOf } from '../audit/subjects'
import type { CheckOutcome } from '../check/check'
import { movesOfHead, stashes } from '../repository/git/refs'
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
  const { start: earlier, lastStop, asked } = readNote(project, sessionId)
  if (earlier && !(isResumed && lastStop?.isCleared)) return

  const { git } = project.repository
  const [state, moves, stashed] = await Promise.all([workStateOf(project), movesOfHead(git), stashes(git)])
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
  }
  await writeNote(project, sessionId, { start, asked })
}

export function keyOfClaim({ rule, key }: CheckedClaim): string {
  return `${rule} ${key}`
}

async function statementIdsIn(tree: WorkTree, path: string): Promise<string[]> {
  const file = await ifPossible(openAuditedFile(tree, path))
  return file?.statements.map((statement) => subjectsOf(file).of(statement).id) ?? []
}
