import { posix } from 'node:path'
import type { CheckedClaim, CheckedFile } from '../rules/claims/claim'
import type { Statement } from '../document/language/statements'
import { linkedPath, resolveFrom } from '../document/markdown/links'
import { byStart, slice, withEdits, type TextEdit } from '../document/markdown/spans'
import type { TextFile, WorkTree } from '../repository/project/work-tree'
import type { FixResult } from '../report/fix-result'
import { groupBy, uniqueBy } from '../support/collections'
import { unifiedDiff } from '../support/diff'
import { nonEmpty } from '../support/text'
import { printable } from '../support/words'
import type { Rewrite } from '../write/replace-text'
import type { CheckOutcome } from '../check/check'

export interface FileRepair extends Rewrite {
  edits: TextEdit[]
  fixed: FixResult['fixed']
  /** Saved as UTF-8 with line feeds, and no byte order mark. */
  isPlain: boolean
}

/** Whether a statement is to be left as it is. `newNames` are what its repair would write. */
type IsSpared = (file: CheckedFile, statement: Statement, newNames: string[]) => boolean

type Replacement = TextEdit & { line: number }

/** The corrected text of each file, and of its copies, that names something which was certainly renamed. */
export async function repairsIn({ report, run }: CheckOutcome, isSpared?: IsSpared): Promise<FileRepair[]> {
  const tree = run?.project?.tree
  if (!tree) return []
  const reported = new Set(report.findings.map(({ path, line, rule }) => [rule, line, path].join(' ')))
  const repairs = run.files.map(async ({ path, checker, claims = [] }) => {
    if (!checker) return []
    const { file } = checker
    const own = claims.filter(({ rule, line }) => reported.has([rule, line, path].join(' ')))
    const replacements = replacementsFor(own, (statement, newNames) => isSpared?.(file, statement, newNames) === true)
    if (replacements.length === 0) return []
    const copies = await Promise.all((run.copies?.get(path) ?? []).map((copy) => tree.read(copy)))
    const alike = copies
      .flatMap((copy) => (copy?.text === file.text ? [copy] : []))
      .filter((copy) => replacements.every((replacement) => suitsCopy(replacement, file, copy, tree)))
    return [repairOf(path, file, replacements), ...alike.map((copy) => repairOf(copy.realPath, copy, replacements))]
  })
  return uniqueBy((await Promise.all(repairs)).flat(), ({ path }) => path)
}

function replacementsFor(
  claims: CheckedClaim[],
  isSpared: (statement: Statement, newNames: string[]) => boolean,
): Replacement[] {
  const disproved = claims.flatMap((claim) => (claim.status === 'false' ? [claim] : []))
  const wanted = [...groupBy(disproved, ({ statement }) => statement)]
    // Fix all of a statement or none of it: a partly fixed one looks as if someone had reread it.
    .filter(([, own]) => own.every(({ repair = [] }) => repair.length > 0))
    .filter(
      ([statement, own]) =>
        !isSpared(
          statement,
          own.flatMap(({ repair = [] }) => repair.map(({ text }) => text)),
        ),
    )
    .flatMap(([, own]) => own)
    .flatMap(({ repair = [], line }) => repair.map((replacement) => ({ ...replacement, line })))
  return uniqueBy(wanted, ({ start }) => start).sort(byStart)
}

/** Whether the fix applies to a copy too. In another folder, the same relative path names another file. */
function suitsCopy(replacement: TextEdit, original: TextFile, copy: TextFile, tree: WorkTree): boolean {
  if (posix.dirname(original.realPath) === posix.dirname(copy.realPath)) return true
  const isBeside = ({ realPath }: TextFile, written: string): boolean =>
    tree.has(resolveFrom(realPath, linkedPath(written) ?? written))
  const countsFromOriginal = original.realPath.includes('/') && isBeside(original, replacement.text)
  return !isBeside(copy, slice(copy.text, replacement)) && (!countsFromOriginal || isBeside(copy, replacement.text))
}

function repairOf(path: string, { text: before, bytes, realPath }: TextFile, replacements: Replacement[]): FileRepair {
  return {
    path: realPath,
    before,
    after: withEdits(before, replacements),
    edits: replacements,
    fixed: replacements.map(({ line, text, ...span }) => ({ path, line, from: slice(before, span), to: text })),
    isPlain: !before.includes('\r') && bytes.equals(Buffer.from(before)),
  }
}

/** A patch that is copied from a page keeps neither carriage returns nor another encoding, so such files are left to `fix`. */
export function copyablePatch(repairs: FileRepair[]): string | undefined {
  const patches = repairs
    .filter(({ isPlain }) => isPlain)
    .map(({ path, before, after }) => unifiedDiff(path, before, after))
    .filter((patch) => patch.startsWith('--- ') && patch.split(/[\n\t]/).every((part) => printable(part) === part))
  return nonEmpty(patches.join(''))
}
