import { parseDocument } from '../document/document'

import { prepareSearch } from '../git/last-change'
import { isRangeProven } from '../git/shallow'

import { Failure, recording } from '../support/failure'
import { sizeOf } from '../support/text'
import type { Base } from './base'
import type { Claims } from './claims'
import type { FileFacts, History } from './facts'
import { gatherClaims } from './gather-claims'
import { measureHistory, type Subject } from './history'
import { clockSkew, historyObstacles, shallowClone } from './history-obstacles'
import type { Project, Workspace } from './project'
import { settingsFor } from './settings-for'
import { shapeOf } from './shape'
import { standingOf } from './standing'

/** What files are measured against. Absent where git could not be read, or the base is unknown. */
export interface Yardstick {
  project: Project
  base?: Base
  /** Set where the clone is known to lack history that any measurement needs. */
  tooShallow?: Failure
}

export async function gatherFile(
  workspace: Workspace,
  path: string,
  yardstick: Yardstick | undefined,
): Promise<FileFacts> {
  const obstacles: Failure[] = []
  const file = await recording(obstacles, workspace.tree.read(path))
  const settings = settingsFor(workspace.settings, path, file)
  if (!file) return { path, settings, obstacles }

  const { realPath, text } = file
  const shape = recording(
    obstacles,
    parseDocument(text, path).then((document) => shapeOf(document, settings)),
  )
  const [own, measured] = await Promise.all([
    shape,
    yardstick && measure(yardstick, realPath, { text, shape, settings }, obstacles),
  ])
  return { path, realPath, settings, size: sizeOf(text), shape: own, ...measured, obstacles }
}

async function measure(
  yardstick: Yardstick,
  path: string,
  subject: Subject,
  obstacles: Failure[],
): Promise<Pick<FileFacts, 'history' | 'claims'>> {
  const { project, base, tooShallow } = yardstick
  const { settings } = subject
  const blocking = await recording(obstacles, historyObstacles(project, path, settings))
  obstacles.push(...(blocking ?? []), ...(tooShallow ? [tooShallow] : []))
  const hasHistory = blocking?.length === 0 && !tooShallow
  const tip = hasHistory ? (base?.commit ?? project.repository.head) : undefined
  const measuring = hasHistory
    ? recording(obstacles, gatherHistory(yardstick, path, subject, obstacles))
    : Promise.resolve(undefined)
  const lastChange = measuring.then(
    (history) => history?.wroteThisCopy,
    () => undefined,
  )
  const [history, claims] = await Promise.all([
    measuring,
    subject.shape.then(
      (shape) => shape && gatherClaims(project, { path, shape, settings, tip, lastChange }).catch(unchecked),
    ),
  ])
  return { history, claims }
}

/** The claim rules are warnings, so a git that fails them leaves a note and not an unknown verdict. */
function unchecked(error: unknown): Claims {
  if (!(error instanceof Failure)) throw error
  return {
    unchecked: {
      rules: ['dead-link', 'dead-path', 'already-merged', 'shipped-behind', 'old-blocker'],
      reason: error.message,
    },
  }
}

async function gatherHistory(
  { project, base }: Yardstick,
  path: string,
  subject: Subject,
  obstacles: Failure[],
): Promise<History> {
  const { repository, now } = project

  const tip = base?.commit ?? repository.head
  if (tip !== undefined) {
    await prepareSearch(repository, { tip, path, firstParent: subject.settings.counting.firstParent })
  }
  const standing = await standingOf(repository, base, path, subject.text)
  const history = await measureHistory(repository, standing, subject, now)
  for (const floor of [history.lastChange, history.prose?.change]) {
    if (floor && !(await isRangeProven(repository, floor.id, history.tip.commit ?? floor.id))) throw shallowClone()
  }
  const skew = clockSkew(history, now)
  if (skew) obstacles.push(skew)
  return history
}
