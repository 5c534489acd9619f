import type { Document } from '../markdown/document'
import { slice, type Span } from '../markdown/spans'
import { allSections } from '../markdown/sections'
import { remember } from '../../support/collections'
import { detailsBlocks } from '../markdown/details'
import { PHASE_WORD } from './phase-id'

export interface Milestone {
  version: string
  state?: 'shipped' | 'active'
  /** The first and last phase, where the roadmap's list of milestones gives them. */
  range?: [number, number]
  /** The parts of the roadmap that are about it. */
  spans: Span[]
}

const SHIPPED = /✅|✔|\[x\]|\b(?:shipped|released)\b/i
/** Also said of a part of a milestone, as in "in progress, 1/3 complete". */
const FINISHED = /\barchived\b|\b(?:completed?|closed|done)\b[ :]*(?:[)*\d]|$)/i
const DENIED = /\b(?:not(?: yet)?|to be) (?:shipped|released|archived|completed?|closed|done)\b/gi
const LONGEST_TITLE = 400
const ACTIVE = /🚧|🏗|🔄|\b(?:in progress|active|current)\b/i
const RANGE = new RegExp(String.raw`${PHASE_WORD}s? (\d+)(?: ?[-–—] ?(\d+))?`)
const PHASE_LINE = new RegExp(String.raw`^\W*(?:x\W+)?${PHASE_WORD} ?\d`)

/** `v1`, `1.0` and `V1.0.0` are one version. */
export function versionIn(text: string): string | undefined {
  const digits = /(?<![\w.])v(\d+(?:\.\d+){0,9})|^(\d+(?:\.\d+){1,9})$/i.exec(text)?.slice(1).join('')
  return digits && `v${digits.replace(/(?:\.0)+$/, '').replace(/^\d+$/, '$&.0')}`
}

export function isInRange({ range }: Milestone, phaseId: string): boolean {
  const number = parseInt(phaseId)
  return range !== undefined && range[0] <= number && number <= range[1]
}

/** From the list of milestones, from headings, and from the `<details>` that shipped ones are folded into. */
export function milestonesIn(roadmap: Document): Milestone[] {
  const milestones = new Map<string, Milestone>()
  const note = (title: string, span?: Span, isFolded = false): void => {
    const version = PHASE_LINE.test(title) ? undefined : versionIn(title)
    if (version === undefined) return
    const milestone = remember(milestones, version, (): Milestone => ({ version, spans: [] }))
    const [, first, last = first] = RANGE.exec(title) ?? []
    if (first !== undefined) milestone.range ??= [Number(first), Number(last)]
    if (span) milestone.spans.push(span)
    if (saysShipped(title) || (isFolded && !ACTIVE.test(title))) milestone.state = 'shipped'
    else if (ACTIVE.test(title)) milestone.state ??= 'active'
  }
  for (const { lead, depth } of roadmap.items) {
    const line = slice(roadmap.text, lead).slice(0, 300)
    if (depth === 1 && /^(?:\[.\] )?\W{0,8}(?:Milestone )?v\d/i.test(line) && /\*\*|^\W/.test(line)) note(line)
  }
  for (const section of allSections(roadmap)) {
    if (section.heading.depth > 1) note(section.heading.text.slice(0, LONGEST_TITLE), section)
  }
  for (const block of detailsBlocks(roadmap)) note(block.summary, block, !block.isOpen)
  return [...milestones.values()]
}

/** Folded blocks that name no version, but say that what they hold is over. */
export function shippedBlocks(roadmap: Document): Span[] {
  return detailsBlocks(roadmap).filter(({ summary }) => versionIn(summary) === undefined && saysShipped(summary))
}

function saysShipped(title: string): boolean {
  const affirmed = title.replace(DENIED, '')
  return SHIPPED.test(affirmed) || (FINISHED.test(affirmed) && !/\bin progress\b/i.test(title))
}
