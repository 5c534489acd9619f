import type { Command } from 'commander'
import { openProject } from '../facts/project'
import { mapDocs, type MapRequest } from '../map/map'
import { renderMap } from '../render/map'
import { addCommand } from './flags'
import { invocationOf } from './invocation'
import { printResult } from './output'
import { showProgress } from './progress'

export function addMap(program: Command): void {
  const command = addCommand(
    program,
    'map [dir]',
    'Show how much the files that a docs tree links have changed since its pages did.',
  )
  command
    .option('--pages', 'Give the facts for each page too.')
    .option('--explain <page>', 'List the files that one page links, and the commits that touched them.')
    .action(async (dir: string | undefined, { pages, explain }: MapRequest) => {
      const progress = showProgress(process.stderr)
      const project = await openProject(invocationOf(command))
      const map = await mapDocs(project, { dir, pages, explain, onProgress: progress.update }).finally(progress.clear)
      printResult(command, map, renderMap)
    })
}
