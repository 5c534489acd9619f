import type { Document } from '../markdown/document'
import { BOLD_LINE_DEPTH } from '../markdown/outline'
import { byStart, contains, countBefore, slice, type Span } from '../markdown/spans'
import { allSections, ownBody } from '../markdown/sections'
import { remember } from '../../support/collections'
import { isInRange, milestonesIn, shippedBlocks, versionIn, type Milestone } from './milestones'
import { byNumbers, leadingPhaseId, normalPhaseId, PHASE_ID, PHASE_WORD } from './phase-id'

/** A phase as the roadmap has it, from its heading, its line of the checklist and its row of the table together. */
export interface ListedPhase {
  id: string
  name: string
  milestone?: string
  /** Its milestone is over. */
  isShipped: boolean
  isMarkedComplete: boolean
  /** Struck out, skipped or merged into another. */
  isRetired: boolean
  /** The roadmap's own count. */
  listedPlans?: { done: number; total: number }
  /** The highest counts that it gives anywhere. GSD updates some mentions of a phase and not others. */
  mostListed?: { done: number; total: number }
}

export interface Roadmap {
  phases: ListedPhase[]
  milestones: Milestone[]
}

type PhaseMention = Partial<ListedPhase> & { id: string; offset: number; isRow?: boolean }

const TITLE = new RegExp(
  String.raw`^(?<struck>[^\w~]{0,8}~~)?[^\w]{0,8}(?:\[[\w.-]+\] ?)?${PHASE_WORD} ?(?:[A-Z]+-)?(?<id>${PHASE_ID})(?:\*\*)?\s*(?:\([^)]{0,80}\)\s*)?(?:[:：.—–-](?!\d)\s*(?<name>.*)|$)`,
)
const RETIRED =
  /^\W*(?:skipped|cancell?ed|dropped|removed|superseded|absorbed|merged into|deferred|retired|abandoned|obsolete|folded)\b/i
const RETIRED_NOTE =
  /(?:[([—–]|\s-)\W{0,4}(?:skipped|cancell?ed|dropped|removed|superseded|absorbed|merged into|deferred|retired|abandoned|obsolete|folded)(?=\s*(?:$|[)\]*:—–(-]|(?:to|into|by) ))/i
const COMPLETE = /^\W*(?:completed?|done|verified|shipped|conclu[ií]d[ao]|completad[ao])\b|^\s*[✅✓✔]\W*$|已完成/i
// These match no line break before the label, which would take quadratic time on a run of blank lines.
const PLAN_TICK = /^[ \t]*(?:[-*+]|\d+[.)]) +\[([ xX])\] [^\w\r\n]*\d[\d.]*-\d/gm
const PLANS_FIELD = /^[^\w\r\n]*Plans\W{1,6}((?:\d+\/)?(\d+))/m
const STATUS_FIELD = /^[^\w\r\n]*Status[*:\s]+(.*)/m
// The dash needs a space before it, so that "Auto-complete" is not read as complete.
const COMPLETE_NOTE = /[✅✓]|(?:[([—–]|\W-) ?(?:COMPLETED?|DONE|[Cc]ompleted?)[\])\s\d-]*$/

export function readRoadmap(roadmap: Document): Roadmap {
  const milestones = milestonesIn(roadmap)
  const shipped = shippedBlocks(roadmap)
  const shippedVersions = new Set(milestones.filter(({ state }) => state === 'shipped').map(({ version }) => version))
  const parts = milestones
    .flatMap(({ version, spans }) => spans.map(({ start, end }) => ({ version, start, end })))
    .sort(byStart)
  const phases: ListedPhase[] = []
  const byId = new Map<string, ListedPhase[]>()
  const declared = [...inHeadings(roadmap), ...inChecklists(roadmap)]
  for (const { offset, isRow, ...mention } of [...declared, ...inTables(roadmap)]) {
    const version = mention.milestone ?? innermostAt(parts, offset)?.version
    const isShipped =
      (version !== undefined && shippedVersions.has(version)) || innermostAt(shipped, offset) !== undefined
    const withSameId = remember(byId, mention.id, () => [])
    // A later milestone may use a number again. A mention that names no milestone is about the one that is not over.
    const known =
      version === undefined
        ? (withSameId.find((phase) => phase.isShipped === isShipped) ?? (isRow ? withSameId[0] : undefined))
        : (withSameId.find((phase) => phase.milestone === version) ??
          withSameId.find(
            (phase) =>
              phase.milestone === undefined && (!isShipped || phase.isShipped || isSameName(phase.name, mention.name)),
          ))
    const phase = known ?? { id: mention.id, name: '', isShipped, isMarkedComplete: false, isRetired: false }
    if (!known) for (const list of [phases, withSameId]) list.push(phase)
    phase.name ||= mention.name ?? ''
    phase.milestone ??= version
    phase.isShipped ||= isShipped
    phase.isMarkedComplete ||= mention.isMarkedComplete ?? false
    phase.isRetired ||= mention.isRetired ?? false
    phase.listedPlans = mention.listedPlans ?? phase.listedPlans
    phase.mostListed = highestOf(phase.mostListed, mention.listedPlans, mention.mostListed)
  }
  for (const phase of phases.filter(({ milestone }) => milestone === undefined)) {
    const [owner, another] = milestones.filter((milestone) => isInRange(milestone, phase.id))
    if (owner && !another && (owner.state !== 'shipped' || phase.isMarkedComplete)) {
      Object.assign(phase, { milestone: owner.version, isShipped: owner.state === 'shipped' })
    }
  }
  return { phases: phases.sort((left, right) => byNumbers(left.id, right.id)), milestones }
}

