import { frontMatterValue, type FrontMatter } from '../document/front-matter'

export function isGsdFile(path: string, frontMatter: FrontMatter | undefined): boolean {
  return planningFolder(path) !== undefined || frontMatterValue(frontMatter, 'gsd_state_version') !== undefined
}

/** The `.planning` folder that the file lies in, at any depth. */
export function planningFolder(path: string): string | undefined {
  return /^(?:.*\/)?\.planning(?=\/)/i.exec(path)?.[0]
}

/** The child repositories that a GSD `config.json` lists. GSD itself treats a malformed config as an empty one. */
export function subRepositories(configText: string | undefined): string[] {
  try {
    const config = JSON.parse(configText ?? '{}') as { sub_repos?: unknown; planning?: { sub_repos?: unknown } }
    return [config.planning?.sub_repos, config.sub_repos]
      .flat()
      .filter((name) => typeof name === 'string')
      .filter(Boolean)
  } catch {
    return []
  }
}
