import type { Explained, ExplainedFile, ExplainedLine } from '../report/explained'
import { fixCommand } from '../support/fix-command'
import { localDay } from '../support/calendar'
import { groupBy, sum } from '../support/collections'
import type { Evidence } from '../support/remark'
import { plural, printable, shortHash, truncate } from '../support/words'
import { findingLines, joinBlocks, quotedLine, type Palette } from './text'
import { splitHelp } from './wording'

const MOST_FALSE = 100
const MOST_SUSPECTS = 20
const MOST_SECTIONS = 3
// A newer section is unlikely to be out of date, so it is not suggested for rereading.
const FEWEST_COMMITS_OLD = 20

/** Text that nothing could check, under one heading. */
interface OldSection {
  title: string
  line: number
  statements: number
  /** Since the newest of them was written. */
  commits: number
}

export function renderExplained({ files, problems = [], notes = [] }: Explained, palette: Palette): string {
  const blocks = [
    ...files.flatMap((file) => fileBlocks(file, palette)),
    ...problems.map((problem) => findingLines(problem, palette)),
    closingAdvice(files).map((advice) => palette.dim(advice)),
    [...notes.map((note) => `Note: ${printable(note)}`), palette.bold(explainedTally({ files, problems }))],
  ]
  return joinBlocks(blocks)
}

function closingAdvice(files: ExplainedFile[]): string[] {
  const has = (status: ExplainedLine['status']): boolean => files.some((file) => withStatus(file, status).length > 0)
  if (!has('false') && !has('suspect')) return []
  const doubted = files.filter((file) => doubtedLines(file).length > 0)
  const commands = [
    ...new Set(doubted.map(({ path, profile }) => fixCommand(profile === 'instructions' ? undefined : path))),
  ]
  return [
    has('suspect') && 'A suspect line is a good guess, and not proved.',
    has('unchecked') && 'An unchecked line may be true or false.',
    ...commands.map((command) => `${command} has your coding agent correct what is false.`),
  ].filter((advice) => advice !== false)
}

export function withStatus({ lines }: ExplainedFile, status: ExplainedLine['status']): ExplainedLine[] {
  return lines.filter((line) => line.status === status)
}

/** The false lines, then the suspect ones. */
export function doubtedLines(file: ExplainedFile): ExplainedLine[] {
  return [...withStatus(file, 'false'), ...withStatus(file, 'suspect')]
}

export function explainedTally({ files, problems = [] }: Pick<Explained, 'files' | 'problems'>): string {
  if (files.length === 0) {
    return problems.length > 0 ? 'Nothing could be evaluated.' : 'No state file or instruction file was found.'
  }
  const count = (status: ExplainedLine['status']): number => sum(files, (file) => withStatus(file, status).length)
  const [only, other] = files
  const subject = only && !other ? printable(only.path) : plural(files.length, 'file')
  return `${subject}: ${count('false')} false, ${count('suspect')} suspect, ${count('holds')} passed the checks, ${count('unchecked')} unchecked.`
}

export function oldestSections(file: ExplainedFile): OldSection[] {
  return [...groupBy(withStatus(file, 'unchecked'), ({ section = 'Top of the file' }) => section)]
    .map(([title, lines]) => ({
      title,
      line: lines[0]?.line ?? 1,
      statements: lines.length,
      commits: lines.reduce((fewest, { commits_since = 0 }) => Math.min(fewest, commits_since), Infinity),
    }))
    .filter(({ commits }) => commits >= FEWEST_COMMITS_OLD)
    .sort((left, right) => right.commits - left.commits)
    .slice(0, MOST_SECTIONS)
}

function describeAge({ written, commits_since }: ExplainedLine): string {
  if (!written) return 'age unknown'
  const since = commits_since === undefined ? '' : `, ${plural(commits_since, 'commit')} ago`
  return `written ${localDay(written.date)} in ${shortHash(written.commit)}${since}`
}

export function describeEvidence({ note, commit, path }: Evidence): string {
  return [commit && shortHash(commit), path, `(${note})`].filter(Boolean).join(' ')
}

function fileBlocks(file: ExplainedFile, palette: Palette): string[][] {
  const listed = (status: 'false' | 'suspect', most: number): string[][] => {
    const lines = withStatus(file, status)
    const rest =
      lines.length > most
        ? [[`  … and ${lines.length - most} more ${status} lines, which \`--format json\` lists.`]]
        : []
    return [...lines.slice(0, most).map((line) => lineBlock(file.path, line, palette)), ...rest]
  }
  const doubted = [...listed('false', MOST_FALSE), ...listed('suspect', MOST_SUSPECTS)]
  const sections = oldestSections(file).map(
    ({ title, line, statements, commits }) =>
      `  line ${line}, ${printable(truncate(title.replace(/:$/, ''), 60))}: ${plural(statements, 'statement')}, at least ${commits} commits old`,
  )
  const isWorthRereading = sections.length > 0 && (doubted.length > 0 || file.profile !== 'instructions')
  return isWorthRereading
    ? [
        ...doubted,
        [palette.dim(`Oldest unchecked sections of ${printable(file.path)}, which are worth rereading:`), ...sections],
      ]
    : doubted
}

function lineBlock(path: string, line: ExplainedLine, palette: Palette): string[] {
  const { status, text, rule = '', message = '', help = '', evidence = [] } = line
  const label = palette[status === 'false' ? 'red' : 'yellow'](status)
  return [
    `${label}  ${palette.bold(printable(`${path}:${line.line}`))}  ${palette.dim(describeAge(line))}`,
    quotedLine(text),
    `  ${printable(message)} ${palette.dim(`[${rule}]`)}`,
    ...(status === 'false' && evidence.length > 0
      ? [palette.dim(`  Evidence: ${printable(evidence.slice(0, 4).map(describeEvidence).join('; '))}`)]
      : []),
    `  ${palette.cyan('Fix:')} ${printable(splitHelp(help).advice)}`,
  ]
}
