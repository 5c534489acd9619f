import type { Terminal } from './terminal'

const QUIET_FOR_MS = 700
const REDRAW_EVERY_MS = 100
const CLEAR_LINE = '\r\x1b[K'

export interface ProgressLine {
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
