import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { stateTemplate } from '../../src/setup/templates'
import { daysBefore, utcDay } from '../../src/support/calendar'
import { git, syntheticRepository, type SyntheticCommit } from '../examples/synthetic-repository'

export const CLI = resolve('dist/cli.js')
export const BEHIND = 241

const NOW = new Date()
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
function work(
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

export function staleRepository(root: string, { before = 100, bytes = 5000, paths = ['STATE.md'] } = {}): string {
  const states = paths.map((path) => ({
    message: 'Update the state',
    at: WRITTEN,
    files: { [path]: `${stateFile(bytes, before)}- ${path}\n` },
  }))
  const start = { message: 'Start', at: daysBefore(WRITTEN, before), files: SOURCES }
  return syntheticRepository(root, [start, ...work(before, 1, WRITTEN), ...states, ...work(BEHIND, before + 1, NOW)])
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

function handler(index: number): string {
  return `export class Handler${index}Base {}\n${'// A line of source, of ordinary length.\n'.repeat(40)}`
}

/** Two lines in three have a reference: a path, or the symbol that `handler` puts there. */
function guideLine(index: number, path: string): string {
  return (
    [`- \`${path}\` takes requests.`, `- \`Handler${index}Base\` retries them.`, `- Keep rule ${index} in mind.`][
      index % 3
    ] ?? ''
  )
}

function remove(root: string, paths: string[]): string {
  git(root, ['rm', '-q', ...paths])
  git(root, ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', 'commit', '-qm', 'Tidy'])
  return root
}

/** A guide written over 20 early commits, one in ten of whose references then dies. `size` counts files and commits. */
export function instructedRepository(root: string, { references = 200, size = 20_000 } = {}): string {
  const lines = references * 1.5
  const source = (index: number): string => `src/d${index % 200}/m${index}.ts`
  const start = {
    message: 'Start',
    at: daysBefore(NOW, 1000),
    files: Object.fromEntries(times(size, (index) => [source(index), handler(index)])),
  }
  const guides = times(20, (step) => ({
    message: 'Extend the guide',
    at: daysBefore(NOW, 999 - step),
    files: {
      'CLAUDE.md': `${times(((step + 1) * lines) / 20, (index) => guideLine(index, source(index))).join('\n')}\n`,
    },
  }))
  syntheticRepository(root, [start, ...guides, ...work(size, 1, NOW, (index) => source(lines + (index % (size / 4))))])
  return remove(
    root,
    times(lines / 10, (index) => source(index * 10)),
  )
}

/** Each package comes in a commit of its own, with 30 files and a guide of 20 references, of which two then die. */
export function instructedMonorepo(root: string, packages: number): string {
  const folder = (index: number): string => `packages/p${Math.floor(index / 30)}`
  const source = (index: number): string => `lib/m${index}.ts`
  const path = (index: number): string => `${folder(index)}/${source(index)}`
  const additions = times(packages, (step): SyntheticCommit => {
    const own = times(30, (index) => step * 30 + index)
    return {
      message: `Add package ${step}`,
      at: daysBefore(NOW, 1000 - step),
      files: {
        ...Object.fromEntries(own.map((index) => [path(index), handler(index)])),
        [`${folder(step * 30)}/CLAUDE.md`]: `${own.map((index) => guideLine(index, source(index))).join('\n')}\n`,
      },
    }
  })
  syntheticRepository(root, [...additions, ...work(1000, 1, NOW)])
  return remove(
    root,
    times(packages * 3, (index) => path(index * 10)),
  )
}
