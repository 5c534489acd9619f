import { prepareSearch } from '../git/last-change'
import { isRangeProven } from '../git/shallow'
import type { FileSettings } from '../settings/resolve'
import { ifPossible, recording, type Failure } from '../support/failure'
import type { Base } from './base'
import type { FileFacts, History } from './facts'
import { gatherClaims } from './gather-claims'
import { measureHistory, type Subject } from './history'
import { clockSkew, historyObstacles, shallowClone } from './history-obstacles'
import type { Project } from './project'
import { standingOf, type Standing } from './standing'
import type { TextFile } from './work-tree'

/** What files are measured against. Absent where git could not be read, or the base is unknown. */
export interface Yardstick {
  project: Project
  base?: Base
  /** Set where the clone is known to lack history that any measurement needs. */
  tooShallow?: Failure
}

/** Only saves time, so a failure here is left to show when a file is measured. */
export async function prepareMeasuring(yardstick: Yardstick, paths: string[]): Promise<void> {
  const { isPartial, touches } = yardstick.project.repository
  const tip = tipOf(yardstick)
  if (tip !== undefined && !isPartial && !yardstick.tooShallow) await ifPossible(touches.findAhead(tip, paths))
}

export async function standingIfMeasurable(
  yardstick: Yardstick,
  { realPath: path, text }: TextFile,
  settings: FileSettings,
  obstacles: Failure[],
): Promise<Standing | undefined> {
  const { project, base, tooShallow } = yardstick
  const blocking = await recording(obstacles, historyObstacles(project, path, settings))
  obstacles.push(...(blocking ?? []), ...(tooShallow ? [tooShallow] : []))
  if (blocking?.length !== 0 || tooShallow) return undefined

  const { repository } = project
  const tip = tipOf(yardstick)
  if (tip !== undefined) await prepareSearch(repository, tip, path, settings.counting)
  return standingOf(repository, base, path, text)
}

export async function measureFile(
  yardstick: Yardstick,
  path: string,
  standing: Standing | undefined,
  subject: Subject,
  obstacles: Failure[],
): Promise<Pick<FileFacts, 'history' | 'claims'>> {
  const { settings } = subject
  const { project } = yardstick
  const tip = standing && tipOf(yardstick)
  const measuring = Promise.resolve(
    standing && recording(obstacles, provenHistory(project, standing, subject, obstacles)),
  )
  const lastChange = measuring.then(
    (history) => history?.wroteThisCopy,
    () => undefined,
  )
  const [history, claims] = await Promise.all([
    measuring,
    subject.shape.then((shape) => shape && gatherClaims(project, { path, shape, settings, tip, lastChange })),
  ])
  // A warning that could not be looked into leaves only a note. An error might have failed the file.
  for (const { rules, cause } of claims?.unchecked ?? []) {
    const isKnown = obstacles.some(({ message }) => message === cause.message)
    if (!isKnown && rules.some((rule) => settings.rules[rule] === 'error')) obstacles.push(cause)
  }
  return { history, claims }
}

function tipOf({ project, base }: Yardstick): string | undefined {
  return base?.commit ?? project.repository.head
}

async function provenHistory(
  { repository, now }: Project,
  standing: Standing,
  subject: Subject,
  obstacles: Failure[],
): Promise<History> {
  const history = await measureHistory(repository, standing, subject, now)
  for (const floor of [history.lastChange, history.prose?.change]) {
    if (floor && !(await isRangeProven(repository, floor.id, history.tip.commit ?? floor.id))) throw shallowClone()
  }
  const skew = clockSkew(history, now)
  if (skew) obstacles.push(skew)
  return history
}
