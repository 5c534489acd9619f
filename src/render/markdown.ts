import { longestBacktickRun, printable, shortHash } from '../support/words'
import type { RuleLink } from '../support/manual'
import { locationOf } from './wording'
import { uriPath } from './escape'

// Some renderers drop a backslash before a bracket inside a link's label; an entity is safe in all of them.
const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '[': '&#91;', ']': '&#93;' }

/** Any text as one line of Markdown that shows exactly that text, and links or notifies nobody. */
export function markdownText(text: string): string {
  return printable(text)
    .replace(/[\\`*_|~$]|^[#+=-]|(?<=^\d+)[.)]/g, '\\$&')
    .replaceAll('&', '&amp;')
    .replace(/@|#(?=\d)|:(?=[\w/:+-])|\bwww(?=\.)|\bGH(?=-\d)/gi, '$&&#8288;')
    .replace(/[<>[\]]/g, (character) => ENTITIES[character] ?? '')
}

export function markdownCode(text: string): string {
  const shown = printable(text)
  // A plain code span cannot hold a backtick, and in a table it cannot hold a pipe.
  return /[`|<>@[]|::|^\s|\s$|^$/.test(shown) ? `<code>${markdownText(shown)}</code>` : `\`${shown}\``
}

/** For the inside of an HTML block, where Markdown's escapes mean nothing. */
export function htmlCode(text: string): string {
  return `<code>${printable(text).replace(/[&<>"'@#:]/g, (character) => `&#${character.charCodeAt(0)};`)}</code>`
}

/** A message in which `code()` has quoted the user's text. */
export function markdownMessage(message: string): string {
  let result = ''
  let offset = 0
  for (const { 0: whole, 1: fence = '', 2: content = '', index } of message.matchAll(
    /(?<!`)(`+)(?!`)(.*?[^`])\1(?!`)/g,
  )) {
    result +=
      markdownText(message.slice(offset, index)) + markdownCode(fence.length > 1 ? content.slice(1, -1) : content)
    offset = index + whole.length
  }
  return result + markdownText(message.slice(offset))
}

export function markdownBlock(lines: string[], language = ''): string {
  return fenced(lines.map(printable).join('\n'), language)
}

/** For text that has no control character but tabs and line feeds. */
export function fenced(body: string, language: string): string {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(body) + 1))
  return `${fence}${language}\n${body}\n${fence}`
}

export function table(header: string[], alignment: string, rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`
  const rule = header.map((_, column) => (alignment[column] === 'r' ? '--:' : ':--'))
  return [header, rule, ...rows].map(line).join('\n')
}

/** `title` is HTML. The blank lines let Markdown render inside the block. */
export function collapsed(title: string, blocks: string[]): string {
  return ['<details>', `<summary>${title}</summary>`, '', blocks.join('\n\n'), '', '</details>'].join('\n')
}

export function alert(kind: 'NOTE' | 'IMPORTANT', markdown: string): string {
  return `> [!${kind}]\n> ${markdown}`
}

/** Markdown for things in the repository: links where its address is known, else plain labels. */
export class Links {
  constructor(
    private readonly repositoryUrl?: string,
    private readonly checkedOut?: string,
    private readonly ruleLink?: RuleLink,
  ) {}

  /** Only a URL is linked: a path on the runner's disk would be a dead link on a web page. */
  rule(id: string): string {
    const url = this.ruleLink?.(id)
    return url?.startsWith('http') ? `[${markdownCode(id)}](${url})` : markdownCode(id)
  }

  file(path: string, line?: number): string {
    // Without `plain`, GitHub renders a Markdown file and has no lines to jump to.
    const target = `blob/${this.checkedOut ?? 'HEAD'}/${uriPath(path)}${line === undefined ? '' : `?plain=1#L${line}`}`
    return this.link(markdownCode(locationOf({ path, line })), target)
  }

  commit(id: string): string {
    return this.link(markdownCode(shortHash(id)), `commit/${id}`)
  }

  pullRequest(number: number): string {
    return this.link(`#${number}`, `pull/${number}`)
  }

  comparison(label: string, from: string, to: string): string {
    return this.link(label, `compare/${from}...${to}`)
  }

  private link(label: string, target: string): string {
    return this.repositoryUrl === undefined ? label : `[${label}](${this.repositoryUrl}/${target})`
  }
}
