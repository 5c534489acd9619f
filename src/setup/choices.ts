import type { Project } from '../repository/project/project'
import { fileSettings } from '../settings/resolve'
import { DEFAULT_LIMITS } from '../settings/schema'
import { code, listOf } from '../support/words'
import { DEFAULT_WINDOW_DAYS, recommend } from './calibrate'
import type { Survey } from './survey'

export interface Choices {
  settings: Record<string, unknown>
  reasons: string[]
}

/** The settings that differ from the defaults, and why. */
export async function chooseSettings(project: Project, found: Survey): Promise<Choices> {
  const [layout, limits] = [layoutChoices(project, found), await limitChoices(project)]
  return { settings: { ...layout.settings, ...limits.settings }, reasons: [...layout.reasons, ...limits.reasons] }
}

function layoutChoices({ settings: { given } }: Project, { files }: Survey): Choices {
  if (!given.path || files.length === 0) return { settings: {}, reasons: [] }
  const found = listOf(files.map(({ path, profile }) => `${code(path)} as ${code(profile)}`))
  return { settings: { path: files.map(({ path }) => path) }, reasons: [`\`path\` limits the check to ${found}.`] }
}

async function limitChoices(project: Project): Promise<Choices> {
  if (project.repository.isShallow) {
    return {
      settings: {},
      reasons: ['This clone is shallow, so the limits were not calibrated. Run `statefresh calibrate` in a full one.'],
    }
  }
  const { recommended, reasons } = await recommend(project, fileSettings(project.settings, ''), DEFAULT_WINDOW_DAYS)
  const { 'max-commits': limit, count } = recommended
  return {
    settings: {
      ...(limit !== DEFAULT_LIMITS['max-commits'] && { 'max-commits': limit }),
      ...(count !== 'all' && { count }),
    },
    reasons,
  }
}
