export interface Size {
  lines: number
  bytes: number
}

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/)
}

/** Counted as UTF-8 with LF line ends, so that every platform agrees. */
export function sizeOf(text: string): Size {
  const normal = withLineFeeds(text)
  const lines = normal.split('\n')
  return { lines: lines.at(-1) === '' ? lines.length - 1 : lines.length, bytes: Buffer.byteLength(normal) }
}

export function collapse(text: string): string {
  return text.replace(/\s+/g, ' ').trim().normalize()
}

export function nonEmpty(text: string | undefined): string | undefined {
  return text === '' ? undefined : text
}

/** Keeps every offset, since each of these spaces is one code unit. */
export function withPlainSpaces(text: string): string {
  return text.replace(/[\u00a0\u2007\u202f]/g, ' ')
}

/** Spaces in place of the text, which keeps every offset and line. */
export function blank(text: string): string {
  return text.replace(/[^\r\n]/g, ' ')
}

export function compareText(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0
}
