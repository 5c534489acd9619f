import { daysBefore, utcDay } from '../../src/support/calendar'
import { syntheticRepository, type SyntheticCommit } from '../examples/synthetic-repository'
import { handler } from './instructed'
import { times } from './repositories'

const VERSIONS = 100
const COMMITS_BETWEEN = 10
const COMMITS_AFTER = 50
const SOURCES = 200

const VERBS = ['Add', 'Cache', 'Validate', 'Export', 'Translate', 'Paginate', 'Encrypt']
const KINDS =
  'overdue partial monthly shared archived foreign draft nested signed bulk guest legacy urgent private seasonal duplicate recurring'.split(
    ' ',
  )
const THINGS =
  'invoices refunds coupons carts receipts parcels reviews payouts quotes tickets vouchers bundles invites ledgers labels returns banners wishlists contracts'.split(
    ' ',
  )

/** The lists' lengths are coprime, so 2,261 tasks differ, while they share words as a real project's do. */
function task(index: number): string {
  return [VERBS, KINDS, THINGS].map((words) => words[index % words.length]).join(' ')
}

function source(index: number): string {
  return `src/d${index % 20}/m${index % SOURCES}.ts`
}

/** Half are to-dos, and the rest name a file or a symbol. A revision rewords the statement. */
function statement(index: number, revision: number): string {
  const [what, tries] = [task(index).toLowerCase(), revision + 2]
  if (index % 4 === 1) return `- \`${source(index)}\` can ${what}, and tries ${tries} times.`
  if (index % 4 === 3) return `- \`Handler${index % SOURCES}Base\` is called to ${what}, with ${tries} workers.`
  return `- [ ] ${task(index)}${revision > 0 ? ` (estimate: ${tries} days)` : ''}`
}

/** Each version adds its share of the statements, and rewords one in 50 of those that it has. */
function stateFile(statements: number, version: number, at: Date): string {
  const lines = times(Math.ceil((statements * (version + 1)) / VERSIONS), (index) =>
    statement(index, Math.floor((version + (index % 50)) / 50)),
  )
  const every = (remainder: number): string => lines.filter((_, index) => index % 2 === remainder).join('\n')
  return `# State\n\nLast updated: ${utcDay(at)}\n\n## Current focus\n\nWorking on release 1.${version}.\n\n## Next steps\n\n${every(0)}\n\n## How it works\n\n${every(1)}\n`
}

/** A free-form file that grew over 100 versions among 1,050 other commits. The last 20 do to-dos that stay unticked. */
export function keptStateRepository(root: string, statements: number): string {
  const now = new Date()
  const total = VERSIONS * COMMITS_BETWEEN + COMMITS_AFTER
  const at = (index: number): Date => daysBefore(now, (total - index) / 10)
  const code = (index: number): string => `${handler(index % SOURCES)}// ${index}\n`
  const change = (index: number): SyntheticCommit => ({
    message:
      index < total - 20 ? `Fix a crash in ${THINGS[index % THINGS.length]} (#${index})` : task((total - index) * 8),
    at: at(index),
    files: { [source(index)]: code(index) },
  })
  const start = {
    message: 'Start',
    at: at(-1),
    files: Object.fromEntries(times(SOURCES, (index) => [source(index), `${code(index)}\n`])),
  }
  const history = times(total, (index): SyntheticCommit[] => {
    const version = index / COMMITS_BETWEEN
    if (!Number.isInteger(version) || version >= VERSIONS) return [change(index)]
    const files = { 'STATE.md': stateFile(statements, version, at(index)) }
    return [change(index), { message: 'Update the state', at: at(index), files }]
  })
  return syntheticRepository(root, [start, ...history.flat()])
}
