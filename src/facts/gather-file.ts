import { parseDocument, type Document } from '../document/document'
import { readFrontMatter } from '../document/front-matter'
import { headerDate } from '../document/header-date'
import { shippedEntries } from '../document/shipped'
import { isRangeProven } from '../git/shallow'
import { isGsdFile } from '../gsd/layout'
import { fileSettings, type FileSettings, type Settings } from '../settings/resolve'
import { Failure, recording } from '../support/failure'
import { sizeOf } from '../support/text'
import type { Base } from './base'
import type { Claims } from './claims'
import type { FileFacts, History, Shape } from './facts'
import { gatherClaims } from './gather-claims'
import { measureHistory, type Subject } from './history'
import { clockSkew, historyObstacles, shallowClone } from './history-obstacles'
import type { Project, Workspace } from './project'
import { standingOf } from './standing'
import type { TextFile } from './work-tree'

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

  const document = await recording(obstacles, parseDocument(file.text, path))
  const shape = document && shapeOf(document, settings)
  const { realPath, text } = file
  const facts = { path, realPath, settings, size: sizeOf(text), shape, obstacles }
  if (!yardstick) return facts

  const { project, base, tooShallow } = yardstick
  const blocking = (await recording(obstacles, historyObstacles(project, realPath, settings))) ?? []
  obstacles.push(...blocking, ...(tooShallow ? [tooShallow] : []))
  const hasHistory = !obstacles.some(({ code }) => code !== 'unreadable-file')
  const tip = hasHistory ? (base?.commit ?? project.repository.head) : undefined
  const [history, claims] = await Promise.all([
    hasHistory
      ? recording(obstacles, gatherHistory(yardstick, realPath, { text, document, settings }, obstacles))
      : undefined,
    shape && gatherClaims(project, { path: realPath, shape, settings, tip }).catch(unchecked),
  ])
  return { ...facts, history, claims }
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

export function settingsFor(
  settings: Settings,
  path: string,
  file?: Pick<TextFile, 'text' | 'realPath'>,
): FileSettings {
  const isGsd =
    isGsdFile(path, undefined) || (file !== undefined && isGsdFile(file.realPath, readFrontMatter(file.text)))
  return fileSettings(settings, path, isGsd)
}

export function shapeOf(document: Document, { profile }: FileSettings): Shape {
  return { document, header: headerDate(document, profile === 'gsd'), shipped: shippedEntries(document) }
}

async function gatherHistory(
  { project, base }: Yardstick,
  path: string,
  subject: Subject,
  obstacles: Failure[],
): Promise<History> {
  const { repository, now } = project

  const standing = await standingOf(repository, base, path, subject.text)
  const history = await measureHistory(repository, standing, subject, now)
  for (const floor of [history.lastChange, history.prose?.change]) {
    if (floor && !(await isRangeProven(repository, floor.id, history.tip.commit ?? floor.id))) throw shallowClone()
  }
  const skew = clockSkew(history, now)
  if (skew) obstacles.push(skew)
  return history
}
