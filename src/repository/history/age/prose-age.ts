import { posix } from 'node:path'
import type { Commit } from '../../git/commits'
import type { Document } from '../../../document/markdown/document'
import { resolveFrom } from '../../../document/markdown/links'
import { outside } from '../../../document/markdown/spans'
import type { Project } from '../../project/project'
import type { FileSettings } from '../../../settings/resolve'
import { snapshotOf } from '../../snapshot/on-disk'
import { withEnding, type Snapshot } from '../../snapshot/snapshot'
import { bookkeepingSpans, gsdPositionSpans } from '../../../document/state/bookkeeping'
import { wholeDaysSince } from '../../../support/calendar'
import { splitLines } from '../../../support/text'
import { SPACE_IN_CODE, withoutLayout, wordsOf } from '../../../document/change'
import { commitsSince } from './distance'
import { findOrigin, type LastChange, type VersionTest } from '../last-change'
import type { TipCopy } from './tip-copy'
import { versionAt, type Version } from '../versions'

/** The age of the newest line that a person wrote: anything but headings, comments and the fields that tools update. */
export interface ProseAge {
  change: Commit
  commits: number
  days: number
}

const PATH = /(?<![\w@./-])(?:[\w@.-]{0,200}(?:\/[\w@.-]{1,200}){1,30}|[\w-]{1,200}\.[a-z]{1,5})(?<!\.)(?![\w/])/g

/** Undefined where the prose has a pending change, or the rule or its limits are off. */
export async function proseAge(
  project: Project,
  { tip, version }: TipCopy,
  document: Document,
  settings: FileSettings,
): Promise<ProseAge | undefined> {
  const { 'max-commits': mostCommits, 'max-days': mostDays } = settings.limits
  const isOff = (mostCommits ?? mostDays) === undefined || settings.rules['prose-unchanged'] === 'off'
  if (!version || isOff) return undefined
  const prose = handWrittenLines(document, settings.profile === 'gsd')
  const rewrite = (firstParent: boolean): Promise<LastChange | undefined> =>
    lastRewrite({ project, prose, firstParent }, document.text, version)
  const change = await rewrite(settings.counting.firstParent)
  if (!change) return undefined
  // A merge may count as one commit, but what it brings is as old as the edit.
  const { commit } = (change.commit.parents.length > 1 ? await rewrite(false) : undefined) ?? change
  return {
    change: commit,
    commits: await commitsSince(project.repository, change, tip, settings.counting),
    days: wholeDaysSince(commit.authoredAt, project.now),
  }
}

function handWrittenLines(document: Document, isGsd: boolean): string[] {
  const pieces = outside(withoutLayout(document.text), [
    ...bookkeepingSpans(document, isGsd),
    ...(isGsd ? gsdPositionSpans(document) : []),
    ...document.headings,
    ...document.comments,
  ])
  return pieces.flatMap(splitLines).filter((line) => line.trim() !== '')
}

/** The last commit that reworded the prose. Undefined where `laterText` itself rewords `earlier`. */
async function lastRewrite(
  search: { project: Project; prose: string[]; firstParent: boolean },
  laterText: string,
  earlier: Version,
  renamedSince: ReadonlySet<string> = new Set(),
): Promise<LastChange | undefined> {
  const { project, prose, firstParent } = search
  const renamedHere = await renamedPaths(snapshotOf(project.tree), earlier, laterText, renamedSince)
  const renamed = new Set([...renamedSince, ...renamedHere])
  const wanted = prose.map((line) => gistOf(line, renamed)).filter((gist) => gist.trim() !== '')
  const hasAllProse: VersionTest = ({ text }) => {
    const gist = gistOf(withoutLayout(text), renamed)
    return wanted.every((line) => gist.includes(line))
  }
  if (!hasAllProse(earlier)) return undefined
  const change = await findOrigin(project.repository, earlier, firstParent, hasAllProse)
  const [before] = change.replaced
  const after = await versionAt(project.repository, change.commit.id, change.path)
  return (before && after && (await lastRewrite(search, after.text, before, renamed))) ?? change
}

/** The paths, old and new, of an edit that swapped paths which are gone for ones that exist. */
async function renamedPaths(
  snapshot: Snapshot,
  earlier: Version,
  laterText: string,
  renamedSince: ReadonlySet<string>,
): Promise<string[]> {
  const [old, next] = [new Set(earlier.text.match(PATH)), new Set(laterText.match(PATH))]
  const [dropped, added] = [[...old].filter((path) => !next.has(path)), [...next].filter((path) => !old.has(path))]
  if (dropped.length === 0 || added.length === 0) return []
  const present = new Set<string>()
  for (const path of [...dropped, ...added]) {
    const alike = await withEnding(snapshot, posix.normalize(path).replace(/\/$/, ''))
    if (alike.length > 0 || [earlier.path, '.'].some((from) => snapshot.has(resolveFrom(from, path)))) present.add(path)
  }
  const gone = dropped.filter((path) => !present.has(path))
  return gone.length === 0 ? [] : [...gone, ...added.filter((path) => present.has(path) || renamedSince.has(path))]
}

/** The words alone, between spaces. Punctuation, letter case, `https` and a renamed path make no rewrite. */
function gistOf(plainText: string, renamed: ReadonlySet<string>): string {
  // Outside code spans, underscores were blanked as emphasis marks, so a path is also looked for without them.
  const text = [...renamed]
    .sort((left, right) => right.length - left.length)
    .reduce((rest, path) => rest.replaceAll(path, 'path').replaceAll(path.replaceAll('_', ' '), 'path'), plainText)
  const words = text
    .toLowerCase()
    .replaceAll('https:', 'http:')
    .replaceAll(SPACE_IN_CODE, ' ')
    // A comparison or a minus before a number carries meaning, so it is spelled out before punctuation is dropped.
    .replace(
      /(?:[<>]=?|(?<=\s)-(?=\d))(?= ?\d)/g,
      (sign) => ` ${sign.replace('<', 'below').replace('>', 'above').replace('=', 'or').replace('-', 'minus')} `,
    )
    .replace(/[!-/:-@[-`{-}\u2010-\u2027\u3001\u3002\uff01-\uff0f\uff1a\uff1b\uff1f]/g, ' ')
  return ` ${wordsOf(words)} `
}
