// The checks on a file's edits together: two that are each harmless may not be so side by side.
import { posix } from 'node:path'
import type { AuditSession, OpenFile } from '../audit/session'
import { check, withoutFetching } from '../check/check'
import type { JudgedFinding } from '../check/judge'
import { tryParseDocument } from '../document/markdown/document'
import { typedFrom } from '../support/paths'
import { corrected, type Correction } from './correction'
import { whyForbidden } from './edit-limits'

// These follow from any edit, or are settled by the write itself.
const EXPECTED = ['audit-false', 'evidence-changed', 'last-updated-mismatch', 'copies-differ']

/** The edits to one file that cannot be made, with the reasons. The others can be, together with those `accepted` earlier. */
export async function objectionsTo<Edit extends Correction>(
  session: AuditSession,
  edits: Edit[],
  accepted: Edit[] = [],
): Promise<Map<Edit, string>> {
  const objections = new Map<Edit, string>()
  const file = edits[0]?.file
  if (!file) return objections
  const known = new Set((await findingsIn(session, file, file.document.text)).map(identityOf))
  const objectionTo = (some: Edit[]): Promise<string | undefined> =>
    whyObjectionable(session, file, corrected(file.document.text, some), known)

  // Mostly there is none, and one check shows that for all.
  if ((await objectionTo([...accepted, ...edits])) === undefined) return objections
  const kept = [...accepted]
  for (const edit of edits) {
    const objection = await objectionTo([...kept, edit])
    if (objection === undefined) kept.push(edit)
    else objections.set(edit, objection)
  }
  return objections
}

async function whyObjectionable(
  session: AuditSession,
  file: OpenFile,
  text: string,
  known: Set<string>,
): Promise<string | undefined> {
  const after = await tryParseDocument(text)
  const forbidden = after ? whyForbidden(file.document, after, file.isState) : 'The result could not be parsed.'
  if (forbidden !== undefined) return forbidden
  const finding = (await findingsIn(session, file, text)).find((each) => !known.has(identityOf(each)))
  // The finding's own message would blame a change that has not been made.
  const message = finding?.claim?.status === 'false' ? finding.claim.message : finding?.message
  return message && `The rules find something new in the result: ${message}`
}

async function findingsIn(
  { invocation, project, files }: AuditSession,
  file: OpenFile,
  text: string,
): Promise<JudgedFinding[]> {
  // Another file may link to a heading of this one.
  const linking = files.filter(({ document }) => document.text.includes(`${posix.basename(file.path)}#`))
  const path = [...new Set([file, ...linking])].map((each) => typedFrom(project.repository.prefix, each.path))
  const assumedFiles = new Map([file.path, file.realPath].map((name) => [name, text]))
  const { findings = [] } = await check(
    withoutFetching({ ...invocation, given: { ...invocation.given, path }, assumedFiles }),
  )
  return findings.filter(({ rule }) => !EXPECTED.includes(rule))
}

function identityOf({ rule, path, claim }: JudgedFinding): string {
  return [rule, path, claim?.key].join('\0')
}
