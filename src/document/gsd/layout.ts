import { frontMatterValue, type FrontMatter } from '../markdown/front-matter'
import { unlessItThrows } from '../../support/failure'

/** The commits after the stamp from which it is reported. Not 1, since committing the stamp itself adds one. */
export const STAMP_THRESHOLD = 20

export function isGsdFile(path: string, frontMatter: FrontMatter | undefined): boolean {
  return planningFolder(path) !== undefined || frontMatterValue(frontMatter, 'gsd_state_version') !== undefined
}

/** The `.planning` folder that the file lies in, at any depth. */
export function planningFolder(path: string): string | undefined {
  return /^(?:.*\/)?\.planning(?=\/)/i.exec(path)?.[0]
}

/** A GSD project below the root of a checkout, whose history may be about something else. GSD gives it no stamp. */
export function isNestedProject(path: string): boolean {
  return planningFolder(path)?.includes('/') ?? false
}

interface GsdConfig {
  sub_repos?: unknown
  planning?: { sub_repos?: unknown }
}

/** The child repositories in the config beside a GSD file. GSD itself treats a malformed config as an empty one. */
export async function subRepositories(
  files: { tryReadLocalText: (path: string) => Promise<string | undefined> },
  statePath: string,
): Promise<string[]> {
  const folder = planningFolder(statePath)
  const configText = folder === undefined ? undefined : await files.tryReadLocalText(`${folder}/config.json`)
  const config = unlessItThrows(() => JSON.parse(configText ?? '{}') as GsdConfig | null)
  const names = [config?.planning?.sub_repos, config?.sub_repos].flat()
  return names.filter((name) => typeof name === 'string').filter(Boolean)
}
