// What a file's edits make of its statements, and so what the second run must answer.
import { answeredAfter, type Recording } from '../audit/recording'
import type { OpenFile } from '../audit/session'
import { auditedFileOf, subjectsOf } from '../audit/subjects'
import { saysSomething, type Statement } from '../document/language/statements'
import { byStart, type Span } from '../document/markdown/spans'
import { corrected, overlaps, touches, type Correction } from './correction'
import { spanAfter } from './write-repairs'

export interface EditUnderReview {
  correction: Correction
  /** With all its edits made. */
  file: OpenFile
  /** The statements that this edit writes. */
  written: Statement[]
  /** Those that shared one verdict with the text that it replaces, and so lose theirs. */
  beside: Statement[]
}

/** In the order of the file. */
export async function editsUnderReview(
  old: OpenFile,
  corrections: Correction[],
  recording: Recording,
): Promise<EditUnderReview[]> {
  const file = { ...old, ...(await auditedFileOf(old, corrected(old.document.text, corrections))), answered: [] }
  const edits = corrections.map(({ edit }) => edit)
  const groups = sharingAVerdict(old, recording)
  return corrections
    .toSorted((left, right) => byStart(left.edit, right.edit))
    .map((correction) => {
      const written = writtenIn(spanAfter(correction.edit, edits), file, old)
      const beside = groups
        .filter((group) => group.some((statement) => touches(correction.edit, statement)))
        .flatMap((group) => group.flatMap((each) => subjectsOf(file).find(subjectsOf(old).of(each)) ?? []))
      return { correction, file, written, beside }
    })
}

/** The statements that the span reaches into, and those at its edges whose words are new. */
function writtenIn(span: Span, file: OpenFile, old: OpenFile): Statement[] {
  const withEdges = { start: span.start - 1, end: span.end + 1 }
  const isNew = (statement: Statement): boolean => !subjectsOf(old).has(subjectsOf(file).of(statement))
  return file.statements
    .filter((statement) => statement.kind === 'heading' || saysSomething(statement))
    .filter((each) => overlaps(each, span) || (overlaps(each, withEdges) && isNew(each)))
}

/** Each group of statements with one `true` or `false`, from this run or else from the record. */
function sharingAVerdict(file: OpenFile, recording: Recording): Statement[][] {
  return answeredAfter(file, recording)
    .filter(({ answer, statements }) => answer.verdict !== 'skip' && statements.length > 1)
    .map(({ statements }) => statements)
}
