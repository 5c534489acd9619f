import { loadParserFor, parseDocument } from '../document/document'
import { recording, type Failure } from '../support/failure'
import { sizeOf } from '../support/text'
import type { FileFacts } from './facts'
import { measureFile, standingIfMeasurable, type Yardstick } from './measure-file'
import type { Workspace } from './project'
import { settingsFor } from './settings-for'
import { shapeOf } from './shape'

export async function gatherFile(
  workspace: Workspace,
  path: string,
  yardstick: Yardstick | undefined,
): Promise<FileFacts> {
  const obstacles: Failure[] = []
  const file = await recording(obstacles, workspace.tree.read(path))
  const settings = settingsFor(workspace.settings, path, file)
  if (!file) return { path, settings, obstacles }

  const { realPath, text } = file
  // The parse blocks this thread, so git gets a head start while the parser loads.
  const [standing] = await Promise.all([
    yardstick && recording(obstacles, standingIfMeasurable(yardstick, file, settings, obstacles)),
    loadParserFor(text),
  ])
  const shape = recording(
    obstacles,
    parseDocument(text, path).then((document) => shapeOf(document, settings)),
  )
  const [own, measured] = await Promise.all([
    shape,
    yardstick && measureFile(yardstick, realPath, standing, { text, shape, settings }, obstacles),
  ])
  return { path, realPath, settings, size: sizeOf(text), shape: own, ...measured, obstacles }
}
