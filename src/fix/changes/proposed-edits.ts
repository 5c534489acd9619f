// Turns the edits that `fix` has made into those of a change set.
import { answeredAfter, type Recording } from '../../audit/recording'
import { auditedFileOf, subjectsOf, type Answered, type AuditedFile } from '../../audit/subjects'
import type { Statement } from '../../document/language/statements'
import type { Span } from '../../document/markdown/spans'
import { overlaps, touches } from '../correction'
import { sectionsOf } from '../edit-checks'
import type { FileRepair } from '../repairs'
import type { MadeEdit } from '../write-corrections'
import type { ProposedEdit } from './change-set'

export async function proposedRepairs({ path, before, edits, fixed }: FileRepair): Promise<ProposedEdit[]> {
  const file = await auditedFileOf({ path, realPath: path }, before)
  return fixed.map(({ path: name, from, to }, index) => {
    const statements = idsOf(file, touchedBy(edits[index], file))
    return { path: name, from, to, statements, judged_false: statements, probes: [] }
  })
}

/** The edits to a file's copies are left out, since they follow from the file's own. */
export function proposedCorrections(made: MadeEdit[], recording: Recording): ProposedEdit[] {
  return made
    .filter(({ path, correction }) => path === correction.file.path)
    .map(({ path, old, new: next, correction: { file, edit, passage, why } }) => {
      const verdicts = answeredAfter(file, recording)
      const falseIn = (spans: Span[]): Answered[] =>
        verdicts.filter(
          ({ answer, statements }) =>
            answer.verdict === 'false' && statements.some((each) => spans.some((span) => overlaps(each, span))),
        )
      const [inPassage, inSections] = [falseIn([passage]), falseIn(sectionsOf(file, passage))]
      const grounds = inPassage.length > 0 ? inPassage : inSections
      return {
        ...{ path, from: old, to: next, why },
        statements: idsOf(file, [...touchedBy(edit, file), ...inPassage.flatMap(({ statements }) => statements)]),
        judged_false: idsOf(
          file,
          inSections.flatMap(({ statements }) => statements),
        ),
        probes: grounds.flatMap(({ answer }) => answer.probes),
      }
    })
}

function touchedBy(edit: Span | undefined, { statements }: AuditedFile): Statement[] {
  return statements.filter((statement) => edit && touches(edit, statement))
}

export function idsOf(file: AuditedFile, statements: Statement[]): string[] {
  return [...new Set(statements.map((statement) => subjectsOf(file).of(statement).id))]
}
