import { untrackedFiles } from '../repository/git/files'
import { parseDocument, type Document } from '../document/markdown/document'
import { linkedPath, resolveFrom } from '../document/markdown/links'
import { pathsNamedIn } from '../document/markdown/named-paths'
import { passagesOf } from '../document/markdown/passages'
import { titleOf } from '../document/markdown/sections'
import { partAt } from '../document/markdown/spans'
import type { Project } from '../repository/project/project'
import { Failure } from '../support/failure'
import { isMarkdown, typedFrom } from '../support/paths'

export interface Page {
  path: string
  title?: string
  /** The tracked files outside the docs folder that it links to. */
  covered: string[]
  /** Its other targets outside that folder. One may have been a file when the page last changed. */
  dead: string[]
  /** Why it could not be read. */
  problem?: string
}

function isInTree(dir: string, path: string): boolean {
  return dir === '.' || path.startsWith(`${dir}/`)
}

export async function listPages({ tree, repository }: Project, dir: string): Promise<string[]> {
  const paths = [...tree.tracked.keys(), ...(await untrackedFiles(repository.git, dir))]
  return paths.filter((path) => isInTree(dir, path) && isMarkdown(path)).sort()
}

/** With `mentions`, a path in a code span counts as a link does. */
export async function readPage({ tree }: Project, dir: string, path: string, mentions = false): Promise<Page> {
  try {
    const text = (await tree.read(path))?.text ?? ''
    const document = await parseDocument(/\.mdx$/i.test(path) ? asMarkdown(text) : text, path)
    const targets = document.links
      .flatMap(({ url }) => linkedPath(url) ?? [])
      .map((target) => resolveFrom(path, target))
    if (mentions) targets.push(...mentionedPaths(document, path))
    // Only links to files count. A folder has no entry in `tracked`, unless it is a submodule, and no commit touches it.
    const outside = [...new Set(targets)]
      .filter((target) => !isInTree(dir, target) && tree.tracked.get(target)?.kind !== 'submodule')
      .sort()
    const covered = outside.filter((target) => tree.tracked.has(target))
    return { path, title: titleOf(document), covered, dead: outside.filter((target) => !tree.tracked.has(target)) }
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    return { path, covered: [], dead: [], problem: error.message }
  }
}

/** Each path in a code span, resolved both from the page and from the root. */
function mentionedPaths(document: Document, page: string): string[] {
  return [...pathsNamedIn(document, passagesOf(document)).values()]
    .flat()
    .filter(({ start }) => partAt(document.codeSpans, start))
    .flatMap(({ written }) => [resolveFrom(page, written), resolveFrom('.', written)])
}

/** Strips MDX's component tags, comments and indentation, which would hide the Markdown inside them. */
function asMarkdown(mdx: string): string {
  return mdx.replace(/\{\/\*[^]{0,5000}?\*\/\}|<\/?[A-Z][^<>]{0,500}>/g, '').replace(/^[ \t]+/gm, '')
}

export function regionName(dir: string, path: string): string {
  const [first = '.', ...rest] = typedFrom(dir, path).split('/')
  return rest.length === 0 ? '.' : first
}
