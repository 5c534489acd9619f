import { readFrontMatter } from '../document/front-matter'
import { isGsdFile } from '../gsd/layout'
import { fileSettings, type FileSettings, type Settings } from '../settings/resolve'
import type { TextFile } from './work-tree'

/** A file's own text can decide its profile. */
export function settingsFor(
  settings: Settings,
  path: string,
  file?: Pick<TextFile, 'text' | 'realPath'>,
): FileSettings {
  const isGsd =
    isGsdFile(path, undefined) || (file !== undefined && isGsdFile(file.realPath, readFrontMatter(file.text)))
  return fileSettings(settings, path, isGsd)
}
