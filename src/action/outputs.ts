import { setOutput } from '@actions/core'
import { inertJson } from '../render/escape'
import { isWorthAGauge } from '../render/wording'
import type { Report } from '../report/report'
import { falseLinesOf } from '../report/verdict'

// Outputs may hold 1 MB together, counted as UTF-16.
const LONGEST_REPORT = 480_000

export function setOutputs(report: Report): void {
  setOutput('verdict', report.verdict)
  setOutput('commits', largest(report, 'commits'))
  setOutput('days', largest(report, 'days'))
  const falseLines = falseLinesOf(report).length
  setOutput('false-lines', falseLines === 0 && report.verdict === 'unknown' ? '' : String(falseLines))
  setOutput('report', boundedJson(report))
}

/** An instruction file may be old and true, so it counts only where a limit was set for it. */
function largest(report: Report, name: 'commits' | 'days'): string {
  const files = report.files.filter((file) => isWorthAGauge(file, name))
  const values = files.flatMap((file) => file.measurements[name]?.value ?? [])
  return values.length > 0 && values.length === files.length ? String(Math.max(...values)) : ''
}

function boundedJson(report: Report): string {
  const notes = [...(report.notes ?? []), "Files and findings were left out to fit GitHub's limit on outputs."]
  let json = inertJson(report, 0)
  for (let most = 512; json.length > LONGEST_REPORT && most >= 1; most /= 2) {
    json = inertJson(
      { ...report, files: report.files.slice(0, most), findings: report.findings.slice(0, most), notes },
      0,
    )
  }
  return json
}
