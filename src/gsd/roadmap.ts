import type { Document } from '../markdown/document'
import type { Span } from '../markdown/outline'
import { allSections } from '../markdown/sections'
import { contains, slice } from '../markdown/spans'
import { isCounted, leadingPhaseId, normalPhaseId, PHASE_ID } from './phase-id'

export interface DeclaredPhase {
  id: string
  name: string
  /** By the roadmap's Progress table. */
  markedComplete: boolean
}

interface Listed extends DeclaredPhase {
  milestone?: { version: string; isShipped: boolean }
}

const PHASE_HEADING = new RegExp(String.raw`^[^\w~]*Phase (${PHASE_ID})\s*(?:\(.*?\)\s*)?[:—–-]\s*(.*)$`, 'i')
const VERSION = /\bv\d+(?:\.\d+)*/i
const SHIPPED = /\b(?:shipped|completed?|closed|archived)\b|✅/i

/** The phases of the current milestone. Numbers continue across milestones, and shipped ones sit in `<details>`. */
export function declaredPhases(roadmap: Document, currentMilestone: string | undefined): DeclaredPhase[] {
  const current = versionIn(`v${currentMilestone?.replace(/^v/i, '') ?? ''}`)
  const phases = listedPhases(roadmap, current)
  const ofCurrent = phases.filter(({ milestone }) => current !== undefined && milestone?.version === current)
  const chosen = ofCurrent.length > 0 ? ofCurrent : phases.filter(({ milestone }) => !milestone?.isShipped)
  return chosen.filter((phase, index) => chosen.findIndex(({ id }) => id === phase.id) === index)
}

function listedPhases(roadmap: Document, current: string | undefined): Listed[] {
  const sections = allSections(roadmap)
  const milestones = sections.filter(
    ({ heading }) => heading.depth > 1 && !PHASE_HEADING.test(heading.text) && versionIn(heading.text),
  )
  const folded = shippedDetails(roadmap.text)
  const rows = progressRows(roadmap)

  return sections.flatMap(({ heading }): Listed[] => {
    const [, writtenId, name = ''] = PHASE_HEADING.exec(heading.text) ?? []
    const isLive =
      heading.depth >= 2 &&
      heading.depth <= 4 &&
      !name.includes('~~') &&
      !folded.some((span) => contains(span, heading.start))
    if (!writtenId || !isLive || !isCounted(normalPhaseId(writtenId))) return []

    const id = normalPhaseId(writtenId)
    const own = rows.filter((candidate) => candidate.id === id)
    const row = own.find(({ version }) => version === current) ?? own.at(-1)
    const title = milestones.findLast((section) => contains(section, heading.start))?.heading.text
    const version = row?.version ?? versionIn(title ?? '')
    const milestone = version === undefined ? undefined : { version, isShipped: SHIPPED.test(title ?? '') }
    return [
      {
        id,
        name: name.replace(/\s*\(INSERTED\)|\*\*/g, '').trim(),
        markedComplete: row?.isComplete ?? false,
        milestone,
      },
    ]
  })
}

function shippedDetails(text: string): Span[] {
  return [...text.matchAll(/<details(?![^>]*\bopen\b)[^]*?(?:<\/details>|$)/g)]
    .filter(([block]) => !/<summary>[^\n]*(?:in progress|🚧|\bactive\b|\bcurrent\b)/i.test(block))
    .map(({ 0: block, index }) => ({ start: index, end: index + block.length }))
}

function progressRows({ tables, text }: Document): { id?: string; version?: string; isComplete: boolean }[] {
  return tables.flatMap(({ header, rows }) => {
    const column = (name: string): number => header.cells.findIndex((cell) => slice(text, cell).toLowerCase() === name)
    if (column('phase') === -1 || column('status') === -1) return []
    return rows.map(({ cells }) => {
      const cell = (name: string): string => slice(text, cells[column(name)] ?? { start: 0, end: 0 })
      return {
        id: leadingPhaseId(cell('phase')),
        version: versionIn(cell('milestone')),
        isComplete: /^\W*completed?\b/i.test(cell('status')),
      }
    })
  })
}

function versionIn(text: string): string | undefined {
  return VERSION.exec(text)?.[0].toLowerCase()
}
