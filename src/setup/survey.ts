import { discover } from '../project/discovery'
import { fittedSettings } from '../project/fit-profile'
import type { Project } from '../project/project'
import type { Profile } from '../settings/schema'
import { ifPossible } from '../support/failure'

export interface Survey {
  /** Each state file, with the profile that fits it. */
  files: { path: string; profile: Profile }[]
}

/** What `detect` finds, whether or not it is on yet. */
export async function survey(project: Project): Promise<Survey> {
  const { given, config } = project.settings
  const detecting = { ...project, settings: { given: { ...given, detect: true }, config } }
  const { files, obstacles } = await discover(detecting)
  const missing = obstacles.find(({ code }) => code === 'no-such-file')
  if (missing) throw missing
  const fitted = files.map(async (path) => {
    const { profile } = await fittedSettings(detecting, path, await ifPossible(project.tree.readLocal(path)))
    return { path, profile }
  })
  return { files: await Promise.all(fitted) }
}
