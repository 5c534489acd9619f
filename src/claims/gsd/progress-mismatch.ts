import { falseFigures, figureLines } from '../../gsd/figures'
import { doneIn, isComplete } from '../../gsd/phase'
import { planningOf } from '../../gsd/planning'
import { verbFor } from '../../state/advice'
import { sum } from '../../support/collections'
import { code, plural } from '../../support/words'
import { defineClaim, HOLDS, statementOn, UNCHECKED, type Outcome } from '../claim'
import { planningPaths } from './phase-facts'

const NOUNS = {
  total_phases: 'phases',
  completed_phases: 'complete phases',
  total_plans: 'plans',
  completed_plans: 'finished plans',
  percent: 'percent',
}

export const progressMismatch = defineClaim({
  id: 'progress-mismatch',
  summary: "GSD's counters, totals or percent are not what the plans on disk give.",

  find: (file) =>
    (file.settings.profile === 'gsd' ? figureLines(file.document) : []).flatMap((figures) => {
      const statement = statementOn(file, figures.line)
      return statement ? [{ ...figures, statement }] : []
    }),

  lookUp: (_, { tree }, file) => planningOf(tree, file),

  judge(line, planning, file): Outcome {
    const wrong = falseFigures(line, planning, file.document)
    if (!wrong || line.figures.length === 0) return UNCHECKED
    const counted = wrong[0]?.scope
    if (!counted) return HOLDS
    const differences = wrong.map(({ name, value, onDisk }) =>
      line.place === 'counter'
        ? `${code(name)} is ${value}, but the plans on disk give ${onDisk}`
        : `The line says ${value} ${NOUNS[name]}, but the plans on disk give ${onDisk}`,
    )
    return {
      status: 'false',
      message: `${differences.join('. ')}.`,
      help: `Correct the figure, or run ${verbFor(file, 'sync')}, which mends those that it can rewrite safely.`,
      evidence: [
        {
          note: `${plural(counted.length, 'phase')}, ${counted.filter(isComplete).length} complete; ${plural(
            sum(counted, ({ plans }) => plans.length),
            'plan',
          )}, ${sum(counted, doneIn)} with a summary`,
          path: planning.home,
        },
      ],
      restsOn: planningPaths(planning),
    }
  },
})
