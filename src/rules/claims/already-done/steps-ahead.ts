// The places in which a GSD file shows a phase, or a step of one, as still ahead.
import { leadingPhaseId, normalPhaseId, PHASE_ID, PHASE_WORD, phaseIdsIn } from '../../../document/gsd/phase-id'
import { statedPhaseId } from '../../../document/gsd/position'
import { says, saysOf } from '../../../document/language/says'
import { isLogHeading } from '../../../document/language/statements'
import { cellUnder } from '../../../document/markdown/tables'
import type { CheckedFile, Claim } from '../claim'
import { fieldsNamed } from '../shared/phase-facts'

/** What is said to be still to do. `finish` is for a phase that is called current, and `leave` for a finished one that is still the focus. */
export type PhaseStep = 'plan' | 'start' | 'execute' | 'verify' | 'finish' | 'leave'

export interface StepAhead extends Omit<Claim, 'key'> {
  /** Absent where it is the phase that the file is at. */
  id?: string
  step: PhaseStep
  /** Set where the words only suggest that the phase is awaited. */
  isOnlyHinted?: boolean
  inFrontMatter?: boolean
}

const STEPS: [RegExp, PhaseStep][] = [
  [
    /\b(?:ready (?:for|to) (?:phase )?verif|(?:pending|awaiting|needs?) (?:phase )?verif|verification pending|verifying\b)/i,
    'verify',
  ],
  [/\b(?:ready (?:to|for) (?:plan|discuss)|(?:context|research) (?:gathered|complete)|not (?:yet )?planned)/i, 'plan'],
  [/\bnot (?:yet )?started\b|^\W*(?:planning|discussing)\b/i, 'start'],
  [/\bready (?:to|for) execut|(?:^|[—–(-])\W*(?:planned|pending|next|to-?do|queued|upcoming)\W*$|⏳|⬜/i, 'execute'],
  [/\b(?:executing|in[ _-]progress)\b/i, 'finish'],
]

const GAP_CLOSURE = /--gaps|\bgap[ -]closure|\bgaps?\b|\bre-?(?:run|plan|execute|open)/i

const COMMAND = new RegExp(
  String.raw`(?:gsd[:-](plan|discuss|research|execute)-phase|\b([Pp]lan|[Ee]xecute|[Ss]tart|[Bb]egin|[Dd]iscuss) ${PHASE_WORD}) (${PHASE_ID})(?![\w-]|\.\d)`,
)

const PHASE = new RegExp(String.raw`\b${PHASE_WORD} ?${PHASE_ID}(?![\w-]|\.\d)`, 'gi')
const STARTS_WITH_PHASE = new RegExp(String.raw`^\W*${PHASE_WORD} ?\d`)
const PLAN_AHEAD = /^(?:not started|\d+(?: of \d+)?\W+ready to execute)\W*$/i

export function stepsAheadIn(file: CheckedFile): (StepAhead & Claim)[] {
  if (file.settings.profile !== 'gsd') return []
  return [inPosition, inFocus, inCommands, inLists, inBlockers]
    .flatMap((read) => read(file))
    .map((ahead) => ({ ...ahead, key: `${ahead.step} ${ahead.id ?? statedPhaseId(file.document) ?? ''}` }))
}

function stepIn(text: string): PhaseStep | undefined {
  return GAP_CLOSURE.test(text) || /\b(?:next|new) (?:milestone|phase)\b|\bv\d/i.test(text)
    ? undefined
    : STEPS.find(([form]) => form.test(text))?.[1]
}

/** `Status: Ready to plan` and its like, clause by clause. */
function inPosition(file: CheckedFile): StepAhead[] {
  const [phaseField] = fieldsNamed(file, 'Phase', 'Current Phase').filter(({ inFrontMatter }) => !inFrontMatter)
  // After "Phase: 2 (complete)", what is ready to plan is phase 3.
  const isPhaseOver = says('done', phaseField?.value ?? '')
  const fields = [
    ...fieldsNamed(file, 'Status', 'Stopped at', 'Phase', 'Current Phase', 'Active Phase'),
    ...fieldsNamed(file, 'Plan', 'Current Plan').filter(({ value }) => PLAN_AHEAD.test(value)),
  ]
  return fields.flatMap((field) => {
    const clauses = field.value.slice(0, 300).split(/[;,.] | — (?=Phase)/)
    return clauses.flatMap((clause): StepAhead[] => {
      const step = stepIn(clause)
      const [id, another] = phaseIdsIn(clause)
      const isAboutTheNext = id === undefined && step !== 'verify' && (isPhaseOver || says('done', field.value))
      const isAboutAnother =
        id === undefined && phaseIdsIn(field.value).some((named) => named !== statedPhaseId(file.document))
      const isMixed =
        id !== undefined &&
        step !== 'verify' &&
        says(
          'done',
          clause.replace(/\w+ complete/i, (words) => (/context|research/i.test(words) ? '' : words)),
        )
      return step && another === undefined && !isAboutTheNext && !isAboutAnother && !isMixed
        ? [{ ...field, id, step }]
        : []
    })
  })
}

function inFocus(file: CheckedFile): StepAhead[] {
  return fieldsNamed(file, 'Current focus').flatMap((field) => {
    const [id, another] = phaseIdsIn(field.value)
    const isOnlyThat =
      id !== undefined && another === undefined && !GAP_CLOSURE.test(field.value) && !/\bnext\b/i.test(field.value)
    return isOnlyThat ? [{ ...field, id, step: says('done', field.value) ? 'leave' : 'finish' }] : []
  })
}

function inCommands({ statements }: CheckedFile): StepAhead[] {
  return statements.flatMap((statement) => {
    const [, command, verb, id] = COMMAND.exec(statement.text) ?? []
    const isNext =
      statement.tense === 'planned' || [statement.text, ...statement.introductions].some((text) => says('next', text))
    const isOrder = isNext || (command !== undefined && /^\W*(?:run\b|gsd)/i.test(statement.text))
    if (id === undefined || !isOrder || statement.tense === 'past' || GAP_CLOSURE.test(statement.text)) return []
    return [{ statement, id: normalPhaseId(id), step: /^execute/i.test(command ?? verb ?? '') ? 'execute' : 'start' }]
  })
}

/** A row of a table of phases, or an item of a list of them, with its status. */
function inLists({ statements, document }: CheckedFile): StepAhead[] {
  return statements.flatMap((statement): StepAhead[] => {
    const { kind, text, headings } = statement
    if (headings.some(isLogHeading) || (kind !== 'row' && kind !== 'item')) return []
    if (kind === 'item') {
      const [, box, rest = ''] = /^(\[ \] )?(.*)/.exec(text) ?? []
      const [id, another] = STARTS_WITH_PHASE.test(rest) ? phaseIdsIn(rest) : []
      const isPhaseItself =
        !headings.some((heading) => /block|concern|todo|decision/i.test(heading)) && !says('done', rest)
      const step = box ? 'finish' : stepIn(/[—–(][^—–(]{3,20}$|- [^-]{3,20}$/.exec(rest)?.[0] ?? '')
      return id !== undefined && another === undefined && isPhaseItself && step ? [{ statement, id, step }] : []
    }
    const phaseCell = cellUnder(document, statement, new RegExp(`^(?:#|${PHASE_WORD})$`))
    const isPhaseTable =
      cellUnder(document, statement, new RegExp(`^${PHASE_WORD}$`)) !== undefined &&
      text.replace(/^\|\s*/, '').startsWith(phaseCell ?? '|')
    const id = isPhaseTable && !/^\d+ ?[-–] ?\d/.test(phaseCell ?? '') ? leadingPhaseId(phaseCell ?? '') : undefined
    const step = stepIn(cellUnder(document, statement, /^(?:status|state|estado|状态)$/i) ?? '')
    return id !== undefined && step ? [{ statement, id, step }] : []
  })
}

function inBlockers({ statements }: CheckedFile): StepAhead[] {
  return statements.flatMap((statement): StepAhead[] => {
    const { kind, text, tense } = statement
    if (tense !== 'planned' || kind === 'heading' || GAP_CLOSURE.test(text)) return []
    const [id, another] = phaseIdsIn(text)
    if (another !== undefined || id === undefined) return []
    const isAwaited = [...text.matchAll(PHASE)].some(({ 0: name, index }) =>
      saysOf('awaited', statement, { start: statement.start + index, end: statement.start + index + name.length }),
    )
    // "Until it is done" does not say that anything is done.
    const isCertain = isAwaited && !says('done', text.replace(/\b(?:is|are|be) \w+/g, ''))
    return [{ statement, id, step: 'finish', isOnlyHinted: !isCertain }]
  })
}
