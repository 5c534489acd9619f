import { posix } from 'node:path'
import { diffArrays } from 'diff'
import escapeRegExp from 'escape-string-regexp'
import { closest, distance } from 'fastest-levenshtein'
import { blobText } from '../../repository/git/blobs'
import { commitsTouching } from '../../repository/git/commits'
import { isPartialClone } from '../../repository/git/refs'
import type { RepositoryHistory } from '../../repository/history/repository-history'
import type { Snapshot } from '../../repository/snapshot/snapshot'
import { isRetiredTo, isSource, isTest } from '../../repository/snapshot/source'
import { collapse, splitLines } from '../../support/text'
import type { RecordedProbe } from './probe'
import { differInWords, lostValues, wordsOf } from './replaced-value'
import type { Unsearched } from './searcher'

const MOST_EDITS = 2000
const MOST_VERSIONS = 30
const LONGEST_COMPARED = 1000

/** What stands where a text stood. */
export interface ReplacedLine {
  line?: number
  /** The line that had the text, and a similar one that has taken its place. */
  before?: string
  successor?: string
  /** The words of the values that the probe matched, and that the successor lacks. */
  values?: string[]
}

interface Loss {
  probe: RecordedProbe
  /** The file that had the text, under its name now and in the record. */
  path: string
  former: string
  text: string
}

/** A text that a probe found in a file, and no longer finds there. */
export class LostText {
  private lastSeen?: Promise<{ commit?: string; text: string } | undefined>

  constructor(
    private readonly history: RepositoryHistory,
    private readonly loss: Loss,
    private readonly snapshot: Snapshot,
  ) {}

  /** Whether it was only reformatted, or has arrived in another source file of the same kind. */
  async hasOnlyMoved(own: Unsearched): Promise<boolean> {
    const { probe, path, text } = this.loss
    const pattern = inAnyLayout(text, probe.find ?? '')
    if (pattern.test((await this.snapshot.read(path)) ?? '')) {
      return !(await this.history.project.tree.withheld()).has(path)
    }
    const { before = '', successor = '', values = [] } = await this.replacement()
    if (values.length > 0 || differInWords(before, successor)) return false

    const extension = posix.extname(path)
    const { found } = await this.snapshot.search({
      key: JSON.stringify(['moved', path, text, pattern.source, own]),
      among: (other) =>
        posix.extname(other) === extension &&
        isSource(other) &&
        !(isTest(other) || isRetiredTo(path, other) || own.includes(other)),
      clues: text
        .match(/\w+/g)
        ?.sort((left, right) => right.length - left.length)
        .slice(0, 1),
      resultsIn: (content) => (pattern.test(content) ? [text] : []),
      needsAll: true,
    })
    if (found.size === 0) return false

    const { repository, renames } = this.history
    const { commit } = (await this.whenLastSeen()) ?? {}
    // A squash can leave no trace of the file at all.
    if (commit === undefined) return !repository.isShallow && !this.snapshot.has(path) && !(await renames.whereIs(path))
    const earlier = await Promise.all([...found.keys()].map((other) => repository.blobs.textAt(commit, other)))
    return earlier.some((content = '') => !pattern.test(content))
  }

  async replacement(): Promise<ReplacedLine> {
    const [now, then] = await Promise.all([this.snapshot.read(this.loss.path), this.whenLastSeen()])
    if (now === undefined || !then) return {}
    const [old, lines] = [splitLines(then.text).map(collapse), splitLines(now).map(collapse)]
    const index = lineWith(this.loss.text, old)
    const before = old[index] ?? ''
    let [passed, line] = [0, 1]
    const parts = diffArrays(old, lines, { maxEditLength: MOST_EDITS }) ?? []
    for (const [at, { added, removed, count }] of parts.entries()) {
      if (!added && index < passed + count) {
        if (!removed) return { line: line + index - passed }
        const candidates = parts[at + 1]?.added ? (parts[at + 1]?.value ?? []) : []
        // A line that was split is like none of its parts, but the text that matched is like one.
        const successor = mostAlike(before, candidates) ?? mostAlike(this.loss.text, candidates)
        if (successor === undefined) return { line: Math.max(1, Math.min(line, lines.length - 1)) }
        const values = lostValues(before, successor, this.loss.text)
        return { line: line + candidates.indexOf(successor), before, successor, values }
      }
      if (!added) passed += count
      if (!removed) line += count
    }
    return {}
  }

