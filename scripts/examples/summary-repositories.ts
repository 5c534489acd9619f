import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { stateTemplate } from '../../src/setup/templates'
import { daysBefore, utcDay } from '../../src/support/calendar'
import { git, syntheticRepository, type SyntheticCommit } from './synthetic-repository'

const WORK = [
  'Add credit notes',
  'Retry failed payouts',
  'Speed up the invoice list',
  'Round tax by line',
  'Export to CSV',
]

/** A hundred days of work, with each state file rewritten on the given days before today. */
function history(rewrites: Record<string, number[]>, rows: number): SyntheticCommit[] {
  const commits: SyntheticCommit[] = []
  const config = `path: [${Object.keys(rewrites).join(', ')}]\n`
  for (let daysAgo = 100; daysAgo >= 0; daysAgo--) {
    const at = daysBefore(new Date(), daysAgo)
    for (let left = daysAgo % 7 < 2 ? 0 : 4 + ((daysAgo * 7) % 9); left > 0; left--) {
      const message = `${WORK[commits.length % WORK.length] ?? ''} (#${commits.length + 1})`
      commits.push({ message, at, files: { 'app.js': message, '.statefresh.yml': config } })
    }
    const shipped = WORK.concat(WORK)
      .slice(0, rows)
      .map((what, index) => ({ what, when: utcDay(at), where: `#${commits.length - index}` }))
    const text = stateTemplate(utcDay(at), shipped).replace(/\[What is being.*/, `Billing, round ${100 - daysAgo}.`)
    const files = Object.keys(rewrites).filter((path) => rewrites[path]?.includes(daysAgo))
    if (files.length > 0) {
      commits.push({ message: 'Update the state', at, files: Object.fromEntries(files.map((path) => [path, text])) })
    }
  }
  return commits
}

/** A state file that has fallen behind, with a to-do that was done, beside instructions that name a renamed script. */
function withFalseLines(commits: SyntheticCommit[]): SyntheticCommit[] {
  const manifest = (script: string): string => `${JSON.stringify({ scripts: { [script]: 'node app.js' } }, null, 2)}\n`
  const edited = commits.map(({ files, ...commit }, index) => ({
    ...commit,
    files: {
      ...files,
      '.statefresh.yml': 'max-commits: 100\n',
      'CLAUDE.md': '# Shop\n\nStart the shop with `npm run serve`.\n',
      'package.json': manifest(index < commits.length - 40 ? 'serve' : 'dev'),
      ...(files['STATE.md'] && {
        'STATE.md': files['STATE.md'].replace(/\[What comes.*/, '- Create `src/refunds.js`.'),
      }),
    },
  }))
  return [...edited, { message: 'Refund orders', at: new Date(), files: { 'src/refunds.js': 'export {}\n' } }]
}

export function exampleRepositories(folder: string): Record<string, string> {
  const stale = syntheticRepository(join(folder, 'stale'), history({ 'STATE.md': [98, 86, 75, 61, 52, 39, 27] }, 9))
  git(folder, ['clone', '--quiet', '--depth=1', pathToFileURL(stale).href, 'unknown'])
  const packages = {
    'api/STATE.md': [90, 60, 41],
    'web/STATE.md': [80, 40, 15],
    'jobs/STATE.md': [70, 30, 3],
    'STATE.md': [50, 8],
  }
  return {
    stale,
    false: syntheticRepository(join(folder, 'false'), withFalseLines(history({ 'STATE.md': [98, 75, 52, 20] }, 5))),
    fresh: syntheticRepository(join(folder, 'fresh'), history({ 'STATE.md': [98, 86, 75, 61, 52, 39, 27, 16, 6] }, 5)),
    unknown: join(folder, 'unknown'),
    many: syntheticRepository(join(folder, 'many'), history(packages, 5)),
  }
}