/** Whether two names, or a name and a folder's slug, have a word in common. */
export function isSameName(left: string, right = ''): boolean {
  const wordsIn = (name: string): string[] => name.toLowerCase().match(/[a-z\d]{3,}|[^\0-\x7f\s]{2,}/g) ?? []
  return wordsIn(left).some((word) => !['and', 'the', 'for'].includes(word) && wordsIn(right).includes(word))
}

/** The innermost part that holds the offset. The parts must be sorted by their starts. */
function innermostAt<Part extends Span>(parts: Part[], offset: number): Part | undefined {
  for (let index = countBefore(parts, offset + 1) - 1; index >= 0; index--) {
    const part = parts[index]
    if (part && contains(part, offset)) return part
  }
  return undefined
}

function titleIn(text: string, offset: number): PhaseMention | undefined {
  const { struck, id, name = '' } = TITLE.exec(text.slice(0, 400))?.groups ?? {}
  if (id === undefined) return undefined
  return {
    id: normalPhaseId(id),
    offset,
    name: name.replace(/\*\*.*|\s*\((?:INSERTED|\d+\/\d+ plans?)\).*|\s*[✅✓].*|~~/g, '').trim(),
    isRetired: struck !== undefined || name.includes('~~') || RETIRED_NOTE.test(name),
  }
}

function inHeadings(roadmap: Document): PhaseMention[] {
  return allSections(roadmap).flatMap((section) => {
    const { heading } = section
    const title =
      heading.depth > 1 && heading.depth < BOLD_LINE_DEPTH ? titleIn(heading.text, heading.start) : undefined
    if (!title) return []
    const body = slice(roadmap.text, ownBody(roadmap, section))
    const ticks = [...body.matchAll(PLAN_TICK)].map(([, mark]) => mark !== ' ')
    const [, share, stated = 0] = PLANS_FIELD.exec(body) ?? []
    const total = Math.max(ticks.length, Number(stated))
    const status = STATUS_FIELD.exec(body)?.[1] ?? ''
    return {
      ...title,
      isMarkedComplete: COMPLETE_NOTE.test(heading.text) || COMPLETE.test(status),
      isRetired: title.isRetired === true || RETIRED.test(status),
      listedPlans: total > 0 ? { done: ticks.filter(Boolean).length, total } : undefined,
      mostListed: shareIn(share),
    }
  })
}

function inChecklists({ items, text }: Document): PhaseMention[] {
  return items.flatMap(({ lead }) => {
    const [, mark, rest = ''] = /^\[(.{1,2})\] (.*)/u.exec(slice(text, lead)) ?? []
    const title = titleIn(rest, lead.start)
    if (!title) return []
    return {
      ...title,
      isMarkedComplete: /x/i.test(mark ?? ''),
      isRetired: title.isRetired === true || /[⊘-]/.test(mark ?? ''),
      listedPlans: shareIn(/\((\d+\/\d+) plans?/.exec(rest)?.[1]),
    }
  })
}

function inTables({ tables, text }: Document): PhaseMention[] {
  return tables.flatMap(({ header, rows }) => {
    const names = header.cells.map((cell) => slice(text, cell).replaceAll('*', ''))
    const column = (name: RegExp): number => names.findIndex((candidate) => name.test(candidate))
    const first = column(new RegExp(`^(?:#|${PHASE_WORD})$`))
    const status = column(/^(?:status|estado|状态|статус)$/i)
    const hasPhases = column(new RegExp(`^${PHASE_WORD}$`)) !== -1
    // A table of requirements names phases too, in a later column.
    if (!hasPhases || status === -1 || (first > 0 && column(/^milestone$/i) !== 0)) return []
    return rows.flatMap(({ cells, start }) => {
      const cell = (index: number): string => slice(text, cells[index] ?? { start: 0, end: 0 })
      const id = /^\W*\d+ ?[-–] ?\d/.test(cell(first)) ? undefined : leadingPhaseId(cell(first).replace(/^~~/, ''))
      if (id === undefined) return []
      return {
        id,
        offset: start,
        isRow: true,
        name: cell(first).replace(/^\W*(?:\p{L}+ )?[\dA-Z.]+[.:\s—–-]*|[*~]/gu, '') || cell(first + 1),
        milestone: versionIn(cell(column(/^milestone$/i))),
        isMarkedComplete: COMPLETE.test(cell(status)),
        isRetired: cell(first).startsWith('~~') || RETIRED.test(cell(status)),
        listedPlans: shareIn(cell(column(/^plans?\b/i))),
        // GSD writes its count into the second cell, even where that is the milestone's column.
        mostListed: shareIn(cell(first + 1)),
      }
    })
  })
}

function highestOf(...counts: ListedPhase['listedPlans'][]): ListedPhase['listedPlans'] {
  const given = counts.filter((count) => count !== undefined)
  if (given.length === 0) return undefined
  return { done: Math.max(...given.map(({ done }) => done)), total: Math.max(...given.map(({ total }) => total)) }
}

function shareIn(text = ''): ListedPhase['listedPlans'] {
  const [, done, total] = /^(\d{1,3})\/(\d{1,3})(?: plans?)?$/.exec(text.replaceAll('*', '')) ?? []
  return total === undefined ? undefined : { done: Number(done), total: Number(total) }
}
