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
