import type { Finding } from '../report/report'
import { isAboutALine } from '../report/verdict'
import type { Evidence } from '../support/remark'
import type { Background } from '../report/brief'
import { alert, collapsed, fenced, Links, markdownCode, markdownMessage, markdownText } from './markdown'
import { splitHelp } from './wording'
import type { Explained, ExplainedLine, Suspect } from '../report/explained'
import { plural, truncate } from '../support/words'
import { explainedTally, withStatus } from './explain'

/** The lines that say what a finding is about, what proves it and what to do. */
export function findingBody(finding: Finding, links: Links): string[] {
  const { text, message, help, evidence = [] } = finding
  return [
    ...(text === undefined ? [] : [`**Says:** ${markdownCode(text)}`]),
    markdownMessage(message),
    ...(isAboutALine(finding) && evidence.length > 0 ? [`**Evidence:** ${linkedEvidence(evidence, links)}`] : []),
    `**Fix:** ${markdownMessage(splitHelp(help).advice)}`,
  ]
}

function linkedEvidence(evidence: Evidence[], links: Links): string {
  const describe = ({ note, commit, path }: Evidence): string =>
    [commit && links.commit(commit), path && markdownCode(path), `(${markdownText(note)})`].filter(Boolean).join(' ')
  return evidence.map(describe).join('; ')
}

/** The two ways to fix false lines: a patch for the certain renames, and a prompt for an agent. */
export function repairBlocks({ patch, prompt }: Pick<Background, 'patch' | 'prompt'>): string[] {
  const howToApply = 'Save it and run `git apply` on it, or run `statefresh fix`.'
  return [
    ...(patch ? [collapsed('A patch for the renames', [howToApply, verbatimBlock(patch, 'diff')])] : []),
    ...(prompt ? [collapsed('A work order for your coding agent', [verbatimBlock(prompt, 'text')])] : []),
  ]
}

/** Tabs must survive, or the patch would not apply. Both texts are free of other control characters. */
function verbatimBlock(text: string, language: string): string {
  return fenced(text.replace(/\n$/, ''), language)
}

const MOST_LINES = 100

export function renderExplainedMarkdown(explained: Explained): string {
  const { files, commit, problems = [], notes = [] } = explained
  const links = new Links(undefined, commit)
  const doubted = (status: ExplainedLine['status']): Suspect[] =>
    files.flatMap((file) => withStatus(file, status).map((line) => ({ ...line, path: file.path })))
  const falseLines = doubted('false')
  return [
    `## ${markdownText(explainedTally(explained))}`,
    ...[...problems.map(({ message, help }) => `${message} ${splitHelp(help).advice}`), ...notes].map((note) =>
      alert('IMPORTANT', markdownMessage(note)),
    ),
    ...(falseLines.length > 0 ? [lineList(falseLines, links)] : []),
    ...suspectBlocks(doubted('suspect'), links),
  ].join('\n\n')
}

/** Folded away, since they are guesses. */
export function suspectBlocks(suspects: Suspect[], links: Links): string[] {
  return suspects.length === 0
    ? []
    : [collapsed(`${plural(suspects.length, 'suspect')}: worth a look, but not proved`, [lineList(suspects, links)])]
}

function lineList(lines: Suspect[], links: Links): string {
  const items = lines
    .slice(0, MOST_LINES)
    .map(({ path, line, text, message = '', evidence = [] }) =>
      [
        `- ${links.file(path, line)} ${markdownCode(truncate(text, 160))}`,
        markdownMessage(message),
        linkedEvidence(evidence, links),
      ]
        .filter(Boolean)
        .join('<br>\n  '),
    )
  return [...items, ...(lines.length > MOST_LINES ? [`- and ${lines.length - MOST_LINES} more`] : [])].join('\n')
}
