import { within } from '../markdown/spans'
import type { Statement } from '../markdown/statements'
import { isStruckAt, withoutCode } from '../markdown/tense'
import { PathIndex } from '../project/path-index'
import { code } from '../support/words'
import { defineClaim, HOLDS, UNCHECKED, type Outcome } from './claim'
import { describeFate, fateOf, isIgnored, LINE_SUFFIX, mayExist, referenceTo, type Fate } from './path-references'

const ABOUT_ABSENCE =
  /\b(?:no|not|never|without|\w+n['’]t|ported|copied|derived|extracted|at (?:tag|commit)|remov\w*|delet\w*|drop\w*|mov(?:e|ed|es|ing)|renam\w*|replac\w*|retir\w*|deprecat\w*|supersed\w*|migrat\w*|archiv\w*|former\w*|previous\w*|old|legacy|obsolete|stale|unused|dead|gone|was|were|used to|instead of|split|merged|elimin\w*|borr\w*|supprim\w*)\b|→|->|=>|удал|перен[её]с|删除|削除|移除|삭제/i

export const deadPath = defineClaim({
  id: 'dead-path',
  summary: 'A path in a code span was deleted or moved after its line was written.',

  find: ({ document, statements, path: file }) =>
    statements.flatMap((statement) =>
      within(document.codeSpans, statement).flatMap(({ text, line, start }) => {
        const path = text.replace(LINE_SUFFIX, '')
        const isPath = path.includes('/') && !/^\/|[\s:=,;'"\\]/.test(path)
        return isPath && isSaidToExist(statement, start) ? referenceTo(path, { statement, line }, file) : []
      }),
    ),

  async lookUp(reference, sources): Promise<Fate | 'exists' | 'ignored'> {
    const { tree } = sources
    if (mayExist(tree, reference.readings) || PathIndex.of(tree).hasEnding(reference.written)) return 'exists'
    if (await isIgnored(reference, sources)) return 'ignored'
    return fateOf(reference, await sources.whenWritten(reference.statement), sources)
  },

  judge({ written, readings }, fate): Outcome {
    if (fate === 'exists') return HOLDS
    if (fate === 'ignored' || fate.existedAt === undefined) return UNCHECKED
    const { what, evidence, successor } = describeFate(fate)
    return {
      status: 'false',
      message: `${code(written)} ${what}.`,
      help:
        successor === undefined
          ? 'Check what the line says, and correct or remove it.'
          : `Write ${code(successor)}, and check that the line still holds.`,
      evidence,
      restsOn: readings,
    }
  },
})

function isSaidToExist(statement: Statement, offset: number): boolean {
  const at = offset - statement.start
  const near = withoutCode(statement.text.slice(Math.max(0, at - 400), at + 400))
  return statement.tense !== 'past' && !isStruckAt(statement, offset) && !ABOUT_ABSENCE.test(near)
}
