// What the hooks remember of one conversation, outside the repository.
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as v from 'valibot'
import { ifPossible, unlessItThrows } from '../support/failure'
import { hashOf } from '../support/hash'
import { namedFileText } from '../support/named-file'
import { writeFiles } from '../write/executor'

const Texts = v.array(v.string())

const SessionStart = v.object({
  head: v.optional(v.string()),
  /** The blob id of each file that differed from `head`. */
  files: v.record(v.string(), v.string()),
  /** The ids of the statements in the documents among them. */
  statements: Texts,
  /** The claims that uncommitted work had made false already. */
  keys: Texts,
  /** The claims that were false already, or whose evidence had changed, for whatever reason. */
  failing: Texts,
  /** The files that were checked. */
  checked: Texts,
  stashes: Texts,
  /** How many entries HEAD's reflog had. */
  moves: v.number(),
  /** The root of each work tree that the repository had. */
  roots: Texts,
})

const Note = v.object({
  /** Absent where the start hook did not run. */
  start: v.optional(SessionStart),
  /** Hashes of what the agent has been asked about. */
  asked: Texts,
  /** The agent's commits that a stop has examined. */
  judged: v.optional(Texts),
  lastStop: v.optional(
    v.object({
      /** A hash of all that its answer followed from. Absent where git failed, so that the next stop tries again. */
      inputs: v.optional(v.string()),
      /** The work so far had made nothing false. */
      isCleared: v.boolean(),
    }),
  ),
})

/** The repository as the agent found it. */
export type SessionStart = v.InferOutput<typeof SessionStart>
export type Note = v.InferOutput<typeof Note>

/** An empty note where there is none that can be read. */
export function readNote(root: string, sessionId: string): Note {
  const path = join(tmpdir(), nameOf(root, sessionId))
  return unlessItThrows(() => v.parse(Note, JSON.parse(namedFileText(path) ?? ''))) ?? { asked: [] }
}

/** Does nothing where the temporary folder cannot be written. */
export async function writeNote(root: string, sessionId: string, note: Note): Promise<void> {
  const path = nameOf(root, sessionId)
  await ifPossible(writeFiles(tmpdir(), [{ kind: 'replace', path, content: JSON.stringify(note) }]))
}

function nameOf(root: string, sessionId: string): string {
  return `statefresh-session-${hashOf(`${root}\0${sessionId}`, 32)}`
}
