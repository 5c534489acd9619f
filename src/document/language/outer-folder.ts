import type { Passage } from '../markdown/passages'
import { MENTION } from './clause'
import { says } from './says'

const OUTER_FOLDER = /`?(cd )?(?<![\w./])((?:\.\.|~|\$HOME|\/(?:home|Users|opt|srv|mnt))\/(?:[\w./-]*[\w/])?)`?/g
const FILE_NAME = /[^/.]\.\w+$/

/** The folder beyond the file's own in which a passage, its introduction or its heading tells the reader to work. */
export function outerFolderOf({ text, kind, introductions, headings }: Passage): string | undefined {
  // In a code block, `commandsIn` follows each `cd`.
  const parts = [...(kind === 'code' ? [] : [text]), ...introductions.toReversed(), ...headings.toReversed()]
  for (const part of parts) {
    for (const { 0: whole, 1: cd, 2: folder = '', index } of part.matchAll(OUTER_FOLDER)) {
      const words = part.slice(0, index) + MENTION + part.slice(index + whole.length)
      const isEntered = cd === undefined ? says('working-folder', words) : part !== text
      if (isEntered && !FILE_NAME.test(folder)) return folder
    }
  }
  return undefined
}
