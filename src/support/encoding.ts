import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** What stands for a byte that is not UTF-8. */
export const UNREADABLE = '\ufffd'

/** Without the byte order mark, and with line ends as saved. Undefined where the bytes are not text. */
export function decodeText(bytes: Buffer): string | undefined {
  const text = legacyHookDecode(bytes, 'utf-8')
  return text.includes('\0') ? undefined : text
}
