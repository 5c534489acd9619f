import type { CheckedClaim, CheckedFile } from '../rules/claims/claim'
import { anchorKey, hasAnchor, linkedPath } from '../document/markdown/links'
import { partAt, slice, type TextEdit } from '../document/markdown/spans'
import type { Snapshot } from '../repository/snapshot/snapshot'

const FRAGMENT = /(?<=#)[^\s#<>()[\]"'`]+/g

/** Withdraws each repair that would break a link, by rewording the heading from which its anchor is made. */
export function sparingLinkedHeadings(
  claims: CheckedClaim[],
  file: CheckedFile,
  snapshot: Snapshot,
): Promise<CheckedClaim[]> {
  return Promise.all(
    claims.map(async (claim) => {
      if (claim.status !== 'false' || !claim.repair) return claim
      const headings = claim.repair.flatMap((edit) => headingsUpsetBy(edit, file))
      const areLinked = await Promise.all(headings.map((heading) => isLinkedTo(heading, snapshot)))
      return areLinked.includes(true)
        ? { ...claim, repair: undefined, help: `${claim.help} Correct the links to this heading too.` }
        : claim
    }),
  )
}

/** The heading that the edit rewords, and any other whose anchor it would then take. */
function headingsUpsetBy(edit: TextEdit, { document }: CheckedFile): string[] {
  const before = partAt(document.headings, edit.start)?.text ?? ''
  const after = before.replaceAll(slice(document.text, edit), () => edit.text)
  if (after.toLowerCase() === before.toLowerCase()) return []
  return hasAnchor(document, after) ? [before, after] : [before]
}

/** From any file and by any path, since a link may come through a symlink, a copy or a site's route. */
async function isLinkedTo(heading: string, snapshot: Snapshot): Promise<boolean> {
  const key = anchorKey(heading)
  // A repeated heading's anchor ends in a number.
  const isItsAnchor = (fragment: string): boolean =>
    [fragment, fragment.replace(/^user-content-|[-_]\d+$/g, '')].some(
      (form) => anchorKey(linkedPath(`./${form}`) ?? form) === key,
    )
  const { found } = await snapshot.search({
    key: `anchor ${key}`,
    among: () => true,
    clues: ['#'],
    resultsIn: (text) => text.match(FRAGMENT)?.filter(isItsAnchor) ?? [],
  })
  return found.size > 0
}
