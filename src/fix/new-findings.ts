// Whether the rules object to an edited text, where they did not to the old one.
import type { AuditSession, OpenFile } from '../audit/session'
import { check, withoutFetching } from '../check/check'
import type { JudgedFinding } from '../check/judge'
import { withEdits, type TextEdit } from '../document/markdown/spans'
import { posix } from 'node:path'
import { typedFrom } from '../support/paths'

// These follow from any edit, or are settled by the write itself.
const EXPECTED = ['audit-false', 'evidence-changed', 'last-updated-mismatch', 'copies-differ']

/** For each of the edits that the rules object to, their first new finding. `accepted` are earlier edits to the file, which stay. */
export async function objectionsTo<Item extends { edit: TextEdit }>(
  session: AuditSession,
  file: OpenFile,
  items: Item[],
  accepted: Item[] = [],
): Promise<Map<Item, string>> {
  const objections = new Map<Item, string>()
  if (items.length === 0) return objections
  const findingsWith = (some: Item[]): Promise<JudgedFinding[]> =>
    findingsIn(
      session,
      file,
      withEdits(
        file.document.text,
        some.map(({ edit }) => edit),
      ),
    )
  const known = new Set((await findingsWith([])).map(identityOf))
  const firstNew = async (some: Item[]): Promise<JudgedFinding | undefined> =>
    (await findingsWith(some)).find((finding) => !known.has(identityOf(finding)))

  // Mostly there is none, and one check shows that for all.
  if (!(await firstNew([...accepted, ...items]))) return objections
  const kept = [...accepted]
  for (const item of items) {
    const finding = await firstNew([...kept, item])
    if (finding)
      objections.set(
        item,
        `The rules find something new in the result: ${finding.claim?.status === 'false' ? finding.claim.message : finding.message}`,
      )
    else kept.push(item)
  }
  return objections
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
