import { CONFIG_PATH, type Config } from '../../settings/config'
import { remember } from '../../support/collections'
import { ifPossible } from '../../support/failure'
import type { Base } from './base'
import type { Project } from './project'

// Every file of a monorepo asks.
const configs = new WeakMap<Base, Promise<Config | undefined>>()

/** The config file from before this change. Undefined where there was none that can be read. */
export function configAtFork({ repository, parseConfig }: Project, base: Base): Promise<Config | undefined> {
  return remember(configs, base, async () => {
    const text = await ifPossible(repository.blobs.textAt(base.forkPoint, CONFIG_PATH))
    return text === undefined ? undefined : ifPossible(parseConfig(text))
  })
}
