import type { Project } from '../project/project'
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
  const [layout, limits] = [layoutChoices(found), await limitChoices(project)]
  return { settings: { ...layout.settings, ...limits.settings }, reasons: [...layout.reasons, ...limits.reasons] }
}

function layoutChoices({ files, needsPath }: Survey): Choices {
  const paths = files.map(({ path }) => path)
  const freeform = files.filter(({ profile }) => profile === 'freeform').map(({ path }) => path)
  const choices: Choices = { settings: {}, reasons: [] }
  if (needsPath && paths.length > 0) {
    choices.settings.path = paths
    choices.reasons.push(
      `\`path\` names ${listOf(paths.map(code))}. Change it if that is not where the project's state is kept.`,
    )
  }
  if (freeform.length === 0) return choices
  if (freeform.length === files.length) choices.settings.profile = 'freeform'
  else choices.settings.overrides = Object.fromEntries(freeform.map((path) => [path, { profile: 'freeform' }]))
  choices.reasons.push(
    `The profile of ${listOf(freeform.map(code))} is \`freeform\`, since it has a layout of its own.`,
  )
  return choices
}

async function limitChoices(project: Project): Promise<Choices> {
  if (project.repository.isShallow) {
    return {
      settings: {},
      reasons: ['This clone is shallow, so the limits were not calibrated. Run `statefresh calibrate` in a full one.'],
    }
  }
  const { recommended, reasons } = await recommend(
    project,
    fileSettings(project.settings, '', false),
    DEFAULT_WINDOW_DAYS,
  )
  const { 'max-commits': limit, count } = recommended
  return {
    settings: {
      ...(limit !== DEFAULT_LIMITS['max-commits'] && { 'max-commits': limit }),
      ...(count !== 'all' && { count }),
    },
    reasons,
  }
}
