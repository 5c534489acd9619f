import type { Document } from '../markdown/document'
import { bodyFields, fieldKey, type BodyField } from '../markdown/fields'
import type { FrontMatterField } from '../markdown/front-matter'
import { findSections, isHeadingOf } from '../markdown/sections'
import { within } from '../markdown/spans'
import { collapse } from '../../support/text'
import { leadingPhaseId } from './phase-id'

export const POSITION_SECTION = 'Current Position'

/** Where GSD's template puts each field of the body. A file may use either name of a section. */
const HOMES: [sections: string[], labels: string[]][] = [
  [['Project Reference'], ['Core value', 'Current focus']],
  [
    [POSITION_SECTION],
    [
      'Phase',
      'Plan',
      'Status',
      'Last activity',
      'Progress',
      'Current Phase',
      'Current Phase Name',
      'Current Plan',
      'Total Plans in Phase',
    ],
  ],
  [
    ['Session Continuity', 'Session'],
    ['Last session', 'Stopped at', 'Resume file'],
  ],
]

export const FRONT_MATTER_KEYS = [
  ...['status', 'last_updated', 'milestone', 'milestone_name', 'current_phase', 'current_phase_name', 'current_plan'],
  ...['stopped_at', 'paused_at', 'last_activity', 'state_head'],
]

/** The section of this file in which a field belongs, and its usual label. */
export function homeOf(state: Document, name: string): { section: string; label: string } | undefined {
  for (const [sections, labels] of HOMES) {
    const label = labels.find((candidate) => fieldKey(candidate) === fieldKey(name))
    const section = sections.find((candidate) => findSections(state, candidate).length > 0)
    if (label !== undefined && section !== undefined) return { section, label }
  }
  return undefined
}

/** GSD resumes from these sections, so they cannot be archived. */
export function isReadByGsd(heading: string): boolean {
  return ['Current Position', 'Session Continuity'].some((name) => isHeadingOf(heading, name))
}

export function positionField(state: Document, label: string): BodyField | undefined {
  return positionFields(state, label)[0]
}

/** The fields with that label under Current Position, or anywhere in a file without that section. */
export function positionFields(state: Document, label: string): BodyField[] {
  const [section] = findSections(state, POSITION_SECTION)
  const fields = section ? within(bodyFields(state), section) : bodyFields(state)
  return fields.filter((field) => fieldKey(field.label) === fieldKey(label))
}

export interface StatedPhase {
  id: string
  line: number
}

/** The phase that the front matter names, and the one that the body names. */
export function statedPhases(state: Document): { inFrontMatter?: StatedPhase; inBody?: StatedPhase } {
  const read = (field: BodyField | FrontMatterField | undefined): StatedPhase | undefined => {
    const id = field && leadingPhaseId(field.value)
    return field && id !== undefined ? { id, line: field.line } : undefined
  }
  return {
    inFrontMatter: read(state.frontMatter?.fields.find(({ key }) => key === 'current_phase')),
    inBody:
      read(positionField(state, 'Phase')) ??
      read(positionField(state, 'Current Phase')) ??
      read(positionField(state, 'Active Phase')),
  }
}

/** Undefined where the front matter and the body disagree. */
export function statedPhaseId(state: Document): string | undefined {
  const { inFrontMatter, inBody } = statedPhases(state)
  return inFrontMatter && inBody && inFrontMatter.id !== inBody.id ? undefined : (inBody ?? inFrontMatter)?.id
}

const STATUS_WORDS: [RegExp, string][] = [
  [/^(?:paused|stopped)$/, 'paused'],
  [/^(?:executing(?: phase \S+)?|in progress|ready to execute)$/, 'executing'],
  [/^(?:planning(?: phase \S+| complete)?|ready to plan)$/, 'planning'],
  [/^discussing$/, 'discussing'],
  [/^(?:verifying(?: phase \S+)?|phase complete — ready for verification)$/, 'verifying'],
  [/^(?:done|completed|complete ?[✓✔✅☑]?|(?:phase(?: \S+)?|all phases|(?:\S+ )?milestone) complete)$/, 'completed'],
]

/** The word that GSD puts in the front matter for a status. Undefined for prose that it has none for. */
export function statusWordFor(status: string): string | undefined {
  const words = collapse(status).toLowerCase()
  return STATUS_WORDS.find(([form]) => form.test(words))?.[1] ?? (/^[\w-]+$/.test(words) ? status.trim() : undefined)
}
