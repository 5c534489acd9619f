import { summary as jobSummary } from '@actions/core'
import { dirname, resolve } from 'node:path'
import { renderSarif } from '../render/sarif'
import { renderSummary } from '../render/summary'
import { RULES } from '../rules'
import { isOutside, toRepositoryPath } from '../support/paths'
import { writeFiles } from '../write/executor'
import { workspace } from './inputs'
import type { Publication } from './publication'

export async function writeSummary({ outcome, summary }: Publication): Promise<void> {
  await jobSummary.addRaw(renderSummary(outcome.report, summary), true).write()
}

export async function writeSarif({ outcome, extras: { sarifFile } }: Publication): Promise<void> {
  if (sarifFile === undefined) return
  const file = resolve(workspace(), sarifFile)
  // A workflow may name any folder, but a symlink in the checked-out files may not redirect the write.
  const root = isOutside(toRepositoryPath(workspace(), file)) ? dirname(file) : workspace()
  await writeFiles(root, [
    { kind: 'replace', path: toRepositoryPath(root, file), content: `${renderSarif(outcome.report, RULES)}\n` },
  ])
}
