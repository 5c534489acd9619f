// The words of the two runs: one that judges and proposes edits, and a fresh one that reviews those.
import { ANSWER_EXAMPLES, HOW_TO_ANSWER, questionBlocks, whereIs, type Circumstances } from '../audit/prompt'
import type { Question } from '../audit/questions'
import type { AuditSession } from '../audit/session'
import { CORRECTION_RULES } from '../render/correction-rules'
import { code, dataBlock, listOf, printable } from '../support/words'
import { MOST_LINES_ADDED } from './edit-limits'
import type { Correction } from './correction'

const HOW_TO_EDIT = `Give an edit for each false line that you can correct. Read the file itself first. "old" is its exact text, without line numbers, and must occur only once in it. An edit may span a block, such as a drawn tree, a heading with its list, or a command with its comment. To remove a line, put its line break in "old". Edit only sections in which you answer a line false, add at most ${MOST_LINES_ADDED} lines with each edit, and add no URL, import or HTML. A line that is reported as false needs your own verdict too.
${CORRECTION_RULES}`

const EDIT_EXAMPLE = '{"path":"FILE","old":"kept in Redis","new":"kept in Postgres","why":"The store is PgStore."}'

const HOW_TO_REVIEW = `Do not trust the reasons: look for yourself. Keep an edit only if the old text misled, the whole new text is true, and nothing true is lost. Drop one that changes a decision, a log or a dated entry, that invents a plan, or that bends a rule to fit code which may be wrong. In doubt, drop it.`

/** `readOnly` are the files that are judged, but not edited. */
export async function fixPrompt(
  session: AuditSession,
  questions: Question[],
  readOnly: string[],
  circumstances: Circumstances,
): Promise<string> {
  const exception = readOnly.length > 0 ? `\nGive no edit for ${listOf(readOnly.map(code))}: a person keeps that.` : ''
  const retry = circumstances.refused?.length ? '\nReply only for what was refused.' : ''
  return [
    `Check these lines, and propose a correction for each that is false. Check them against the repository${whereIs(circumstances)}`,
    await questionBlocks(session, questions, circumstances),
    HOW_TO_ANSWER,
    HOW_TO_EDIT + exception + retry,
    `Reply with JSON only:\n{"answers":[\n${ANSWER_EXAMPLES}],\n"edits":[${EDIT_EXAMPLE}]}`,
  ].join('\n\n')
}

/** `questions` are about the corrected text, which is not in the agent's copy. */
export async function reviewPrompt(
  session: AuditSession,
  corrections: Correction[],
  questions: Question[],
  circumstances: Circumstances,
): Promise<string> {
  const edits = corrections.map(({ file, old, new: next, why }, index) =>
    printable(JSON.stringify({ edit: index + 1, path: file.path, old, new: next, why })),
  )
  const answers = [
    'The files on disk still have the old text. This is the corrected text, with its new line numbers. Judge it as it stands here.',
    await questionBlocks(session, questions, circumstances),
    HOW_TO_ANSWER,
  ]
  return [
    `Review these edits, which another agent proposed for false lines. Check them against the repository${whereIs(circumstances)}`,
    dataBlock(edits.join('\n')),
    HOW_TO_REVIEW,
    ...(questions.length > 0 ? answers : []),
    `Reply with JSON only. "keep" lists the numbers of the edits to keep:\n{"keep":[1,3],"answers":[${questions.length > 0 ? `\n${ANSWER_EXAMPLES}` : ''}]}`,
  ].join('\n\n')
}
