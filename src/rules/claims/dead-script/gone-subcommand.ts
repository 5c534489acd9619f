import escapeRegExp from 'escape-string-regexp'
import type { Lookup } from '../../../repository/history/origin/breaking-commit'
import { wordInSource } from '../../../repository/snapshot/source'
import { code } from '../../../support/words'
import { defineForm } from '../claim'
import { ownPrograms } from '../shared/manifests'
import { commandsSaidToWork } from '../shared/command-claims'
import { removedName } from '../shared/word-removal'

const DEEPEST_SUBCOMMAND = 2

/** A subcommand of the project's own program that the source once spelled out, and no longer does. */
export const goneSubcommand = defineForm({
  find: (file) =>
    commandsSaidToWork(file).flatMap(({ program, args, statement, line }) => {
      const end = args.findIndex((word) => !/^[a-z][a-z-]+$/.test(word))
      const words = args.slice(0, Math.min(DEEPEST_SUBCOMMAND, end === -1 ? Infinity : end))
      return words.map((name, index) => {
        const key = [program, ...words.slice(0, index + 1)].join(' ')
        return { statement, line, program, name, key, mark: name }
      })
    }),

  async holdsIn({ program, name }, snapshot, { present }): Promise<Lookup | undefined> {
    if (!(await ownPrograms(present)).has(program)) return undefined
    const quoted = String.raw`["'\x60]${escapeRegExp(name)}["'\x60 ]`
    const { found, unsearched } = await snapshot.search(wordInSource(name, quoted))
    if (snapshot !== present) {
      const declared = String.raw`(?:[Cc]ommand(?:::new)?|add_parser|add_typer|group|Use)[(:][^)\n]{0,100}?${quoted}`
      const places = [...(await snapshot.search(wordInSource(name, declared))).found.keys()]
      return { holds: places.length > 0, places }
    }
    // A library may make the command from a function's or a variant's name.
    const words = name.split('-')
    const variant = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('')
    const derived = [
      wordInSource(words.join('_'), String.raw`\b(?:def|fn|func) ${words.join('_')}(?:_cmd|_command)?\(`),
      wordInSource(variant),
    ]
    if (found.size > 0 || unsearched.length > 0) return undefined
    const others = await Promise.all(derived.map((query) => snapshot.search(query)))
    return others.some((hits) => hits.found.size > 0) ? undefined : { holds: false }
  },

  describe: ({ key, name }, broken) => ({ status: 'false', ...removedName(`The command ${code(key)}`, name, broken) }),
})
