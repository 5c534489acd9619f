import { posix } from 'node:path'
import { saysOf } from '../../document/language/says'
import { isReliedOn } from '../../document/language/stance'
import { allLinksIn } from '../../document/markdown/cross-references'
import { tryParseDocument, type Document } from '../../document/markdown/document'
import { exampleElements } from '../../document/markdown/examples'
import { hasAnchor, importsOf, linkedPath, resolveFrom } from '../../document/markdown/links'
import { LINE_SUFFIX } from '../../document/markdown/named-paths'
import type { Link } from '../../document/markdown/outline'
import { partAt, slice, within } from '../../document/markdown/spans'
import { isInstructionFile } from '../../repository/discovery/places'
import { withEnding, type Snapshot } from '../../repository/snapshot/snapshot'
import { UNREADABLE } from '../../support/encoding'
import { isMarkdown, isOutside, typedFrom } from '../../support/paths'
import { code } from '../../support/words'
import {
  directForm,
  historicalForm,
  HOLDS,
  UNCHECKED,
  type CheckedFile,
  type Claim,
  type ClaimContext,
  type ClaimKind,
  type Disproof,
  type Outcome,
} from './claim'
import { isAside, isExcused } from './shared/excuses'
import { fateOf, lookUpMissing, type Fate, type PathLookup } from './shared/path-fate'
import { isGlob, readingsOf, type PathReference } from './shared/path-readings'
import { linkRepair } from './shared/path-repair'

type LinkClaim = PathReference & Link & { isImport: boolean }

// A site's generator makes pages, drops their extensions, and serves them from a root of its own.
const SITE_ROUTE = /^\/|\.html$|(?:^|\/)[a-z\d-]+\/?$/

/** The file's links, each with its statement. */
function linksIn({ document, statements }: CheckedFile, links = allLinksIn(document)): (Link & Claim)[] {
  // The key leaves out leading `../`, so that the claim stays the same when its file moves to another depth.
  const keyOf = ({ url }: Link): string => url.replace(/^(?:\.{0,2}\/)+/, '')
  const markOf = ({ url, inHtml }: Link): string => (inHtml ? slice(document.text, inHtml) : url)
  const real = links.filter(({ start }) => !partAt(exampleElements(document), start))
  return statements.flatMap((statement) =>
    within(real, statement).map((link) => ({ ...link, statement, key: keyOf(link), mark: markOf(link) })),
  )
}

function targetOf({ url }: Link): string | undefined {
  return linkedPath(url.replace(LINE_SUFFIX, ''))?.replaceAll('\\', '/')
}

/** A link or import whose file is not there. */
const goneTarget = historicalForm({
  find(file): LinkClaim[] {
    const imports = linksIn(file, importsOf(file.document))
    return [...linksIn(file), ...imports].flatMap((link) => {
      const written = targetOf(link)
      if (written === undefined || isGlob(written)) return []
      // GitHub resolves `../../issues/1` to a page of its own, and a site serves `/pricing` from wherever it likes.
      if (isOutside(resolveFrom(file.path, written)) || /^\/[^.]*$/.test(written)) return []
      const readings = readingsOf(written, [posix.dirname(file.path), posix.dirname(file.realPath), '.'])
      const isImport = file.document.text[link.start] === '@'
      // `handlers[name](args)` is code that someone left out of backticks.
      const isCode = /\w/.test(file.document.text.charAt(link.start - 1)) && !/[./]/.test(written)
      const isClaim =
        readings.length > 0 &&
        !isCode &&
        (!isImport || (/[./]/.test(written) && !written.includes('.local.') && isReliedOn(link.statement, link)))
      return isClaim ? [{ ...link, written, readings, isImport }] : []
    })
  },

  holdsIn: lookUpTarget,

  holdsNow(link, { present }) {
    const now = lookUpTarget(link, present)
    return now.holds ? now : lookUpMissing(present, link.readings)
  },

  isExcused,
  describe: (link, broken, { file }) => deadTarget(link, fateOf(broken.now, broken), file),

  // Unlike a path in prose, a link is wrong even if it never worked.
  ifNeverHeld: async (link, now, context) =>
    isAside(link, context.file) || (now.otherCase === undefined && (await mayBeNoFile(link, context)))
      ? UNCHECKED
      : deadTarget(link, fateOf(now), context.file),
})

function lookUpTarget({ readings }: LinkClaim, snapshot: Snapshot): PathLookup {
  // A site generator serves `guide` from `guide.md`.
  const place = readings.flatMap((path) => [path, `${path}.md`]).find((path) => snapshot.has(path))
  return place === undefined ? { holds: false } : { holds: true, places: [place] }
}

