interface Content {
  date?: string
  focus?: string
  rows?: number
  blockers?: string
  next?: string
  extra?: string
}

/** A state file in the standard layout. */
export function state({
  date = '2026-08-01',
  focus = 'Billing.',
  rows = 2,
  blockers = 'None.',
  next = '- Invoices',
  extra = '',
}: Content = {}) {
  const shipped = Array.from({ length: rows }, (_, index) => `| Feature ${rows - index} | 2026-07-01 | main |\n`)
  return `# State

> Last updated: ${date} after the release.

## Current Focus

${focus}

## Last Shipped

| What | When | Where |
|---|---|---|
${shipped.join('')}
## Blockers

${blockers}

## Next Up

${next}

## Pointers

- The README
${extra}`
}

export function paddedToLines(text: string, lines: number) {
  return text + '- More\n'.repeat(lines - text.split('\n').length + 1)
}

export function daysAgo(days: number) {
  return new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10)
}

/** Lines that end in ! are the true cases; the mark is not written to the file. */
export function marked(text: string) {
  const lines = text.split('\n')
  return {
    text: lines.map((line) => line.replace(/ !$/, '')).join('\n'),
    lines: lines.flatMap((line, index) => (line.endsWith(' !') ? [index + 1] : [])),
  }
}
