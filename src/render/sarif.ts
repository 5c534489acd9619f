import type { Finding, Report } from '../report/report'
import { RULES } from '../rules/registry'
import { CONFIG_PATH } from '../settings/config'
import { uniqueBy } from '../support/collections'
import { installedRuleLink, type RuleLink } from '../support/manual'
import { VERSION } from '../support/version'
import { byCause, byCausingPlace } from './causes'
import { inertJson, uriPath } from './escape'
import { locationOf } from './wording'

interface SarifOptions {
  ruleLink?: RuleLink
  /** Whether the checkout has this file. */
  isFile?: (path: string) => boolean
}

type SarifLocation = Pick<Finding, 'path' | 'line' | 'end_line'>

export function renderSarif(
  report: Report,
  { ruleLink = installedRuleLink, isFile = (): boolean => false }: SarifOptions = {},
): string {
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
  // SARIF requires `baselineState` on every result or on none.
  const hasBaseline = report.findings.some(({ inherited }) => inherited)
  const locate = ({ path = fallbackPath, line = 1, end_line = line }: SarifLocation): object => ({
    physicalLocation: {
      artifactLocation: { uri: uriPath(path) },
      region: { startLine: line, startColumn: 1, endLine: end_line, endColumn: 1 },
    },
  })
  const findings = report.findings.filter(({ minor }) => !minor)
  // In a pull request, code scanning shows only results inside the diff, which has the cause and seldom the false line.
  const onCauses = byCausingPlace(byCause(findings), isFile).flatMap(({ cause, findings: caused }) => {
    if (!cause) return []
    const message = caused.map((finding) => finding.message).join('\n')
    const result = resultOf({ ...caused[0], message }, hasBaseline)
    const causes = new Set(caused.map((finding) => finding.cause ?? finding))
    const lines = findings.filter((finding) => finding.introduced && causes.has(finding.cause ?? finding))
    return [{ ...result, locations: [locate(cause)], relatedLocations: uniqueBy(lines, locationOf).map(locate) }]
  })
  const results = [
    ...findings.map((finding) => ({ ...resultOf(finding, hasBaseline), locations: [locate(finding)] })),
    ...onCauses,
  ]
  return inertJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver },
        invocations: [{ executionSuccessful: report.verdict !== 'unknown' }],
        results,
      },
    ],
  })
}

function resultOf({ rule, severity, inherited, unrelated, message, help }: Finding, hasBaseline: boolean): object {
  return {
    ruleId: rule,
    level: inherited ? 'warning' : severity,
    // In SARIF's plain text, brackets make a link and braces a placeholder.
    message: { text: `${message}\n${help}`.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') },
    baselineState: hasBaseline ? (unrelated ? 'unchanged' : 'new') : undefined,
  }
}
