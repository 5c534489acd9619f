import { Failure } from '../../support/failure'
import { code } from '../../support/words'

export const LFS_POINTER = /^version https:\/\/git-lfs\S+\r?\n[^]{0,900}?\nsize (\d+)/

export function keptInLfs(path: string): Failure {
  return new Failure(
    'unreadable-file',
    `${code(path)} is or was kept in Git LFS, so git's history holds a pointer and not its text.`,
    'Take it out of LFS in `.gitattributes`, then reread the file and commit an update to it.',
    { path },
  )
}
