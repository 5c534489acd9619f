import { Option } from 'commander'
import { mapDocs, type MapRequest } from '../../map/map'
import { openProject } from '../../repository/project/project'
import { renderMap } from '../../render/map'
import { defineCommand } from '../command'
import type { Terminal } from '../terminal'

const QUIET_FOR_MS = 700
const REDRAW_EVERY_MS = 100
const CLEAR_LINE = '\r\x1b[K'

export const mapCommand = defineCommand<MapRequest>({
  usage: 'map [dir]',
  description: 'Count the commits to the files that your docs link to, since the docs last changed.',
  options: [
    new Option('--pages', 'Also show the figures for each page.'),
    new Option('--mentions', 'Count paths in code spans as well as links.'),
    new Option('--explain <page>', 'List the files that one page links, and the commits that touched them.'),
  ],
  async run({ invocation, operands: [dir], flags, terminal, show }) {
    const progress = showProgress(terminal.stderr)
    const request = { ...flags, dir, onProgress: progress.update }
    show(await mapDocs(await openProject(invocation), request).finally(progress.clear), renderMap)
  },
})

interface ProgressLine {
  update: (task: string, done: number, total: number) => void
  clear: () => void
}

/** One line that rewrites itself. It appears only on a terminal, and only once a run has turned out to be long. */
export function showProgress(
  stream: Pick<Terminal['stderr'], 'isTTY' | 'write'>,
  clock: () => number = Date.now,
): ProgressLine {
  const tasks = new Map<string, string>()
  let nextDrawAt = clock() + QUIET_FOR_MS
  let isShown = false
  return {
    update(task, done, total): void {
      tasks.set(task, `${done}/${total} ${task}`)
      if (!stream.isTTY || clock() < nextDrawAt) return
      nextDrawAt = clock() + REDRAW_EVERY_MS
      isShown = true
      stream.write(`${CLEAR_LINE}Reading ${[...tasks.values()].join(', ')}`)
    },
    clear(): void {
      if (isShown) stream.write(CLEAR_LINE)
    },
  }
}
