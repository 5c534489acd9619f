import { outerLinksIn } from '../../../document/markdown/cross-references'
import type { Document } from '../../../document/markdown/document'
import { partAt, slice, type Placed, type Span } from '../../../document/markdown/spans'
import type { MainLine } from '../../../repository/history/main-line'
import { splitLines } from '../../../support/text'

/** The number of a pull request or an issue. */
export interface IssueNumber extends Span {
  number: number
  line: number
  /** The repository that a link around it names, as `owner/name`. */
  linkedRepository?: string
}

// Not `owner/repo#1`, an entity, a colour, or a numbered thing of the file's own.
const NUMBER =
  /(?<![&/#]|\w(?<!\bPR)|\b(?:step|item|task|build|run|job|test|round|sprint|rule|option|decision|priority|attempt|phase|plan|risk|blocker|question|finding|no\.?|colou?r:?|upstream(?: \w+)?) )#([1-9]\d{0,6})(?![\w-]|\.\d)/gi
const SPELT_OUT =
  /\bPR ([1-9]\d{0,6})(?![\w-]|\.\d)|https?:\/\/[\w.-]+\/([\w.-]+\/[\w.-]+)\/(?:pull|issues)\/(\d{1,7})\b/g
const ANOTHER_REPOSITORY = /\b[\w.-]+\/[\w.-]+`? (?:(?:PR|issue|pull request) #|P)$|\bupstream\b[^.;]*$/i

export function mentionsIn(document: Document, part: Placed): IssueNumber[] {
  const { text, codeSpans, comments } = document
  const source = slice(text, part)
  if (!/#|PR |\/\//.test(source)) return []
  const found = [...source.matchAll(NUMBER), ...source.matchAll(SPELT_OUT)].flatMap(
    ({ 0: whole, 1: written, 2: inUrl, 3: urlNumber, index }) => {
      const start = part.start + index
      const link = partAt(outerLinksIn(document), start)
      const linkedRepository = inUrl ?? (link && /([^/]+\/[^/]+)\/(?:pull|issues)\/\d+/.exec(link.url)?.[1])
      const isElsewhere =
        linkedRepository === undefined &&
        (link !== undefined || ANOTHER_REPOSITORY.test(source.slice(Math.max(0, index - 80), index + 1)))
      const isNoMention = partAt(codeSpans, start) ?? partAt(comments, start) ?? isElsewhere
      const line = part.line + splitLines(source.slice(0, index)).length - 1
      return isNoMention
        ? []
        : [{ number: Number(written ?? urlNumber), line, start, end: start + whole.length, linkedRepository }]
    },
  )
  return found.filter(({ number }, index) => found.findIndex((other) => other.number === number) === index)
}

/** False where a link gives the number to another repository. */
export async function isOwn({ linkedRepository }: IssueNumber, mainLine: MainLine): Promise<boolean> {
  return linkedRepository === undefined || mainLine.isOwnRepository(linkedRepository)
}
