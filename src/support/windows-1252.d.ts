// The package ships these types, but its `exports` field hides them.
declare module 'windows-1252' {
  export function decode(bytes: string): string
  export function encode(text: string, options?: { mode: 'fatal' | 'replacement' }): Uint16Array
}