  /** The newest version of the file that has the text. Where history is cut short, the one that was audited may be at hand. */
  private whenLastSeen(): Promise<{ commit?: string; text: string } | undefined> {
    const { repository, fork } = this.history
    const { git, head, blobs } = repository
    const { probe, path, former, text } = this.loss
    const hasText = (content = ''): boolean => lineWith(text, splitLines(content).map(collapse)) !== -1
    const firstWithText = async (
      commits: (string | undefined)[],
    ): Promise<{ commit: string; text: string } | undefined> => {
      for (const commit of commits.filter((each) => each !== undefined)) {
        const content = (await blobs.textAt(commit, path)) ?? (await blobs.textAt(commit, former))
        if (content !== undefined && hasText(content)) return { commit, text: content }
      }
      return undefined
    }
    const search = async (): Promise<{ commit?: string; text: string } | undefined> => {
      const recent = await firstWithText([head])
      if (recent || head === undefined || (await isPartialClone(git))) return recent ?? firstWithText([fork])
      const edits = await commitsTouching(git, { revisions: [head], path, most: MOST_VERSIONS })
      const older = await firstWithText([...edits.map(({ parents }) => parents[0]), fork])
      const blob =
        older || !Object.hasOwn(probe.files, former) ? undefined : await blobs.withId(probe.files[former] ?? '')
      return blob && hasText(blobText(blob)) ? { text: blobText(blob) } : older
    }
    return (this.lastSeen ??= search())
  }
}

/** Of some lines whose white space is collapsed, the one on which a match starts. It may run on, or have been cut short. */
export function lineWith(text: string, lines: string[]): number {
  const start = text.slice(0, 120)
  const wholeNumber = start === text && /\d$/.test(text) ? String.raw`(?!\d)` : ''
  const offset = lines
    .filter(Boolean)
    .join(' ')
    .search(new RegExp(escapeRegExp(start) + wholeNumber))
  let end = 0
  return offset === -1 ? -1 : lines.findIndex((line) => line !== '' && (end += line.length + 1) > offset)
}

/** The same words and signs, with any white space and any kind of quote. It keeps to the ends of a line where `find` does. */
function inAnyLayout(text: string, find: string): RegExp {
  const tokens = (text.match(/\w+|\S/g) ?? []).map((token) => {
    if (/\w/.test(token)) return String.raw`\b${token}\b`
    return /["'`]/.test(token) ? '["\'`]' : escapeRegExp(token)
  })
  const start = /^(?:\(\?i\))?\^/.test(find) ? String.raw`(?<=^[ \t]*)` : ''
  const end = /[^\\]\$$/.test(find) ? String.raw`(?=[ \t\r]*$)` : String.raw`(?!\.\d)`
  return new RegExp(start + tokens.join(String.raw`\s*`) + end, 'm')
}

function mostAlike(line: string, candidates: string[]): string | undefined {
  const short = candidates.filter(({ length }) => length < LONGEST_COMPARED)
  if (short.length === 0 || line.length >= LONGEST_COMPARED) return undefined
  const nearest = closest(line, short)
  const isAlike = distance(line, nearest) * 2 < Math.max(line.length, nearest.length)
  // A new value can be far longer than the old one. The names around it then show that this is the same line.
  const { length: lost } = lostValues(line, nearest)
  return isAlike || (lost > 0 && lost < wordsOf(line).length) ? nearest : undefined
}
