// The pull request that corrects the files. A maintainer should be able to judge it in a minute, without opening the diff.
import { diffArrays } from 'diff'
import type { PullRequestContent, ShownCorrection } from '../report/pull-request'
import { splitLines } from '../support/text'
import { code, describeUsage, plural, someOf, truncate } from '../support/words'
import { alert, collapsed, Links, markdownBlock, markdownMessage, markdownText } from './markdown'

const CONTEXT = 100
const LONGEST_CHANGE = 600
const MOST_EVIDENCE = 3
const MOST_UNFOLDED = 5

const HOW_IT_WORKS =
  '<sub>statefresh rebuilds this branch on each run, until someone else commits to it. Close the pull request to decline: these lines are then not proposed again until they or their evidence change.</sub>'

export const WITHDRAWN = '**Withdrawn.** Nothing is left to correct.'

export function pullRequestTitle({ corrections }: PullRequestContent): string {
  if (corrections.length === 0) return 'Update the audit record (no text changes)'
  const files = [...new Set(corrections.map(({ path }) => path))]
  // A title is not Markdown, and a name in it could mention a person or close an issue.
  const isShown = files.length <= 2 && files.every((path) => /^[\w./-]{1,40}$/.test(path))
  const where = isShown ? files.join(' and ') : plural(files.length, 'instruction file')
  return `Correct ${plural(linesOf(corrections), 'false line')} in ${where}`
}

/** Shortened to fit, by listing fewer of each kind of line. */
export function renderPullRequest(
  content: PullRequestContent,
  repositoryUrl: string | undefined,
  maxBytes: number,
): string {
  const links = new Links(repositoryUrl, content.base)
  let most = Math.max(content.corrections.length, content.left.length, content.overruled.length)
  while (most > 0 && Buffer.byteLength(compose(content, links, most)) > maxBytes) most = Math.floor(most * 0.75)
  return compose(content, links, most)
}

function compose(content: PullRequestContent, links: Links, most: number): string {
  const { corrections, left, overruled } = content
  const isCut = [corrections, left, overruled].some(({ length }) => length > most)
  const listed = (title: string, items: string[], total: number): string[] => {
    if (total === 0) return []
    return total > MOST_UNFOLDED ? [collapsed(title, [items.join('\n')])] : [`### ${title}`, items.join('\n')]
  }
  const item = (path: string, line: number | undefined, text: string, remarks: string): string =>
    `- ${links.file(path, line)} ${markdownMessage(truncate(text, 2 * CONTEXT))}<br>\n  _${markdownMessage(remarks)}_`

  return [
    markdownMessage(opening(content)),
    ...(isCut
      ? [alert('NOTE', `Each list is cut to ${most} lines, to fit GitHub's limit. The diff has every correction.`)]
      : []),
    ...corrections.slice(0, most).map((correction) => correctionBlock(correction, links)),
    ...listed(
      `${plural(left.length, 'false line')} for a person to correct`,
      left
        .slice(0, most)
        .map(({ path = '', line, text = '', message, reason = '' }) =>
          item(path, line, text, `${message} ${reason}`.trim()),
        ),
      left.length,
    ),
    ...listed(
      `${plural(overruled.length, 'line that was', 'lines that were')} judged false, and now true`,
      overruled
        .slice(0, most)
        .map(({ path, line, text, why }) => item(path, line, text, `The earlier verdict: ${why}`)),
      overruled.length,
    ),
    '---',
    ...closing(content),
    HOW_IT_WORKS,
  ].join('\n\n')
}

function opening({ corrections, copies }: PullRequestContent): string {
  if (corrections.length === 0) {
    return 'No text changes. This only updates the audit record, so that every check watches the lines that were read.'
  }
  const files = someOf([...new Set(corrections.map(({ path }) => code(path)))])
  const alike = copies.length > 0 ? ` The same edits are made in ${someOf(copies.map(code))}.` : ''
  return `This corrects ${plural(linesOf(corrections), 'line')} of ${files} that the repository contradicts.${alike}`
}

function closing({ answered, unread, usage, corrections }: PullRequestContent): string[] {
  if (answered === 0 && !usage) return []
  const sentences = [
    answered > 0 && `An agent read ${plural(answered, 'statement')}, and its answers are in \`.statefresh/\`.`,
    corrections.length > 0 && "A second run checked each of the agent's edits.",
    unread > 0 && `${plural(unread, 'statement waits', 'statements wait')} for a later run.`,
    usage && `Cost: ${markdownText(describeUsage(usage))}.`,
  ]
  return [sentences.filter(Boolean).join(' ')]
}

function linesOf(corrections: ShownCorrection[]): number {
  return new Set(corrections.map(({ path, line }) => `${line} ${path}`)).size
}

function correctionBlock(correction: ShownCorrection, links: Links): string {
  const { path, line, why, evidence } = correction
  const sources = evidence
    .slice(0, MOST_EVIDENCE)
    .map((each) => (each.commit === undefined ? links.file(each.path ?? '') : links.commit(each.commit)))
  const proof = sources.length > 0 ? ` See ${sources.join(', ')}.` : ''
  return `**${links.file(path, line)}** ${markdownMessage(why)}${proof}\n\n${changeBlock(correction)}`
}

/** A change within a line is shown in running text, since a diff does not wrap and would hide it. */
function changeBlock({ head, from, to, tail }: ShownCorrection): string {
  if (/[\r\n]/.test(from + to) || from.length + to.length > LONGEST_CHANGE) {
    const parts = diffArrays(splitLines(head + from + tail), splitLines(head + to + tail))
    const lines = parts.flatMap(({ added, removed, value }) =>
      added || removed ? value.map((text) => `${added ? '+' : '-'} ${text}`) : [],
    )
    return markdownBlock(lines, 'diff')
  }
  const marked = (tag: string, text: string): string => (text === '' ? '' : `<${tag}>${markdownText(text)}</${tag}>`)
  const start = head.length > CONTEXT ? `…${head.slice(-CONTEXT).replace(/^\S*/, '')}` : head.trimStart()
  const change = [marked('del', from), marked('ins', to)].filter(Boolean).join(' ')
  // After a word joiner, a line that starts with a tag is still a paragraph.
  return `> &#8288;${markdownText(start)}${change}${markdownText(truncate(tail, CONTEXT))}`
}
