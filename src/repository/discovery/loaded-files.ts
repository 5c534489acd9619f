import { posix } from 'node:path'
import { saysOf } from '../../document/language/says'
import { isReliedOn } from '../../document/language/stance'
import { statementsOf } from '../../document/language/statements'
import { allLinksIn } from '../../document/markdown/cross-references'
import { tryParseDocument, type Document } from '../../document/markdown/document'
import { importsOf, linkedPath, resolveFrom } from '../../document/markdown/links'
import { pathsNamedIn } from '../../document/markdown/named-paths'
import { within } from '../../document/markdown/spans'
import { isAtOrUnder, isMarkdown } from '../../support/paths'
import { compareText } from '../../support/text'
import { leadsSomewhere, realPathIn, type Snapshot } from '../snapshot/snapshot'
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
/** A folder is an agent's if one of these would be loaded from it. */
const FILES_OF_AGENT_FOLDERS = ['a.instructions.md', 'a.mdc', 'SKILL.md', 'skills/SKILL.md']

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
    // Git does not know a file by its path through a linked folder.
    const knownAs = snapshot.tracked().has(path) ? path : realPath
    if (reason !== undefined) return void leftOut.push({ path: knownAs, reason })
    seen.add(realPath)
    if (copies) return void copies.push(realPath)
    const file = { path: knownAs, isExtra, copies: [] }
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
  const plugins = await pluginTests(snapshot)
  const isLoaded = (path: string): boolean => isInstructionFile(path) || plugins.some((loads) => loads(path))
  const mayHoldLoaded = (path: string): boolean =>
    posix.extname(path) === '' && FILES_OF_AGENT_FOLDERS.some((file) => isLoaded(`${path}/${file}`))
  const tracked = [...snapshot.tracked().keys()]
  const ranked = tracked
    .filter((path) => (isLoaded(path) || mayHoldLoaded(path)) && snapshot.hasFile(path))
    .map(async (path) => {
      const target = await realPathIn(snapshot, path)
      // A symlink to a folder stands for the files behind it. One that leads nowhere stays, to be reported.
      const stays = !(await leadsSomewhere(snapshot, path)) || (isLoaded(path) && !snapshot.isFolder(target))
      const behind = stays ? [] : tracked.filter((file) => file.startsWith(`${target}/`))
      const paths = stays ? [path] : behind.map((file) => path + file.slice(target.length)).filter(isLoaded)
      return paths.map((each) => ({ path: each, rank: 2 * Number(!isAlwaysLoaded(each)) + Number(target !== path) }))
    })
  return (await Promise.all(ranked))
    .flat()
    .sort((left, right) => left.rank - right.rank || left.path.length - right.path.length)
    .map(({ path }) => path)
}

/** Tests for what plugins load: the usual places in each plugin's folder, and the paths that its manifest declares. */
async function pluginTests(snapshot: Snapshot): Promise<((path: string) => boolean)[]> {
  const tests = [...snapshot.tracked().keys()]
    .filter((path) => /(?:^|\/)\.claude-plugin\/(?:plugin|marketplace)\.json$/.test(path))
    .map(async (manifest) => {
      const text = (await snapshot.read(manifest)) ?? ''
      const prefixes = (key: string): string[] =>
        (text.match(new RegExp(String.raw`"(?:${key})"\s*:\s*(?:"[^"]*|\[[^\]]*)`, 'g')) ?? [])
          .flatMap((value) => value.match(/(?<=")\.[^"]*/g) ?? [])
          .map((path) => posix.join(manifest, '../..', path, '/').replace(/^\.\//, ''))
      const folders = manifest.endsWith('/plugin.json') ? [manifest.replace(/[^/]+\/[^/]+$/, '')] : prefixes('source')
      const [pages, skills] = [prefixes('commands|agents'), prefixes('skills')]
      return (path: string): boolean =>
        folders.some((folder) => path.startsWith(folder) && isLoadedFromPlugin(path.slice(folder.length))) ||
        (path.endsWith('/SKILL.md') ? skills : pages).some((at) => `${path}/`.startsWith(at) && isMarkdown(path))
    })
  return Promise.all(tests)
}

/** The paths that a document links to, or names with words such as "read" or "see". */
function documentsSentTo(document: Document, path: string): string[] {
  const links = allLinksIn(document)
  const statements = statementsOf(document, false).filter(
    (statement) => statement.kind !== 'code' && (/\.md\b/i.test(statement.text) || within(links, statement).length > 0),
  )
  return [...pathsNamedIn(document, statements)].flatMap(([statement, named]) => {
    const linked = within(links, statement).map((link) => ({ ...link, written: linkedPath(link.url) ?? '' }))
    return [...linked, ...named.filter((mention) => saysOf('to-read', statement, mention))]
      .filter((mention) => isMarkdown(mention.written) && isReliedOn(statement, mention))
      .flatMap(({ written }) => [resolveFrom(path, written), posix.join(homeFolder(path), written)])
  })
}
