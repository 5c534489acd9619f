import { posix } from 'node:path'
import { saysOf } from '../../document/language/says'
import { isReliedOn } from '../../document/language/stance'
import { statementsOf } from '../../document/language/statements'
import { tryParseDocument, type Document } from '../../document/markdown/document'
import { importsOf, linkedPath, resolveFrom } from '../../document/markdown/links'
import { pathsNamedIn } from '../../document/markdown/named-paths'
import { within } from '../../document/markdown/spans'
import { isAtOrUnder, isMarkdown } from '../../support/paths'
import { compareText } from '../../support/text'
import { realPathIn, type Snapshot } from '../snapshot/snapshot'
import { whyNotLoaded, whyNotFollowed, whyNotOwn, type LeftOutFile } from './left-out'
import { homeFolder, isAlwaysLoaded, isInstructionFile, isLoadedFromPlugin, isLoadedOnDemand } from './places'

/** A file that an agent reads as instructions. */
export interface LoadedFile {
  path: string
  /** Only its claims are checked, since it is not loaded in every session, or was only guessed to be. */
  isExtra: boolean
  /** The real paths of other such files with the same text, which are not checked again. */
  copies?: string[]
}

const MOST_IMPORTS = 5

/** The tracked files that agents load, those that these import, and the documents that they send their reader to. */
export async function findLoadedFiles(
  snapshot: Snapshot,
  stateFiles: string[],
): Promise<{ loaded: LoadedFile[]; leftOut: LeftOutFile[] }> {
  const seen = new Set(await Promise.all(stateFiles.map((path) => realPathIn(snapshot, path))))
  const loaded: LoadedFile[] = []
  const leftOut: LeftOutFile[] = []
  const copiesByText = new Map<string, string[]>()
  const sentTo = new Set<string>()
  const isDocument = (path: string): boolean =>
    isMarkdown(path) && snapshot.tracked().has(path) && snapshot.hasFile(path)

  async function add(path: string, isExtra: boolean, importsLeft: number, whyNot?: string): Promise<void> {
    const realPath = await realPathIn(snapshot, path)
    if (seen.has(realPath)) return
    const text = await snapshot.read(realPath)
    const identity = text === undefined ? realPath : `${homeFolder(path)}\0${text}`
    const copies = copiesByText.get(identity)
    const reason = whyNot ?? (copies ? undefined : await whyNotLoaded(snapshot, { path, realPath, text, isExtra }))
    if (reason !== undefined) return void leftOut.push({ path, reason })
    seen.add(realPath)
    if (copies) return void copies.push(realPath)
    const file = { path, isExtra, copies: [] }
    copiesByText.set(identity, file.copies)
    loaded.push(file)

    const isSkill = posix.basename(path) === 'SKILL.md'
    const mayLeadOn = text !== undefined && (importsLeft > 0 || isSkill) && /\.md\b/i.test(text)
    const document = mayLeadOn ? await tryParseDocument(text, snapshot.cache) : undefined
    if (!document) return
    const imported = isSkill ? [] : importsOf(document).map(({ url }) => resolveFrom(realPath, url))
    for (const other of imported.filter(isDocument)) await add(other, isExtra, importsLeft - 1)
    // Of what a skill links to, only the pages in its own folder are written for the agent.
    for (const other of documentsSentTo(document, realPath).filter(isDocument)) {
      if (!isSkill || isAtOrUnder(other, posix.dirname(realPath))) sentTo.add(other)
    }
  }

  for (const path of await instructionFiles(snapshot)) {
    const mayImport = isInstructionFile(path) && !isLoadedOnDemand(path)
    await add(path, !isAlwaysLoaded(path), mayImport ? MOST_IMPORTS : 0, whyNotOwn(snapshot, path))
  }
  for (const path of sentTo) await add(path, true, 0, whyNotFollowed(path))
  return { loaded: loaded.sort((left, right) => compareText(left.path, right.path)), leftOut }
}

/** Of several with one text, the first is the one that is reported. So files come before symlinks, and short paths first. */
async function instructionFiles(snapshot: Snapshot): Promise<string[]> {
  const plugins = await pluginFolders(snapshot)
  const isInPlugin = (path: string): boolean =>
    plugins.some((folder) => path.startsWith(folder) && isLoadedFromPlugin(path.slice(folder.length)))
  const ranked = [...snapshot.tracked().keys()]
    .filter((path) => (isInstructionFile(path) || isInPlugin(path)) && snapshot.hasFile(path))
    .map(async (path) => {
      const isLink = (await snapshot.linkTarget(path)) !== undefined
      return { path, rank: 2 * Number(!isAlwaysLoaded(path)) + Number(isLink) }
    })
  return (await Promise.all(ranked))
    .sort((left, right) => left.rank - right.rank || left.path.length - right.path.length)
    .map(({ path }) => path)
}

/** As prefixes of a path: each folder that has a plugin's manifest, or that a marketplace gives as a `source`. */
async function pluginFolders(snapshot: Snapshot): Promise<string[]> {
  const folders = [...snapshot.tracked().keys()]
    .filter((path) => /(?:^|\/)\.claude-plugin\/(?:plugin|marketplace)\.json$/.test(path))
    .map(async (manifest) => {
      const listed = (await snapshot.read(manifest))?.match(/(?<="source"\s*:\s*")\.[^"]*/g) ?? []
      const sources = manifest.endsWith('/plugin.json') ? ['.'] : listed
      return sources.map((source) => posix.join(manifest, '../..', source, '/').replace(/^\.\//, ''))
    })
  return [...new Set((await Promise.all(folders)).flat())]
}

/** The paths that a document links to, or names with words such as "read" or "see". */
function documentsSentTo(document: Document, path: string): string[] {
  const statements = statementsOf(document, false).filter(
    (statement) =>
      statement.kind !== 'code' && (/\.md\b/i.test(statement.text) || within(document.links, statement).length > 0),
  )
  return [...pathsNamedIn(document, statements)].flatMap(([statement, named]) => {
    const linked = within(document.links, statement).map((link) => ({ ...link, written: linkedPath(link.url) ?? '' }))
    return [...linked, ...named.filter((mention) => saysOf('to-read', statement, mention))]
      .filter((mention) => isMarkdown(mention.written) && isReliedOn(statement, mention))
      .flatMap(({ written }) => [resolveFrom(path, written), posix.join(homeFolder(path), written)])
  })
}
