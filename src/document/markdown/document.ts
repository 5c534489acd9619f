import { NO_CACHE, type Cache } from '../../support/cache'
import { remember } from '../../support/collections'
import { Failure, ifPossible } from '../../support/failure'
import { blank, sizeOf, withPlainSpaces } from '../../support/text'
import { code } from '../../support/words'
import type { BoundedOutline } from './build-outline'
import { readFrontMatter, type FrontMatter } from './front-matter'
import { insideOuterFence, withoutOuterFence } from './outer-fence'
import { MAX_NESTING, type Outline } from './outline'
import type { Span } from './spans'

export interface Document extends Outline {
  /** The source with non-breaking spaces made plain. Offsets are the same in both. */
  text: string
  frontMatter?: FrontMatter
  /** Where text may be added: all of the file, or the inside of a fence that it stands in. */
  bounds: Span
}

export const MAX_DOCUMENT_BYTES = 2 * 1024 * 1024

// Below this size, no input takes enough memory to be worth a worker's start-up.
const LONGEST_WITHOUT_THREAD = 24_000

// A run parses the same texts many times. The key is the text, so this never goes stale; the limit is for servers.
const OUTLINES_KEPT = 256
const outlines = new Map<string, Promise<BoundedOutline>>()
const BEYOND_LIMITS = {
  'too-deep': `nests lists or quotes over ${MAX_NESTING} deep`,
  'too-many-steps': 'takes more steps to parse than its size allows',
  'too-many-tokens': 'has too much markup to parse within 512 MiB',
}

/** Throws `unreadable-file` where the text is beyond the input limits. */
export async function parseDocument(source: string, path: string, cache: Cache = NO_CACHE): Promise<Document> {
  const refuse = (cause: string): Failure =>
    new Failure(
      'unreadable-file',
      `${code(path)} ${cause}.`,
      'Shorten or simplify it; move history to an archive file.',
      { path },
    )
  if (source.length * 3 > MAX_DOCUMENT_BYTES && sizeOf(source).bytes > MAX_DOCUMENT_BYTES) {
    throw refuse('is over 2 MiB, which is too large to parse')
  }

  const text = withPlainSpaces(source)
  const frontMatter = readFrontMatter(text)
  const bodyStart = frontMatter?.end ?? 0
  const bounds = insideOuterFence(text)
  // Hide the front matter, a second BOM and footnotes, which the parser would misread. Every offset stays.
  const body =
    blank(text.slice(0, bodyStart)) +
    withoutOuterFence(text, bounds)
      .slice(bodyStart)
      .replace(/^\ufeff/, ' ')
      .replace(/^\[(?=\^[^\]\s]{1,99}\]:)/gm, '(')
  const outline = await outlineOf(body, cache)

  if (typeof outline === 'string') throw refuse(BEYOND_LIMITS[outline])
  return { ...outline, text, frontMatter, bounds }
}

/** Undefined beyond the input limits. For other files and older versions, which must not fail this file's check. */
export function tryParseDocument(source: string, cache?: Cache): Promise<Document | undefined> {
  return ifPossible(parseDocument(source, '', cache))
}

function outlineOf(body: string, cache: Cache): Promise<BoundedOutline> {
  const outline = remember(outlines, body, async () => {
    const stored = cache.get('outlines', [body]) as Outline | undefined
    const built = stored ?? (await parse(body))
    if (!stored && typeof built !== 'string') cache.set('outlines', [body], built)
    return built
  })
  const [oldest] = outlines.keys()
  if (outlines.size > OUTLINES_KEPT && oldest !== undefined) outlines.delete(oldest)
  return outline
}

/** The parser is loaded late, because many runs need none. */
async function parse(body: string): Promise<BoundedOutline> {
  return body.length > LONGEST_WITHOUT_THREAD
    ? (await import('./parser-thread')).buildOutlineInThread(body)
    : (await import('./build-outline')).buildOutline(body)
}