/** Whether it may never have been meant as a file: `@scope/package`, a site's route, or an example. */
async function mayBeNoFile(link: LinkClaim, { file, present }: ClaimContext): Promise<boolean> {
  const { isImport, inHtml, written, statement, key } = link
  if (SITE_ROUTE.test(written) || saysOf('sample', statement, link) || mayBeSampleMarkup(link, file)) return true
  if (isMarkdown(written)) return false
  // A site generator leaves HTML as it is, so such a path may count from where the page is served.
  return isImport || (inHtml !== undefined && (await withEnding(present, linkedPath(key) ?? '')).length > 0)
}

/** An agent reads its instructions as plain text, so a tag there may only show how to write one. */
function mayBeSampleMarkup(link: Link, { path }: CheckedFile): boolean {
  return link.inHtml !== undefined && isInstructionFile(path) && !isMarkdown(targetOf(link) ?? '')
}

function deadTarget(link: LinkClaim, fate: Fate, file: CheckedFile): Disproof {
  return {
    confidence: 'proved',
    message: `The ${link.isImport ? 'imported file' : "link's target"} ${code(link.written)} ${fate.what}.`,
    help: linkAdvice(file.realPath, fate.successor),
    repair: linkRepair(link, fate, file),
    evidence: fate.evidence,
    cause: fate.cause,
  }
}

/** A link that climbs out of the repository, and would reach a tracked path with fewer `../`. */
const surplusParent = directForm({
  find: (file) =>
    linksIn(file).flatMap((link) => {
      const written = targetOf(link) ?? ''
      const [resolved, real] = [resolveFrom(file.path, written), resolveFrom(file.realPath, written)]
      const meant = resolved.replace(/^(?:\.\.\/)+/, '')
      return isOutside(resolved) && isOutside(real) && !GITHUB_PAGE.test(meant) ? [{ ...link, written, meant }] : []
    }),

  judge({ written, meant, ...link }, { file, present }): Outcome {
    if (isOutside(meant) || meant === '' || !present.has(meant) || isAside(link, file)) return UNCHECKED
    return {
      confidence: 'proved',
      message: `The link's target ${code(written)} lies outside the repository; it has a \`../\` too many.`,
      help: linkAdvice(file.realPath, meant),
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

// GitHub's own, and those that a site generator makes from something other than a heading.
const NO_HEADING = /^(?:L\d+.*|top|readme|)$|^[:/!]|^(?:user-content-)?fn|=/i

/** A link to a heading that its Markdown file lacks. */
const goneAnchor = directForm({
  find: (file) =>
    linksIn(file).flatMap((link) => {
      const [, page = '', fragment = ''] = /^([^#]*)#(.*)$/.exec(link.url) ?? []
      const written = linkedPath(page)
      const path = page === '' ? file.realPath : written && resolveFrom(file.realPath, written)
      const anchor = linkedPath(`./${fragment}`)?.slice(2) ?? ''
      return path && /\.mdc?$/i.test(path) && !NO_HEADING.test(anchor) ? [{ ...link, path, anchor }] : []
    }),

  async judge({ path, anchor, ...link }, context): Promise<Outcome> {
    const { file, present } = context
    const text = path === file.realPath ? file.text : await present.read(path)
    const document = text === undefined ? undefined : await tryParseDocument(text, present.cache)
    if (!document) return UNCHECKED
    if (leadsInto(document, anchor)) return HOLDS
    const isDamaged = [anchor, ...document.headings.map(({ text }) => text)].some((text) => text.includes(UNREADABLE))
    if (isDamaged || /\{[{%]|--8<--|^:::/m.test(document.text)) return UNCHECKED
    if (isAside(link, file) || mayBeSampleMarkup(link, file)) return UNCHECKED
    if (await mayAimAtSite(link, anchor, context)) return UNCHECKED
    return {
      confidence: 'proved',
      message: `${code(path)} has no heading for the anchor ${code(`#${anchor}`)}.`,
      help: 'Link to a heading that it has, or drop the anchor.',
      evidence: [{ note: 'has no such heading', path }],
    }
  },
})

function leadsInto(document: Document, anchor: string): boolean {
  return [anchor, anchor.replace(/^user-content-|[-_]\d+$/, '')].some((form) => hasAnchor(document, form))
}

/** An HTML link within the page may aim at the site's markup around it, unless the file had the anchor when it was written. */
async function mayAimAtSite(link: Link & Claim, anchor: string, context: ClaimContext): Promise<boolean> {
  if (!link.inHtml || !link.url.startsWith('#')) return false
  const age = await context.since(link)
  const text = age && (await context.textAround(age.written.id)).after
  const document = text === undefined ? undefined : await tryParseDocument(text, context.present.cache)
  return !document || !leadsInto(document, anchor)
}

export const deadLink: ClaimKind = {
  id: 'dead-link',
  summary: 'A relative link, an anchor or an `@import` leads to nothing.',
  forms: [goneTarget, surplusParent, goneAnchor],
}
