import type { Document } from '../markdown/document'
import type { Span } from '../markdown/outline'
import { allSections } from '../markdown/sections'
import { slice } from '../markdown/spans'
import { remember } from '../support/collections'
import { PHASE_WORD } from './phase-id'

export interface Milestone {
  version: string
  state?: 'shipped' | 'active'
  /** The first and last phase, where the roadmap's list of milestones gives them. */
  range?: [number, number]
  /** The parts of the roadmap that are about it. */
  spans: Span[]
}

const SHIPPED = /✅|✔|\[x\]|\b(?:shipped|archived|released)\b|\b(?:completed?|closed|done)\b[ :]*(?:[)*\d]|$)/i
const ACTIVE = /🚧|🏗|🔄|\b(?:in progress|active|current)\b/i
const RANGE = new RegExp(String.raw`${PHASE_WORD}s? (\d+)(?: ?[-–—] ?(\d+))?`)
const PHASE_LINE = new RegExp(String.raw`^\W*(?:x\W+)?${PHASE_WORD} ?\d`)

/** `v1`, `1.0` and `V1.0.0` are one version. */
export function versionIn(text: string): string | undefined {
  const digits = /(?<![\w.])v(\d+(?:\.\d+)*)|^(\d+(?:\.\d+)+)$/i.exec(text)?.slice(1).join('')
  return digits && `v${digits.replace(/(?:\.0)+$/, '').replace(/^\d+$/, '$&.0')}`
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
    if (SHIPPED.test(title) || (isFolded && !ACTIVE.test(title))) milestone.state = 'shipped'
    else if (ACTIVE.test(title)) milestone.state ??= 'active'
  }
  for (const { lead, depth } of roadmap.items) {
    const line = slice(roadmap.text, lead).slice(0, 300)
    if (depth === 1 && /^(?:\[.\] )?\W{0,8}(?:Milestone )?v\d/i.test(line) && /\*\*|^\W/.test(line)) note(line)
  }
  for (const section of allSections(roadmap)) if (section.heading.depth > 1) note(section.heading.text, section)
  for (const block of foldedBlocks(roadmap.text)) note(block.summary, block, !block.isOpen)
  return [...milestones.values()]
}

/** Folded blocks that name no version, but say that what they hold is over. */
export function shippedBlocks(roadmap: Document): Span[] {
  return foldedBlocks(roadmap.text).filter(({ summary }) => versionIn(summary) === undefined && SHIPPED.test(summary))
}

function foldedBlocks(text: string): (Span & { summary: string; isOpen: boolean })[] {
  return [...text.matchAll(/<details([^>]{0,80})>[^]*?(?:<\/details>|$)/g)].map(
    ({ 0: block, 1: attributes = '', index }) => ({
      start: index,
      end: index + block.length,
      summary: /<summary>(.{0,300})/.exec(block)?.[1]?.replace(/<[^>]*>/g, '') ?? '',
      isOpen: /\bopen\b/.test(attributes),
    }),
  )
}
