import { resolveBase, wantedBase, type Trigger } from '../facts/base'
import { configAtFork } from '../facts/base-copy'
import type { Gathered } from '../facts/gather'
import { isGsdFile } from '../gsd/layout'
import { CONFIG_PATH, EMPTY_CONFIG } from '../settings/config'
import { loosenings } from '../settings/loosening'
import { ifPossible } from '../support/failure'
import { code } from '../support/words'

/** Settings come from the change itself, so its reviewer should hear when it moves the goalposts. */
export async function looseningNotes(gathered: Gathered, trigger: Trigger): Promise<string[]> {
  const { project, facts } = gathered
  if (!project) return []
  // The file being compared must not choose what it is compared with.
  const { given, config } = project.settings
  const wanted =
    config.options.base === undefined
      ? undefined
      : await ifPossible(wantedBase(project.repository, given.base, trigger))
  const base = wanted ? await ifPossible(resolveBase(project.repository, wanted)) : gathered.base
  if (!base) return []
  const files = facts.files.map(({ path, shape }) => ({ path, isGsd: isGsdFile(path, shape?.document.frontMatter) }))
  const changes = loosenings((await configAtFork(project, base)) ?? EMPTY_CONFIG, config, files)
  return changes.length > 0 ? [`This change loosens ${code(CONFIG_PATH)}: ${changes.join('; ')}.`] : []
}
