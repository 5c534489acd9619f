import { posix } from 'node:path'
import { importsOf } from '../../markdown/imports'
import { linkedPath, resolveFrom } from '../../markdown/links'
import { LINE_SUFFIX } from '../../markdown/named-paths'
import type { Link } from '../../markdown/outline'
import { within } from '../../markdown/spans'
import { ifPossible } from '../../support/failure'
import { isMarkdown, isOutside, typedFrom } from '../../support/paths'
import { code } from '../../support/words'
import { defineForm, HOLDS, UNCHECKED, type CheckedFile, type Claim, type Outcome } from '../claim'
import { describeFate, fateOf, type Fate } from './path-fate'
import { isGlob, isIgnored, mayExist, readingsOf, type PathReference } from './path-readings'
import { linkRepair } from './path-repair'
import { isSaidToExist } from './stance'

interface LinkClaim extends PathReference, Link {
  line: number
  isImport: boolean
}

/** The file's links, each with its statement. */
export function linksIn({ document, statements }: CheckedFile, links = document.links): (Link & Claim)[] {
  return statements.flatMap((statement) => within(links, statement).map((link) => ({ ...link, statement })))
}

function targetOf({ url }: Link): string | undefined {
  return linkedPath(url.replace(LINE_SUFFIX, ''))?.replaceAll('\\', '/')
}

/** A link or import whose file is not there. */
export const goneTarget = defineForm({
  find(file): LinkClaim[] {
    const imports = linksIn(file, importsOf(file.document))
    return [...linksIn(file), ...imports].flatMap((link) => {
      const written = targetOf(link)
      // GitHub resolves `../../issues/1` to a page of its own, and a site serves `/pricing` from wherever it likes.
      if (
        written === undefined ||
        isOutside(resolveFrom(file.path, written)) ||
        /^\/[^.]*$/.test(written) ||
        isGlob(written)
      ) {
        return []
      }
      const readings = readingsOf(written, [posix.dirname(file.path), posix.dirname(file.realPath), '.'])
      const isImport = file.document.text[link.start] === '@'
      // `handlers[name](args)` is code that someone left out of backticks.
      const isCode = /\w/.test(file.document.text.charAt(link.start - 1)) && !/[./]/.test(written)
      const isClaim =
        readings.length > 0 &&
        !isCode &&
        (!isImport || (/[./]/.test(written) && !written.includes('.local.') && isSaidToExist(link.statement, link)))
      return isClaim ? [{ ...link, written, readings, isImport }] : []
    })
  },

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

  judge(link, fate, file): Outcome {
    const { written, readings, isImport } = link
    if (typeof fate === 'string') return fate === 'exists' ? HOLDS : UNCHECKED
    // `@team/name` and `@scope/package` are no imports.
    if (isImport && !fate.existed && !isMarkdown(written)) return UNCHECKED
    const { what, evidence, successor } = describeFate(fate, readings[0])
    return {
      status: 'false',
      message: `The ${isImport ? 'imported file' : "link's target"} ${code(written)} ${what}.`,
      help: linkAdvice(file.realPath, successor),
      repair: linkRepair(link, fate, file),
      evidence,
      restsOn: readings,
    }
  },
})

/** A link that climbs out of the repository, and would reach a tracked path with fewer `../`. */
export const surplusParent = defineForm({
  find: (file) =>
    linksIn(file).flatMap((link) => {
      const written = targetOf(link) ?? ''
      const [resolved, real] = [resolveFrom(file.path, written), resolveFrom(file.realPath, written)]
      const meant = resolved.replace(/^(?:\.\.\/)+/, '')
      return isOutside(resolved) && isOutside(real) && !GITHUB_PAGE.test(meant) ? [{ ...link, written, meant }] : []
    }),

  lookUp: ({ meant }, { tree }) => tree.tracked.has(meant) || tree.isFolder(meant),

  judge({ written, meant }, exists, { realPath }): Outcome {
    if (!exists || isOutside(meant) || meant === '') return UNCHECKED
    return {
      status: 'false',
      message: `The link's target ${code(written)} lies outside the repository; it has a \`../\` too many.`,
      help: linkAdvice(realPath, meant),
      evidence: [{ note: 'tracked', path: meant }],
    }
  },
})

const GITHUB_PAGE =
  /^(?:issues|pulls?|wiki|actions|releases|discussions|security|projects|tags|blob|tree|commits?)(?:\/|$)/

function linkAdvice(file: string, successor: string | undefined): string {
  if (successor === undefined) return 'Correct the link, or remove it.'
  return `Link to ${code(typedFrom(posix.dirname(file), successor).replaceAll(' ', '%20'))} instead.`
}
