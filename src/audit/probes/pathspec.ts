// The files that a probe searches, as git's `:(glob)` pathspec reads its globs.
import { posix } from 'node:path'
import { globMatcher } from '../../support/glob'
import { isAtOrUnder, isOutside } from '../../support/paths'
import { code } from '../../support/words'
import { badProbe } from './probe'

export interface Pathspec {
  matches: (path: string) => boolean
  /** The file or folder in which every match lies. Empty for the root. */
  under: string
}

const WILDCARD = /[*?[\\]/
// These mean something to the glob library, and nothing to git.
const PLAIN_IN_GIT = /\\.|\[[^\]]+\]|[(){}|+@!^$"]/g

export function pathspecOf(globs: string[]): Pathspec {
  const specs = globs.map(normalGlob).map((glob): Pathspec => {
    const isAt = (path: string): boolean => glob === '' || isAtOrUnder(path, glob)
    if (!WILDCARD.test(glob)) return { matches: isAt, under: glob }
    const matches = globMatcher(glob.replace(PLAIN_IN_GIT, forLibrary))
    const under = glob.slice(0, Math.max(0, glob.lastIndexOf('/', glob.search(WILDCARD))))
    // To the library, `a/**` is also the file `a`.
    return { matches: (path) => isAt(path) || (path !== under && matches(path)), under }
  })
  return {
    matches: (path) => specs.some(({ matches }) => matches(path)),
    under: specs.map(({ under }) => under).reduce(commonFolder),
  }
}

export function normalGlob(glob: string): string {
  const normal = posix.normalize(glob).replace(/^\.(?:\/|$)|\/$/g, '')
  if (!isOutside(normal) && !/^[/:!]/.test(glob)) return normal
  throw badProbe(`${code(glob)} is not a glob from the repository's root.`, 'Write it like `src/**/*.ts`.')
}

function forLibrary(token: string): string {
  return token.length === 1 ? `\\${token}` : token.replace(/^\[!/, '[^')
}

function commonFolder(left: string, right: string): string {
  return left === '' || isAtOrUnder(right, left) ? left : commonFolder(left.replace(/\/?[^/]*$/, ''), right)
}
