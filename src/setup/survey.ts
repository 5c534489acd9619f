import { tryParseDocument } from '../markdown/document'
import { findSections } from '../markdown/sections'
import { discover } from '../project/discovery'
import { settingsFor, type Project } from '../project/project'
import { isNamedState, isTemplate } from '../project/state-names'
import { runSettings } from '../settings/resolve'
import { STANDARD_SECTIONS, type Profile } from '../settings/schema'
import { headerDate } from '../state/date/header'

export interface Survey {
  /** Each state file, with the profile that fits it. */
  files: { path: string; profile: Profile }[]
  /** Whether `check` would find them only with a `path` setting. */
  needsPath: boolean
}

// What other agent frameworks call the same kind of file.
const OTHER_NAMES = /(?:^|\/)(?:(?:project|current|session)[_-]state|active[_-]?context|state\/current)\.md$/i
const APPLICATION_STATE =
  /\b(?:state (?:management|machines?|shape|tree)|redux|zustand|vuex|pinia|mobx|reducers?|useState|tfstate|(?:global|local|app(?:lication)?|client|server) state)\b/i

export async function survey(project: Project): Promise<Survey> {
  const { files, obstacles } = await discover(project)
  const missing = obstacles.find(({ code }) => code === 'no-such-file')
  if (missing) throw missing
  const mayAdopt = files.length === 0 && runSettings(project.settings).paths.length === 0
  const adopted = mayAdopt ? await likelyStateFiles(project) : []
  const fitted = [...files, ...adopted].map(async (path) => ({ path, profile: await fittingProfile(project, path) }))
  return {
    files: await Promise.all(fitted),
    needsPath: adopted.length > 0 || project.settings.given.path !== undefined,
  }
}

/** Files that discovery leaves alone, but that a second state file beside them would only contradict. */
async function likelyStateFiles({ tree }: Project): Promise<string[]> {
  const candidates = [...tree.tracked.keys()].filter(
    (path) =>
      (isNamedState(path) || OTHER_NAMES.test(path)) &&
      !isTemplate(path) &&
      !/archive|backup|vendor|third[_-]?party/i.test(path) &&
      path.split('/').length <= 3,
  )
  const texts = await Promise.all(candidates.map((path) => tree.tryReadText(path)))
  const documents = await Promise.all(
    texts.map(async (text) => (text === undefined ? undefined : tryParseDocument(text))),
  )
  return candidates.filter((_, index) => {
    const headings = documents[index]?.headings.map(({ text }) => text)
    if (!headings) return false
    const telltales = headings.filter((heading) => APPLICATION_STATE.test(heading))
    return !APPLICATION_STATE.test(headings[0] ?? '') && telltales.length * 4 <= headings.length
  })
}

async function fittingProfile({ tree, settings }: Project, path: string): Promise<Profile> {
  const file = await tree.read(path).catch(() => undefined)
  if (settingsFor(settings, path, file).profile === 'gsd') return 'gsd'
  const document = file && (await tryParseDocument(file.text))
  const isStandard =
    document &&
    headerDate(document, false) &&
    STANDARD_SECTIONS.every((name) => findSections(document, name).length > 0)
  return isStandard ? 'standard' : 'freeform'
}
