import { posix } from 'node:path'
import escapeRegExp from 'escape-string-regexp'
import { SCRIPT_NAME, withIncludes, type Runner, type ScriptCall } from './runner'

const IMPORT = /^import\??[ \t]+["']([^"'\n]+)["']/gm

export const just: Runner = {
  noun: 'recipe',
  manifests: ['justfile', '.justfile'],
  searchesUpwards: true,

  callsOf({ program, args }): ScriptCall[] {
    const [name = ''] = program === 'just' ? args : []
    return SCRIPT_NAME.test(name) && !name.includes('/') ? [{ name: name.replace(/::.*/, '') }] : []
  },

  async lookUp({ name }, manifest, snapshot) {
    const texts = await withIncludes(manifest, snapshot, (text, path) =>
      [...text.matchAll(IMPORT)].map(([, other = '']) => posix.join(posix.dirname(path), other)),
    )
    const word = escapeRegExp(name)
    const definition = new RegExp(
      String.raw`^(?:@?${word}(?:[ \t][^\n]*)?:(?!=)|(?:alias|mod\??) +${word}(?![\w-]))`,
      'm',
    )
    const [path] = [...texts].find(([, text = '']) => definition.test(text)) ?? []
    const mayRun = [...texts.values()].some((text) => text === undefined || /^set +fallback\b/m.test(text))
    return path ?? (mayRun ? undefined : false)
  },
}
