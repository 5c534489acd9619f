import type { WorkTree } from '../../repository/project/work-tree'
import type { InitFile } from '../../report/setup-results'
import { Failure } from '../../support/failure'
import { code } from '../../support/words'
import { savingText } from '../../write/replace-text'
import type { FileIntent } from '../../write/executor'

interface PendingFile {
  bytes?: Buffer
  original: string
  text: string
}

/** The hosts' files, changed in memory, so that one which cannot be read stops the run before anything is written. */
export class ConfigFiles {
  private readonly pending = new Map<string, PendingFile>()

  constructor(private readonly tree: WorkTree) {}

  /** A missing file is given as empty text. */
  async change(path: string, edit: (text: string) => string): Promise<void> {
    const file = this.pending.get(path) ?? (await this.open(path))
    this.pending.set(path, { ...file, text: edit(file.text) })
  }

  get files(): InitFile[] {
    return [...this.pending].map(([path, { bytes, original, text }]) =>
      text === original ? { path, status: 'kept' } : { path, status: bytes ? 'updated' : 'created', content: text },
    )
  }

  get intents(): FileIntent[] {
    return [...this.pending]
      .filter(([, { original, text }]) => text !== original)
      .map(([path, { bytes, text }]) => savingText(path, bytes, text))
  }

  private async open(path: string): Promise<PendingFile> {
    const { bytes, text = '' } = (await this.tree.readLocal(path)) ?? {}
    return { bytes, original: text, text }
  }
}

export function unusable(path: string, problem: string): Failure {
  const help = 'Correct the file, then run `init` again. Nothing was written.'
  return new Failure('invalid-settings', `${code(path)} ${problem}.`, help, { path })
}

export function newlineOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n'
}

/** The text with more lines at its end. */
export function withLines(text: string, lines: string): string {
  const gap = text === '' || text.endsWith('\n') ? '' : '\n'
  return text + `${gap}${lines}`.replaceAll('\n', newlineOf(text))
}
