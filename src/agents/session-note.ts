// What the start hook leaves for the stop hook, outside the repository.
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as v from 'valibot'
import type { Gathered } from '../check/gather'
import type { CheckedClaim } from '../claims/claim'
import { movesOfHead } from '../git/refs'
import type { Project } from '../project/project'
import { workStateOf } from '../project/work-state'
import { hashOf } from '../support/hash'
import { namedFileText } from '../support/named-file'
import { writeFiles } from '../write/executor'

const Note = v.object({
  head: v.optional(v.string()),
  files: v.record(v.string(), v.string()),
  /** The claims that were false already. */
  keys: v.array(v.string()),
  /** How many entries HEAD's reflog had. */
  moves: v.number(),
})

export type Note = v.InferOutput<typeof Note>

/** A conversation that is resumed or compacted starts again, and keeps its first note. */
export async function noteStart(project: Project, { facts }: Gathered, sessionId: string): Promise<void> {
  if (readNote(project, sessionId)) return
  const keys = facts.files.flatMap(({ claims = [] }) =>
    claims.filter(({ status }) => status === 'false').map(keyOfClaim),
  )
  const [state, moves] = await Promise.all([workStateOf(project), movesOfHead(project.repository.git)])
  const note: Note = { ...state, keys, moves: moves.length }
  await writeFiles(tmpdir(), [{ kind: 'create', path: nameOf(project, sessionId), content: JSON.stringify(note) }])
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
