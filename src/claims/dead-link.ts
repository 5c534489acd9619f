import { posix } from 'node:path'
import { linkedPath, resolveFrom } from '../markdown/links'
import { within } from '../markdown/spans'
import { ifPossible } from '../support/failure'
import { isOutside } from '../support/paths'
import { code } from '../support/words'
import { defineClaim, HOLDS, UNCHECKED, type Outcome } from './claim'
import { describeFate, fateOf, isIgnored, LINE_SUFFIX, mayExist, referenceTo, type Fate } from './path-references'

export const deadLink = defineClaim({
  id: 'dead-link',
  summary: 'A relative link leads to nothing.',

  find: ({ document, statements, path: file }) =>
    statements.flatMap((statement) =>
      within(document.links, statement).flatMap(({ url, line }) => {
        const path = linkedPath(url.replace(LINE_SUFFIX, ''))
        // GitHub resolves `../../issues/1` to a page of its own, and a site serves `/pricing` from wherever it likes.
        if (path === undefined || isOutside(resolveFrom(file, path)) || /^\/[^.]*$/.test(path)) return []
        return referenceTo(path.replaceAll('\\', '/'), { statement, line }, file)
      }),
    ),

  async lookUp(link, sources): Promise<Fate | 'exists' | 'ignored'> {
    // A site generator serves `guide` from `guide.md`.
    if (
      mayExist(
        sources.tree,
        link.readings.flatMap((path) => [path, `${path}.md`]),
      )
    ) {
      return 'exists'
    }
    // A link is dead whenever it was written, so its age only adds to the evidence.
    const [ignored, origin] = await Promise.all([
      isIgnored(link, sources),
      ifPossible(sources.whenWritten(link.statement)),
    ])
    return ignored ? 'ignored' : fateOf(link, origin, sources)
  },

  judge({ written, readings }, fate, { realPath }): Outcome {
    if (typeof fate === 'string') return fate === 'exists' ? HOLDS : UNCHECKED
    const { what, evidence, successor } = describeFate(fate)
    const target = successor && posix.relative(`/${posix.dirname(realPath)}`, `/${successor}`).replaceAll(' ', '%20')
    return {
      status: 'false',
      message: `The link's target ${code(written)} ${what}.`,
      help: target === undefined ? 'Correct the link, or remove it.' : `Link to ${code(target)} instead.`,
      evidence,
      restsOn: readings,
    }
  },
})
