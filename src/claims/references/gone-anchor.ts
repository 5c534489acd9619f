import { tryParseDocument, type Document } from '../../markdown/document'
import { hasAnchor, linkedPath, resolveFrom } from '../../markdown/links'
import type { WorkTree } from '../../project/work-tree'
import { remember } from '../../support/collections'
import { UNREADABLE } from '../../support/encoding'
import { code } from '../../support/words'
import { defineForm, HOLDS, UNCHECKED, type Outcome } from '../claim'
import { linksIn } from './link-targets'

// GitHub's own, and those that a site generator makes from something other than a heading.
const NO_HEADING = /^(?:L\d+.*|top|readme|)$|^[:/!]|^(?:user-content-)?fn|=/i

const documentsByTree = new WeakMap<WorkTree, Map<string, Promise<Document | undefined>>>()

/** A link to a heading that its Markdown file lacks. */
export const goneAnchor = defineForm({
  find: (file) =>
    linksIn(file).flatMap((link) => {
      const [, page = '', fragment = ''] = /^([^#]*)#(.*)$/.exec(link.url) ?? []
      const written = linkedPath(page)
      const path = page === '' ? file.realPath : written && resolveFrom(file.realPath, written)
      const anchor = linkedPath(`./${fragment}`)?.slice(2) ?? ''
      return path && /\.mdc?$/i.test(path) && !NO_HEADING.test(anchor) ? [{ ...link, path, anchor }] : []
    }),

  lookUp({ path }, { tree }, file): Document | Promise<Document | undefined> {
    if (path === file.realPath) return file.document
    return remember(
      remember(documentsByTree, tree, () => new Map<string, Promise<Document | undefined>>()),
      path,
      async () => {
        const text = await tree.tryReadText(path)
        return text === undefined ? undefined : tryParseDocument(text)
      },
    )
  },

  judge({ path, anchor }, document): Outcome {
    if (!document) return UNCHECKED
    if (hasAnchor(document, anchor.replace(/^user-content-/, ''))) return HOLDS
    const isDamaged = [anchor, ...document.headings.map(({ text }) => text)].some((text) => text.includes(UNREADABLE))
    if (isDamaged || /\{[{%]|--8<--|^:::/m.test(document.text)) return UNCHECKED
    return {
      status: 'false',
      message: `${code(path)} has no heading for the anchor ${code(`#${anchor}`)}.`,
      help: 'Link to a heading that it has, or drop the anchor.',
      evidence: [{ note: 'has no such heading', path }],
      restsOn: [path],
    }
  },
})
