import type { AuditOrder } from '../../src/report/audit-results'
import type { Report } from '../../src/report/report'
import { sum } from '../../src/support/collections'
import { findCheckouts, labelledFiles, type Checkout } from './checkouts'
import { outputOf, type Figure, type Skipped } from './measure'
import { CLI } from './repositories'

/** What a first audit of the labelled files would send to a model, for each statement that they hold. */
export function promptSize(): Figure | Skipped {
  const checkouts = findCheckouts(labelledFiles())
  if ('skipped' in checkouts) return checkouts
  const bytes = (): number => sum(checkouts, (checkout) => promptBytes(checkout, 1))
  return { figure: () => `${(bytes() / sum(checkouts, statementsIn)).toFixed(0)} bytes` }
}

/** Of that part and all later ones. */
function promptBytes(checkout: Checkout, part: number): number {
  const args = ['audit', '--part', String(part)]
  const { remaining } = JSON.parse(run(checkout, [...args, '--format', 'json'])) as AuditOrder
  return Buffer.byteLength(run(checkout, args)) + (remaining > 0 ? promptBytes(checkout, part + 1) : 0)
}

function statementsIn(checkout: Checkout): number {
  const { files } = JSON.parse(run(checkout, ['check', '--format', 'json'])) as Report
  return sum(files, ({ coverage }) => coverage?.statements ?? 0)
}

function run({ root, path }: Checkout, args: string[]): string {
  return outputOf({ command: [process.execPath, CLI, ...args, path], cwd: root, shows: path, isAgain: true })
}
