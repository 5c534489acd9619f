import { Option } from 'commander'
import { mapDocs, type MapRequest } from '../../map/map'
import { openProject } from '../../repository/project/project'
import { renderMap } from '../../render/map'
import { defineCommand } from '../command'
import { showProgress } from '../progress'

export const mapCommand = defineCommand<MapRequest>({
  usage: 'map [dir]',
  description: 'Show how much the files that a docs tree links have changed since its pages did.',
  options: [
    new Option('--pages', 'Give the facts for each page too.'),
    new Option('--mentions', 'Count paths in code spans as well as links.'),
    new Option('--explain <page>', 'List the files that one page links, and the commits that touched them.'),
  ],
  async run({ invocation, operands: [dir], flags, terminal, show }) {
    const progress = showProgress(terminal.stderr)
    const request = { ...flags, dir, onProgress: progress.update }
    show(await mapDocs(await openProject(invocation), request).finally(progress.clear), renderMap)
  },
})
