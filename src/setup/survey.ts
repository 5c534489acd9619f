import { discover } from '../repository/discovery/discovery'
import { fittedSettings } from '../repository/discovery/fit-profile'
import { isInstructionFile, isSetAside } from '../repository/discovery/places'
import type { Project } from '../repository/project/project'
import type { Profile } from '../settings/schema'
import { ifPossible } from '../support/failure'

/** What the repository has before `init` writes anything. */
export interface Survey {
  /** Each state file, with the profile that fits it. */
  files: { path: string; profile: Profile }[]
  hasInstructions: boolean
}

export async function survey(project: Project): Promise<Survey> {
  const { files, obstacles } = await discover(project)
  const missing = obstacles.find(({ code }) => code === 'no-such-file')
  if (missing) throw missing

  const fitted = files.map(async (path) => {
    const { profile } = await fittedSettings(project, path, await ifPossible(project.tree.readLocal(path)))
    return { path, profile }
  })
  const known = [...project.tree.tracked.keys(), ...project.tree.entries('.')]
  return {
    files: await Promise.all(fitted),
    hasInstructions: known.some((path) => isInstructionFile(path) && !isSetAside(path)),
  }
}
