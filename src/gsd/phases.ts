import { posix } from 'node:path'
import { tryParseDocument, type Document } from '../markdown/document'
import { frontMatterValue, readFrontMatter } from '../markdown/front-matter'
import { isCounted, normalPhaseId, PHASE_ID } from './phase-id'
import { declaredPhases, type DeclaredPhase } from './roadmap'

export interface PlanningFiles {
  entries: (folder: string) => string[]
  tryReadText: (path: string) => Promise<string | undefined>
}

export interface Plan {
  path: string
  done: boolean
}

export interface Phase {
  id: string
  name: string
  /** Usually one. None where the phase is unplanned or its files were archived. */
  folders: string[]
  plans: Plan[]
  /** Summaries whose plan is not on disk: work that was done, but that no counter here includes. */
  straySummaries?: number
  complete: boolean
}

const PHASE_FOLDER = new RegExp(`^(?:[A-Z]+-|phase-)?(${PHASE_ID})(?:-(.*))?$`)

/** The current milestone's phases, as the disk beside a state file has them. */
export async function readPhases(files: PlanningFiles, statePath: string, state: Document): Promise<Phase[]> {
  const home = posix.dirname(statePath)
  const folders = files.entries(posix.join(home, 'phases')).flatMap((path) => {
    const [, id, slug = ''] = PHASE_FOLDER.exec(posix.basename(path)) ?? []
    return id === undefined ? [] : [{ path, id: normalPhaseId(id), name: slug.replaceAll('-', ' ') }]
  })
  const roadmapText = await files.tryReadText(posix.join(home, 'ROADMAP.md'))
  const roadmap = roadmapText === undefined ? undefined : await tryParseDocument(roadmapText)
  const fromFolders = new Map(
    folders.filter(({ id }) => isCounted(id)).map(({ id, name }) => [id, { id, name, markedComplete: false }]),
  )
  const declared = roadmap
    ? declaredPhases(roadmap, frontMatterValue(state.frontMatter, 'milestone'))
    : [...fromFolders.values()]
  const foldersOf = (phase: DeclaredPhase): string[] =>
    folders.filter(({ id }) => id === phase.id).map(({ path }) => path)
  return Promise.all(declared.map((phase) => readPhase(files, phase, foldersOf(phase))))
}

async function readPhase(
  files: PlanningFiles,
  { id, name, markedComplete }: DeclaredPhase,
  folders: string[],
): Promise<Phase> {
  const paths = folders.flatMap((folder) => files.entries(folder)).sort(byNumbers)
  const statusOf = async (path: string): Promise<string | undefined> =>
    frontMatterValue(readFrontMatter((await files.tryReadText(path)) ?? ''), 'status')?.toLowerCase()

  const plans: Plan[] = []
  for (const path of paths.filter((candidate) => /[/-]PLAN\.md$/.test(candidate))) {
    if ((await statusOf(path)) === 'superseded') continue
    const summary = summaryOf(path)
    plans.push({ path, done: paths.includes(summary) && (await statusOf(summary)) !== 'blocked' })
  }
  const verdicts = await Promise.all(paths.filter((path) => /[/-]VERIFICATION\.md$/.test(path)).map(statusOf))
  const straySummaries = paths.filter(
    (path) => /\d-\d+-SUMMARY\.md$/.test(path) && !paths.includes(path.replace(/SUMMARY\.md$/, 'PLAN.md')),
  ).length
  return { id, name, folders, plans, straySummaries, complete: markedComplete || verdicts.includes('passed') }
}

function summaryOf(planPath: string): string {
  return planPath.replace(/PLAN\.md$/, 'SUMMARY.md')
}

/** Plan 03-8 comes before 03-10. */
function byNumbers(left: string, right: string): number {
  const padded = (path: string): string => path.replace(/\d+/g, (digits) => digits.padStart(8, '0'))
  return padded(left) < padded(right) ? -1 : 1
}
