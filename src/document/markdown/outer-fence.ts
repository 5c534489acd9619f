import { blank } from '../../support/text'

/**
 * A file that was pasted from a chat can stand whole in a `markdown` fence, and its readers take it as prose.
 * The fence becomes spaces, so every offset stays.
 */
export function withoutOuterFence(text: string): string {
  const [opening, fence] = /^\s*(`{3,})(?:markdown|md)(?=\s+#)/.exec(text) ?? []
  if (opening === undefined || fence === undefined || !text.trimEnd().endsWith(`\n${fence}`)) return text
  const closing = text.lastIndexOf(fence)
  return blank(opening) + text.slice(opening.length, closing) + blank(text.slice(closing))
}
