import type { RuleLink } from '../support/manual'
import { shortHash } from '../support/words'
import { markdownCode } from './markdown'
import { locationOf } from './wording'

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

export function uriPath(path: string): string {
  const encode = (segment: string): string =>
    encodeURIComponent(Buffer.from(segment).toString()).replace(
      /[()*'!~]/g,
      (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
    )
  return path.split('/').map(encode).join('/')
}
