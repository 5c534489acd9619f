import { INDEX } from '../git/blobs'
import { earlierVersion } from '../git/versions'
import { CONFIG_PATH, type Config } from '../settings/config'
import type { Settings } from '../settings/resolve'
import { ifPossible } from '../support/failure'
import { remember } from '../support/memoize'
import { sizeOf } from '../support/text'
import type { Base } from './base'
import type { FileFacts } from './facts'
import { configFromText, type Project } from './project'
import { settingsFor } from './settings-for'
import { tryShapeOf } from './shape'
import { saysTheSameAs } from './standing'

// Every file of a monorepo asks.
const configs = new WeakMap<Base, Promise<Config | undefined>>()

/** The config file from before this change. Undefined where there was none that can be read. */
export function configAtFork({ repository }: Project, base: Base): Promise<Config | undefined> {
  return remember(configs, base, async () => {
    const text = await ifPossible(repository.blobs.textAt(base.forkPoint, CONFIG_PATH))
    return text === undefined ? undefined : ifPossible(configFromText(text))
  })
}

/** The facts of a file without this change: where the branch forked, and on the base today. */
export async function copiesWithoutChange(
  project: Project,
  base: Base,
  file: FileFacts,
  settings: Settings,
): Promise<FileFacts[]> {
  const { path, realPath = path } = file
  const saysTheSame = saysTheSameAs(file.shape?.document.text ?? '')
  const isMeasuredOnBase = file.history?.lastChange !== undefined && file.history.tip.name === base.name

  const copies = [...new Set([base.forkPoint, base.commit])].map(async (earlier): Promise<FileFacts[]> => {
    const version = await ifPossible(
      earlierVersion(project.repository, { earlier, later: INDEX, path: realPath }, saysTheSame),
    )
    if (!version) return []
    const fileSettings = settingsFor(settings, path, { text: version.text, realPath })
    const shape = await tryShapeOf(version.text, fileSettings)
    const history = isMeasuredOnBase ? file.history : undefined
    return [
      {
        path,
        settings: fileSettings,
        size: sizeOf(version.text),
        shape,
        history,
        obstacles: [],
      },
    ]
  })
  return (await Promise.all(copies)).flat()
}
