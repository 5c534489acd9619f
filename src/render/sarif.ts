import type { Finding, Report } from '../report/report'
import { RULES } from '../rules/registry'
import { CONFIG_PATH } from '../settings/config'
import { installedRuleLink, type RuleLink } from '../support/manual'
import { VERSION } from '../support/version'
import { inertJson } from './escape'
import { uriPath } from './links'

export function renderSarif(report: Report, ruleLink: RuleLink = installedRuleLink): string {
  const driver = {
    name: 'statefresh',
    version: VERSION,
    rules: RULES.map(({ id, summary }) => ({
      id,
      shortDescription: { text: summary },
      fullDescription: { text: summary },
      helpUri: ruleLink(id),
      // Code scanning shows `help`, and not `helpUri`.
      help: {
        text: `${summary} An example and its fix: ${ruleLink(id)}`,
        markdown: `${summary} See [an example and its fix](${ruleLink(id)}).`,
      },
    })),
  }
  // GitHub needs a place for every result, and a finding about the whole run has none of its own.
  const fallbackPath = report.files[0]?.path ?? CONFIG_PATH
  // Either every result says how it stands to the base, or none may.
  const hasBaseline = report.findings.some(({ inherited }) => inherited)
  return inertJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver },
        invocations: [{ executionSuccessful: report.verdict !== 'unknown' }],
        results: report.findings.map((finding) => resultOf(finding, fallbackPath, hasBaseline)),
      },
    ],
  })
}

function resultOf(finding: Finding, fallbackPath: string, hasBaseline: boolean): object {
  const { rule, severity, inherited, message, help, path, line = 1, end_line = line } = finding
  const region = { startLine: line, startColumn: 1, endLine: end_line, endColumn: 1 }
  return {
    ruleId: rule,
    level: inherited ? 'warning' : severity,
    // In SARIF's plain text, brackets make a link and braces a placeholder.
    message: { text: `${message}\n${help}`.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') },
    locations: [{ physicalLocation: { artifactLocation: { uri: uriPath(path ?? fallbackPath) }, region } }],
    baselineState: hasBaseline ? (finding.unrelated ? 'unchanged' : 'new') : undefined,
  }
}
