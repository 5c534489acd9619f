import { signatureOf } from './signature'

export type Signatures = [path: string, signature: string][]

/** The files and folders from which a result is worked out. It stays valid for as long as none of them changes. */
export class Inputs {
  private readonly signatures = new Map<string, string>()
  private isComplete = true

  /** Call it before looking at the path, which need not exist. */
  add(path: string): void {
    const signature = this.signatures.get(path) ?? signatureOf(path)
    if (signature === undefined) this.addUnknown()
    else this.signatures.set(path, signature)
  }

  /** The result also depends on something that no file shows, such as whether git answered in time. */
  addUnknown(): void {
    this.isComplete = false
  }

  /** Undefined where the result must not be stored. */
  list(): Signatures | undefined {
    return this.isComplete ? [...this.signatures] : undefined
  }
}

export function areUnchanged(signatures: Signatures): boolean {
  return signatures.every(([path, signature]) => signatureOf(path) === signature)
}
