import { unicodeEscape } from '../support/words'

const WORD_JOINER = '\u2060'

/** Keeps a CI runner from reading a line of output as a workflow command. */
export function logSafe(text: string): string {
  return text.replace(/##\[/g, `##${WORD_JOINER}[`).replace(/^([^\S\n]*):(?=:)/gm, `$1:${WORD_JOINER}`)
}

/** JSON that parses back unchanged, with no escape sequence or workflow command for a terminal or a runner. */
export function inertJson(value: unknown, indent = 2): string {
  return JSON.stringify(value, undefined, indent).replace(
    /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|#(?=#\[)/g,
    unicodeEscape,
  )
}

export function uriPath(path: string): string {
  const encode = (segment: string): string =>
    encodeURIComponent(Buffer.from(segment).toString()).replace(
      /[()*'!~]/g,
      (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
    )
  return path.split('/').map(encode).join('/')
}
