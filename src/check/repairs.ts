import { slice, withEdits } from '../markdown/spans'
import type { FixResult } from '../report/fix-result'
import { uniqueBy } from '../support/collections'
import { unifiedDiff } from '../support/diff'
import { nonEmpty } from '../support/text'
import { printable } from '../support/words'
import type { Rewrite } from '../write/replace-text'
import type { CheckOutcome } from './check'

export interface FileRepair extends Rewrite {
  fixed: FixResult['fixed']
  /** Saved as UTF-8 with line feeds, and no byte order mark. */
  isPlain: boolean
}

/** For each file that has a false reference with a certain successor, its text with those replaced. */
export function repairsIn({ report, gathered }: CheckOutcome): FileRepair[] {
  const reported = new Set(report.findings.map(({ path, line, rule }) => [rule, line, path].join(' ')))
  return uniqueBy(gathered?.facts.files ?? [], ({ realPath }) => realPath).flatMap(({ path, inquiry, claims = [] }) => {
    const disproved = claims.flatMap((claim) =>
      claim.status === 'false' && reported.has([claim.rule, claim.line, path].join(' ')) ? [claim] : [],
    )
    // A statement that is half mended looks as if someone had reread it.
    const beyondRepair = new Set(
      disproved.filter(({ repair = [] }) => repair.length === 0).map(({ statement }) => statement),
    )
    const wanted = disproved
      .filter(({ statement }) => !beyondRepair.has(statement))
      .flatMap(({ repair = [], line }) => repair.map((replacement) => ({ ...replacement, line })))
    const replacements = uniqueBy(wanted, ({ start }) => start).sort((left, right) => left.start - right.start)
    if (!inquiry || replacements.length === 0) return []
    const { text: before, bytes, realPath } = inquiry.file
    const after = withEdits(before, replacements)
    const fixed = replacements.map((replacement) => ({
      path,
      line: replacement.line,
      from: slice(before, replacement),
      to: replacement.text,
    }))
    return [
      { path: realPath, before, after, fixed, isPlain: !before.includes('\r') && bytes.equals(Buffer.from(before)) },
    ]
  })
}

/** A patch that is copied from a page keeps neither carriage returns nor another encoding, so such files are left to `fix`. */
export function copyablePatch(repairs: FileRepair[]): string | undefined {
  const patches = repairs
    .filter(({ isPlain }) => isPlain)
    .map(({ path, before, after }) => unifiedDiff(path, before, after))
    .filter((patch) => patch.startsWith('--- ') && patch.split(/[\n\t]/).every((part) => printable(part) === part))
  return nonEmpty(patches.join(''))
}
