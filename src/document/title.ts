import { nonEmpty } from '../support/text'
import type { Document } from './document'
import { frontMatterValue } from './front-matter'
import type { Heading } from './outline'

export function titleHeading({ headings }: Document): Heading | undefined {
  return headings.find((heading) => heading.depth === 1)
}

export function titleOf(document: Document): string | undefined {
  const heading = titleHeading(document)?.text.replace(/(\*{1,3})(.+?)\1/g, '$2')
  return nonEmpty(frontMatterValue(document.frontMatter, 'title')) ?? nonEmpty(heading)
}
