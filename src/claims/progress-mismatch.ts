import { planningOf, type Planning } from '../gsd/planning'
import { statedPhases } from '../gsd/position'
import { COUNTERS, plausiblePercents, progressOf, recordedProgress, type Progress } from '../gsd/progress'
import { verbFor } from '../state/advice'
import { code } from '../support/words'
import { defineClaim, statementOn, UNCHECKED, type Outcome } from './claim'

export const progressMismatch = defineClaim({
  id: 'progress-mismatch',
  summary: "GSD's counters claim more than the disk has, or lag behind it.",

  find: (file) =>
    COUNTERS.flatMap((counter) => {
      const field = file.document.frontMatter?.fields.find(({ key }) => key === `progress.${counter}`)
      const statement = statementOn(file, field?.line)
      return statement && file.settings.profile === 'gsd' ? [{ statement, counter }] : []
    }),

  lookUp: (_, { tree }, file) => planningOf(tree, file),

  judge({ counter }, planning, file): Outcome {
    const { document } = file
    if (!planning || planning.phases.length === 0) return UNCHECKED
    const recorded = recordedProgress(document.frontMatter)
    const onDisk = progressOf(planning.phases, recorded)
    // Counters for another set of phases may be those of all milestones together, or of an earlier one.
    if (planning.hasEarlierMilestones && recorded.total_phases !== onDisk.total_phases) return UNCHECKED
    const { inBody, inFrontMatter } = statedPhases(document)
    const bounds = boundsOf(planning, recorded, onDisk, (inBody ?? inFrontMatter)?.id)
    const wrong = COUNTERS.filter((name) => {
      const [value, [least, most]] = [recorded[name], bounds[name]]
      return value !== undefined && (value < least || value > most)
    })
    // One finding, on the first wrong counter, lists them all.
    if (wrong[0] !== counter) return UNCHECKED
    const differences = wrong.map(
      (name) => `${code(name)} is ${recorded[name] ?? ''}, but the disk gives ${onDisk[name]}`,
    )
    return {
      status: 'false',
      message: `${differences.join('; ')} (from the roadmap and ${code(planning.folder)}).`,
      help: `Run ${verbFor(file, 'sync')} to take the counters from the disk.`,
      evidence: [{ note: 'counted on disk', path: planning.folder }],
      restsOn: [planning.folder],
    }
  },
})

/** The values that have an innocent explanation. A lag of one is a write that has yet to happen. */
function boundsOf(
  { phases, tracksSummaries }: Planning,
  recorded: Partial<Progress>,
  onDisk: Progress,
  currentId: string | undefined,
): Record<keyof Progress, [number, number]> {
  const reached = phases.findLastIndex(
    ({ id, folders, complete }) => id === currentId || folders.length > 0 || complete,
  )
  const unseen = phases.filter(({ folders }) => folders.length === 0)
  const finished = phases.filter(
    ({ complete, plans }) => complete || (plans.length > 0 && plans.every(({ done }) => done)),
  ).length
  // A phase without a folder may have been done without one, or had it cleared away.
  const hidesWork =
    phases.some(({ folders }, index) => folders.length === 0 && index <= reached) ||
    (unseen.length > 0 && (recorded.completed_phases ?? 0) > finished)
  const lacksPlans = phases.some(({ straySummaries }) => straySummaries)
  const isOpenEnded = hidesWork || lacksPlans || !tracksSummaries
  const countsOnlyThese = tracksSummaries && recorded.total_plans === onDisk.total_plans
  const percents = plausiblePercents(recorded, onDisk)
  return {
    total_phases: [onDisk.total_phases - unseen.length - 1, Infinity],
    completed_phases: [
      tracksSummaries ? onDisk.completed_phases - unseen.length - 1 : 0,
      isOpenEnded ? Infinity : finished,
    ],
    total_plans: [
      onDisk.total_plans - 1,
      lacksPlans || phases.some(({ plans }) => plans.length === 0) ? Infinity : onDisk.total_plans,
    ],
    completed_plans: [
      tracksSummaries ? onDisk.completed_plans - 1 : 0,
      isOpenEnded && !countsOnlyThese ? Infinity : onDisk.completed_plans,
    ],
    percent: [Math.min(...percents) - 1, isOpenEnded ? Infinity : Math.max(...percents) + 1],
  }
}
