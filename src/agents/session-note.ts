// What the start hook leaves for the stop hook, outside the repository.
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as v from 'valibot'
import type { JudgedFinding } from '../check/judge'
import type { CheckedClaim } from '../rules/claims/claim'
import { movesOfHead } from '../repository/git/refs'
import type { Project } from '../repository/project/project'
import { workStateOf } from '../repository/project/work-state'
import { hashOf } from '../support/text'
import { namedFileText } from '../support/named-file'
import { writeFiles } from '../write/executor'

const Note = v.object({
  head: v.optional(v.string()),
  files: v.record(v.string(), v.string()),
  /** The claims that uncommitted work had made false already. */
  keys: v.array(v.string()),
  /** How many entries HEAD's reflog had. */
  moves: v.number(),
  /** The last stop found that the work so far had made nothing false. */
  isCleared: v.optional(v.boolean()),
})

export type Note = v.InferOutput<typeof Note>

/** A conversation that starts again keeps its first note, unless it was cleared and others may have worked since. */
export async function noteStart(
  project: Project,
  findings: JudgedFinding[],
  sessionId: string,
  isResumed: boolean,
): Promise<void> {
  const earlier = readNote(project, sessionId)
  if (earlier && !(isResumed && earlier.isCleared)) return
  const keys = findings.flatMap(({ claim, introduced }) => (claim && introduced ? [keyOfClaim(claim)] : []))
  const [state, moves] = await Promise.all([workStateOf(project), movesOfHead(project.repository.git)])
  await writeNote(project, sessionId, { ...state, keys, moves: moves.length })
}

export async function writeNote(project: Project, sessionId: string, note: Note): Promise<void> {
  await writeFiles(tmpdir(), [{ kind: 'replace', path: nameOf(project, sessionId), content: JSON.stringify(note) }])
}

export function readNote(project: Project, sessionId: string): Note | undefined {
  try {
    return v.parse(Note, JSON.parse(namedFileText(join(tmpdir(), nameOf(project, sessionId))) ?? ''))
  } catch {
    return undefined
  }
}

export function keyOfClaim({ rule, key }: CheckedClaim): string {
  return `${rule} ${key}`
}

function nameOf({ tree }: Project, sessionId: string): string {
  return `statefresh-session-${hashOf(`${tree.root}\0${sessionId}`, 32)}`
}
