import { statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { unlessItThrows } from '../../support/failure'
import { namedFileText } from '../../support/named-file'

/** The two are the same, except in a linked work tree. */
export interface GitFolders {
  /** Has the checkout's HEAD and index. */
  own: string
  /** Has the objects, the branches and the config. */
  common: string
}

/** Finds them without starting git. Undefined where `.git` leads to no repository. */
export function gitFoldersOf(root: string): GitFolders | undefined {
  return unlessItThrows(() => {
    const entry = join(root, '.git')
    const own = statSync(entry).isDirectory() ? entry : resolve(root, lineOf(entry).replace(/^gitdir: /, ''))
    const common = resolve(own, lineOf(join(own, 'commondir')))
    return statSync(join(common, 'objects')).isDirectory() ? { own, common } : undefined
  })
}

/** The files that decide which commit HEAD is, what is staged, how far back history goes, and how git is set up. */
export function stateFilesIn({ own, common }: GitFolders): string[] {
  const refs = new Set([join(own, 'HEAD')])
  for (const file of refs) {
    const [, target] = /^ref: (.+)/.exec(unlessItThrows(() => lineOf(file)) ?? '') ?? []
    if (target !== undefined) for (const folder of [own, common]) refs.add(join(folder, target))
  }
  return [
    ...refs,
    ...['index', 'config.worktree', 'reftable/tables.list'].map((name) => join(own, name)),
    ...['packed-refs', 'shallow', 'config', 'reftable/tables.list'].map((name) => join(common, name)),
  ]
}

function lineOf(file: string): string {
  return namedFileText(file)?.trim() ?? ''
}
