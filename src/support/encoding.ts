import { isUtf8 } from 'node:buffer'
import * as windows1252 from 'windows-1252'

export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16le' | 'utf-16be' | 'windows-1252'

export interface DecodedText {
  /** Without the byte order mark, and with line ends as saved. */
  text: string
  encoding: Encoding
}

// eslint-disable-next-line no-control-regex
const BINARY_CONTROLS = /[\u0001-\u0008\u000e-\u0019]/

/** Undefined where the bytes are not text. */
export function decodeText(bytes: Buffer): DecodedText | undefined {
  const decoded = decodeByMark(bytes) ?? decodeUnmarked(bytes)
  if (decoded.text.includes('\0')) return undefined
  // Any bytes at all are valid Windows-1252, so that guess needs a second opinion.
  return decoded.encoding === 'windows-1252' && BINARY_CONTROLS.test(decoded.text) ? undefined : decoded
}

/** A character that the encoding lacks comes out as another, so the caller must compare what reads back. */
export function encodeText({ text, encoding }: DecodedText): Buffer {
  switch (encoding) {
    case 'utf-8':
      return Buffer.from(text)
    case 'utf-8-bom':
      return Buffer.from(`\ufeff${text}`)
    case 'utf-16le':
      return Buffer.from(`\ufeff${text}`, 'utf16le')
    case 'utf-16be':
      return Buffer.from(`\ufeff${text}`, 'utf16le').swap16()
    case 'windows-1252':
      return Buffer.from(windows1252.encode(text, { mode: 'replacement' }))
  }
}

function decodeByMark(bytes: Buffer): DecodedText | undefined {
  const mark = bytes.toString('hex', 0, 3)
  if (mark === 'efbbbf') return { text: bytes.toString('utf8', 3), encoding: 'utf-8-bom' }
  if (mark.startsWith('fffe')) return { text: bytes.toString('utf16le', 2), encoding: 'utf-16le' }
  if (!mark.startsWith('feff')) return undefined
  const wholeUnits = Buffer.from(bytes.subarray(2, bytes.length - (bytes.length % 2)))
  return { text: wholeUnits.swap16().toString('utf16le'), encoding: 'utf-16be' }
}

function decodeUnmarked(bytes: Buffer): DecodedText {
  const text = bytes.toString('utf8')
  // One stray byte in a UTF-8 file must not garble every other accent in it.
  if (isUtf8(bytes) || /[^\0-\x7f\ufffd]/.test(text)) return { text, encoding: 'utf-8' }
  // Node's own TextDecoder reads this encoding as Latin-1 in some versions.
  return { text: windows1252.decode(bytes.toString('latin1')), encoding: 'windows-1252' }
}
