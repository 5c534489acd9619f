import { MEASUREMENT_NAMES, type FileReport, type Finding, type Report } from '../report/report'
import { markdownBlock, markdownCode, markdownMessage } from './escape'
import { headline, locationOf, provenance, splitHelp, worstFilesFirst } from './wording'

export function renderSummary(report: Report): string {
  const notes = (report.notes ?? []).map((note) => `> ${markdownMessage(note)}`)
  const files = worstFilesFirst(report.files).map(fileBlock)
  return [`## ${markdownMessage(headline(report))}`, ...notes, ...files, ...report.findings.map(findingBlock)].join(
    '\n\n',
  )
}

function fileBlock(file: FileReport): string {
  const rows = MEASUREMENT_NAMES.map((name) => {
    const { value = 'not measured', limit = '' } = file.measurements[name] ?? {}
    return `| ${name} | ${value} | ${limit} |`
  })
  const title = `### ${markdownCode(file.path)}: ${file.verdict}`
  return [
    title,
    '',
    markdownMessage(provenance(file)),
    '',
    '| Measure | Value | Limit |',
    '|---|--:|--:|',
    ...rows,
  ].join('\n')
}

function findingBlock(finding: Finding): string {
  const { advice, snippet } = splitHelp(finding.help)
  const title = `**${finding.severity}** \`${finding.rule}\` ${finding.path ? markdownCode(locationOf(finding)) : ''}`
  const fix = `**Fix:** ${markdownMessage(advice)}`
  return [title, markdownMessage(finding.message), fix, ...(snippet.length > 0 ? [markdownBlock(snippet)] : [])].join(
    '\n\n',
  )
}
