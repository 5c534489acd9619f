import { lstatSync, statSync, type Stats } from 'node:fs'
import { unlessItThrows } from '../../support/failure'

// Two writes within one tick of the file system's clock get the same time. Some file systems tick every two seconds.
const FINE_TICK_MS = 50
const COARSE_TICK_MS = 2000

/**
 * A text that changes whenever the file, folder or symlink does, or appears, or goes. Take it before reading the file.
 * Undefined where the last change is so recent that another might not show.
 */
export function signatureOf(path: string): string | undefined {
  return unlessItThrows(() => {
    const own = lstatSync(path, { throwIfNoEntry: false })
    const all = own?.isSymbolicLink() ? [own, statSync(path, { throwIfNoEntry: false })] : [own]
    if (all.some((stats) => stats && isRecent(stats))) return undefined
    return all.map((stats) => stats && [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join(' ')).join()
  })
}

function isRecent({ ctimeMs, mtimeMs }: Stats): boolean {
  const changed = Math.max(ctimeMs, mtimeMs)
  return Date.now() - changed < (changed % 1000 === 0 ? COARSE_TICK_MS : FINE_TICK_MS)
}
