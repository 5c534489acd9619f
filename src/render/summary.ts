import type { Background } from '../report/brief'
import type { DocsMap } from '../report/docs-map'
import type { FileReport, Finding, Report } from '../report/report'
import { falseLinesOf, findingsToFix, worstFilesFirst } from '../report/verdict'
import type { RuleLink } from '../support/manual'
import { plural, shortHash } from '../support/words'
import { amendmentBlocks } from './audit'
import { byCause } from './causes'
import { outcomeOfChange, unreadSentence, WITHOUT_STATEFRESH } from './change'
import { headline, INHERITED_ADVICE, nextStep, splitHelp, tally } from './wording'
import { alert, collapsed, htmlCode, Links, markdownBlock, markdownMessage, markdownText } from './markdown'
import { findingBody, repairBlocks, suspectBlocks } from './finding-markdown'
import { mapBlocks } from './map'
import { reviewDiffBlocks } from './review'
import { gaugeBlocks, historyBlocks, overviewTables, VERDICT_ICONS } from './summary-files'

export interface SummaryOptions {
  background?: Background
  map?: DocsMap
  repositoryUrl?: string
  ruleLink?: RuleLink
  maxBytes?: number
}

// GitHub drops a summary of over 1 MiB whole.
const JOB_SUMMARY_BYTES = 1_000_000

const CHANGE_ICONS = { error: '❌', warning: '🟡' }

export function renderSummary(report: Report, options: SummaryOptions = {}): string {
  const fits = (markdown: string): boolean => Buffer.byteLength(markdown) <= (options.maxBytes ?? JOB_SUMMARY_BYTES)
  let markdown = compose(report, options, Infinity)
  let most = Math.max(
    report.files.length,
    report.findings.length,
    report.audit_changes?.length ?? 0,
    options.map?.regions.length ?? 0,
  )
  for (; !fits(markdown) && most >= 1; most = Math.floor(most * 0.75)) {
    markdown = compose(report, { ...options, background: undefined }, most)
  }
  return markdown
}

/** Shows at most `most` entries of each list. */
function compose(report: Report, { background, map, repositoryUrl, ruleLink }: SummaryOptions, most: number): string {
  const links = new Links(repositoryUrl, report.commit, ruleLink)
  const files = worstFilesFirst(report.files).slice(0, most)
  const findings = report.findings.slice(0, most)
  const related = findingsToFix({ findings })
  const unrelated = findings.filter((each) => each.unrelated && !each.minor)
  const minor = findings.filter((each) => each.minor)
  const blocksOf = (some: Finding[]): string[] => byCause(some).map((finding) => findingBlock(finding, links))
  const historyOf = (file: FileReport, heading: string): string[] => {
    const shown = background?.files.get(file.path)
    return shown ? historyBlocks(file, shown, links, heading) : []
  }
  const detailsOf = (file: FileReport): string[] => {
    const history = historyOf(file, '####')
    return history.length > 0
      ? [collapsed(`${VERDICT_ICONS[file.verdict]} ${htmlCode(file.path)}`, [...gaugeBlocks(file), ...history])]
      : []
  }

  const [only] = report.files.length === 1 ? files : []
  const details = only ? [] : files.flatMap(detailsOf)
  const shortened = `Shortened to fit GitHub's size limit: it shows ${files.length} of ${plural(report.files.length, 'file')} and ${findings.length} of ${plural(report.findings.length, 'finding')}, and no history. The job's log has every finding.`
  return [
    ...openingBlocks(report, links),
    ...(report.notes ?? []).slice(0, most).map((note) => alert('IMPORTANT', markdownMessage(note))),
    ...(most === Infinity ? [] : [alert('NOTE', shortened)]),
    ...(only ? gaugeBlocks(only) : overviewTables(files, report, links)),
    ...(related.length > 0 || report.silenced
      ? [`### Findings: ${tally({ ...report, findings: findingsToFix(report) })}`, ...blocksOf(related)]
      : []),
    ...(unrelated.length > 0
      ? [collapsed(`${plural(unrelated.length, 'finding')} not traced to this change`, blocksOf(unrelated))]
      : []),
    ...(minor.length > 0
      ? [collapsed(`${plural(minor.length, 'line')} with changed evidence, left to the next audit`, blocksOf(minor))]
      : []),
    ...amendmentBlocks(report.audit_changes ?? [], links, most),
    ...suspectBlocks(background?.suspects ?? [], links),
    ...(background ? repairBlocks(background) : []),
    ...(only ? historyOf(only, '###') : []),
    ...(details.length > 0
      ? [`### History of the ${details.length < files.length ? 'worst ' : ''}files`, ...details]
      : []),
    ...reviewDiffBlocks(background?.staleReviews ?? []),
    ...(map ? mapBlocks(map, most) : []),
    ...nextStep(report).map((advice) => `<sub>${markdownMessage(advice)}</sub>`),
  ].join('\n\n')
}

/** A change is headed by its own outcome, and the state of the files comes second. */
function openingBlocks(report: Report, links: Links): string[] {
  const state = linkedHeadline(report, links)
  const outcome = outcomeOfChange(report)
  if (!outcome) {
    const hasOnlyFalseLines = report.verdict === 'fresh' && falseLinesOf(report).length > 0
    return [`## ${hasOnlyFalseLines ? '🟡' : VERDICT_ICONS[report.verdict]} ${state}`]
  }
  const { severity, sentence } = outcome
  return [
    `## ${severity ? CHANGE_ICONS[severity] : '✅'} ${sentence}`,
    isExcused(report) ? `${state} The base has the same errors, so this change passes.` : state,
    ...(severity ? [WITHOUT_STATEFRESH[severity]] : []),
    ...unreadSentence(report).map(markdownMessage),
  ]
}

function isExcused({ findings }: Report): boolean {
  const errors = findings.filter(({ severity }) => severity === 'error')
  return errors.length > 0 && errors.every(({ inherited }) => inherited)
}

function linkedHeadline(report: Report, links: Links): string {
  const markdown = markdownMessage(headline(report))
  const { commit } = report
  return commit ? markdown.replace(`at \`${shortHash(commit)}\``, () => `at ${links.commit(commit)}`) : markdown
}

function findingBlock(finding: Finding, links: Links): string {
  const { rule, severity, inherited, path, line, help } = finding
  const { snippet } = splitHelp(help)
  const icon = severity === 'error' && !inherited ? '🔴' : '🟡'
  const title = [
    `${icon} **${links.rule(rule)}**`,
    inherited ? 'inherited error' : severity,
    path && links.file(path, line),
  ]
  const body = [...findingBody(finding, links), ...(inherited ? [`_${markdownText(INHERITED_ADVICE)}_`] : [])]
  const quoted = [body.join('<br>\n'), ...(snippet.length > 0 ? ['', markdownBlock(snippet)] : [])].join('\n')
  return `${title.filter(Boolean).join(' · ')}\n\n${quoted.replace(/^/gm, '> ')}`
}
