import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { isUtf8 } from 'node:buffer'

/** The encoding of bytes that have no byte order mark. */
export function unmarkedEncoding(bytes: Buffer): 'utf-8' | 'windows-1252' {
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252'
}

/** Without the byte order mark, and with line ends as saved. Undefined where the bytes are not text. */
export function decodeText(bytes: Buffer): string | undefined {
  const text = legacyHookDecode(bytes, unmarkedEncoding(bytes))
  return text.includes('\0') ? undefined : text
}
