import { tryParseDocument } from '../../../document/markdown/document'
import { hasAnchor, linkedPath, resolveFrom } from '../../../document/markdown/links'
import { UNREADABLE } from '../../../support/encoding'
import { code } from '../../../support/words'
import { defineSelfEvident, HOLDS, UNCHECKED, type Outcome } from '../claim'
import { linksIn } from './link-targets'

// GitHub's own, and those that a site generator makes from something other than a heading.
const NO_HEADING = /^(?:L\d+.*|top|readme|)$|^[:/!]|^(?:user-content-)?fn|=/i

/** A link to a heading that its Markdown file lacks. */
export const goneAnchor = defineSelfEvident({
  find: (file) =>
    linksIn(file).flatMap((link) => {
      const [, page = '', fragment = ''] = /^([^#]*)#(.*)$/.exec(link.url) ?? []
      const written = linkedPath(page)
      const path = page === '' ? file.realPath : written && resolveFrom(file.realPath, written)
      const anchor = linkedPath(`./${fragment}`)?.slice(2) ?? ''
      return path && /\.mdc?$/i.test(path) && !NO_HEADING.test(anchor) ? [{ ...link, path, anchor }] : []
    }),

  async judge({ path, anchor }, snapshot, { file }): Promise<Outcome> {
    const text = path === file.realPath ? file.text : await snapshot.read(path)
    const document = text === undefined ? undefined : await tryParseDocument(text)
    if (!document) return UNCHECKED
    if ([anchor, anchor.replace(/^user-content-|[-_]\d+$/, '')].some((form) => hasAnchor(document, form))) return HOLDS
    const isDamaged = [anchor, ...document.headings.map(({ text }) => text)].some((text) => text.includes(UNREADABLE))
    if (isDamaged || /\{[{%]|--8<--|^:::/m.test(document.text)) return UNCHECKED
    return {
      status: 'false',
      message: `${code(path)} has no heading for the anchor ${code(`#${anchor}`)}.`,
      help: 'Link to a heading that it has, or drop the anchor.',
      evidence: [{ note: 'has no such heading', path }],
    }
  },
})
