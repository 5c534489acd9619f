// Why a file that discovery came across is not checked. Each function gives the reason, or nothing.
import { posix } from 'node:path'
import { frontMatterValue, readFrontMatter } from '../../document/markdown/front-matter'
import { leadsSomewhere, type Snapshot } from '../snapshot/snapshot'
import { isSource } from '../snapshot/source'
import { homeFolder, isLoadedOnDemand, isSetAside } from './places'

export interface LeftOutFile {
  path: string
  reason: string
}

export const SET_ASIDE = 'named like a template, an archive or vendored code'

// In the source, `backup/` or `templates/` can be a feature's name.
const FEATURE_FOLDER =
  /(?<=(?:^|\/)(?:(?:src|lib|app|internal|pkg)\/(?:.+\/)?|(?:packages|services|apps|crates|libs|modules)\/))(?:backup|template)s?$/i
// These record what was once so, or what might be one day.
const RECORD =
  /(?:^|[/_.-])(?:adrs?|decisions?|rfcs?|change(?:s|log)|history|postmortems?|releases?|migrat\w+|upgrad\w+|plans?|planning|proposals?|specs?|roadmap)[/_.-]/i
// `release.md` says how to release, where `release-notes.md` and `releases/2.0.md` are records.
const HOW_TO =
  /(?<=^|\/)(?:(?:how-to|database|db|writing)[_-])?(?:release|migrations|backups?|templates|fixtures)(?:[_-](?:process|guide|checklist|workflow))?\.md$/i
// Where well-known frameworks install their commands, and Claude Code its plugins.
const INSTALLED_PLACE = /\/(?:gsd|speckit|bmad|openspec|opsx|sc|tm)[-./]/
const INSTALLED_PLUGIN = /(?:^|\/)\.claude\/plugins\/(?:cache|marketplaces)\//

/** For an instruction file, by the folder that it gives instructions for. */
export function whyNotOwn(snapshot: Snapshot, path: string): string | undefined {
  const folder = homeFolder(path)
  const isFeature = FEATURE_FOLDER.test(folder) && snapshot.entries(folder).some(isSource)
  return isSetAside(`${isFeature ? posix.dirname(folder) : folder}/`) ? SET_ASIDE : undefined
}

/** For a document that the instructions send their reader to, by its path. */
export function whyNotFollowed(path: string): string | undefined {
  const rest = path.replace(HOW_TO, '')
  if (isSetAside(rest)) return SET_ASIDE
  return RECORD.test(rest) ? 'named like a record or a plan' : undefined
}

/** For any file that agents would load, by what is in it. */
export async function whyNotLoaded(
  snapshot: Snapshot,
  { path, realPath, text, isExtra }: { path: string; realPath: string; text?: string; isExtra: boolean },
): Promise<string | undefined> {
  if (!isExtra) return undefined
  // A symlink to nothing is not left out but reported.
  if (text === undefined) return (await leadsSomewhere(snapshot, path)) ? 'not readable as text' : undefined
  // What came from elsewhere describes any project but this one.
  const sign = INSTALLED_PLUGIN.test(path) ? 'its path' : await signOfInstalling(snapshot, realPath, text)
  return sign && `installed from elsewhere, going by ${sign}`
}

async function signOfInstalling(snapshot: Snapshot, path: string, text: string): Promise<string | undefined> {
  if (!isLoadedOnDemand(path)) return undefined
  if (INSTALLED_PLACE.test(path)) return 'its path'
  const folder = posix.dirname(path)
  const frontMatter = readFrontMatter(text)
  const has = (key: string): boolean => frontMatterValue(frontMatter, key) !== undefined
  const hasLicenceFile = snapshot.entries(folder).some((entry) => /\/licen[cs]e[^/]*$/i.test(entry))
  if (has('license') || hasLicenceFile) return 'its licence'
  if (has('version') && ['author', 'homepage', 'source'].some(has)) return 'its version and origin'
  const lock = await snapshot.read(posix.join(homeFolder(path), 'skills-lock.json'))
  return lock?.includes(`${JSON.stringify(posix.basename(folder))}:`) ? 'skills-lock.json' : undefined
}
