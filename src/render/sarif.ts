import type { Finding, Report } from '../report/report'
import { RULES } from '../rules/registry'
import { CONFIG_PATH } from '../settings/config'
import { installedRuleLink, type RuleLink } from '../support/manual'
import { VERSION } from '../support/version'
import { causingPlace } from './causes'
import { inertJson, uriPath } from './escape'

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
  const results = report.findings.flatMap((finding) => {
    const own = { ...resultOf(finding, hasBaseline), locations: [locate(finding)] }
    // In a pull request, code scanning shows only results inside the diff, which has the cause and seldom the false line.
    const cause = causingPlace(finding, isFile)
    return cause ? [own, { ...own, locations: [locate(cause)], relatedLocations: own.locations }] : [own]
  })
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
