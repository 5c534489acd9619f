// Repositories that are large in one way, which a check must not pay for.
import { utcDay, daysBefore } from '../../src/support/calendar'
import { git, syntheticRepository } from '../examples/synthetic-repository'
import { handler } from './instructed'
import { NOW, times, work } from './repositories'

const ENTRIES = 3400

function entry(index: number): string {
  const subject =
    index % 4 === 0 ? `#${index + 5000} is in review` : `\`src/notes/n${index}.ts\` is to hold \`Note${index}Base\``
  return `- ${subject} — step ${index}. ${'It takes requests from the queue, and retries them with a growing delay. '.repeat(3)}\n`
}

/** A journal of 900 KB. Each version moves the date, and adds entries both at the top and at the bottom. */
export function journalRepository(root: string, versions: number): string {
  const commits = times(versions, (version) => {
    const at = daysBefore(NOW, (versions - version) / 10)
    const entries = times(Math.ceil((ENTRIES * (version + 1)) / versions), entry)
    const half = (remainder: number): string[] => entries.filter((_, index) => index % 2 === remainder)
    const text = `# State\n\nLast updated: ${utcDay(at)}\n\n## Next\n\n${half(0).reverse().join('')}\n## Notes\n\n${half(1).join('')}`
    return { message: 'Update the state', at, files: { 'STATE.md': text, 'src/main.ts': String(version) } }
  })
  return syntheticRepository(root, [...commits, ...work(10, 1, NOW)])
}

/** A guide that names paths, symbols, scripts and the project's own subcommands, beside many source files. */
export function wideRepository(root: string, { files, isSparse }: { files: number; isSparse: boolean }): string {
  const lines = times(
    10,
    (index) =>
      `- \`Handler${index}Base\` in \`src/d${index}/m${index}.ts\` serves \`shop cloud ${'abcdefghij'.charAt(index)}sync\`, after \`npm run build\`.`,
  )
  const start = {
    ...Object.fromEntries(times(files, (index) => [`src/d${index % 500}/m${index}.ts`, handler(index)])),
    'package.json': '{ "bin": { "shop": "cli.js" }, "scripts": { "build": "tsc" } }',
    'CLAUDE.md': `${lines.join('\n')}\n`,
  }
  syntheticRepository(root, [{ message: 'Start', at: NOW, files: start }])
  if (isSparse) git(root, ['sparse-checkout', 'set', 'src/d0'])
  return root
}
