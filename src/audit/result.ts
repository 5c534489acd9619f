import { quotationOf } from '../document/markdown/passages'
import type { AuditResult, JudgedLine, RefusedAnswer } from '../report/audit-results'
import { RECORD_PATH } from '../settings/config'
import { uniqueBy } from '../support/collections'
import { code, someOf } from '../support/words'
import type { Question } from './questions'
import { fileFor } from './record/version-2'
import { checkedFiles, type AuditSession } from './session'
import type { Answered } from './subjects'
import type { Verified } from './verify'

/** `open` are the questions that waited for an answer before. */
export async function resultOf(
  session: AuditSession,
  { verified, refused }: { verified: Verified[]; refused: RefusedAnswer[] },
  open: Question[],
  dryRun: boolean,
): Promise<AuditResult> {
  const judgedFalse = verified.filter(({ answer }) => answer.verdict === 'false')
  const overruled = overruledBy(verified)
  const notes = verified.length > 0 ? await whyUnheard(session, verified) : []
  return {
    schema: 'statefresh/audit/1',
    dry_run: dryRun,
    recorded: verified.length,
    refused: refused.map(({ path, line, message }) => ({ path, line, message })),
    found_false: judgedFalse.flatMap(judgedLine),
    overruled: overruled.length > 0 ? overruled : undefined,
    remaining: stillOpen(open, verified).length,
    notes: notes.length > 0 ? notes : undefined,
  }
}

/** The recorded `false` verdicts that these answers turn into `true`. */
export function overruledBy(answers: (Answered & Pick<Verified, 'file'>)[]): JudgedLine[] {
  const stillFalse = new Set(
    answers.flatMap(({ answer, statements }) => (answer.verdict === 'false' ? statements : [])),
  )
  const overruled = answers
    .filter(({ answer }) => answer.verdict === 'true')
    .flatMap(({ file, statements }) =>
      file.answered
        .filter((old) => old.answer.verdict === 'false')
        .filter((old) => old.statements.some((each) => statements.includes(each) && !stillFalse.has(each)))
        .map((old) => ({ ...old, file })),
    )
  return uniqueBy(overruled, ({ answer }) => answer).flatMap(judgedLine)
}

function judgedLine({ file, statements, answer: { why = '' } }: Answered & Pick<Verified, 'file'>): JudgedLine[] {
  const text = quotationOf({ text: statements.map((statement) => statement.text).join(' ') })
  return statements.slice(0, 1).map(({ line }) => ({ path: file.path, line, text, why }))
}

/** What is left of each question. */
export function stillOpen(questions: Question[], verified: Verified[]): Question[] {
  const done = new Set(verified.flatMap(({ asked, answer }) => (answer.recheck ? [] : asked)))
  return questions.flatMap((question) => {
    const [first, ...rest] = question.statements.filter((statement) => !done.has(statement))
    return first ? [{ ...question, statements: [first, ...rest] }] : []
  })
}

/** What would keep these answers from ever reaching a `check`. */
async function whyUnheard(session: AuditSession, verified: Verified[]): Promise<string[]> {
  const { tree, settings } = session.project
  const paths = [...new Set(verified.map(({ file }) => file.realPath))]
  const areIgnored = await Promise.all(paths.map((path) => tree.isIgnored(fileFor(path))))
  const checked = settings.given.path && (await checkedFiles(session)).map(({ path }) => tree.realPathOf(path))
  const unchecked = paths.filter((path) => checked && !checked.includes(path))
  return [
    areIgnored.includes(true) &&
      `Git ignores ${code(RECORD_PATH)}, so no check in CI will see these answers. Add \`!.statefresh/\` and \`!.statefresh/**\` to \`.gitignore\`.`,
    unchecked.length > 0 &&
      `A plain \`check\` does not read ${someOf(unchecked.map(code))}, because of \`path\`, \`exclude\` or \`detect\` in the config file. Change that, or these answers are never rerun.`,
  ].filter((note) => note !== false)
}
