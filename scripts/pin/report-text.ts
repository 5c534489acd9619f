import { locationOf } from '../../src/render/wording'
import type { Finding, Report } from '../../src/report/report'

/**
 * What statefresh says, one fact to a line. A finding's excerpt is the repository's own text, and is left out.
 * A finding that reads exactly like one in `shown` gets only its first line.
 */
export function reportLines({ verdict, files, findings, notes = [] }: Report, shown: Finding[] = []): string[] {
  const known = new Set(shown.map((finding) => findingLines(finding).join('\n')))
  return [
    `verdict ${verdict}`,
    ...files.map(({ path, profile, verdict }) => `file ${path} ${profile} ${verdict}`),
    ...findings.map(findingLines).flatMap((lines) => (known.has(lines.join('\n')) ? `${lines[0]} (as above)` : lines)),
    ...notes.map((note) => `note ${note}`),
  ]
}

function findingLines(finding: Finding): string[] {
  const { severity, rule, line, end_line, message, help } = finding
  const place = `${locationOf(finding)}${end_line === line ? '' : `-${end_line}`}`
  const words = `${message}\nFix: ${help}`.split('\n')
  return [`${severity} ${rule} ${place}`, ...words.map((text) => `  ${text}`)].map((text) => text.trimEnd())
}
