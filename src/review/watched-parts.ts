import { tryParseDocument } from '../document/markdown/document'
import { frontMatterValue } from '../document/markdown/front-matter'
import { titleHeading } from '../document/markdown/sections'
import { outside, slice } from '../document/markdown/spans'
import type { Project } from '../repository/project/project'
import type { Pair } from '../report/review-results'
import { WATCHES, type Watch } from '../settings/config'
import { isMarkdown } from '../support/paths'
import { snapshotText, type Snapshot } from './snapshot'

export function watchesOf({ settings }: Project, { document, criterion }: Pair): readonly Watch[] {
  const rules = settings.config.reviews.filter(
    ({ documents, against }) => documents.matches(document) && against.matches(criterion),
  )
  return rules.length > 0 ? rules.flatMap(({ watches }) => watches) : WATCHES
}

export async function looksTheSame(accepted: Snapshot, live: Snapshot, watches: readonly Watch[]): Promise<boolean> {
  const [before, after] = [await watchedParts(accepted), await watchedParts(live)]
  return before !== undefined && after !== undefined && watches.every((watch) => before[watch] === after[watch])
}

async function watchedParts(snapshot: Snapshot): Promise<Record<Watch, string | undefined> | undefined> {
  // Only Markdown has a title and a description; in any other file, everything is body.
  const document = isMarkdown(snapshot.path) ? await tryParseDocument(snapshotText(snapshot)) : undefined
  if (!document) return undefined
  const { frontMatter } = document
  const heading = titleHeading(document)
  return {
    title: JSON.stringify([frontMatterValue(frontMatter, 'title'), heading && slice(document.text, heading)]),
    description: frontMatterValue(frontMatter, 'description'),
    body: outside(
      snapshotText(snapshot),
      [frontMatter, heading].filter((part) => part !== undefined),
    )
      .join('')
      .replace(/^\n+/, '')
      .trimEnd(),
  }
}
