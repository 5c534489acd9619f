import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { Repo } from './repo'

export const GSD_PACKAGE = resolve('node_modules/@opengsd/gsd-core')
export const GSD_STATE = '.planning/STATE.md'

/** GSD's own template, read from its package. */
export function gsdTemplate() {
  const page = readFileSync(`${GSD_PACKAGE}/gsd-core/templates/state.md`, 'utf8').replaceAll('\r\n', '\n')
  return /```markdown\n([^]*?)```/.exec(page)![1].replace(/<!-- STATE-MD.*\n/, '')
}

export function atPosition(phase: string, plan: string, text = gsdTemplate()) {
  return text.replace(/^Phase: .*/m, `Phase: ${phase}`).replace(/^Plan: .*/m, `Plan: ${plan}`)
}

export function plans(phase: number, total: number, done: number, verified = false) {
  const prefix = `.planning/phases/0${phase}-work/0${phase}`
  const files = Array.from({ length: total }, (_, index) => [
    `${prefix}-${index + 1}-PLAN.md`,
    ...(index < done ? [`${prefix}-${index + 1}-SUMMARY.md`] : []),
  ])
  return {
    ...Object.fromEntries(files.flat().map((path) => [path, '# Text\n'])),
    ...(verified && { [`${prefix}-VERIFICATION.md`]: '---\nstatus: passed\n---\n' }),
  }
}

const ROADMAP =
  '# Roadmap\n\n## v2.0 milestone (ACTIVE — hardening)\n\n### Phase 1: Core\n\n### Phase 2: Auth\n\n### Phase 3: Ship\n'

export function gsdProject(state: string, files: Record<string, string> = {}) {
  return Repo.with({ [GSD_STATE]: state, '.planning/ROADMAP.md': ROADMAP, ...files })
}
