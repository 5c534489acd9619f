import { falseFigures, figureLines } from '../../document/gsd/figures'
import { doneIn, isComplete } from '../../document/gsd/phase'
import { planningOf } from '../../document/gsd/planning'
import { verbFor } from '../../document/state/advice'
import { sum } from '../../support/collections'
import { code, plural } from '../../support/words'
import { directForm, HOLDS, statementOn, UNCHECKED, type ClaimKind, type Outcome } from './claim'

const NOUNS = {
  total_phases: 'phases',
  completed_phases: 'complete phases',
  total_plans: 'plans',
  completed_plans: 'finished plans',
  percent: 'percent',
}

const counters = directForm({
  find: (file) =>
    (file.settings.profile === 'gsd' ? figureLines(file.document) : []).flatMap((figures) => {
      const statement = statementOn(file, figures.line)
      const key = figures.figures.map(({ name, value }) => `${name} ${value}`).join()
      return statement ? [{ ...figures, statement, key }] : []
    }),

  async judge(line, { file, present }): Promise<Outcome> {
    const planning = await planningOf(present, file)
    if (planning.doubt !== undefined && line.figures.length > 0) {
      return { status: 'unchecked', note: `The figures in ${code(file.path)} were not checked. ${planning.doubt}` }
    }
    const wrong = falseFigures(line, planning, file.document)
    if (!wrong || line.figures.length === 0) return UNCHECKED
    const counted = wrong[0]?.scope
    if (!counted) return HOLDS
    const differences = wrong.map(({ name, value, onDisk }) =>
      line.place === 'counter'
        ? `${code(name)} is ${value}, but the plans on disk give ${onDisk}`
        : `The line says ${value} ${NOUNS[name]}, but the plans on disk give ${onDisk}`,
    )
    const planCount = sum(counted, ({ plans }) => plans.length)
    const note = `${plural(counted.length, 'phase')}, ${counted.filter(isComplete).length} complete; ${plural(planCount, 'plan')}, ${sum(counted, doneIn)} with a summary`
    return {
      confidence: 'proved',
      message: `${differences.join('. ')}.`,
      help: `Correct the figure, or run ${verbFor(file, 'sync')}, which corrects the figures that it can rewrite safely.`,
      evidence: [{ note, path: planning.home }],
    }
  },
})

export const progressMismatch: ClaimKind = {
  id: 'progress-mismatch',
  summary: "GSD's counters, totals or percent are not what the plans on disk give.",
  forms: [counters],
}
