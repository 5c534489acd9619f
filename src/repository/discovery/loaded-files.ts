import { posix } from 'node:path'
import { saysOf } from '../../document/language/says'
import { isReliedOn } from '../../document/language/stance'
import { statementsOf } from '../../document/language/statements'
import { tryParseDocument, type Document } from '../../document/markdown/document'
import { importsOf } from '../../document/markdown/imports'
import { linkedPath, resolveFrom } from '../../document/markdown/links'
import { pathsNamedIn } from '../../document/markdown/named-paths'
import { within } from '../../document/markdown/spans'
import { isMarkdown } from '../../support/paths'
import { compareText } from '../../support/text'
import { isInstalled } from './installed'
import { homeFolder, isAlwaysLoaded, isInstructionFile, isLoadedOnDemand } from './instruction-files'
import { isSetAside } from './state-names'
import type { WorkTree } from '../project/work-tree'

/** A file that an agent reads as instructions. */
export interface LoadedFile {
  path: string
  /** It is not loaded in every session, or was only guessed to be, so nothing but its claims is held against it. */
  isExtra: boolean
  /** The real paths of other such files with the same text, which are not checked again. */
  copies?: string[]
}

const MOST_IMPORTS = 5
// These record what was once so, or what might be one day.
const RECORD =
  /(?:^|[/_.-])(?:adrs?|decisions?|rfcs?|change(?:s|log)|history|postmortems?|releases?|migrat\w+|upgrad\w+|plans?|planning|proposals?|specs?|roadmap)[/_.-]/i

/** The tracked files that agents load, those that these import, and the documents that they send their reader to. */
export async function findLoadedFiles(tree: WorkTree, taken: string[]): Promise<LoadedFile[]> {
  const isOwn = (path: string): boolean => !isSetAside(`${homeFolder(path)}/`) && tree.hasContent(path)
  const named = [...tree.tracked.keys()].filter((path) => isInstructionFile(path) && isOwn(path))
  const rank = (path: string): number =>
    2 * Number(!isAlwaysLoaded(path)) + Number(tree.tracked.get(path)?.kind === 'symlink')
  named.sort((left, right) => rank(left) - rank(right) || left.length - right.length)

  const seen = new Set(taken.map((path) => tree.realPathOf(path)))
  const found: LoadedFile[] = []
  const copiesByText = new Map<string, string[]>()
  const sentTo: string[] = []
  const isDocument = (path: string): boolean => isMarkdown(path) && tree.tracked.has(path) && tree.hasContent(path)

  async function take(path: string, isExtra: boolean, hops: number): Promise<void> {
    const [realPath, text] = [tree.realPathOf(path), await tree.tryReadText(path)]
    if (seen.has(realPath)) return
    const identity = text === undefined ? realPath : `${homeFolder(path)}\0${text}`
    const known = copiesByText.get(identity)
    if (!known && isExtra && (text === undefined || (await isInstalled(tree, realPath, text)))) return
    seen.add(realPath)
    if (known) {
      known.push(realPath)
      return
    }
    const copies: string[] = []
    copiesByText.set(identity, copies)
    found.push({ path, isExtra, copies })

    const document = hops > 0 && /\.md\b/i.test(text ?? '') ? await tryParseDocument(text ?? '') : undefined
    if (!document) return
    const imported = importsOf(document).map(({ url }) => resolveFrom(realPath, url))
    for (const other of imported.filter(isDocument)) await take(other, isExtra, hops - 1)
    sentTo.push(...documentsSentTo(document, realPath).filter(isDocument))
  }

  for (const path of named) await take(path, !isAlwaysLoaded(path), isLoadedOnDemand(path) ? 0 : MOST_IMPORTS)
  for (const path of new Set(sentTo)) if (!isSetAside(path) && !RECORD.test(path)) await take(path, true, 0)
  return found.sort((left, right) => compareText(left.path, right.path))
}

/** By a link, or by name where the words say to read it. */
function documentsSentTo(document: Document, path: string): string[] {
  const statements = statementsOf(document, false).filter(({ kind, text }) => kind !== 'code' && /\.md\b/i.test(text))
  return [...pathsNamedIn(document, statements)].flatMap(([statement, named]) => {
    const linked = within(document.links, statement).map((link) => ({ ...link, written: linkedPath(link.url) ?? '' }))
    return [...linked, ...named.filter((mention) => saysOf('to-read', statement, mention))]
      .filter((mention) => isReliedOn(statement, mention))
      .flatMap(({ written }) => [resolveFrom(path, written), posix.join(homeFolder(path), written)])
  })
}
