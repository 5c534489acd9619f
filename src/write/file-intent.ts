/** What should be true of a whole file afterwards. Paths are from the root of the write. */
export type FileIntent =
  | { kind: 'create'; path: string; content: string | Buffer }
  | {
      kind: 'replace'
      path: string
      content: string | Buffer
      /** The bytes that the new content was derived from. If the file holds others, it is left alone. */
      expected?: Buffer
    }
  | { kind: 'remove'; path: string }
