import type { Explained, ExplainedLine, Suspect } from '../report/explained'
import { plural, truncate } from '../support/words'
import { alert, collapsed, markdownCode, markdownMessage, markdownText } from './markdown'
import { explainedTally, withStatus } from './explain'
import { linkedEvidence } from './finding-markdown'
import { Links } from './links'
import { splitHelp } from './wording'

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
