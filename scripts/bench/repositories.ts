import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { stateTemplate } from '../../src/setup/templates'
import { daysBefore, utcDay } from '../../src/support/calendar'
import { git, syntheticRepository, type SyntheticCommit } from '../examples/synthetic-repository'

export const CLI = resolve('dist/cli.js')
export const BEHIND = 241

export const NOW = new Date()
const WRITTEN = daysBefore(NOW, 9)
const SOURCES = Object.fromEntries(times(50, (index) => [`src/m${index}.ts`, '']))

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index))
}

/** The standard layout, with a table, links, code spans, pull request numbers and a blocker. */
function stateFile(bytes: number, newestPullRequest: number): string {
  const shipped = times(5, (index) => ({
    what: `Feature ${index}`,
    when: utcDay(WRITTEN),
    where: `#${newestPullRequest - index}`,
  }))
  const head = stateTemplate(utcDay(WRITTEN), shipped)
    .replace(/\[What stops.*/, '- Waiting for the vendor')
    .replace(/\[Where the.*\n/, '')
  const note = (index: number): string =>
    `- **Area ${index}** lives in \`src/m${index % 50}.ts\`, which [the notes](/src/m${(index + 1) % 50}.ts) explain. It handles requests from the queue, and retries them with a growing delay.\n`
  return head + times(Math.ceil((bytes - head.length) / note(10).length), note).join('')
}

/** Squashed pull requests, thirty a day, that end on the given day. */
export function work(
  count: number,
  first: number,
  end: Date,
  file: (index: number) => string = (index) => `src/m${index % 50}.ts`,
): SyntheticCommit[] {
  return times(count, (index) => ({
    message: `Change ${index} (#${first + index})`,
    at: daysBefore(end, (count - index) / 30),
    files: { [file(index)]: String(first + index) },
  }))
}

export function staleRepository(
  root: string,
  { before = 100, bytes = 5000, paths = ['STATE.md'], isFreeform = false, isImported = false } = {},
): string {
  const states = paths.map((path) => ({
    message: 'Update the state',
    at: WRITTEN,
    files: { [path]: `${stateFile(bytes, before).replace('Last Shipped', isFreeform ? 'Lately' : '$&')}- ${path}\n` },
  }))
  const start = { message: 'Start', at: daysBefore(WRITTEN, before), files: SOURCES }
  // An import or a rebase gives many commits one date, and git then cannot tell by date where a range of them ends.
  const earlier = work(before, 1, WRITTEN).map((commit) =>
    isImported ? { ...commit, at: daysBefore(WRITTEN, 1) } : commit,
  )
  return syntheticRepository(root, [start, ...earlier, ...states, ...work(BEHIND, before + 1, NOW)])
}

export function monorepo(root: string, files: number): string {
  return staleRepository(root, { paths: times(files, (index) => `packages/p${index}/STATE.md`) })
}

/** The state file is 33 commits old, and its stamp 34. */
export function gsdRepository(root: string, isStamped: boolean, config?: string): string {
  const write = (stamp: string): SyntheticCommit => ({
    message: 'Plan',
    at: WRITTEN,
    files: {
      '.planning/STATE.md': `---\nmilestone: v2.0\nmilestone_name: Auth\nstatus: executing\n${stamp}---\n${stateFile(5000, 9)}`,
      '.planning/config.json': '{"statusline":{"show_state_freshness":true}}',
      ...(config && { '.statefresh.yml': config }),
    },
  })
  syntheticRepository(root, [write('current_phase: 1\n'), ...work(65, 1, WRITTEN), write(''), ...work(33, 66, NOW)])
  if (isStamped) {
    const { files } = write(`state_head: ${git(root, ['rev-parse', 'HEAD~34'])}\n`)
    writeFileSync(join(root, '.planning/STATE.md'), files['.planning/STATE.md'] ?? '')
  }
  return root
}

/** Pages of 2 KB with ten links each, all older than the 20,000 commits, so that every commit has to be read. */
export function docsRepository(root: string, pages: number): string {
  const source = (index: number): string => `src/d${index % 40}/m${index % 2000}.ts`
  const paragraph = (index: number): string =>
    `The [module](/${source(index)}) takes requests from the queue. ${'It retries them with a growing delay. '.repeat(4)}\n\n`
  const page = (index: number): [string, string] => [
    `docs/r${index % 20}/p${index}.md`,
    `# Page ${index}\n\n${times(10, (link) => paragraph(index * 10 + link)).join('')}`,
  ]
  const start = { message: 'Start', at: daysBefore(NOW, 1000), files: Object.fromEntries(times(pages, page)) }
  return syntheticRepository(root, [start, ...work(20_000, 1, NOW, source)])
}

export function reviewedRepository(root: string, targets: number): string {
  const pages = times(targets, (index): [string, string] => [
    `docs/p${index}.md`,
    `# Page ${index}\n\n${'A line of the page, of ordinary length.\n'.repeat(50)}`,
  ])
  const files = {
    ...Object.fromEntries(pages),
    'checklist.md': '- True?\n',
    '.statefresh.yml': 'reviews: [{ documents: docs/*.md, against: checklist.md }]',
  }
  syntheticRepository(root, [{ message: 'Start', at: NOW, files }])
  const review = (...args: string[]): string =>
    execFileSync(process.execPath, [CLI, 'review', ...args, '--format=json'], { cwd: root, encoding: 'utf8' })
  review('finalize', (JSON.parse(review('queue', '--selected')) as { job: string }).job, '--outcome=pass')
  return root
}
