import type { Document } from '../markdown/document'
import { STAMP_KEY } from '../markdown/front-matter'
import type { Heading } from '../markdown/outline'
import { titleHeading } from '../markdown/sections'
import { partAt, slice } from '../markdown/spans'

const SENTENCE = /[.!]\W*$|(?:\S+\s+){5}\S/
const LABEL_AND_VALUE = /(?::| [-–—]) +\S/

/** Whether the file has nothing but a stamp, comments, and headings that only name a section. */
export function isEmpty(document: Document): boolean {
  const { text, lines, headings, codeBlocks, frontMatter } = document
  const title = titleHeading(document)
  const tellsSomething = (heading: Heading): boolean =>
    SENTENCE.test(heading.text.slice(0, 200)) || (heading !== title && LABEL_AND_VALUE.test(heading.text))
  return (
    codeBlocks.length === 0 &&
    (frontMatter?.fields ?? []).every(({ key }) => key === STAMP_KEY) &&
    !headings.some(tellsSomething) &&
    lines.every(
      (line) =>
        line.place === 'comment' || partAt(headings, line.start) !== undefined || /^[-*_+\s]*$/.test(slice(text, line)),
    )
  )
}
